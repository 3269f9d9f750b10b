"""What WordNet leaves out, or says in a way that would mislead."""

from grammars.wordlist import classes, words


def _pairs(text: str) -> frozenset[tuple[str, str]]:
    """Pairs written `first/second`."""
    return frozenset((pair.partition("/")[0], pair.partition("/")[2]) for pair in words(text))


# WordNet's antonyms that tell one event from two sides, and so can both be true.
CONVERSES = _pairs(
    "buy/sell purchase/sell purchase/sale lend/borrow loan/borrow give/take give/receive send/receive teach/learn "
    "import/export come/go ask/answer question/answer lead/follow precede/follow attack/defend host/guest "
    "arrive/leave arrive/go come/leave push/pull cause/effect supply/demand"
)
# Movement along a scale. Words of one class say the same of an amount, and contradict those of the other.
TRENDS = classes(
    up="rise increase grow climb gain jump surge soar rally",
    down="fall decrease decline drop shrink slip slide dip plunge plummet tumble slump sink",
)
PLAIN_TRENDS = words("rise increase fall decrease decline drop")
OPPOSITES = _pairs(
    "accept/reject approve/reject confirm/deny admit/deny support/oppose allow/ban win/lose succeed/fail pass/fail "
    "convict/acquit survive/die raise/cut raise/reduce increase/reduce increase/cut increase/lower profit/loss"
)
# Pairs that news uses for each other, in senses that WordNet's counts make look rare.
SYNONYMS = _pairs(
    "show/program film/movie firm/company jail/prison injure/wound injure/hurt resign/quit kid/child bike/bicycle "
    "begin/start photo/picture percent/% percent/pct man/guy shop/store"
)
KINDS_OF = _pairs("boy/child girl/child boy/kid girl/kid toddler/child baby/child puppy/dog kitten/cat")
# Words that are looked up as another.
LOOKED_UP_AS = {"people": "person", "someone": "person", "somebody": "person"}

# British endings and their American forms, and spellings that follow no rule.
SPELLING_ENDINGS = (
    ("isation", "ization"), ("ise", "ize"), ("yse", "yze"), ("our", "or"), ("tre", "ter"), ("ence", "ense"),
    ("ogue", "og"), ("mme", "m"), ("ller", "ler"), ("ourite", "orite"), ("ourhood", "orhood"),
)  # fmt: skip

# True of too much, or not said in ordinary speech: never the common term for two things.
UNSAID = words(
    "entity physical_entity abstraction abstract_entity object physical_object whole unit thing matter substance "
    "organism being living_thing causal_agent cause agent artifact artefact instrumentality instrumentation "
    "conveyance transport structure construction creation commodity good consumer_goods covering solid fluid "
    "vertebrate chordate mammal placental carnivore ungulate canine feline primate invertebrate arthropod "
    "domestic_animal adult grownup male female male_person female_person juvenile juvenile_person human homo man "
    "communicator capitalist intellectual skilled_worker contestant creator authority head peer associate "
    "unfortunate wrongdoer acquaintance inhabitant traveler traveller user expert professional "
    "act human_action human_activity activity action event happening occurrence state condition attribute property "
    "quality relation measure quantity amount group grouping social_group communication cognition knowledge content "
    "message process phenomenon possession part portion piece region point location line surface body system "
    "change change_of_state medium means way mechanism implement container facility establishment produce "
    "period time_period time_unit unit_of_time unit_of_measurement gathering assemblage collection "
    "be have do make get give take put go come move travel alter modify create interact communicate inform "
    "express transfer perceive think judge evaluate displace"
)

# WordNet's verb frames that are complete with a subject alone, or with a phrase that is often optional.
INTRANSITIVE_FRAMES = (1, 2, 3, 23)
PREPOSITIONAL_FRAMES = (4, 22)

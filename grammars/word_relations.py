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
    "convict/acquit survive/die raise/cut raise/reduce increase/reduce increase/cut increase/lower profit/loss "
    "start/stop begin/stop happy/sad new/old catch/miss hit/miss catch/drop sit/run sit/walk sit/jump stand/run "
    "stand/walk stand/jump lie/run lie/walk sleep/run sleep/play rest/run listen/ignore"
)
# Words that "un" doesn't turn into their opposite.
NOT_UNDONE = words("less til cover earth ravel ion")
# Pairs that news uses for each other, in senses that WordNet's counts make look rare.
SYNONYMS = _pairs(
    "show/program film/movie firm/company jail/prison injure/wound injure/hurt resign/quit kid/child bike/bicycle "
    "begin/start photo/picture percent/% percent/pct man/guy shop/store "
    "blast/explosion attack/assault arrest/detain seize/capture"
)
KINDS_OF = _pairs(
    "boy/child girl/child boy/kid girl/kid toddler/child baby/child kitten/cat announce/say tell/say slay/kill"
)
# Verbs and the nouns for their events.
EVENT_NOUNS = _pairs("sell/sale lose/loss win/victory steal/theft fly/flight speak/speech choose/choice")
DOER_ENDINGS = ("er", "or", "ist", "ee")
# Senses that WordNet ranks high, from texts of 1961 or by chance, and that a reader would not now think of.
DATED_SENSES = {
    ("man", "serviceman.n.01"), ("man", "man.n.03"), ("boy", "boy.n.02"), ("blast", "blast.n.01"),
    ("lorry", "lorry.n.01"), ("fossil", "dodo.n.01"), ("dyke", "butch.n.01"), ("tiger", "tiger.n.01"),
    ("queen", "queen.n.01"), ("computer", "calculator.n.01"), ("world", "world.n.02"), ("judge", "evaluator.n.01"),
}  # fmt: skip
# Words that are looked up as another.
LOOKED_UP_AS = {"people": "person", "someone": "person", "somebody": "person"}

# British endings and their American forms, and spellings that follow no rule.
SPELLING_ENDINGS = (
    ("isation", "ization"), ("ise", "ize"), ("yse", "yze"), ("our", "or"), ("tre", "ter"), ("ence", "ense"),
    ("ogue", "og"), ("mme", "m"), ("ller", "ler"), ("ourite", "orite"), ("ourhood", "orhood"),
)  # fmt: skip

# The classes that people name, however far above a word they lie, by synset.
EVERYDAY_CLASSES = {
    f"{word}.n.01": word
    for word in sorted(
        words(
            "person child parent relative official politician athlete musician animal dog bird fish insect tree flower "
            "vehicle car boat aircraft weapon gun furniture clothing tool machine building room road food meat "
            "vegetable drug disease injury crime sport storm company organization"
        )
    )
} | {
    "plant.n.02": "plant", "edible_fruit.n.01": "fruit", "food.n.02": "food", "beverage.n.01": "drink",
    "musical_instrument.n.01": "instrument", "plaything.n.01": "toy", "metallic_element.n.01": "metal",
    "chromatic_color.n.01": "colour", "calamity.n.01": "disaster", "mercantile_establishment.n.01": "shop",
}  # fmt: skip
# Everything is one of these, in a sense that the word seldom has in a sentence.
EMPTY_CLASSES = words(
    "entity abstraction relation measure state condition attribute whole matter activity be act cause"
)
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
    "leader worker spouse offspring force barrier device equipment "
    "express transfer perceive think judge evaluate displace"
)

# WordNet's verb frames that are complete with a subject alone, or with a phrase that is often optional.
INTRANSITIVE_FRAMES = (1, 2, 3, 23)
PREPOSITIONAL_FRAMES = (4, 22)

"""Pronouns, determiners, prepositions and connectives."""

from typing import NamedTuple

from grammars.wordlist import classes, words


class Pronoun(NamedTuple):
    subject: str
    object: str
    possessive: str
    reflexive: str
    number: str


PRONOUNS = {
    form: pronoun
    for pronoun in (
        Pronoun("I", "me", "my", "myself", "first"),
        Pronoun("you", "you", "your", "yourself", "plural"),
        Pronoun("he", "him", "his", "himself", "singular"),
        Pronoun("she", "her", "her", "herself", "singular"),
        Pronoun("it", "it", "its", "itself", "singular"),
        Pronoun("we", "us", "our", "ourselves", "plural"),
        Pronoun("they", "them", "their", "themselves", "plural"),
    )
    for form in map(str.lower, pronoun[:4])
}
FIRST_PERSON = words("i me my myself we us our ourselves")
RELATIVE_PRONOUNS = words("who whom whose which that where when")
INDEFINITE_PRONOUNS = classes(person="someone somebody", thing="something")
NEGATIVE_PRONOUNS = words("nobody none nothing neither no-one noone")
UNIVERSAL_PRONOUNS = words("everyone everybody everything anyone anybody anything all")

ARTICLES = words("a an the")
DEFINITE = words("the this that these those")
# Determiners that say no more than "there is at least one".
PLAIN_DETERMINERS = ARTICLES | DEFINITE | words("some another")
NEGATIVE_DETERMINERS = words("no neither zero")
UNIVERSAL_DETERMINERS = words("all every each any")
VAGUE_COUNTS = words("many several numerous few multiple various much most both")

NEGATIONS = words("not never neither nor hardly scarcely barely rarely seldom no")
MODALS = classes(
    future="will shall", would="would", may="may might", can="can", could="could", must="must", should="should ought"
)

# Prepositions and connectives that can stand for each other. The value is the role that they mark.
SAME_ROLE = classes(
    after="after following",
    because="because because_of due_to owing_to",
    although="although though despite",
    about="about regarding concerning",
    near="near close_to next_to beside",
    onto="onto",
    on="on upon atop on_top_of",
    under="under beneath below underneath",
    toward="toward towards",
    among="among amongst",
    amid="amid amidst",
    until="until till",
    outside="outside outside_of",
    before="before prior_to ahead_of",
    including="including such_as",
    off="off off_of",
) | {"inside": "in", "within": "in", "whilst": "while", "in order to": "purpose", "so as to": "purpose"}
LOCATIVE = words("in at on")
TIME_PREPOSITIONS = LOCATIVE | words("during")
# Roles that often describe the same state of affairs, though not always.
CLOSE_ROLES = (LOCATIVE, words("to into onto"), words("when while as"), words("from out_of off"), words("in during"))
# A role, and the roles that entail it: to walk through a park is to walk in it.
FOLLOWS_FROM = {
    "in": words("through throughout across into"),
    "when": words("after"),
    "after": words("since"),
    "outside": words("out_of"),
    "on": words("across along down up onto"),
    "near": words("by at behind in_front_of outside around alongside"),
    "by": words("near alongside"),
    "with": words("using along_with together_with"),
    "down": words("along"),
    "along": words("down up alongside"),
    "alongside": words("along"),
    "about": words("on over"),
    "because": words("for over"),
}
OPPOSITE_ROLES = {
    ("into", "out of"), ("into", "from"), ("in", "out of"), ("onto", "off"), ("on", "off"), ("in", "outside"),
    ("with", "without"), ("above", "under"), ("over", "under"), ("toward", "away from"), ("before", "after"),
    ("for", "against"), ("with", "against"), ("to", "from"), ("toward", "from"), ("up", "down"), ("since", "until"),
    ("after", "until"), ("because", "although"), ("including", "except"), ("including", "excluding"),
    ("in front of", "behind"), ("on", "under"), ("like", "unlike"), ("if", "unless"), ("in favor of", "against"),
}  # fmt: skip
# What a noun's premodifier or possessor may be spelt out as: "the Denver suburb", "a suburb of Denver".
NOUN_LINKS = words("mod poss of in at on from for time")

CONDITIONS = words("if unless provided providing assuming in_case as_long_as so_long_as whenever")
EXCEPTIONS = words("except except_for excluding barring")
# A clause after one of these is asserted along with the main clause.
VERIDICAL_MARKS = words("after because although while when since as whereas where by once")
# What follows one of these need not exist or happen.
NONVERIDICAL_MARKS = words("for against before without toward until about like unlike instead_of rather_than than")
# Adverbs that tie a sentence to its context, and dangle without it.
CONNECTIVES = words("also however then too meanwhile therefore thus so instead moreover nevertheless yet either else")
BACKWARD_LOOKING = words("this these such latter aforementioned here same next another others again")
BACKWARD_OPENINGS = words(
    "as_a_result for_example for_instance in_addition in_contrast in_turn later earlier afterwards"
)
HEADLESS = words(
    "many some both most several few all each one none other first second third former rest majority minority"
)
RELATIVE_TIMES = words("last next")
# What follows one of these is present at the event.
LOCATING = TIME_PREPOSITIONS | words("with by of into near outside")


def are_opposed(one: str, other: str) -> bool:
    return (one, other) in OPPOSITE_ROLES or (other, one) in OPPOSITE_ROLES

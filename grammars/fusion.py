"""Words that decide whether two statements may be made one."""

from grammars.verb_classes import COLLECTIVE
from grammars.wordlist import words

# Said of two together, these read as "with each other".
RECIPROCAL = COLLECTIVE | words(
    "engaged divorced separated related acquainted connected identical parallel adjacent compatible close wed "
    "talk chat quarrel correspond negotiate reconcile embrace match overlap intersect converge join part "
    "break_up split_up fall_out make_up team_up neighbour neighbor colleague cousin sibling brother sister twin "
    "rival enemy ally lover roommate classmate teammate couple relative love together"
)
# A noun takes only one word from each of these sets.
ALTERNATIVES = (
    words("red orange yellow green blue purple pink brown black white grey gray silver golden"),
    words("north south east west northern southern eastern western central"),
    words("first second third fourth fifth last next"),
    words("wooden metal plastic steel glass stone paper leather cotton woollen"),
    words("morning afternoon evening night"),
)
# These set a thing apart from one that was mentioned before, or an event from an earlier one.
CONTRASTING = words("another other second again then different separate later previously earlier")
# Adverbs that only tie a sentence to its context, and say nothing themselves.
EMPTY_ADVERBS = words("also too however meanwhile moreover")
# These stand for two things that were just named together.
PAIR_WORDS = words("two both pair")
# Times that depend on when a text was written.
DEICTIC_TIMES = words("today yesterday tonight tomorrow")

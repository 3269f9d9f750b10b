"""Stretches that two sentences word alike. They mean the same in both, even where the two parses disagree.

The other sentence may have more words inside the stretch, as long as its own tree shows that they only add to it.
"""

from __future__ import annotations

from collections.abc import Sequence

from grammars import clauses, phrases
from grammars import closed_classes as closed
from grammars.monotonicity import UP
from grammars.noun_classes import CLASSIFIERS, EXCLUSIVE
from grammars.punctuation import extent
from grammars.verb_classes import KEEP_MEANING
from pipeline.analysis.assertion import is_attribution, is_fact
from pipeline.analysis.comparison import Comparison
from pipeline.analysis.lexicon import Relation
from pipeline.analysis.names import name_of
from pipeline.analysis.roles import is_function_word
from pipeline.analysis.sentence import Token

Doubles = dict[Token, Token]  # each word of the base, with the word of the other sentence that bears it out

_MODIFIERS = ("compound", "amod", "nummod", "det", "flat", "case", "mark", "aux", "cop")
_LONG = 14  # words; so many don't stand in the same order by chance
_LOOSELY_ATTACHED = ("obl", "nmod", "advcl", "acl", "appos", "conj", "parataxis")


def same_stretch(dependent: Token, x: Token, y: Token, view: Comparison) -> Doubles | None:
    """The doubles of a dependent of x, if all from x to the far end of it stands beside y too."""
    rightwards = x.precedes(dependent)
    low, high = sorted((x.index, extent(dependent)[rightwards].index))
    words = [word for word in x.sentence.tokens[low : high + 1] if not word.is_punct]
    doubles = _embed(words, view, anchor=(x, y))
    if doubles is None:
        return None
    stretch = set(doubles.values())
    phrase = {word: doubles[word] for word in dependent.subtree if word in doubles}
    if rightwards:
        clean = not _is_cut_short(doubles[words[-1]], stretch)
    else:
        clean = dependent.relation not in ("nsubj", "csubj") or _opens_clause(doubles[words[0]], stretch)
    return phrase if clean and _only_added_to(list(phrase.values()), doubles, view) else None


def same_sentence(view: Comparison) -> Doubles | None:
    """The doubles of the whole base sentence, if the other asserts it in those words."""
    words = [word for word in view.base.sentence if not word.is_punct and not word.is_restored]
    words = words[1:] if words[:1] and words[0].relation == "cc" else words
    doubles = _embed(words, view) if words and not clauses.is_question(view.base.sentence.root) else None
    if doubles is None:
        return None
    stretch = set(doubles.values())
    first, last = doubles[words[0]], doubles[words[-1]]
    tops = [word for word in stretch if word.parent is None or not first.index < word.parent.index < last.index]
    tops = [word for word in tops if word.parent not in stretch]
    inside = [word for word in view.other.sentence if not word.is_punct]
    same_ends = first is inside[0] and last is inside[-1] and len(stretch) >= _LONG
    asserted = same_ends or all(top in view.other.statements or top.head is None for top in tops)
    if not asserted or clauses.is_question(view.other.sentence.root) or _is_cut_short(last, stretch):
        return None
    return doubles if _only_added_to(list(doubles.values()), doubles, view) else None


def _embed(words: Sequence[Token], view: Comparison, anchor: tuple[Token, Token] | None = None) -> Doubles | None:
    """The words in the same order in the other sentence, with as few gaps between them as can be."""
    others = [word for word in view.other.sentence if not word.is_punct]
    best: dict[int, tuple[float, tuple[int, ...]]] = {-1: (0.0, ())}
    for word in words:
        fixed = anchor[1] if anchor and anchor[0] is word else None
        places = [at for at, other in enumerate(others) if (other is fixed if fixed else _bears_out(view, word, other))]
        reached = {}
        for at in places:
            ways = [(cost + _gap(last, at), (*path, at)) for last, (cost, path) in best.items() if last < at]
            if ways:
                reached[at] = min(ways)
        if not reached:
            return None
        best = reached
    return {word: others[at] for word, at in zip(words, min(best.values())[1], strict=True)}


def _gap(last: int, at: int) -> float:
    return 0.0 if last < 0 or at == last + 1 else 1 + (at - last) / 100


def _bears_out(view: Comparison, x: Token, y: Token) -> bool:
    if x.norm == y.norm or (x.norm in closed.ARTICLES and y.norm in closed.ARTICLES and x.norm != "the"):
        return True
    like = view.entailing(x, y) if x.xpos == y.xpos and view.are_linked(x, y) and not is_function_word(x) else None
    if like is None or name_of(x) or like.doubts.keys() & {"doubt:any-sense", "doubt:spelling"}:
        return False
    general = like.relation is Relation.BROADER and view.other.polarity[y.index] is UP
    return general or like.relation is Relation.EQUIVALENT


def _is_cut_short(last: Token, stretch: set[Token]) -> bool:
    """ "the bank" out of "the bank robber"."""
    modifier = last.relation in _MODIFIERS or last.deprel in ("nmod:poss", "nmod:desc", "nsubj", "nsubj:pass")
    return modifier and last.parent not in stretch


def _opens_clause(first: Token, stretch: set[Token]) -> bool:
    """Not "the cat barked" out of "the dog that chased the cat barked"."""
    before = first.previous
    opening = before is None or before.is_punct or before.norm in ("and", "but", "that", "while", "when", "after")
    return opening and (first.parent in stretch or not is_function_word(first))


def _only_added_to(words: Sequence[Token], doubles: Doubles, view: Comparison) -> bool:
    """Whether these words of the other sentence stay true when all around them that isn't a double goes."""
    stretch = set(doubles.values())
    low, high = min(word.index for word in stretch), max(word.index for word in stretch)
    for word in words:
        above = word.parent
        if (
            above is not None
            and above not in stretch
            and low < above.index < high
            and not _may_lift(word, stretch, view)
        ):
            return False
        for child in word.children:
            if child not in stretch and not child.is_punct and limits(child, word, view):
                return False
    return True


def limits(child: Token, head: Token, view: Comparison) -> bool:
    """Whether the head says something else, or is no longer true, without this dependent."""
    return changes_claim(child, head, view) or is_restriction(child, head, view)


def changes_claim(child: Token, head: Token, view: Comparison) -> bool:
    """A negation, hedge, condition, alternative or the like, in the other sentence."""
    if clauses.is_operator(child) or clauses.is_condition(child) or child.xpos == "MD" or child.norm in EXCLUSIVE:
        return True
    if (
        child.norm in closed.NEGATIVE_DETERMINERS
        or child.norm in ("or", "nor", "few")
        or (child.deprel == "compound:prt" and head.lemma not in KEEP_MEANING)
    ):
        return True
    if (child.relation == "conj" and clauses.is_disjunct(child)) or child in clauses.negators(head):
        return True
    if (view.other.strict and is_attribution(child)) or child.deprel == "aux:pass":
        return True
    return head.upos == "NUM" and child.relation in ("advmod", "compound", "nummod") and child.norm not in ("a", "just")


def is_restriction(child: Token, head: Token, view: Comparison) -> bool:
    """A modifier, in the other sentence, of a word that can't be made more general."""
    restrictive = not is_function_word(child) and not phrases.is_aside(child)
    return restrictive and view.other.polarity[head.index] is not UP and view.other.polarity[child.index] is not UP


def _may_lift(word: Token, stretch: set[Token], view: Comparison) -> bool:
    """Whether a word that hangs on an added word holds as well of the stretch around it."""
    added = word.parent
    assert added is not None
    if word.relation == "flat" or word.deprel == "nmod:desc" or _renames(added, stretch, view):
        return True
    if word.relation == "cc" or (word.relation == "det" and added.deprel == "nmod:poss"):
        return word.norm not in ("or", "nor")
    marks = word.dependents("case", "mark")
    if len(stretch) >= _LONG and word.relation in _LOOSELY_ATTACHED and clauses.marker(word) != "of":
        return stretch.issuperset(marks) and not clauses.negators(added)
    if word.relation not in _LOOSELY_ATTACHED or not stretch.issuperset(marks) or clauses.marker(word) == "of":
        return False
    if not clauses.is_clause(added):
        return word.deprel != "nmod:poss" and clauses.marker(added) not in closed.NONVERIDICAL_MARKS
    return added.relation == "conj" and is_fact(added, strict=view.other.strict) and word.relation != "obl"


def _renames(added: Token, stretch: set[Token], view: Comparison) -> bool:
    """An added head that stands for the same thing as a word that was kept: "launch mission", "Lena Ortiz"."""
    if any(part in stretch for part in added.dependents("flat", "appos")):
        return True
    before = added.previous
    if before not in stretch or before is None or before.parent is not added or before.relation != "compound":
        return False
    return added.lemma in CLASSIFIERS or view.lexicon.kind(added) == view.lexicon.kind(before) == "event"

"""The words that open a noun phrase: articles, quantifiers, counts and possessors."""

from __future__ import annotations

from dataclasses import replace

from grammars import clauses, phrases
from grammars import closed_classes as closed
from grammars.monotonicity import UP, Polarity
from grammars.noun_classes import UNITS
from pipeline.analysis.quantities import calendar
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, choice, sequence
from pipeline.lattice.word import Word
from pipeline.ops.intersect.measures import count_follows
from pipeline.ops.intersect.side import Frame, Opening, Side
from pipeline.ops.source import insert
from pipeline.provenance import Edit, Origin


def quantifiers(noun: Token) -> list[Token]:
    vague = (word for word in noun.dependents("amod") if word.norm in closed.VAGUE_COUNTS)
    counts = (word for word in noun.dependents("nummod") if word.precedes(noun) and not calendar(word))
    return sorted((*noun.dependents("det"), *vague, *counts), key=lambda word: word.index)


def determine(side: Side, x: Token, y: Token, inner: Polarity, frame: Frame) -> Opening | None:
    """The articles and counts that both inputs bear out. None if x can't stand without one that y lacks."""
    mine, theirs = [word for word in quantifiers(x) if word not in frame.skip], quantifiers(y)
    result = Opening(settled={*mine, *theirs})
    if not _numbers_fit(x, y, inner):
        return None
    kept, lost = [], []
    for word in mine:
        witness = next((other for other in theirs if _bears_out(side, word, other, inner)), None)
        if witness is not None or word.norm in closed.PLAIN_DETERMINERS or _is_negative_polarity(word):
            result.layout[word.index] = _keep_quantifier(side, word, witness, y)
            theirs = [other for other in theirs if other is not witness]
            kept.append(word)
        else:
            result.layout[word.index] = side.drop(word, "drop-count")
            lost.append(word)
    unmet = [word for word in theirs if word.norm not in closed.PLAIN_DETERMINERS and not _is_negative_polarity(word)]
    whole = frame.polarity is UP and _is_known_whole(x) and _is_known_whole(y)
    if (lost or unmet) and ((inner is not UP and not whole) or x.upos == "PRON"):
        return None
    if any(clauses.is_negative_phrase(noun) or _is_capped(noun) for noun in (x, y)) and (lost or unmet):
        return None
    if any(word.norm == "few" for word in lost) or (lost and x.lemma in UNITS) or x.lemma == "worth":
        return None
    if lost and not kept and not x.dependent("nmod:poss"):
        result.layout[lost[0].index - 0.5] = _weakest_determiner(side, x, lost[0], subject=frame.subject)
    elif not mine and not x.dependent("det", "nmod:poss") and (article := _missing_article(x, y)):
        first = min([x.index, *(part.subtree[0].index for part in x.dependents("amod", "compound"))])
        result.layout[first - 0.5] = choice(insert(article, "article"), Step(features={"bare-noun": 1.0}))
    return result


def _is_known_whole(noun: Token) -> bool:
    """ "the passengers" and "all 214 passengers" are the same people."""
    words = {word.norm for word in noun.dependents("det")}
    return phrases.is_plural(noun) and ("the" in words or ("all" in words and noun.dependent("nummod") is not None))


def _missing_article(x: Token, y: Token) -> str:
    """The article that a headline leaves out, if the other input has one on the same noun."""
    if (
        x.lemma != y.lemma
        or x.upos != y.upos
        or x.upos not in ("NOUN", "PROPN")
        or x.relation not in ("nsubj", "obj", "obl", "nmod")
    ):
        return ""
    articles = {word.norm for word in y.dependents("det")}
    if x.upos == "PROPN":
        return "the" if "the" in articles and x.xpos == "NNPS" else ""
    if phrases.is_plural(x) or x.deprel == "nmod:desc":
        return ""
    return "the" if phrases.is_definite(y) else "a" if articles & {"a", "an"} else ""


def article_for(x: Token, y: Token) -> Step:
    """What takes the place of a possessor that only the base has: the other input's kind of article."""
    if x.upos == "PROPN":
        return Step()
    definite = phrases.is_definite(y) or y.upos != "NOUN" or y.deprel in ("nmod:desc", "compound")
    if definite or x.dependent("nummod") or any(map(phrases.is_ranking, x.children)):
        return insert("the", "article")
    return (
        Step() if phrases.is_plural(x) or (phrases.is_bare(y) and not phrases.is_plural(y)) else insert("a", "article")
    )


def _numbers_fit(x: Token, y: Token, inner: Polarity) -> bool:
    """ "A dog barked" follows from "dogs barked", but not the other way round."""
    if x.upos != "NOUN" or y.upos != "NOUN" or x.relation == "compound" or y.relation == "compound":
        return True
    if phrases.is_plural(x) == phrases.is_plural(y) or y.deprel == "nmod:desc":
        return True
    mass = phrases.is_bare(y) and not phrases.is_plural(y)
    return inner is not UP or mass or not phrases.is_plural(x)


def _is_negative_polarity(word: Token) -> bool:
    return word.norm == "any" and any(clauses.negators(above) for above in word.ancestors())


def _is_capped(noun: Token) -> bool:
    """ "Up to 12 people died" doesn't say that anyone did."""
    return any(phrases.bound(count) == "upper" for count in noun.dependents("nummod"))


def _bears_out(side: Side, word: Token, other: Token, inner: Polarity) -> bool:
    if word.relation == other.relation == "nummod" and count_follows(word, other, inner):
        return True
    words = [[part.lemma for part in token.subtree if not part.is_punct] for token in (word, other)]
    universal = {word.norm, other.norm} <= closed.UNIVERSAL_DETERMINERS - {"any"}
    return words[0] == words[1] or universal


def _keep_quantifier(side: Side, word: Token, witness: Token | None, y: Token) -> Plan:
    if word.norm in closed.ARTICLES and word.parent and word.parent.entity == "PERSON" and not y.dependent("det"):
        return side.drop(word, "plain-article")  # "a sluggish Bell" is just Bell
    if word.norm in closed.PLAIN_DETERMINERS:
        unbacked = word.norm in closed.DEFINITE and y.upos == "NOUN" and not phrases.is_definite(y)
        pointing = word.norm not in closed.ARTICLES and witness is None and word.norm != "some"
        if pointing and word.parent:  # "this" and "another" point at context that the other input doesn't have
            article = insert("a", "article") if word.norm == "another" else article_for(word.parent, y)
            return sequence(side.drop(word, "plain-article"), article)
        return replace(side.copy([word]), features={"doubt:definite": 1.0} if unbacked else {})
    if witness is None:
        return side.copy([word])
    return sequence(
        *(
            side.keep(part, witness, "keep-count") if part is word or part.upos == "NUM" else side.copy([part])
            for part in phrases.written(word)
        )
    )


def _weakest_determiner(side: Side, x: Token, lost: Token, *, subject: bool) -> Step:
    """A singular noun needs "a". A plural subject needs "some", or it would read as being about them all."""
    if not phrases.is_plural(x):
        return insert("a" if lost.relation == "nummod" or lost.norm != "much" else "", "article")
    if not subject:
        return Step()
    span = side.span(lost)
    return Step((Word("some", Origin.ABSTRACTED, "some", (span,)),), edits=(Edit("some", (span,), "some"),))

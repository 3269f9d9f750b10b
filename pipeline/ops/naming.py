"""A sentence with names in place of the pronouns that earlier sentences explain, so that it can stand anywhere."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from grammars import clauses, phrases
from grammars.punctuation import extent
from pipeline.analysis.discourse import Reference
from pipeline.analysis.names import name_of
from pipeline.analysis.sentence import Sentence, Token
from pipeline.lattice.surface import realise
from pipeline.lattice.word import Word, copy_word, span_of
from pipeline.ops.search import output_tokens
from pipeline.provenance import Edit, Origin
from pipeline.result import Result, Trace

RULE = "resolve-pronoun"
_LONGEST = 8  # words in a mention


def named(op: str, number: int, sentence: Sentence, references: Sequence[Reference]) -> Result | None:
    """None if no pronoun could be replaced."""
    mentions = {r.pronoun: words for r in references if (words := mention(number, r))}
    if not mentions:
        return None
    written = [token for token in sentence if not token.is_restored]
    text, placed = realise([word for t in written for word in mentions.get(t) or [copy_word(number, t, "keep")]])
    edits = tuple(
        Edit(RULE, (span_of(number, pronoun),), " ".join(word.text for word in words).replace(" '", "'"))
        for pronoun, words in mentions.items()
    )
    return Result(op, text=text, tokens=output_tokens(placed), _trace=Trace(edits=edits))


def mention(number: int, reference: Reference) -> list[Word]:
    """The words to put for the pronoun. There are none if they would be long, or wouldn't agree with its verb."""
    pronoun, noun = reference.pronoun, reference.noun
    if noun is None or (phrases.is_plural(pronoun) and phrases.number(noun) != "plural"):
        return []
    if pronoun.next and pronoun.next.start == pronoun.end and not pronoun.next.is_punct:
        return []  # "he's"
    tokens = [token for token in _short_form(noun) if not token.is_restored]
    if not tokens or len(tokens) > _LONGEST:
        return []
    words = [copy_word(number, token, RULE) for token in tokens]
    proper = name_of(noun) or (noun.text.istitle() and phrases.is_bare(noun) and not phrases.is_plural(pronoun))
    if not proper and not phrases.is_definite(noun):
        if phrases.is_bare(noun) and not phrases.is_plural(noun):
            return []
        if any(word.norm not in ("a", "an", "some") for word in noun.dependents("det")):
            return []
        words = [Word("the", Origin.INSERTED, RULE), *words[bool(noun.dependent("det")) :]]
    if pronoun.xpos == "PRP$":
        words.append(Word("'" if phrases.is_plural(noun) and words[-1].text.endswith("s") else "'s", rule=RULE))
    return [
        replace(word, sources=(*word.sources, span_of(number, pronoun))) if word.sources else word for word in words
    ]


def _short_form(noun: Token) -> Sequence[Token]:
    """A name, or a noun with what precedes it and any "of" phrase. A list is given whole."""
    name = name_of(noun)
    last = clauses.conjuncts(noun)[-1]
    after = [child for child in last.dependents("nmod") if clauses.marker(child) == "of" and not name_of(last)]
    end = extent(after[0])[1] if after else (name_of(last) or (last,))[-1]
    before = noun.dependents("det") if name else noun.dependents("det", "amod", "compound", "nummod", "nmod:poss")
    start = min(word.index for word in (*(name or (noun,)), *(extent(child)[0] for child in before)))
    return noun.sentence.tokens[start : end.index + 1]

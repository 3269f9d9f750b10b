"""One input sentence, with what it asserts and who takes part in it."""

from __future__ import annotations

from functools import cached_property

from grammars import clauses, phrases
from grammars.monotonicity import Polarity
from pipeline.analysis import assertion
from pipeline.analysis.coreference import entities
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.polarity import mark_polarity
from pipeline.analysis.roles import AGENT, Role, described_by, is_function_word, roles, subject_role
from pipeline.analysis.sentence import Sentence, Token
from pipeline.provenance import Span


class Reading:
    """A sentence of input number `input`. With `strict`, reported speech isn't taken as asserted."""

    def __init__(self, sentence: Sentence, input: int, lexicon: Lexicon, *, strict: bool = False) -> None:
        self.sentence, self.input, self.strict = sentence, input, strict
        self._entities = entities(sentence, lexicon, strict=strict)
        self._roles = {token: roles(token) for token in sentence if not is_function_word(token)}

    def span(self, first: Token, last: Token | None = None) -> Span:
        return Span(self.input, first.start, (last or first).end)

    def mentions(self, token: Token) -> tuple[Token, ...]:
        """The token, then the other mentions of what it refers to."""
        return (token, *(mention for mention in self._entities.get(token, ()) if mention is not token))

    def roles(self, token: Token) -> tuple[Role, ...]:
        return self._roles.get(token, ())

    @cached_property
    def polarity(self) -> tuple[Polarity, ...]:
        return mark_polarity(self.sentence)

    @cached_property
    def statements(self) -> tuple[Token, ...]:
        """The heads of the clauses that would be true standing alone."""
        return tuple(
            token
            for token in self._roles
            if clauses.is_clause(token) and assertion.is_asserted(token, strict=self.strict)
        )

    @cached_property
    def facts(self) -> tuple[Token, ...]:
        """The statements that are affirmed outright."""
        return tuple(token for token in self.statements if assertion.is_fact(token, strict=self.strict))

    def exists(self, noun: Token) -> bool:
        return assertion.exists(noun, strict=self.strict)

    def said_of(self, noun: Token) -> list[Role]:
        """What the sentence says about a noun's referent, in any mention and in any clause."""
        mentions = self.mentions(noun)
        found = [role for mention in mentions for role in self.roles(mention) if _describes(role, mention)]
        found += [Role("alias", mention) for mention in mentions[1:] if not phrases.is_pronoun(mention)]
        for clause in self.statements:
            names = [name for name, filler in self.roles(clause) if filler in mentions]
            if names and clause not in mentions:
                found.append(Role("relative", clause))
                if clause in self.facts and subject_role(clause) in names:
                    found.append(Role(clauses.marker(clause) if clause.dependent("case") else "mod", clause))
                    found += described_by(clause)
        return list(dict.fromkeys(found))


def _describes(role: Role, noun: Token) -> bool:
    """A noun that is also a predicate has a subject and adverbials, which don't describe it."""
    return role.name != AGENT and not (role.filler.parent is noun and role.filler.relation in ("advcl", "parataxis"))

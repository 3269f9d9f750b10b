"""Noun phrases that describe or illustrate the noun before them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grammars import clauses, morphology, phrases
from grammars.edits import Added, Detachment, Facts, Head, Part, StandIn, rule
from grammars.noun_classes import RELATIONAL, UNITS
from grammars.numerals import CARDINALS
from grammars.punctuation import extent, mark_before, word_after, word_before
from grammars.reference import again
from grammars.splitting.places import is_closed
from grammars.wordlist import words

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

# After one of these, a noun picks out part of the one before it.
_SELECTING = words("especially particularly notably mainly mostly primarily chiefly usually typically often e.g. even")


@rule(
    example=(
        "Ana Ruiz, a vet from Leeds, treated the horse.",
        "Ana Ruiz treated the horse. Ana Ruiz was a vet from Leeds.",
    ),
    never="She was born in Austin, Texas.",
)
def apposition(noun: Token, facts: Facts) -> Detachment | None:
    """A name and its description. Harmful if the two are really items of a list."""
    host, mark = noun.parent, mark_before(noun)
    if host is None or mark is None or noun.relation != "appos" or phrases.is_container(noun):
        return None
    if mark.text not in (",", "(", "--", "—", "–") or not is_closed(noun):
        return None
    if any(word.norm in _SELECTING for word in noun.children) or (noun.dependent("nummod") and noun.lemma in UNITS):
        return None
    if noun.dependent("nummod") and host.dependent("nummod") and phrases.is_plural(noun):
        return None  # two counts make a list
    if noun.dependent("conj") and noun.text[0].isupper() and host.text[0].isupper():
        return None  # and so do three names
    before = word_before(noun)
    if (before and before.norm == "is") or (noun.upos == "NOUN" and extent(noun)[0].text == "The"):
        return None  # after "that is", or a title
    unlike = host.entity in phrases.PLACES and facts.kind(noun) in ("thing", "event") and noun.upos == "NOUN"
    if not _stands_alone(host, noun) or (unlike and host.relation == "nmod"):
        return _of_last_name(noun, mark, facts)
    if not (facts.exists(host) or phrases.is_definite(host)) or noun.dependent("case", "cc", "mark", "nsubj"):
        return None
    person = facts.kind(host) == "person" or facts.kind(noun) == "person"
    tense = clauses.tense(host) if person or facts.kind(noun) in ("event", "time") else "present"
    mention = again(host, facts, apart=noun)
    number = phrases.number(host)
    be = Added(morphology.conjugate("be", tense, number))
    if mention is None or (noun.upos != "NUM" and number != phrases.number(noun) and not noun.dependent("conj")):
        return None
    if noun.upos == "NUM":
        aged = host.entity == "PERSON" and noun.norm.isdecimal() and len(noun.norm) <= 2 and mark.text == ","
        return Detachment((noun,), ((mention, be, Part(noun)),)) if aged and not noun.children else None
    if facts.name(host) and noun.upos == "NOUN":
        office = person and noun.dependent("nmod") is not None and facts.kind(noun) == "person"
        article = () if not phrases.is_bare(noun) or phrases.is_plural(noun) else (Added("the"),) if office else None
        if article is None or (person and host.entity == "PERSON" and facts.kind(noun) in ("event", "time", "place")):
            return None
        article = article if noun.lemma in RELATIONAL else ()
        return Detachment((noun,), ((mention, be, *article, Part(noun)),))
    single = (
        host.upos == "NOUN" and phrases.is_definite(host) and not phrases.is_plural(host) and not host.dependent("acl")
    )
    if single and facts.name(noun) and mark.text == "," and not noun.dependent("acl", "conj"):
        return Detachment((noun,), ((mention, be, Part(noun)),))
    if host.upos == noun.upos == "NOUN" and phrases.is_definite(host) and word_after(noun) is None:
        return _of_last_name(noun, mark, facts)
    return None


def _of_last_name(noun: Token, mark: Token, facts: Facts) -> Detachment | None:
    """A description that ends the sentence. "This" leaves open, as the input does, which noun it is of."""
    last, host = word_before(noun), noun.parent
    if last is None or host is None or word_after(noun) is not None or mark.text != "," or noun.dependent("conj"):
        return None
    indefinite = any(word.norm in ("a", "an") for word in noun.dependents("det")) and noun.xpos == "NN"
    if not indefinite or facts.kind(noun) == "person" or host.dependent("conj") or host.relation in ("conj", "appos"):
        return None
    tense = clauses.tense(host) if facts.kind(noun) in ("event", "time") or noun.dependent("acl") else "present"
    be = Added(morphology.conjugate("be", tense, "singular"))
    return Detachment((noun,), ((StandIn("this", last), be, Part(noun)),))


@rule(
    example=(
        "Dundee has two universities: the University of Abertay and the University of Dundee.",
        "Dundee has two universities. These are the University of Abertay and the University of Dundee.",
    ),
    never="Dundee has no parks: only gardens.",
)
def enumeration(first: Token, facts: Facts) -> Detachment | None:
    """The items that a counted plural announces."""
    host, mark = first.parent, mark_before(first)
    if host is None or mark is None or first.relation != "appos" or word_after(first) is not None or mark.text == "(":
        return None
    count = host.dependent("nummod")
    if count is None or not phrases.is_plural(host) or not facts.exists(host) or not facts.is_upward(host):
        return None
    items = clauses.conjuncts(first)
    counted = count.norm == str(len(items)) or CARDINALS.get(count.norm) == len(items)
    if len(items) < 2 or first.dependent("case") or not (counted or mark.text == ":"):
        return None
    be = Added(morphology.conjugate("be", clauses.tense(host), "plural"))
    return Detachment((first,), ((StandIn("these", host), be, Part(first)),))


def _stands_alone(host: Token, noun: Token) -> bool:
    """Whether the host is the only noun that the description could be of."""
    others = [word for word in host.dependents("appos", "conj") if word is not noun and not phrases.is_container(word)]
    others = [word for word in others if not ((mark := mark_before(word)) and mark.text == "(") and word.upos != "NUM"]
    between = [word for word in host.dependents("nmod", "acl") if host.precedes(word) and word.precedes(noun)]
    between = [word for word in between if not mark_before(word)]
    listed = host.relation in ("conj", "appos", "compound") or host.deprel == "nmod:poss"
    return not others and not listed and (not between or host.relation == "nsubj") and not clauses.is_clause(host)


@rule(
    example=(
        "The shop sells many fruits, including figs and dates.",
        "The shop sells many fruits. These include figs and dates.",
    ),
    never="The shop sells no fruits, including figs and dates.",
)
def examples(phrase: Token, facts: Facts) -> Detachment | None:
    """Members of a plural that ends the sentence."""
    host, marks = phrase.parent, [part for word in phrase.dependents("case") for part in word.subtree]
    if host is None or phrase.relation not in ("nmod", "obl") or clauses.marker(phrase) != "including" or not marks:
        return None
    if word_after(phrase) is not None:
        return None
    last = word_before(phrase) or host
    plural = next((word for word in (last, *last.ancestors()) if word.xpos in ("NNS", "NNPS")), None)
    if plural is None or extent(phrase)[0] is not marks[0] or not facts.is_upward(plural) or not facts.exists(plural):
        return None
    if mark_before(phrase) is None and (marks[0].norm != "including" or last is not plural):
        return None  # "cities such as Leeds" says which cities
    verb = morphology.conjugate("include", clauses.tense(phrase), "plural")
    include = Head(marks[0], verb) if marks[0].norm == "including" else StandIn(verb, marks[0])
    return Detachment((phrase,), ((StandIn("these", plural), include, Part(phrase, bare=True)),))

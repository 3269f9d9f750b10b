"""Placeholders for required arguments that the inputs don't share: someone, something, do something."""

from __future__ import annotations

from dataclasses import replace

from grammars import clauses, morphology, phrases
from grammars import closed_classes as closed
from grammars import verb_classes as verbs
from grammars.monotonicity import UP, effect_within, is_generic
from grammars.noun_classes import RELATIONAL
from pipeline.analysis.roles import AGENT, role_of
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, choice, sequence
from pipeline.lattice.word import Word
from pipeline.ops.intersect import slots
from pipeline.ops.intersect.side import Frame, Phrase, Side
from pipeline.ops.intersect.topics import involving, topics
from pipeline.ops.source import insert
from pipeline.provenance import Edit, Origin, Span

_SENSES = 8  # a person in the same role in the other input vouches for a rare sense
_SAYING = ("say", "tell", "write", "report", "announce", "confirm", "reveal")  # these can take "something about"


def placeholder(side: Side, dependent: Token, y: Token, frame: Frame, settled: set[Token]) -> Plan | None:
    """What stands for a required dependent of the base, if the other input has something in that role too."""
    x = dependent.parent
    if "abstraction" in side.disabled or x is None or not clauses.is_clause(x):
        return None
    found = [c.token for c in side.view.counterparts(dependent, role_of(dependent), x, y) if not c.doubts]
    witness = next((token for token in found if token not in settled), None)
    if dependent.relation == "nsubj":
        phrase = subject_placeholder(side, dependent, x, witness)
        settled.update([witness] if witness else [])
        if phrase is None:
            return None
        return sequence(
            phrase.plan, *_still_known(side, dependent, witness, frame), slots.agreement_cue(dependent, phrase)
        )
    if witness is None:
        return None
    settled.add(witness)
    spans = (side.span(dependent), side.opposite.span(witness))
    if dependent.relation == "ccomp":
        speech = x.lemma in _SAYING and x is frame.top and not clauses.is_passive(x)
        return _said_something(side, dependent, witness, frame, spans) if speech else None
    if dependent.relation == "xcomp":
        return _do_something(side, dependent, witness, frame, spans)
    idiomatic = (x.lemma in verbs.LIGHT and dependent.relation == "obj") or x.lemma == "be"
    idiomatic = idiomatic or clauses.marker(dependent) == "as"
    if idiomatic or not all(map(_is_thing, (dependent, witness))):
        return None
    marks = [side.copy_phrase(mark, "keep-function-word") for mark in dependent.dependents("case")]
    if clauses.marker(dependent) in closed.LOCATIVE and side.lexicon.kind(dependent) == "place":
        return _stand_in("somewhere", "placeholder:object", spans)
    pronoun = _pronoun_for(side, dependent, witness)
    if pronoun is None:
        return None
    stand_in = _stand_in(pronoun, "placeholder:oblique" if marks else "placeholder:object", spans)
    return sequence(*marks, stand_in, *_still_known(side, dependent, witness, frame))


def subject_placeholder(side: Side, subject: Token, clause: Token, witness: Token | None) -> Phrase | None:
    """ "Someone" or "something". "All students passed" and "owls hunt" don't name a someone, so they get none."""
    nouns = (subject, witness) if witness else (subject,)
    if "abstraction" in side.disabled or not all(map(_is_thing, nouns)) or any(map(is_generic, nouns)):
        return None
    together = clause.lemma in verbs.COLLECTIVE and not clause.dependent("obj", "xcomp", "obl")
    light = clause.lemma in verbs.LIGHT and clauses.is_passive(clause) and clause.lemma != "take"
    if (
        together
        or light
        or clauses.is_gapped(clause)
        or (witness is None and clause.dependent("cop"))
        or clause.lemma == "be"
    ):
        return None
    pronoun = _pronoun_for(side, subject, witness or subject)
    if clause.lemma in verbs.SPEECH and clause.dependent("ccomp") and not side.base.strict:
        return None  # "someone said" adds nothing to what was said
    if pronoun is None or (pronoun == "something" and clause.dependent("cop") and phrases.is_nominal(clause)):
        return None
    spans = (side.span(subject), *([side.opposite.span(witness)] if witness else []))
    return Phrase(_stand_in(pronoun, f"placeholder:subject:{pronoun}", spans))


def _is_thing(noun: Token) -> bool:
    amount = phrases.is_measure(noun) and not (noun.upos == "NUM" and noun.relation == "nsubj")
    vague = noun.lemma in RELATIONAL and not phrases.whole_of(noun) and not noun.dependent("nmod")
    if noun.relation != "nsubj" and (vague or noun.lemma == "other"):
        return False
    return phrases.is_nominal(noun) and effect_within(noun) is UP and not amount and not noun.xpos.startswith("W")


def _pronoun_for(side: Side, x: Token, y: Token) -> str | None:
    """ "someone" if one input has a person there and the other may have. A person is never "something".

    An organisation counts as someone when it acts.
    """
    mentioned = [
        [phrases.whole_of(word) or word for word in reading.mentions(noun)]
        for reading, noun in ((side.base, x), (side.other, y) if y is not x else (side.base, x))
    ]
    acting = role_of(x) == AGENT
    kinds = ("person", "group", "place") if acting else ("person",)
    surely = [any(side.lexicon.kind(word) in kinds for word in words) for words in mentioned]
    perhaps = [
        sure or any(side.lexicon.may_be_person(word, senses_tried=_SENSES) for word in words)
        for sure, words in zip(surely, mentioned, strict=True)
    ]
    named = all(noun.upos == "PROPN" for noun in (x, y))
    if ((any(surely) or named) and all(perhaps)) or (named and acting and y is not x):
        return "someone"
    return None if any(side.lexicon.kind(words[0]) == "person" for words in mentioned) else "something"


def _stand_in(text: str, feature: str, spans: tuple[Span, ...], *, rule: str = "placeholder") -> Step:
    words = tuple(Word(word, Origin.ABSTRACTED, rule, spans) for word in text.split())
    return Step(words, {feature: 1.0}, (Edit(rule, spans, text),))


def _do_something(side: Side, x: Token, y: Token, frame: Frame, spans: tuple[Span, ...]) -> Plan | None:
    head = x.parent
    if not (x.upos == y.upos == "VERB") or head is None or x.xpos not in ("VB", "VBG") or clauses.negators(x):
        return None
    doing = _stand_in(f"{morphology.inflect('do', x.xpos)} something", "placeholder:clause", spans)
    about = involving(side, list(x.subtree), list(y.subtree), frame, spans)
    return sequence(side.copy(x.dependents("mark")), doing, choice(about, Step()) if about else Step())


def _said_something(side: Side, x: Token, y: Token, frame: Frame, spans: tuple[Span, ...]) -> Plan | None:
    """ "said something about the inquiry". Without a shared topic it isn't worth saying."""
    about = topics(side, list(x.subtree), list(y.subtree), frame)
    if about is None:
        return None
    something = _stand_in("something", "placeholder:clause", spans, rule="said-something")
    return sequence(something, insert("about", "said-something"), about)


def _still_known(side: Side, x: Token, y: Token | None, frame: Frame) -> list[Plan]:
    """What both inputs say about a thing that they name differently: "someone known as Deep Throat"."""
    pieces: list[Plan] = []
    for child in x.dependents("acl") if y is not None and len(clauses.conjuncts(x)) == 1 else ():
        if (
            y is not None
            and child not in frame.skip
            and phrases.number(x) == "singular"
            and not phrases.is_aside(child)
        ):
            filled = slots.fill(side, child, y, replace(frame, subject=False), set(), head=x, role=role_of(child))
            pieces += [choice(filled.plan, Step())] if filled else []
    return pieces

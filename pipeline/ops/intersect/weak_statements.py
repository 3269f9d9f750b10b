"""What can still be said when the inputs share things but no verb: who someone is, that they acted, what there was."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from grammars import clauses, morphology, phrases
from grammars import verb_classes as verbs
from grammars.name_parts import TITLES
from grammars.noun_classes import INCIDENTS, MASS, RELATIONAL
from pipeline.analysis.names import name_of
from pipeline.analysis.reading import Reading
from pipeline.analysis.roles import AGENT, PATIENT, role_of, subject_role, understood_subject
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, choice, discounted, sequence
from pipeline.lattice.word import Word
from pipeline.ops.intersect import dependents, mentions, sharing, slots
from pipeline.ops.intersect.side import Frame, Phrase, Side
from pipeline.ops.intersect.statements import Statement
from pipeline.ops.intersect.topics import involving, topics
from pipeline.ops.source import insert
from pipeline.provenance import Edit, Origin

_CIRCUMSTANCES = (
    "time",
    "in",
    "at",
    "on",
    "after",
    "before",
    "during",
    "near",
    "outside",
    "purpose",
    "with",
    "because",
)
_CONTENT = ("NOUN", "PROPN", "ADJ", "VERB")
_MENTIONED = {"shared": "mentioned"}  # a word in a statement with no shared verb says less


def weak_statements(side: Side) -> Iterator[Statement]:
    if "abstraction" in side.disabled:
        return
    for x in side.base.sentence:
        if x in side.base.facts:
            yield from filter(None, (_did_something(side, x, y) for y in side.other.facts))
        elif (y := side.view.partner(x)) is not None and x.upos in ("NOUN", "PROPN") and not clauses.is_clause(x):
            yield from filter(None, (_description(side, x, y) or _existence(side, x, y),))


def _verb(lemma: str, x: Token, y: Token, number: str, rule: str) -> Step:
    """A verb that neither input has, in the past if either of them is."""
    tense = "past" if "past" in (clauses.tense(x), clauses.tense(y)) else "present"
    return insert(morphology.conjugate(lemma, tense, number), rule)


def _description(side: Side, x: Token, y: Token) -> Statement | None:
    """ "Ortiz, a vet" and "the vet Ortiz" both say "Ortiz is a vet"."""
    first = x.parent if clauses.is_listed(x) and x.parent else x
    host = first.parent if role_of(first) == "alias" else first.dependent("appos") if first is not x else None
    if host is None or not side.base.exists(host):
        return None
    name, noun, witness = (host, x, y) if name_of(host) else (x, host, side.view.partner(host))
    if witness is None or not name_of(name) or phrases.is_measure(noun) or noun.entity in ("PERSON", "GPE"):
        return None
    if noun.lemma in RELATIONAL and not noun.dependent("nmod", "compound"):
        return None
    if (noun.dependent("case") and noun is x) or any(word.xpos == "WRB" for word in noun.subtree):
        return None
    titled = noun.dependent("compound", "amod") and noun is x and noun.norm.rstrip(".") in TITLES
    if clauses.is_clause(noun) or (noun.upos == "PROPN" and not titled):
        return None  # a bare title such as "Mr." describes no one
    named = next((m for m in side.other.mentions(witness)[1:] if side.view.entailing(name, m)), None)
    if named is None:
        return None
    frame = Frame(bare=True, skip=frozenset({x, first, host, witness, named, *x.dependents("cc")}))
    alone = replace(
        frame, subject=True, skip=frame.skip | {*name.dependents("appos", "acl"), *named.dependents("appos", "acl")}
    )
    subject = sharing.share(side, name, named, alone) or sharing.share(side.opposite, named, name, alone)
    described = sharing.share(side, noun, witness, frame)
    if subject is None or described is None or subject.number != described.number:
        return None
    article = "a" if phrases.is_bare(noun) and described.number == "singular" else ""
    rule = "state-description"
    marks = Step(features={"description": 1.0}, edits=(Edit(rule, (side.span(noun),), "a main clause"),))
    rest = sequence(_verb("be", x, y, subject.number, rule), insert(article, rule), described.plan, marks)
    return Statement(side, noun, witness, name, subject.plan, rest)


def _existence(side: Side, x: Token, y: Token) -> Statement | None:
    """ "after the strike at the port" and "a strike at the port ended" both say "There was a strike at the port"."""
    if (
        x.upos != "NOUN"
        or y.upos not in ("NOUN", "VERB")
        or x.relation not in ("nsubj", "obj", "obl", "nmod", "conj", "appos")
    ):
        return None
    if (
        x.deprel in ("nmod:desc", "nmod:poss")
        or y.relation == "compound"
        or x.lemma in RELATIONAL
        or phrases.is_measure(x)
    ):
        return None
    real = y in side.other.facts if y.upos == "VERB" else side.other.exists(y)
    if not (real and side.base.exists(x)) or (phrases.is_bare(x) and x.relation == "appos"):
        return None
    event = side.lexicon.kind(x) == "event" or x.lemma in INCIDENTS
    if not _is_news(side, x, y, event=event):
        return None
    owners = [noun.dependent("nmod:poss") for noun in (x, y)]
    openers = [word for word in x.dependents("det", "nmod:poss") if word.norm not in ("a", "an", "some")]
    ranks = [word for word in x.children if phrases.is_ranking(word) or word.norm in ("other", "same", "own")]
    frame = Frame(bare=True, skip=frozenset({*openers, *ranks, *x.dependents("appos")}))
    phrase = sharing.share(side, x, y, frame)
    if phrase is None:
        return None
    mass = x.lemma in MASS or all(map(phrases.is_bare, (x, y)))
    counted = phrase.number == "singular" and not x.dependent("nummod") and not mass
    article = insert(
        "a" if counted and not any(word.norm in ("a", "an") and word.precedes(x) for word in x.subtree) else "",
        "state-existence",
    )
    kind = "existence:event" if event else "existence:thing"
    marks = Step(features={kind: 1.0}, edits=(Edit("state-existence", (side.span(x),), "there is …"),))
    thing = discounted(sequence(article, phrase.plan, marks), _MENTIONED)
    if owners[0] and owners[1] and side.lexicon.kind(owners[0]) in ("person", "group", "place"):
        owner = mentions.mention(
            side, owners[0], owners[1], Frame(bare=True, subject=True, top=x, skip=frozenset({x, y}))
        )
        if (
            owner is not None
            and not any(phrases.is_pronoun(word) for word in owners if word)
            and x.lemma not in ("death", "life")
        ):
            has = _verb("have", x, y, owner.number, "state-existence")
            return Statement(side, x, y, owners[0], discounted(owner.plan, _MENTIONED), sequence(has, thing), weak=True)
    there = sequence(insert("there", "state-existence"), _verb("be", x, y, phrase.number, "state-existence"))
    return Statement(side, x, y, None, there, thing, weak=True)


def _is_news(side: Side, x: Token, y: Token, *, event: bool) -> bool:
    """That there was a fire is worth saying, but not that there was a man, nor what both inputs take for granted."""
    described = [word for word in x.subtree if word.upos in _CONTENT and side.view.partner(word) in y.subtree]
    if event:
        return len(described) >= 2 or x.lemma in INCIDENTS
    definite = phrases.is_definite(x) or phrases.is_definite(y)
    if definite and (side.lexicon.kind(x) in ("person", "group") or "noun.body" in side.lexicon.read(x).word.lexnames):
        return False
    return len(described) >= (3 if phrases.is_definite(x) and phrases.is_definite(y) and _is_topic(x, y) else 2)


def _is_topic(x: Token, y: Token) -> bool:
    """Whether the noun is a subject or object of the main verb in both."""
    return all(noun.relation in ("nsubj", "obj") and noun.parent is noun.sentence.root for noun in (x, y))


def _did_something(side: Side, x: Token, y: Token) -> Statement | None:
    """ "Ortiz beat Bell in Lima" and "Ortiz stunned Bell in Lima" both say "Ortiz did something to Bell in Lima"."""
    subject = understood_subject(x)
    if subject is None or not (_is_deed(x) and _is_deed(y)):
        return None
    if _only_entertains(side.base, x, y) or _only_entertains(side.other, y, x):
        return None
    speech = {x.lemma, y.lemma} <= verbs.TALKING
    acts = side.lexicon.kind(subject) in ("person", "group", "place", "animal") or subject.upos == "PROPN"
    if not acts and not speech:
        return None
    frame = Frame(top=x, skip=frozenset({x, y}))
    doer = slots.fill(side, subject, y, replace(frame, subject=True, bare=True), set(), head=x, role=AGENT)
    if doer is None:
        return None
    spans = (side.base.span(x), side.other.span(y))
    if speech:
        return _said_something(side, x, y, subject, doer, frame)
    if (
        x.lemma == y.lemma
        and x.dependent("compound:prt") is y.dependent("compound:prt") is None
        and x.lemma not in verbs.LIGHT
    ):
        return None
    endings = []
    if not x.dependent("ccomp") and not y.dependent("ccomp") and (parts := _shared_roles(side, x, y, frame)):
        endings.append(sequence(*parts))
    if about := involving(side, _predicate(side.base, x), _predicate(side.other, y), frame, spans):
        endings.append(about)
    if not endings:
        return None
    ongoing = clauses.tense(x) == clauses.tense(y) == "present"
    text = f"{morphology.conjugate('be', 'present', doer.number)} doing something" if ongoing else "did something"
    words = tuple(Word(word, Origin.ABSTRACTED, "did-something", spans) for word in text.split())
    deed = Step(words, {"placeholder:verb": 1.0}, (Edit("did-something", spans, text),))
    opening, rest = (discounted(plan, _MENTIONED) for plan in (doer.plan, sequence(deed, choice(*endings))))
    return Statement(side, x, y, subject, opening, rest, weak=True)


def _said_something(side: Side, x: Token, y: Token, subject: Token, doer: Phrase, frame: Frame) -> Statement | None:
    """ "Ortiz praised the plan" and "Ortiz said that the plan had failed" both say something about the plan."""
    about = topics(side, _predicate(side.base, x), _predicate(side.other, y), frame)
    if about is None:
        return None
    spans = (side.base.span(x), side.other.span(y))
    words = tuple(Word(word, Origin.ABSTRACTED, "said-something", spans) for word in ("said", "something"))
    speech = Step(words, {"placeholder:speech": 1.0}, (Edit("said-something", spans, "said something"),))
    rest = sequence(speech, insert("about", "said-something"), about)
    return Statement(side, x, y, subject, discounted(doer.plan, _MENTIONED), rest, weak=True)


def _only_entertains(reading: Reading, verb: Token, deed: Token) -> bool:
    """Whether the verb is about the other input's deed, and leaves it open: "plans to close" against "closed"."""
    return any(word.lemma == deed.lemma and word not in reading.facts for word in verb.dependents("xcomp", "ccomp"))


def _shared_roles(side: Side, x: Token, y: Token, frame: Frame) -> list[Plan]:
    """The object and the circumstances that two different verbs have in common. A time alone says too little."""
    settled = {x, y}
    parts: list[Plan] = []
    times: list[Plan] = []
    for child in x.dependents("obj", "iobj", "obl", "advcl"):
        role = PATIENT if child.relation == "iobj" else role_of(child)
        if role != PATIENT and role not in _CIRCUMSTANCES:
            continue
        filled = slots.fill(side, child, y, frame, settled, head=x, role=role)
        if filled is None:
            parts += dependents.lifted(side, child, x, y, frame, settled)
        elif role == "time":
            times.append(choice(filled.plan, Step()))
        elif role != PATIENT:
            parts.append(choice(filled.plan, Step()) if parts else filled.plan)
        elif x.lemma not in verbs.LIGHT and y.lemma not in verbs.LIGHT:
            alive = side.lexicon.kind(child) in ("person", "animal")
            target = "to" if alive or (child.upos == "PROPN" and side.lexicon.may_be_person(child)) else "with"
            parts.insert(0, sequence(insert(target, "did-something"), filled.plan))
    return parts + times if parts else []


def _predicate(reading: Reading, verb: Token) -> list[Token]:
    """The words that say what the subject did, without other mentions of the subject."""
    subject = understood_subject(verb)
    parts = verb.dependents("obj", "iobj", "obl", "xcomp", "ccomp")
    parts += tuple(child for child in verb.dependents("advcl") if not clauses.subject_of(child))
    if verb.lemma in ("tell", "ask", "inform", "urge"):
        parts = tuple(part for part in parts if part.relation not in ("obj", "iobj"))
    inside = {word for part in parts for word in part.subtree} - set(reading.mentions(subject) if subject else ())
    return sorted(inside, key=lambda word: word.index)


def _is_deed(verb: Token) -> bool:
    return verb.upos == "VERB" and subject_role(verb) == AGENT and verb.lemma not in verbs.STATIVE

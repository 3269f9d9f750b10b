"""The wording of a shared head word: the base's, the other's, or a WordNet generalisation of both."""

from __future__ import annotations

from dataclasses import replace

from grammars import clauses, morphology, phrases
from grammars import verb_classes as verbs
from grammars.monotonicity import DOWN, UP, Polarity
from grammars.noun_classes import MASS
from grammars.paraphrases import common_cover
from pipeline.analysis.lexicon import Relation
from pipeline.analysis.likeness import Likeness, plain_lemma
from pipeline.analysis.names import name_of
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, choice, discounted, sequence
from pipeline.ops.intersect.side import Side
from pipeline.ops.source import Layout
from pipeline.provenance import Edit, Origin


def head_words(side: Side, x: Token, y: Token, polarity: Polarity) -> Layout | None:
    """The head, with the rest of its name or its particle. None if no wording follows from both inputs."""
    like = side.view.likeness(x, y)
    if like is None or like.relation not in (Relation.EQUIVALENT, Relation.BROADER, Relation.NARROWER):
        return _common_hypernym(side, x, y, like) if polarity is UP else None
    if _are_names(x, y):
        return _name(side, x, y, like)
    same = like.relation is Relation.EQUIVALENT
    if not same and ("generalisation" in side.disabled or polarity not in (UP, DOWN)):
        return None
    if same or (like.relation is Relation.BROADER) == (polarity is UP):
        rule = "keep-shared" if same else "keep-general" if polarity is UP else "keep-specific"
        own: Plan = _own_word(side, x, y, rule, like)
        if same and x.lemma != y.lemma and _can_take_place(side, y, x):
            own = choice(own, _other_word(side, x, y, "use-synonym", like))
        parts = [part for part in own_parts(side, x, y) if part.parent is x]
        return {x.index: own, **{part.index: side.copy_phrase(part, rule) for part in parts}}
    if _can_take_place(side, y, x):
        return {x.index: _other_word(side, x, y, "keep-general" if polarity is UP else "keep-specific", like)}
    return None


def own_parts(side: Side, x: Token, y: Token) -> set[Token]:
    """The dependents of x that `head_words` deals with."""
    named = name_of(x) if _are_names(x, y) else side.lexicon.absorbed(x, y)
    return {*named, *x.dependents("compound:prt", "fixed", "flat", "goeswith")} - {x}


def _are_names(x: Token, y: Token) -> bool:
    return bool(name_of(x) and name_of(y)) and not phrases.is_time(x)


def _own_word(side: Side, x: Token, y: Token, rule: str, like: Likeness) -> Plan:
    step = side.keep(x, y, rule, like.doubts)
    if rule != "keep-shared":
        step = replace(step, edits=(Edit(rule, (side.base.span(x), side.other.span(y)), x.text),))
    reporting = x.lemma in verbs.SPEECH and x.dependent("ccomp") is not None
    return discounted(step, {"shared": "attribution"}) if reporting else step


def _can_take_place(side: Side, y: Token, x: Token) -> bool:
    """Whether y's word fits where x stands, with x's dependents around it."""
    if x.upos != y.upos or x.upos not in ("NOUN", "VERB", "ADJ", "ADV") or name_of(x) or name_of(y):
        return False
    if side.lexicon.absorbed(y, x) or y.dependent("compound:prt"):
        return False
    if x.upos == "VERB":
        frames = [
            (
                verb.dependent("obj") is not None or clauses.is_passive(verb),
                [(c.relation, clauses.marker(c)) for c in verb.dependents("xcomp", "iobj")],
                verb.dependent("ccomp") is not None,
            )
            for verb in (x, y)
        ]
        return frames[0] == frames[1] and verbs.CAUSES.get(x.lemma) != y.lemma
    return x.xpos == y.xpos and (
        x.upos != "NOUN" or x.relation == "compound" or phrases.is_bare(x) == phrases.is_bare(y)
    )


def _other_word(side: Side, x: Token, y: Token, rule: str, like: Likeness) -> Step:
    """The other input's word in x's place and form."""
    text = y.text if y.xpos == x.xpos else morphology.inflect(y.lemma, x.xpos)
    sources = (side.other.span(y), side.base.span(x))
    word = side.word(x, rule)
    origin = Origin.COPIED if text == y.text else Origin.INFLECTED
    text = text.lower() if text.istitle() else text
    word = replace(word, text=text, origin=origin, sources=sources, lemma=word.lemma and y.lemma)
    earns = "attribution" if y.lemma == "say" else "shared"
    features = {earns: 1.0, "other-wording": 1.0, **like.doubts}
    return Step((word,), features, (Edit(rule, sources, text),), (side.claim(x, y),))


def _name(side: Side, x: Token, y: Token, like: Likeness) -> Layout | None:
    """The shorter form of a name: "Ortiz" for "Lena Ortiz" and "Ortiz"."""
    if like.relation is Relation.NARROWER:
        if bool(x.dependent("det")) != bool(y.dependent("det")) and "compound" not in (x.relation, y.relation):
            return None  # its article differs too, so the other input has to supply the whole phrase
        plan = _name_words(side.opposite, y, x)
        edit = Edit(
            "shorter-name", (side.base.span(name_of(x)[0], name_of(x)[-1]),), " ".join(w.text for w in name_of(y))
        )
        return {x.index: sequence(plan, Step(features={"other-wording": 1.0}, edits=(edit,)))}
    return {x.index: _name_words(side, x, y)}


def _name_words(side: Side, x: Token, y: Token) -> Plan:
    name, witnesses = name_of(x), {word.norm: word for word in name_of(y)}
    written = x.sentence.tokens[name[0].index : name[-1].index + 1]
    return sequence(
        *(
            side.keep(word, witnesses.get(word.norm, y), "keep-name") if word in name else side.copy([word])
            for word in written
            if word in name or word.is_punct
        )
    )


def _common_hypernym(side: Side, x: Token, y: Token, like: Likeness | None) -> Layout | None:
    """ "sedan" and "truck" give "vehicle"; "told" and "announced" give "said"."""
    opposed = like is not None and like.relation is Relation.CONTRADICTORY
    if (
        "generalisation" in side.disabled
        or (opposed and x.upos == "VERB")
        or x.upos != y.upos
        or x.upos not in ("NOUN", "VERB")
    ):
        return None
    if x.upos == "VERB":
        speech = like is not None and x.lemma in verbs.SPEECH and not x.dependent("obj", "iobj", "compound:prt")
        general = "say" if speech and x.dependent("ccomp") and y.dependent("ccomp") else None
        if general is None and x.dependent("ccomp", "xcomp") is y.dependent("ccomp", "xcomp") is None:
            general = common_cover("VERB", plain_lemma(x), plain_lemma(y))
    elif (
        x.relation == "compound"
        or x.deprel == "nmod:desc"
        or phrases.is_measure(x)
        or phrases.is_measure(y)
        or clauses.hedges(x)
        or x.dependent("cop")
    ):
        return None
    else:
        people = "person" in map(side.lexicon.kind, (x, y)) and all(map(side.lexicon.may_be_person, (x, y)))
        listed = common_cover("NOUN", x.lemma, y.lemma)
        general = listed or side.lexicon.hypernym(x, y) or ("person" if people else None)
    if general is None or (general in MASS and (x.dependent("nummod") or x.relation == "nsubj")):
        return None
    text = morphology.inflect(general, "NN" if general in MASS else x.xpos)
    sources = (side.base.span(x), side.other.span(y))
    word = side.word(x, "common-hypernym")
    word = replace(word, text=text, origin=Origin.GENERALISED, sources=sources, lemma=word.lemma and general)
    features = {"attribution" if general == "say" else "generalised": 1.0, "other-wording": 1.0}
    lost = [*x.dependents("compound"), *(w for w in x.dependents("det") if general in MASS and w.lemma in ("a", "an"))]
    return {
        x.index: Step((word,), features, (Edit("common-hypernym", sources, text),), (side.claim(x, y),)),
        **{part.index: side.drop(part, "common-hypernym") for part in lost},
    }

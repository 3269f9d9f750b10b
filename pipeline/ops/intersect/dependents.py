"""The fate of each dependent of a shared head: kept, dropped, or replaced by a placeholder."""

from __future__ import annotations

from dataclasses import replace

from grammars import clauses, phrases, valency
from grammars.closed_classes import CONNECTIVES
from grammars.monotonicity import DOWN, UP, Polarity, polarity_of
from grammars.punctuation import delimiters, extent, mark_before
from grammars.verb_classes import COMPLETE, SPEECH
from pipeline.analysis.roles import antecedent, circumstances_within, gap_filler, is_function_word, role_of
from pipeline.analysis.same_words import same_stretch
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, choice, sequence
from pipeline.ops.intersect import abstraction, slots
from pipeline.ops.intersect.determiners import article_for
from pipeline.ops.intersect.operators import is_binding
from pipeline.ops.intersect.side import Frame, Phrase, Side
from pipeline.ops.source import Layout, insert, set_off
from pipeline.ops.writer import introducers

_LONGEST_RESTRICTION = 4  # words; a longer phrase may well hang on the wrong head
_TRANSITIVE = 0.7  # a verb with an object in this share of its use isn't left bare

_MOST_ALONE = 12  # conjuncts that are offered without the others


def lay_out(side: Side, x: Token, y: Token, frame: Frame, inner: Polarity, settled: set[Token]) -> Layout | None:
    """A piece for each dependent of x that isn't settled yet. None if one can be neither kept nor left out."""
    layout: Layout = {}
    lost = introducers(x) if frame.bare else ()
    coordinated: dict[Token, Plan] = {}
    for child in sorted(x.children, key=lambda child: not valency.is_required(child)):
        if child.is_punct or child in settled or child in lost or clauses.is_listed(child) or child.deprel == "cc":
            continue
        polarity = UP if "polarity" in side.disabled else polarity_of(child, frame.polarity, inner)
        inside = replace(frame, polarity=polarity, bare=False, subject=child.relation == "nsubj")
        if child.relation == "conj":
            filled = None if _is_misread(child) else _fill(side, child, x, y, inside, settled)
            if filled is not None:
                coordinated[child] = filled.plan
            elif inner is not UP and polarity is not UP:
                return None
        elif (piece := _dependent(side, child, x, y, inside, inner, settled)) is not None:
            layout[child.index] = piece
        else:
            return None
    if conjuncts := [
        child for child in x.dependents("conj") if not clauses.is_listed(child) and child not in frame.skip
    ]:
        listed = _coordinated_clauses(side, x, conjuncts, coordinated, optional=frame.polarity is UP)
        if listed is None:
            return None
        layout[conjuncts[0].index] = listed
    return layout


def _coordinated_clauses(
    side: Side, x: Token, parts: list[Token], kept: dict[Token, Plan], *, optional: bool
) -> Plan | None:
    """The later conjuncts of a clause. Whichever comes last needs a conjunction."""

    def listing(chosen: list[Token]) -> Plan:
        pieces: list[Plan] = [side.drop(part, "drop-conjunct") for part in parts if part not in chosen]
        for part in chosen:
            own = part.dependents("cc")
            before = delimiters(part)[0] if len(chosen) > 1 or own or clauses.subject_of(part) else ""
            last = part is chosen[-1] and part is not parts[-1] and before != ";"
            joint = side.copy(own) if own else insert("and" if last else "", "list")
            pieces += [insert(before or ("" if own or last else ","), "punctuation"), joint, kept[part]]
        return sequence(*pieces)

    chosen = [part for part in parts if part in kept]
    if clauses.is_disjunct(x) or valency.shares_object(x):
        return listing(chosen) if chosen == parts else None
    options = [chosen, *([part] for part in chosen[:_MOST_ALONE] if len(chosen) > 1), *([[]] if chosen else [])]
    return choice(*map(listing, options if optional else options[:1]))


def _dependent(
    side: Side, child: Token, x: Token, y: Token, frame: Frame, inner: Polarity, settled: set[Token]
) -> Plan | None:
    if child.deprel == "cc:preconj" and not clauses.is_negation(child):
        return side.drop(child, "drop-unshared")
    if is_function_word(child) or clauses.is_operator(child):
        return side.copy_phrase(child, "keep-function-word" if is_function_word(child) else "keep-operator")
    if phrases.is_relative_pronoun(child) or (child.xpos in ("WRB", "WP$") and not child.children):
        return _relative_word(side, child, x, y, settled)
    if any(part.precedes(child) and x.precedes(part) for part in x.dependents("conj") if clauses.is_listed(part)):
        return side.drop(child, "drop-unshared") if frame.polarity is UP else None  # it follows the whole list
    kept = _kept(side, child, x, y, frame, settled)
    required, binding = valency.is_required(child) or _completes_verb(side, child, x, y), is_binding(side, child)
    if required:
        if kept is not None or frame.polarity is not UP or (inner is not UP and not frame.subject):
            return kept
        stand_in = abstraction.placeholder(side, child, y, frame, settled)
        return stand_in and sequence(stand_in, *([] if frame.subject else lifted(side, child, x, y, frame, settled)))
    if binding:
        return kept
    if frame.polarity is not UP and inner is not UP and not phrases.is_aside(child):
        return kept or _restriction(side, child, x, y, frame)
    dropped: Plan = side.drop(child, "drop-unshared" if kept is None else "drop-optional", _cost_of_dropping(child, x))
    if child.deprel == "nmod:poss":
        dropped = sequence(dropped, article_for(x, y))
    if kept is not None:
        return choice(kept, dropped)
    return sequence(dropped, *(lifted(side, child, x, y, frame, settled) if x.precedes(child) else []))


def _completes_verb(side: Side, child: Token, x: Token, y: Token) -> bool:
    """The phrase after a verb that is seldom bare, and that neither input uses bare: "checked into a clinic"."""
    if x.upos != "VERB" or x.lemma in COMPLETE or clauses.is_passive(x) or x.dependent("obj", "ccomp", "xcomp"):
        return False
    if extent(child)[0].previous not in (x, *x.dependents("compound:prt")) or phrases.is_time(child) or gap_filler(x):
        return False
    if child.relation not in ("obl", "advcl") or mark_before(child) or x.dependent("obj"):
        return False
    prepositional = clauses.marker(child) in ("into", "to", "on", "for", "with", "of", "as", "upon", "against")
    return y.dependent("obj", "obl") is not None and (prepositional or side.lexicon.transitivity(x) > _TRANSITIVE)


def _kept(side: Side, child: Token, x: Token, y: Token, frame: Frame, settled: set[Token]) -> Plan | None:
    filled = None if _is_misread(child) else _fill(side, child, x, y, frame, settled)
    if filled is None:
        return None
    connective = child.norm in CONNECTIVES and child.relation == "advmod" and not child.children
    return sequence(
        set_off(child, filled.plan),
        slots.agreement_cue(child, filled) if frame.subject else Step(),
        Step(features={"connective": 1.0} if connective else {}),
    )


def _is_misread(phrase: Token) -> bool:
    """Whether a phrase lacks what its relation calls for, so that it can't be what the parser took it for."""
    head = phrase.parent
    if head is None:
        return False
    if phrase.relation == "appos":
        return phrase.dependent("det") is not None and mark_before(phrase) is None
    if phrase.relation == "advmod":
        return (
            head.upos == "NOUN" and head.precedes(phrase) and not phrase.children and phrase.norm in ("late", "early")
        )
    if phrase.upos != "VERB":
        stranded = phrase.next is not None and not phrase.next.is_punct and not is_function_word(phrase)
        return stranded and phrase.xpos in ("IN", "TO") and not phrase.children
    if phrase.relation == "ccomp" and head.lemma in SPEECH and phrase.xpos == "VBG":
        return not clauses.finite_verb(phrase)
    finite = phrase.xpos in ("VBZ", "VBP") or (phrase.xpos == "VBD" and phrase.dependent("obj") is not None)
    if not finite or clauses.subject_of(phrase):
        return False
    return (phrase.relation == "advcl" and not clauses.marker(phrase)) or clauses.is_existential(head)


def _fill(side: Side, child: Token, x: Token, y: Token, frame: Frame, settled: set[Token]) -> Phrase | None:
    """What the role check finds, or the words that both inputs have in the same place, however they were parsed."""
    filled = slots.fill(side, child, y, frame, settled, head=x, role=role_of(child))
    doubles = same_stretch(child, x, y, side.view) if len(child.subtree) > 1 or filled is None else None
    if (
        doubles is None
        or (phrases.is_pronoun(child) and (filled or frame.subject))
        or any(word in frame.skip for word in doubles)
    ):
        return filled
    settled.update(doubles.values())
    words = [word for word in phrases.written(child) if word not in child.dependents("cc")]
    verbatim = Phrase(side.keep_all(words, doubles), phrases.number(child))
    if filled is None or filled.number != verbatim.number:
        return verbatim
    return replace(filled, plan=choice(verbatim.plan, filled.plan))


def _restriction(side: Side, child: Token, x: Token, y: Token, frame: Frame) -> Plan | None:
    """In a downward position the base may say more than the other: "no dogs" gives "no small dogs"."""
    rival = child.relation not in ("amod", "compound") and side.view.counterparts(child, role_of(child), x, y)
    if frame.polarity is not DOWN or rival or len(child.subtree) > _LONGEST_RESTRICTION:
        return None
    narrowed = Step(features={"doubt:narrowed": float(len(child.subtree))})
    return set_off(child, sequence(side.copy_phrase(child, "keep-restriction"), narrowed))


def lifted(side: Side, lost: Token, x: Token, y: Token, frame: Frame, settled: set[Token]) -> list[Plan]:
    """The shared times and places inside a phrase that goes: "at the stadium" from "during a game at the stadium"."""
    pieces: list[Plan] = []
    taken: list[Token] = []
    for inner in circumstances_within(lost) if frame.polarity is UP and x.upos in ("VERB", "NOUN") else ():
        somewhere = side.lexicon.kind(inner) in ("place", "time", "event") or inner.upos == "PROPN"
        if any(inner.is_descendant_of(done) for done in taken) or not (somewhere or _has_own(side, y, inner)):
            continue
        filled = slots.fill(side, inner, y, replace(frame, subject=False), settled, head=x, role=role_of(inner))
        if filled is not None:
            taken.append(inner)
            marked = inner.dependent("case") is not None or phrases.is_time(inner)
            joint = insert("" if marked else "in", "lift-circumstance")
            pieces.append(choice(sequence(joint, filled.plan, Step(features={"doubt:lifted": 1.0})), Step()))
    return pieces


def _has_own(side: Side, y: Token, inner: Token) -> bool:
    """Whether the other input has the phrase on the verb itself."""
    partner = side.view.partner(inner)
    return partner is not None and partner.parent is y and not inner.dependent("nmod:poss")


def _cost_of_dropping(child: Token, head: Token) -> dict[str, float]:
    """A phrase right after its head is the likeliest to be a complement that no word list knows of."""
    if extent(child)[0].previous is not head or phrases.is_time(child) or phrases.is_aside(child):
        return {}
    if head.upos == "NOUN":
        return {"drop:noun-complement": 1.0} if clauses.marker(child) in ("of", "to", "that") else {}
    return {"drop:verb-complement": 1.0} if child.relation == "obl" and not clauses.is_passive(head) else {}


def _relative_word(side: Side, word: Token, x: Token, y: Token, settled: set[Token]) -> Plan | None:
    """A relative pronoun stays if the other input gives the same role to the noun that it stands for."""
    if word.relation in ("nsubj", "obj", "obl") and phrases.is_relative_pronoun(word):
        noun = antecedent(word)
        found = [c.token for c in side.view.counterparts(noun, role_of(word), x, y)]
        same = [
            token for token in found if (y.relation == "acl" and token is y.parent) or side.view.pairings(noun, token)
        ]
        if not same:
            return None
        settled.add(same[0])
    settled.update(child for child in y.children if child.xpos.startswith("W") or phrases.is_relative_pronoun(child))
    return side.copy_phrase(word, "keep-function-word")

"""Named features of a phrase in its sentence, for guessing whether an editor keeps it.

They follow the edge features of Filippova & Altun (2013): syntax, structure, names and words.
"""

from __future__ import annotations

import bisect
from collections.abc import Iterator

from grammars import clauses, phrases
from grammars import verb_classes as verbs
from grammars.punctuation import extent, mark_after, mark_before, quotations
from grammars.valency import is_required
from pipeline.analysis.sentence import Sentence, Token

_STEPS = (1, 2, 3, 4, 6, 8, 11, 14, 18, 23, 30, 40)
_FUNCTION = ("det", "case", "mark", "aux", "cop", "cc", "fixed", "flat", "expl")


def band(count: float) -> int:
    """The greatest step that the count reaches."""
    return (0, *_STEPS)[bisect.bisect_right(_STEPS, count)]


def word_of(token: Token | None) -> str:
    """A word as the model knows it: names and numbers only by their class."""
    if token is None:
        return "-"
    if token.upos == "NUM" or (token.upos == "PROPN" and token.entity in ("PERSON", "GPE", "LOC", "DATE")):
        return token.entity or token.upos
    return token.lemma


def _size(token: Token) -> int:
    return sum(not word.is_punct for word in token.subtree)


def _label(token: Token) -> str:
    """The relation, with the preposition or connective that refines it."""
    mark = clauses.marker(token) if token.relation in ("obl", "nmod", "advcl", "acl", "ccomp") else ""
    return f"{token.deprel}/{mark}" if mark else token.deprel


def _is_frame(token: Token) -> bool:
    """Whether the phrase only sets the scene: an aside, a time, or what stands before the subject."""
    head = token.parent
    if head is None:
        return False
    subject = clauses.subject_of(head)
    fronted = subject is not None and token.precedes(subject) and token.relation in ("obl", "advcl", "advmod")
    return fronted or phrases.is_aside(token) or (token.relation == "obl" and phrases.is_time(token))


def sentence_features(sentence: Sentence) -> dict[Token, list[str]]:
    """The features of each word, as the head of its phrase."""
    words = [token for token in sentence if not token.is_punct]
    framing = {word for token in words if _is_frame(token) for word in token.subtree}
    quoted = {t for a, b in quotations(sentence) for t in sentence.tokens[a.index : b.index]}
    cores = {
        clause: [word for word in clause.subtree if not word.is_punct and word not in framing]
        for clause in sentence
        if clause is sentence.root or clause.relation == "ccomp"
    }
    found = {}
    for token in words:
        features = list(_own(token))
        if token.relation not in _FUNCTION:
            first, last = extent(token)
            core = next(cores[above] for above in (token, *token.ancestors()) if above in cores)
            before = band(sum(word.precedes(first) for word in core))
            after = band(sum(last.precedes(word) for word in core))
            relation = token.deprel
            features += _context(token)
            features += [
                f"core before={before}",
                f"core before={before} {relation}",
                f"core before={before} size={band(_size(token))}",
                f"core after={after} {relation}",
                f"core={band(len(core))} {relation}",
                f"start={band(first.index)} {relation}",
                f"length={band(len(words))} {relation}",
                f"final={last is words[-1]} {relation}",
                f"quoted={token in quoted},{token.parent in quoted} {relation}",
                f"sound={sentence.sound} {relation}",
            ]
        found[token] = list(dict.fromkeys(features))
    return found


def _own(token: Token) -> Iterator[str]:
    relation, head = token.deprel, token.parent
    yield "bias"
    yield relation
    yield f"word={word_of(token)} {relation}"
    yield f"tag={token.xpos} {relation}"
    if head is not None:
        yield f"{relation} under {head.deprel}"
        yield f"{relation} under tag={head.xpos}"
        yield f"entities={token.entity},{head.entity} {relation}"


def _context(token: Token) -> Iterator[str]:
    relation, label, head = token.deprel, _label(token), token.parent
    first, last = extent(token)
    marks = "".join(mark.text if mark else "_" for mark in (mark_before(token), mark_after(token)))
    yield label
    yield f"word={word_of(token)}"
    yield f"word={word_of(token)} {label}"
    yield f"entity={token.entity or token.upos} {label}"
    yield f"time={phrases.is_time(token)} {label}"
    yield f"size={band(_size(token))} {relation}"
    yield f"marks={marks} {relation}"
    yield f"first={word_of(first)} {relation}"
    yield f"previous={first.previous.xpos if first.previous else '-'} {label}"
    yield f"next={last.next.xpos if last.next else '-'} {relation}"
    yield f"shape={token.text[0].isupper()},{'-' in token.text},{any(map(str.isdigit, token.text))} {relation}"
    yield f"ending={token.norm[-3:] if token.relation in ('amod', 'advmod') else '-'}"
    yield from (f"has {_label(child)} {relation}" for child in token.children if not child.is_punct)
    yield from (f"has {word_of(child)} {relation}" for child in token.dependents("det", "cc", "aux", "nmod:poss"))
    yield from (f"holds {word.entity} {relation}" for word in token.subtree if word.entity)
    if clauses.is_clause(token):
        yield from _clause(token)
    if head is None:
        return
    side = "before" if token.precedes(head) else "after"
    between = [c for c in head.children if min(token.index, head.index) < c.index < max(token.index, head.index)]
    nearer = [child for child in between if not child.is_punct and child.relation not in _FUNCTION]
    later = [child for child in head.children if token.precedes(child) and not child.is_punct]
    path = [above.relation for above in token.ancestors()]
    yield f"{side} {label}"
    yield f"{side} rank={min(len(nearer), 3)} {label}"
    yield f"{side} distance={band(abs(head.index - (last if side == 'before' else first).index))} {relation}"
    yield f"{side} nearer={','.join(child.relation for child in nearer[-3:])} {relation}"
    yield f"{side} then={_label(later[0]) if later else '-'} {relation}"
    yield f"head={word_of(head)} {relation}"
    yield f"head={word_of(head)} {label}"
    yield f"head={word_of(head)} word={word_of(token)}"
    yield f"head entity={head.entity or head.upos} {label}"
    yield f"{label} under {_label(head)}"
    yield f"path={','.join(path[:3])} {relation}"
    yield f"depth={min(len(path), 6)} {relation}"
    yield f"required={is_required(token)} {relation}"
    yield f"aside={phrases.is_aside(token)} {relation}"
    yield f"head size={band(_size(head) - _size(token))} {relation}"
    yield f"head determiner={word_of(head.dependent('det', 'nummod'))} {relation}"
    voice = clauses.is_passive(head), bool(head.dependent("obj")), bool(head.dependent("ccomp"))
    yield f"head voice={','.join(map(str, voice))} {relation}"
    if clauses.is_clause(token):
        yield from (f"above {feature} {relation}" for feature in _clause(head))


def _clause(clause: Token) -> Iterator[str]:
    subject, complement = clauses.subject_of(clause), clause.dependent("ccomp")
    role = "reports" if complement else clause.relation
    who = (subject.entity or subject.xpos) if subject else "-"
    yield f"subject={word_of(subject)} {role}"
    yield f"subject class={who} {role}"
    yield f"subject size={band(_size(subject)) if subject else 0} {role}"
    yield f"tense={clauses.tense(clause)},{clauses.modal(clause)},{bool(clauses.negators(clause))} {role}"
    if complement:
        inner = clauses.subject_of(complement)
        side = "after" if complement.precedes(clause) else "before"
        yield f"{side} speech={clause.lemma in verbs.SPEECH} subject class={who}"
        yield f"{side} verb={clause.lemma}"
        yield f"{side} report subject={word_of(inner) if inner and inner.upos == 'PRON' else 'noun'} class={who}"
        yield f"{side} report size={band(_size(complement))}"
        yield f"{side} report modal={clauses.modal(complement)},{bool(clauses.negators(complement))}"

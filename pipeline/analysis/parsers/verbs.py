"""Makes the tags, tense and voice of verbs agree with the tree. spaCy's tagger and parser don't see each other."""

from __future__ import annotations

from grammars.parsing import COLOURS, ING_NOUNS, PEOPLE, TRANSITIVES
from pipeline.analysis.parsers.tags import dictionary_lemmas, verb_readings
from pipeline.analysis.parsers.tree import Node, Tree, top_down


def _make_verb(node: Node, tag: str) -> None:
    node.upos, node.xpos, node.lemma = "VERB", tag, verb_readings(node.norm).get(tag, node.lemma)


def _is_ing_verb(node: Node) -> bool:
    return node.norm.endswith("ing") and node.norm not in ING_NOUNS and "VBG" in verb_readings(node.norm)


def _set_voice(verb: Node, helper: Node, deprel: str) -> None:
    helper.deprel = deprel
    for subject in verb.dependents("nsubj"):
        subject.deprel = "nsubj:pass" if deprel == "aux:pass" else "nsubj"


def _retag_verbs(tree: Tree) -> None:
    """Past tenses and participles look alike."""
    for node in top_down(tree):
        if node.upos != "VERB":
            continue
        helpers, readings = node.dependents("aux", "cop"), verb_readings(node.norm)
        alike = ("VBD" in readings and "VBN" in readings) or (not readings and node.norm.endswith("ed"))
        is_helped = bool(helpers) and helpers[-1].lemma in ("be", "have")
        if node.xpos == "VBD" and alike and (is_helped or (node.deprel in ("acl", "amod") and not node.subject)):
            node.xpos = "VBN"
        elif helpers or any(mark.norm in ("to", "with") for mark in node.dependents("mark")):
            continue
        elif node.xpos == "VBN" and alike and node.dependent("nsubj") and not node.dependent("obl:agent"):
            node.xpos = "VBD"
            for subject in node.dependents("nsubj"):
                subject.deprel = "nsubj"
        elif node.xpos == "VB" and node.deprel == "root" and node.dependent("nsubj") and node.lemma != "be":
            node.xpos = "VBP"


def _mend_voice(tree: Tree) -> None:
    """Only the last auxiliary makes a passive, and only before a participle: "it's been raining" is active."""
    for verb in tree:
        if not (helpers := verb.dependents("aux:pass", "cop")):
            continue
        *earlier, last = helpers
        is_participle = "VBN" in verb_readings(verb.norm) or verb.norm.endswith("ed")
        for helper in earlier:
            helper.deprel = "aux" if helper.deprel == "aux:pass" else helper.deprel
        if verb.upos == "ADJ" and is_participle and (last.deprel == "aux:pass" or verb.dependent("obl:agent")):
            _make_verb(verb, "VBN")
            _set_voice(verb, last, "aux:pass")
        elif last.deprel == "cop":
            continue
        elif verb.upos == "ADJ":
            _set_voice(verb, last, "cop")
        elif verb.xpos == "VBG" or (last.norm == "'s" and verb.dependent("obj")):
            _set_voice(verb, last, "aux")


def _may_act(node: Node) -> bool:
    """Whether the subject is indefinite or a person."""
    return any(
        subject.lemma in PEOPLE or any(word.norm in ("a", "an") for word in subject.dependents("det"))
        for subject in node.dependents("nsubj")
    )


def _find_progressives(tree: Tree) -> None:
    """ "A man is rock climbing" says what he does. "The aim is saving" does not."""
    for node in tree:
        head = node.head
        if not _is_ing_verb(node) or node.dependent("det", "nmod:poss", "case", "mark"):
            continue
        if node.upos == "NOUN" and (be := node.dependent("cop")) and _may_act(node):
            _make_verb(node, "VBG")
            be.deprel = "aux"
        elif node.deprel == "conj" and node.upos == "NOUN" and head and head.xpos == "VBG":
            _make_verb(node, "VBG")
        elif node.deprel == "conj" and head and (verb := _ongoing_verb_above(node, head)):
            _make_verb(node, "VBG")
            node.attach(verb)
        elif node.deprel == "conj" and node.upos == "ADJ" and head and head.xpos == "VBG" and node.dependent("obj"):
            _make_verb(node, "VBG")
        elif node.deprel == "amod" and head and (be := head.dependent("cop")) and be.index == node.index - 1:
            if _may_act(head) and head.xpos == "NNS" and be.norm == "is":  # "A man is grating carrots"
                _free_object(node, head, be)
        elif node.deprel == "xcomp" and head and head.lemma == "be" and _may_act(head):
            head.upos = "AUX"
            head.yield_to(node, "aux")


def _ongoing_verb_above(word: Node, noun: Node) -> Node | None:
    """The "wearing" of "is wearing a hat and dancing"."""
    verb = noun.head
    bare = word.upos == "NOUN" and all(child.deprel in ("cc", "punct") for child in word.children)
    if verb is None or not bare or noun.relation not in ("obj", "obl") or noun.norm.endswith("ing"):
        return None
    return verb if verb.xpos == "VBG" and verb.dependent("aux") and _may_act(verb) else None


def _free_object(verb: Node, noun: Node, be: Node) -> None:
    own = [child for child in noun.children if child.relation in ("amod", "compound", "nmod") and child is not verb]
    noun.yield_to(verb, "obj")
    for child in own:
        child.attach(noun)
    _make_verb(verb, "VBG")
    be.deprel = "aux"


def _split_compound(verb: Node, noun: Node) -> None:
    before = [child for child in verb.children if child.index < noun.index]
    noun.attach(verb.head, verb.deprel)
    for child in before:
        child.attach(noun)
    verb.attach(noun, "acl")
    _make_verb(verb, "VBG")


def _mend_existentials(tree: Tree) -> None:
    """In "There is no man dancing", however it was read, the participle describes the subject."""
    for be in tree:
        if be.lemma != "be" or not be.dependent("expl"):
            continue
        for verb in be.dependents("nsubj", "ccomp", "xcomp", "advcl"):
            if verb.index < be.index or verb.finite or verb.dependent("mark"):
                continue
            before, subject = tree[verb.index - 1], be.dependent("nsubj")
            is_set_off = tree[verb.first().index - 1].norm == ","
            if verb.upos == "VERB" and (noun := verb.dependent("nsubj")) and subject in (None, verb):
                noun.attach(be)
                verb.attach(noun, "acl")
            elif verb is subject and _is_ing_verb(verb) and before.head is verb and before.upos == "NOUN":
                _split_compound(verb, before)
            elif verb.xpos == "VBG" and subject and subject.index < verb.index and not is_set_off:
                verb.attach(subject, "acl")


def _retag_nouns(tree: Tree) -> None:
    """A "verb" that is a subject or an object, and has no clause of its own, is a noun: "reports progress"."""
    for node in tree:
        if node.upos != "VERB" or node.xpos == "VBG" or node.relation not in ("nsubj", "obj", "obl", "nmod"):
            continue
        lemmas = dictionary_lemmas(node.norm).get("NOUN")
        if lemmas and not node.dependent("nsubj", "obj", "aux", "mark", "ccomp", "xcomp"):
            node.upos, node.xpos, node.lemma = "NOUN", "NNS" if node.xpos == "VBZ" else "NN", lemmas[0]


def _find_gapped_passives(tree: Tree) -> None:
    """ "Two were killed and six hurt": a verb that needs an object, and has none, shares the auxiliary before it."""
    for verb in tree:
        first, subject = verb.head, verb.dependent("nsubj")
        if first is None or subject is None or verb.deprel not in ("conj", "parataxis") or first.index > verb.index:
            continue
        if verb.xpos not in ("VBD", "VBN") or verb.dependent("aux", "obj", "ccomp", "xcomp", "compound:prt"):
            continue
        counted = subject.upos == "NUM" or subject.dependent("nummod") or subject.norm in ("others", "dozens", "more")
        if counted and verb.lemma in TRANSITIVES and first.dependent("aux:pass", "cop"):
            verb.xpos, verb.deprel, subject.deprel = "VBN", "conj", "nsubj:pass"


def _free_colours(tree: Tree) -> None:
    """In "a shirt dyed grey" the shirt is the head."""
    for noun, verb, colour in zip(tree, tree[1:], tree[2:], strict=False):
        if verb.norm not in ("dyed", "painted", "colored", "coloured") or colour.norm not in COLOURS:
            continue
        if colour.dependent("det") and verb.head is colour and colour in noun.ancestors() and noun.upos == "NOUN":
            colour.yield_to(noun, "xcomp")
            verb.attach(noun, "acl")
            colour.attach(verb)
            colour.upos, colour.xpos, colour.entity = "ADJ", "JJ", ""


def mend_verbs(tree: Tree) -> None:
    _retag_nouns(tree)
    _retag_verbs(tree)
    _mend_voice(tree)
    _find_gapped_passives(tree)
    _free_colours(tree)
    _find_progressives(tree)
    _mend_existentials(tree)

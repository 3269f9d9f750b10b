"""Each mend is given the wrong tree that it is for, so the tests don't depend on which mistakes a model makes."""

import pytest

from pipeline.analysis.parsers.brackets import brackets, is_broken
from pipeline.analysis.parsers.checks import is_sound, is_whole
from pipeline.analysis.parsers.insertions import possible_insertions, read_apart
from pipeline.analysis.parsers.repair import finish, readings
from pipeline.analysis.parsers.tags import complete_tags
from pipeline.analysis.parsers.tree import Node, Piece, link, thaw


def draft(text):
    """A tree from `word/TAG/relation/head[/ENTITY]`, the head given by its form. A comma hangs on the root."""
    items = [item.split("/") for item in text.split()]
    forms = [item[0] for item in items]
    root = next(item[0] for item in items if item[2:3] == ["root"])
    tree, heads = [], []
    for at, item in enumerate(items):
        form, tag, deprel, head, entity = [*item, "", ""][:5] if item[1:] else (",", ",", "punct", root, "")
        upos = "AUX" if deprel.startswith(("aux", "cop")) else ""
        tree.append(Node(at, Piece(form, at * 20, at * 20 + len(form)), "", upos, tag, deprel, entity))
        heads.append(forms.index(head) if head else None)
    complete_tags(link(tree, heads))
    return tree


def arcs_of(tree):
    return {f"{node.deprel}({node.head.norm if node.head else ''}, {node.norm})" for node in tree}


SHE_SOLD = "She/PRP/nsubj/sold sold/VBD/root"
MENDS = {
    "reduced relative": (
        "Men/NNS/nsubj/arrested arrested/VBD/root here/RB/advmod/arrested have/VBP/aux/fled fled/VBN/conj/arrested",
        "root(, fled); nsubj(fled, men); acl(men, arrested)",
    ),
    "reduced relative in commas": (
        "Ida/NNP/nsubj/nicknamed , nicknamed/VBD/root Red/NNP/obj/nicknamed , won/VBD/conj/nicknamed",
        "nsubj(won, ida); acl(ida, nicknamed); xcomp(nicknamed, red)",
    ),
    "-ing form as the main verb": (
        "Men/NNS/nsubj/mending mending/VBG/root nets/NNS/obj/mending were/VBD/aux:pass/hurt hurt/VBN/conj/mending",
        "nsubj:pass(hurt, men); acl(men, mending)",
    ),
    "conjunction read as a preposition": (
        f"{SHE_SOLD} it/PRP/obj/sold after/IN/case/prices prices/NNS/obl/sold fell/VBD/advcl/sold",
        "mark(fell, after); nsubj(fell, prices); advcl(sold, fell)",
    ),
    "subject read as a conjunct": (
        f"{SHE_SOLD} hats/NNS/obj/sold and/CC/cc/Tom Tom/NNP/conj/hats grew/VBD/conj/sold rice/NN/obj/grew",
        "nsubj(grew, tom); cc(grew, and)",
    ),
    "subordinate clause as the root": (
        "As/IN/mark/rose costs/NNS/nsubj/rose rose/VBD/root , sales/NNS/nsubj/fell fell/VBD/advcl/rose",
        "root(, fell); advcl(fell, rose)",
    ),
    "series of verbs": (
        f"{SHE_SOLD} it/PRP/obj/sold , took/VBD/advcl/sold cash/NN/obj/took and/CC/cc/left left/VBD/conj/took",
        "conj(sold, took); conj(sold, left)",
    ),
    "closing report": (
        f"{SHE_SOLD} it/PRP/obj/sold , police/NNS/nsubj/said said/VBD/conj/sold",
        "root(, said); ccomp(said, sold)",
    ),
    "speaker read as an apposition": (
        f"{SHE_SOLD} hats/NNS/obj/sold , police/NNS/appos/hats said/VBD/advcl/sold",
        "nsubj(said, police); ccomp(said, sold)",
    ),
    "repeated noun": (
        f"{SHE_SOLD} bags/NNS/obj/sold of/IN/case/rice rice/NN/nmod/bags and/CC/cc/bag one/CD/nummod/bag "
        "bag/NN/conj/rice",
        "conj(bags, bag)",
    ),
    "verbs of one form": (
        f"{SHE_SOLD} it/PRP/obj/sold to/TO/mark/buy buy/VB/advcl/sold rice/NN/obj/buy and/CC/cc/pay pay/VB/conj/sold",
        "conj(buy, pay)",
    ),
    "noun joined to a verb": (
        f"{SHE_SOLD} hats/NNS/obj/sold and/CC/cc/coats coats/NNS/conj/sold",
        "conj(hats, coats)",
    ),
    "places together": (
        f"{SHE_SOLD} land/NN/obj/sold in/IN/case/Peru Peru/NNP/nmod/land/GPE and/CC/cc/Chile Chile/NNP/conj/land/GPE",
        "conj(peru, chile)",
    ),
    "participle read as an adjective": (
        "It/PRP/nsubj/fell fell/VBD/root , hurting/VBG/advcl/fell men/NNS/obj/hurting and/CC/cc/cars "
        "damaging/JJ/amod/cars cars/NNS/conj/men",
        "conj(hurting, damaging); obj(damaging, cars)",
    ),
    "-ing phrase after a comma": (
        f"{SHE_SOLD} land/NN/obj/sold , angering/VBG/acl/land us/PRP/obj/angering",
        "advcl(sold, angering)",
    ),
    "passive participle after a comma": (
        f"{SHE_SOLD} hats/NNS/obj/sold , made/VBN/advcl/sold here/RB/advmod/made",
        "acl(hats, made)",
    ),
    "who after a place": (
        "She/PRP/nsubj/met met/VBD/root judges/NNS/obj/met in/IN/case/Peru Peru/NNP/nmod/judges/GPE , "
        "who/WP/nsubj/left left/VBD/acl:relcl/Peru",
        "acl:relcl(judges, left)",
    ),
    "statement read as a relative clause": (
        "She/PRP/nsubj/told told/VBD/root friends/NNS/obj/told that/WDT/obj/left he/PRP/nsubj/left "
        "left/VBD/acl:relcl/friends",
        "ccomp(told, left); mark(left, that); iobj(told, friends)",
    ),
    "infinitive of a noun": (
        "She/PRP/nsubj/got got/VBD/root permission/NN/obj/got to/TO/mark/land land/VB/advcl/got",
        "acl(permission, land)",
    ),
    "infinitive of purpose": (
        "She/PRP/nsubj/arrived arrived/VBD/root to/TO/mark/vote vote/VB/xcomp/arrived",
        "advcl(arrived, vote)",
    ),
    "infinitive of a request": (
        "She/PRP/nsubj/urged urged/VBD/root us/PRP/obj/urged to/TO/mark/vote vote/VB/advcl/urged",
        "xcomp(urged, vote)",
    ),
    "causative": (
        "She/PRP/nsubj/paid paid/VBD/root to/TO/mark/have have/VB/advcl/paid the/DT/det/roof roof/NN/obj/have "
        "mended/VBN/acl/roof",
        "xcomp(have, mended)",
    ),
    "offence": (
        "She/PRP/nsubj/accused accused/VBD/root banks/NNS/obj/accused of/IN/mark/lying lying/VBG/acl/banks",
        "advcl(accused, lying)",
    ),
    "preposition with no object": (
        f"In/IN/obl/sold May/NNP/obl:unmarked/sold {SHE_SOLD} it/PRP/obj/sold",
        "case(may, in); obl(sold, may)",
    ),
    "name after a comma": (
        f"{SHE_SOLD} it/PRP/obj/sold in/IN/case/Reno Reno/NNP/obl/sold , Nevada/NNP/obl:unmarked/sold",
        "appos(reno, nevada)",
    ),
    "apposition read as a compound": (
        "The/DT/det/bird owl/NN/compound/bird , a/DT/det/bird bird/NN/nsubj/hunts , hunts/VBZ/root",
        "nsubj(hunts, owl); appos(owl, bird); det(owl, the)",
    ),
    "two subjects": (
        "Deal/NNP/nsubj/grew/GPE , Kent/NNP/nsubj/grew/GPE grew/VBD/root",
        "nsubj(grew, deal); appos(deal, kent)",
    ),
    "subject before a county": (
        "Shops/NNS/dep/shut in/IN/case/Deal Deal/NNP/nmod/Shops , Kent/NNP/nsubj/shut shut/VBD/root",
        "nsubj(shut, shops); appos(deal, kent)",
    ),
    "time read as an apposition": (
        f"{SHE_SOLD} land/NN/obj/sold , hours/NNS/appos/land later/RB/advmod/hours",
        "obl:unmarked(sold, hours)",
    ),
    "two names read as one": (
        "Ida/NNP/compound/Tom/PERSON and/CC/cc/Ida Tom/NNP/nsubj/left/PERSON left/VBD/root",
        "nsubj(left, ida); conj(ida, tom)",
    ),
}
RIGHT = [
    f"{SHE_SOLD} it/PRP/obj/sold , packed/VBD/conj/sold and/CC/cc/left left/VBD/conj/sold",
    f"{SHE_SOLD} it/PRP/obj/sold , as/IN/mark/said police/NNS/nsubj/said said/VBD/advcl/sold",
    "As/IN/case/men men/NNS/obl/left trained/VBN/acl/men here/RB/advmod/trained by/IN/case/us "
    "us/PRP/obl:agent/trained , they/PRP/nsubj/left left/VBD/root",
    "Men/NNS/nsubj/left , fearing/VBG/acl/Men rain/NN/obj/fearing , left/VBD/root",
    "Police/NNS/nsubj/said said/VBD/root men/NNS/nsubj/left , fearing/VBG/acl/men rain/NN/obj/fearing , "
    "left/VBD/ccomp/said",
]


@pytest.mark.parametrize(("wrong", "expected"), MENDS.values(), ids=MENDS)
def test_mend(wrong, expected):
    wanted = set(expected.split("; "))
    assert not wanted <= arcs_of(draft(wrong))
    assert wanted <= arcs_of(finish(draft(wrong)))


@pytest.mark.parametrize("right", RIGHT)
def test_a_right_tree_stays(right):
    changed = arcs_of(finish(draft(right))) - arcs_of(draft(right))
    assert not {arc for arc in changed if not arc.startswith("punct")}


def test_an_insertion_is_read_apart(parser):
    wrong = draft(
        "Ida/NNP/nsubj/pleased , whose/WP$/nmod:poss/songs songs/NNS/appos/Ida pleased/VBD/root "
        "crowds/NNS/obj/pleased , has/VBZ/aux/died died/VBN/conj/pleased"
    )
    (commas,) = possible_insertions(wrong)
    tree = read_apart(lambda part: next(readings(parser.backend, part)).tree, [n.piece for n in wrong], *commas)
    assert [node.piece.start for node in tree] == [node.piece.start for node in wrong]
    assert {"nsubj(died, ida)", "acl:relcl(ida, pleased)", "nsubj(pleased, songs)"} <= arcs_of(tree)


@pytest.mark.parametrize(
    "text",
    [
        "George tried teachers for two years (circa. 1911) before he met Hambitzer (circa. 1913), a pianist.",
        "Themes include (but are not restricted to) duty, action (and its results) and liberation.",
        "It was a leading (perhaps the leading) scientific center of the Empire.",
        "He was inspired by a supernova (according to Pliny), or by his discovery (see (b) below).",
        "(Really) the sign (!) said so (twice",
    ],
)
def test_each_bracket_is_one_phrase(parser, text):
    (sentence,) = parser.parse(text)
    assert "".join(token.text for token in sentence) == text.replace(" ", "")
    assert not any(map(is_broken, brackets(thaw(sentence))))


def test_a_telling_fault_makes_a_parse_unsound():
    tree = draft(f"{SHE_SOLD} it/PRP/obj/sold he/PRP/nsubj/left left/VBD/advcl/sold")
    assert is_whole(tree)
    assert not is_sound(tree)


def test_per_cent_has_the_lemma_of_percent(parser):
    (sentence,) = parser.parse("Rents rose 5 per cent.")
    assert sentence[2].parent.lemma == "percent"

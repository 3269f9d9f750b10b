import pytest

from pipeline.analysis.parsers import Parser, read_conllu

REPAIRS = [
    ("Lena paints", "root(, paints); nsubj(paints, lena)"),
    ("Owls hunt at night.", "nsubj(hunt, owls); obl(hunt, night)"),
    ("Storm Closes Port Of Brest", "nsubj(closes, storm); obj(closes, port)"),
    ("Do not pass --force to the installer.", "obj(pass, --force)"),
    ("The team finally shipped version 4.10.2 on Friday.", "nummod(version, 4.10.2)"),
    ("The U.K. co-op didn't pay in May.", "nsubj(pay, co-op); det(co-op, the)"),
    ("Three thieves-some dressed as nurses-grabbed the cash.", "nsubj(grabbed, thieves); obj(grabbed, cash)"),
    ("The shop closed, the owner left.", "root(, closed); parataxis(closed, left)"),
    ("The soup was cold, the tea was weak, and the cook was rude.", "conj(cold, weak); conj(cold, rude)"),
    ("He visited Paris Monday.", "obj(visited, paris); obl:unmarked(visited, monday)"),
    ("Officials said Thursday Canada was ready.", "obl:unmarked(said, thursday); nsubj(ready, canada)"),
    ("A judge on Friday freed the driver.", "obl(freed, friday)"),
    ("There is no child singing", "nsubj(is, child); acl(child, singing)"),
    ("The roof of the barn leaks.", "nsubj(leaks, roof)"),
    ("A man is rock climbing.", "aux(climbing, is)"),
    ("Two men, a woman and two boys are waiting.", "conj(men, woman); conj(men, boys)"),
    ("He phoned his mother and ex-girlfriend.", "conj(mother, ex-girlfriend)"),
    ("Local firm bids for port.", "nsubj(bids, firm)"),
    ("The 5-year-old won.", "nsubj(won, 5-year-old)"),
    ("Malta became the third country to ban the drug.", "acl(country, ban)"),
    ("The mayor is to resign.", "aux(resign, is); mark(resign, to); nsubj(resign, mayor)"),
    ("The aim is to win.", "nsubj(is, aim); xcomp(is, win)"),
    ("The otter, an animal long thought extinct, has returned.", "appos(otter, animal); acl(animal, thought)"),
    ("As a truck hurtled toward the bridge, the driver prayed.", "mark(hurtled, as); nsubj(hurtled, truck)"),
    ("An observatory two miles from the coast was closed.", "nsubj:pass(closed, observatory)"),
    ("About 40 per cent of nurses agreed.", "nsubj(agreed, cent); nummod(cent, 40); advmod(40, about)"),
]


@pytest.mark.parametrize(("text", "expected"), REPAIRS)
def test_repair(parser, arcs, text, expected):
    (sentence,) = parser.parse(text)
    assert set(expected.split("; ")) <= arcs(sentence)
    assert sentence.sound


@pytest.mark.parametrize(
    ("text", "restored"),
    [
        ("Bell arrested on suspicion of fraud", "was aux:pass arrested"),
        ("Two killed in crash", "were aux:pass killed"),
        ("Man Charged With Murder", "was aux:pass charged"),
        ("Hiker found alive, police say", "was aux:pass found"),
        ("Painting stolen from museum", "was aux:pass stolen"),
        ("Elections to be held in May", "are aux to"),
        ("Mayor resigned after vote", None),
        ("Prices fell by 5%", None),
        ("Police arrested Bell", None),
        ("The bull charged at the gate.", None),
        ("The man arrested on Monday was also wanted for theft.", None),
    ],
)
def test_headline_auxiliary(parser, text, restored):
    (sentence,) = parser.parse(text)
    assert [f"{t.text} {t.deprel} {t.next.norm}" for t in sentence if t.is_restored] == [restored] * bool(restored)
    assert sentence.text == text


@pytest.mark.parametrize("text", ["The old red barn.", "In the morning", "?!"])
def test_a_fragment_is_unsound(parser, text):
    assert not parser.parse(text)[0].sound


def test_an_ordinary_sentence_costs_one_call(parser):
    calls = []

    class Counting:
        def __getattr__(self, name):
            return getattr(parser.backend, name)

        def analyse(self, pieces):
            for tree in parser.backend.analyse(pieces):
                calls.append(tree)
                yield tree

    Parser(Counting()).parse("The navy seized 23 pirates on Sunday")
    assert len(calls) == 1


def reconciled(parser, first, second):
    (a,), (b,) = parser.parse(first), parser.parse(second)
    x, y = parser.reconcile(a, b)
    assert [sentence.rows for sentence in parser.reconcile(b, a)] == [y.rows, x.rows]
    return a, x, y


def test_reconcile_borrows_a_passive(parser, arcs):
    before, after, _ = reconciled(parser, "School closed after fire", "The school was closed on Monday.")
    assert not any(token.is_restored for token in before)
    assert {"aux:pass(closed, was)", "nsubj:pass(closed, school)"} <= arcs(after)


def test_reconcile_borrows_a_verb(parser, arcs):
    _, after, _ = reconciled(parser, "The ferry docks.", "The ferry docks at the pier every morning, he said.")
    assert "nsubj(docks, ferry)" in arcs(after)
    assert after.sound


def test_reconcile_leaves_swapped_roles_alone(parser):
    before, after, _ = reconciled(parser, "The old dog chased the cat.", "The cat chased the old dog.")
    assert after is before


@pytest.fixture
def in_the_room(conllu):
    """A tree with "in Leeds" under word `head`."""
    return lambda head, deprel: read_conllu(
        conllu(f"""
        1 She she PRON PRP 2 nsubj
        2 entered enter VERB VBD 0 root
        3 the the DET DT 4 det
        4 room room NOUN NN 2 obj
        5 in in ADP IN 6 case
        6 Leeds Leeds PROPN NNP {head} {deprel}""")
    )[0]


@pytest.mark.parametrize(
    ("head", "deprel", "arc"), [(2, "obl", "obl(entered, leeds)"), (4, "nmod", "nmod(room, leeds)")]
)
def test_a_given_tree_decides_the_shared_words(parser, arcs, in_the_room, head, deprel, arc):
    given = in_the_room(head, deprel)
    kept, parsed = parser.reconcile(given, parser.parse("A maid entered the room in Leeds.")[0])
    assert kept is given
    assert arc in arcs(parsed)

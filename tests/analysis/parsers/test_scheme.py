"""The conversion of spaCy's trees, and the choices of the scheme."""

import pytest

TREES = [
    ("She lives in Oslo.", "obl(lives, oslo); case(oslo, in)"),
    ("The roof of the barn leaks.", "nmod(roof, barn); case(barn, of)"),
    ("He left after eating lunch.", "advcl(left, eating); mark(eating, after)"),
    ("She jumped out of the boat.", "obl(jumped, boat); case(boat, out); case(boat, of)"),
    ("They stopped because of the storm.", "obl(stopped, storm); case(storm, because); fixed(because, of)"),
    ("It sank, according to the crew.", "obl(sank, crew); case(crew, according); fixed(according, to)"),
    ("He stopped in order to rest.", "advcl(stopped, rest); mark(rest, in); fixed(in, order); mark(rest, to)"),
    ("The soup was not cold.", "root(, cold); cop(cold, was); nsubj(cold, soup); advmod(cold, not)"),
    ("Her studio is in Porto.", "root(, porto); cop(porto, is); case(porto, in); nmod:poss(studio, her)"),
    ("There are two herons.", "root(, are); expl(are, there); nsubj(are, herons)"),
    ("The aim is to win.", "root(, is); xcomp(is, win); mark(win, to)"),
    ("It is likely that he will go.", "expl(likely, it); csubj(likely, go)"),
    ("The mill was bought by a bank.", "nsubj:pass(bought, mill); aux:pass(bought, was); obl:agent(bought, bank)"),
    ("She gave him a book.", "iobj(gave, him); obj(gave, book)"),
    ("She wanted him to go.", "obj(wanted, him); xcomp(wanted, go)"),
    ("They made the road safe.", "obj(made, road); xcomp(made, safe)"),
    ("He gave up last week.", "compound:prt(gave, up); obl:unmarked(gave, week)"),
    ("The mayor's plan failed.", "nmod:poss(plan, mayor); case(mayor, 's)"),
    ("We sell apples, pears and plums.", "conj(apples, pears); conj(apples, plums); cc(plums, and)"),
    ("They paid $4 million.", "obj(paid, $); nummod($, million); compound(million, 4)"),
    ("Repairs cost £2.4m.", "nsubj(cost, repairs); obj(cost, £); nummod(£, 2.4m); punct(cost, .)"),
    ("Prices rose from $5 to $10.", "obl(rose, $); case($, from); case($, to); nummod($, 5); nummod($, 10)"),
    ("At least 12 people died.", "advmod(12, at); fixed(at, least); nummod(people, 12)"),
    ("More than 40 homes burned.", "advmod(40, more); fixed(more, than)"),
    (
        "Former Prime Minister Anna Berg resigned.",
        "nsubj(resigned, anna); flat(anna, berg); nmod:desc(anna, minister); amod(minister, former)",
    ),
    ("Mr. Baker joined Norwick Bank.", "nmod:desc(baker, mr.); compound(bank, norwick)"),
    ("The driver fled, police said.", "root(, said); ccomp(said, fled)"),
    ("A 62-year-old man won.", "amod(man, 62-year-old)"),
]


@pytest.mark.parametrize(("text", "expected"), TREES)
def test_tree(parser, arcs, text, expected):
    (sentence,) = parser.parse(text)
    assert set(expected.split("; ")) <= arcs(sentence)
    assert sentence.sound


@pytest.mark.parametrize(
    ("text", "lemmas"),
    [
        ("She won't help them.", "she will not help they ."),
        ("We can’t, but he’ll come.", "we can not , but he will come ."),
        ("It's cold and he's taken my coat.", "it be cold and he have take i coat ."),
        ("The fence's been painted.", "the fence have be paint ."),
    ],
)
def test_lemmas(parser, text, lemmas):
    assert [token.lemma for token in parser.parse(text)[0]] == lemmas.split()

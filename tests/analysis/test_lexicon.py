import pytest

from pipeline.analysis.lexicon import Relation
from pipeline.analysis.sentence import Row, Sentence

TAGS = {"n": ("NOUN", "NN"), "v": ("VERB", "VB"), "a": ("ADJ", "JJ"), "r": ("ADV", "RB"), "d": ("NUM", "CD")}


def word(spec):
    """The head of "dog.n", of "hot_dog.n" with its compound, or of "put_off.v" with its particle."""
    text, pos = spec.replace("_", " ").rsplit(".", 1)
    parts = text.split()
    head, relation = (0, "compound:prt") if pos == "v" else (len(parts) - 1, "compound")
    rows = []
    for at, part in enumerate(parts):
        start = text.index(part)
        attachment = (None, "root") if at == head else (head, relation)
        rows.append(Row(part, start, start + len(part), part, *TAGS[pos], *attachment))
    return Sentence(text, rows).root


RELATIONS = {
    Relation.EQUIVALENT: "dog.n/dog.n colour.n/color.n e-mail.n/email.n jail.n/prison.n show.n/program.n "
    "doctor.n/physician.n buy.v/purchase.v big.a/large.a put_off.v/postpone.v police_officer.n/policeman.n "
    "sports_car.n/car.n arrest.n/arrest.v die.v/death.n resign.v/resignation.n quickly.r/quick.a 23.d/twenty-three.d",
    Relation.NARROWER: "poodle.n/dog.n man.n/person.n car.n/vehicle.n slice.v/cut.v murder.v/kill.v huge.a/large.a "
    "soar.v/rise.v boy.n/child.n",
    Relation.SIBLING: "man.n/woman.n dog.n/cat.n sedan.n/truck.n man.n/soldier.n father.n/mother.n",
    Relation.CONTRADICTORY: "rise.v/fall.v climb.v/drop.v open.v/close.v dead.a/alive.a victory.n/defeat.n 12.d/15.d "
    "monday.n/friday.n",
    Relation.RELATED: "buy.v/sell.v kill.v/killer.n govern.v/government.n",
    None: "dog.n/man.n head.n/chief.n line.n/business.n go.v/die.v make.v/take.v say.v/deny.v hot_dog.n/dog.n "
    "put_off.v/put.v hardly.r/hard.a police_officer.n/qzx.n four.d/for.r 1.5.d/monday.n",
}


@pytest.mark.parametrize(("pair", "relation"), [(p, r) for r, pairs in RELATIONS.items() for p in pairs.split()])
def test_relate_in_both_directions(context, pair, relation):
    x, y = map(word, pair.split("/"))
    lexicon = context.lexicon
    assert lexicon.relate(x, y) is relation
    assert lexicon.relate(y, x) is (relation and relation.flipped())
    assert lexicon.confidence(x, y) == lexicon.confidence(y, x)
    assert (lexicon.confidence(x, y) == 0) == (relation is None)


def test_confidence_falls_as_the_senses_get_rarer(context):
    pairs = [("dog.n", "dog.n"), ("lawyer.n", "attorney.n"), ("paper.n", "newspaper.n")]
    same, usual, rarer = (context.lexicon.confidence(word(x), word(y)) for x, y in pairs)
    assert 1 == same > usual > 0.9 > rarer >= 0.5


def test_absorbed_words_are_those_that_the_relation_rests_on(context):
    def absorbed(x, y):
        return [token.text for token in context.lexicon.absorbed(word(x), word(y))]

    assert absorbed("police_officer.n", "policeman.n") == ["police"]
    assert absorbed("put_off.v", "postpone.v") == ["off"]
    assert absorbed("sports_car.n", "car.n") == []


@pytest.mark.parametrize(
    ("x", "y", "common"),
    [
        ("sedan.n", "truck.n", "vehicle"),
        ("accuser.n", "boy.n", "person"),
        ("dog.n", "cat.n", "animal"),
        ("poodle.n", "terrier.n", "dog"),
        ("apple.n", "banana.n", "fruit"),
        ("guitar.n", "piano.n", "instrument"),
        ("chair.n", "table.n", "furniture"),
        ("chop.v", "slice.v", "cut"),
        ("dog.n", "tree.n", None),
        ("hammer.n", "shirt.n", None),
        ("idea.n", "week.n", None),
        ("eat.v", "run.v", None),
    ],
)
def test_hypernym(context, x, y, common):
    assert context.lexicon.hypernym(word(x), word(y)) == context.lexicon.hypernym(word(y), word(x)) == common


def test_names_are_not_looked_up(context):
    name, city = (context.parser.parse(f"They left {place}.")[0][-2] for place in ("Paris", "the city"))
    assert context.lexicon.relate(name, city) is None
    assert context.lexicon.hypernym(name, city) is None


def test_kinds(context):
    text = (
        "She told the committee and a nurse that Tom Bell saw a horse with a hammer in Paris on Monday after the war."
    )
    kinds = {token.text: context.lexicon.kind(token) for token in context.parser.parse(text)[0]}
    wanted = {"She": "person", "committee": "group", "nurse": "person", "Tom": "person", "horse": "animal"}
    wanted |= {"hammer": "thing", "Paris": "place", "Monday": "time", "war": "event"}
    assert {text: kinds[text] for text in wanted} == wanted


def test_transitivity(context):
    share = {verb: context.lexicon.transitivity(word(f"{verb}.v")) for verb in ("devour", "buy", "arrive", "zzz")}
    assert share["devour"] > 0.95 > share["buy"] > 0.6
    assert share["arrive"] < 0.3
    assert share["zzz"] == 0.5


def test_similarity(context):
    similarity = context.lexicon.similarity
    assert similarity(word("gun.n"), word("knife.n")) > similarity(word("dog.n"), word("invoice.n")) + 0.2
    assert similarity(word("qzxqzx.n"), word("dog.n")) == 0

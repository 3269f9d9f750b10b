import json

import pytest

from eval import alignment, alignment_gold, fit_aligner
from eval.cli import main
from pipeline.analysis.aligner import Aligner
from pipeline.errors import InputError

PAIRS = [
    ("the dog barked .", "the poodle barked .", "0-0 1-1 2-2 3-3"),
    ("a dog slept .", "then a poodle slept .", "0-1 1-2 2-3 3-4"),
]


@pytest.fixture
def tsv(tmp_path):
    path = tmp_path / alignment_gold.FILES["MTRef"]["dev"]
    path.parent.mkdir(parents=True)
    path.write_text("".join(f"0:0\t{a}\tN/A\t{b}\tN/A\t1\t1\t{links}\t0-2\t\n" for a, b, links in PAIRS))
    return path


def test_both_formats_give_the_sure_links(tsv, tmp_path):
    other = tmp_path / "gold.json"
    other.write_text(json.dumps([{"source": a, "target": b, "sureAlign": links} for a, b, links in PAIRS]))
    assert alignment_gold.read(tsv) == alignment_gold.read(other)
    assert alignment_gold.read(tsv)[1].sure == {(0, 1), (1, 2), (2, 3), (3, 4)}


@pytest.mark.parametrize("text", ["", "one\ttwo\n"])
def test_a_bad_file_is_named(tsv, text):
    tsv.write_text(text)
    with pytest.raises(InputError, match="mtref-dev"):
        alignment_gold.read(tsv)


def test_the_baseline_pairs_occurrences_in_order():
    assert alignment.exact_matches("a b a a", "B a a") == [(0, 1), (1, 0), (2, 2)]


def test_scores_are_over_all_links():
    summary = alignment.summarise([(1, 2, 4), (5, 6, 6)])
    assert [summary[name]["value"] for name in ("precision", "recall", "f1")] == pytest.approx([6 / 8, 6 / 10, 2 / 3])
    assert (summary["recall"]["low"], summary["recall"]["high"]) == pytest.approx((1 / 4, 5 / 6))


def test_the_command_scores_the_baseline_and_the_aligner(tsv, tmp_path, capsys):
    assert main(["align", "--data", str(tmp_path), "--sets", "MTRef", "--format", "json"]) == 0
    baseline, ours = json.loads(capsys.readouterr().out)["rows"]
    assert (baseline["precision"]["value"], baseline["recall"]["value"], ours["f1"]["value"]) == (1, 0.75, 1)


def test_fitting_repeats_and_writes_weights_that_align(context, tsv, tmp_path):
    pytest.importorskip("torch")
    examples = fit_aligner.parse(alignment_gold.read(tsv), context.parser, context.lexicon, "parsing")
    record, again = (fit_aligner.fit_examples(examples, examples, context.lexicon, epochs=80) for _ in range(2))
    assert record == again
    assert record["paraphrases"] == {"dog poodle": 0.5}
    fit_aligner.write(record, tmp_path / "aligner.json")
    aligner = Aligner.load(context.lexicon, weights=tmp_path / "aligner.json")
    a, b = (context.parser.parse_words(text) for text in PAIRS[1][:2])
    assert set(aligner.align(a, b).pairs) == examples[1].sure

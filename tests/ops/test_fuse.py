"""Laws of union, consensus and difference."""

import json
import os
import subprocess
import sys

import pytest

from eval.metrics import content_stems
from pipeline import InputError
from tests.ops.news import check_sources, pairs

PAIRS = list(pairs(40))
STORM = ["A storm closed the busy port on Monday.", "The storm closed the port, officials said.", "Prices rose."]


def test_a_sentence_united_with_itself_is_itself(p):
    for text in ["It cost  $4.50 (net) -- or so they said", "Bell arrested", *(a for a, _ in PAIRS[:15])]:
        assert p.fuse(text, text).text == text
        assert p.fuse(text, text, text, mode="consensus").text == text


def test_a_sentence_less_itself_is_empty(p):
    for text, _ in PAIRS[:15]:
        result = p.diff(text, text)
        assert (result.text, result.status, bool(result.reason)) == ("", "empty", True)


@pytest.mark.parametrize(("op", "options"), [("fuse", {}), ("fuse", {"mode": "consensus"}), ("diff", {})])
def test_every_word_has_a_source_and_the_decoders_agree(p, op, options):
    for a, b in PAIRS:
        result = getattr(p, op)(a, b, n=3, **options)
        check_sources((a, b), result)
        texts = [result.text, *(other.text for other in result.alternatives)]
        assert len(set(texts)) == len(texts)
        assert getattr(p, op)(a, b, decoder="beam", **options).score == pytest.approx(result.score)


def test_a_union_keeps_every_name_and_number(p):
    for a, b in PAIRS:
        wanted = content_stems(f"{a} {b}") & content_stems("Ortiz Ana Ben Leeds Exeter Monday 4")
        assert wanted <= content_stems(p.fuse(a, b).text), (a, b)


def test_texts_of_several_sentences_trace_to_the_inputs(p):
    texts = ("Lena teaches music. She lives in Porto.", "Lena teaches music at a school. Ravi keeps bees.")
    union, difference = p.fuse(*texts), p.diff(*texts)
    assert union.text == "Lena teaches music at a school. She lives in Porto. Ravi keeps bees."
    assert difference.text == "Lena lives in Porto."
    check_sources(texts, union)
    check_sources(texts, difference)


def test_a_consensus_keeps_its_budget_in_any_order(p):
    for texts in (STORM, STORM[::-1]):
        result = p.fuse(*texts, mode="consensus", max_words=5)
        assert (result.status, result.text.split()[1:]) == ("ok", ["storm", "closed", "the", "port."])


def test_a_union_that_cannot_fit_says_so(p):
    result = p.fuse("Lena teaches music in Porto.", "Ravi keeps bees.", max_words=3)
    assert (result.status, result.text) == ("over_budget", "Lena teaches music in Porto. Ravi keeps bees.")


@pytest.mark.parametrize(("mode", "most"), [("union", 10), ("consensus", 50)])
def test_too_many_inputs_are_refused(p, mode, most):
    with pytest.raises(InputError, match=f"at most {most} inputs"):
        p.fuse(*["Prices rose."] * (most + 1), mode=mode)


def test_output_does_not_depend_on_the_hash_seed(p):
    records = [{"texts": pair, "mode": mode} for pair in map(list, PAIRS[:12]) for mode in ("union", "consensus")]
    run = subprocess.run(
        [sys.executable, "-m", "pipeline.fuse", "--jsonl", "-"],
        input="".join(json.dumps(record) + "\n" for record in records),
        env=os.environ | {"PYTHONHASHSEED": "42"},
        capture_output=True,
        text=True,
    )
    assert list(map(json.loads, run.stdout.splitlines())) == [result.to_dict() for result in p.pipe("fuse", records)]

"""Laws of intersection, on seeded random news-like sentences."""

import json
import os
import subprocess
import sys

import pytest

from tests.ops.news import check_sources, pairs


@pytest.fixture(scope="module")
def results(p):
    return [(a, b, p.intersect(a, b, n=3)) for a, b in pairs(60)]


def test_a_sentence_intersected_with_itself_is_itself(p):
    untidy = ["It cost  $4.50 (net) -- or so they said", "“Go,” she said; he didn’t.", "Bell arrested", "x = f(3)?"]
    for text in [*untidy, *(a for a, _ in pairs(25))]:
        assert p.intersect(text, text).text == text


def test_swapping_the_inputs_changes_nothing(p, results):
    assert sum(bool(result.text) for *_, result in results) > 20
    for a, b, result in results:
        swapped = p.intersect(b, a)
        assert (swapped.text, len(swapped.conflicts)) == (result.text, len(result.conflicts))


def test_every_content_word_has_a_source(results):
    for a, b, result in results:
        check_sources((a, b), result)


def test_alternatives_differ_and_fall_in_score(results):
    assert any(result.alternatives for *_, result in results)
    for *_, result in results:
        texts = [result.text, *(option.text for option in result.alternatives)]
        scores = [result.score, *(option.score for option in result.alternatives)]
        assert len(set(texts)) == len(texts)
        assert not result.text or scores == sorted(scores, reverse=True)


def test_the_decoders_agree(p, results):
    for a, b, result in results[:30]:
        assert p.intersect(a, b, decoder="beam").score == pytest.approx(result.score)


@pytest.mark.parametrize("seed", ["1", "42"])
def test_output_does_not_depend_on_the_hash_seed(results, seed):
    records = "".join(json.dumps({"texts": [a, b], "n": 3}) + "\n" for a, b, _ in results[:30])
    command = [sys.executable, "-m", "pipeline.intersect", "--jsonl", "-"]
    run = subprocess.run(
        command, input=records, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True, text=True
    )
    assert [json.loads(line) for line in run.stdout.splitlines()] == [result.to_dict() for *_, result in results[:30]]

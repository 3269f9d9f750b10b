import itertools
import random
from collections import Counter

import kenlm
import numpy as np
import pytest

from lm import LMError
from lm.kneser_ney import FALLBACK_DISCOUNTS, discounts
from lm.trainer import train


def zipf_text(sentences=400, size=150):
    rng = random.Random(7)
    words = [f"w{rank}" for rank in range(size)]
    weights = [(rank + 1) ** -1.5 for rank in range(size)]
    return [rng.choices(words, weights, k=rng.randint(1, 9)) for _ in range(sentences)]


def predicted_words(path):
    unigrams = path.read_text().split("\\1-grams:\n")[1].split("\n\n")[0]
    return [word for line in unigrams.splitlines() if (word := line.split("\t")[1]) != "<s>"]


def distribution(model, context, words):
    state = kenlm.State()
    model.NullContextWrite(state)
    for word in context:
        state, previous = kenlm.State(), state
        model.BaseScore(previous, word, state)
    return [10 ** model.BaseScore(state, word, kenlm.State()) for word in words]


def contexts(text, order):
    """Seen contexts of every length, and unseen ones."""
    padded = [("<s>", *sentence) for sentence in text[:40]]
    seen = {words[max(0, end - n) : end] for words in padded for end in range(len(words) + 1) for n in range(order)}
    return sorted(seen | set(itertools.product(["w0", "w9", "unseen"], repeat=2)))


def textbook_model(text, order, vocabulary_size):
    """The recursive definition, with dictionaries."""
    padded = [("<s>", *sentence, "</s>") for sentence in text]
    raw = Counter(s[i : i + n] for s in padded for n in range(1, order + 1) for i in range(len(s) - n + 1))
    before = Counter(gram[1:] for gram in raw)
    counts = {g: c if len(g) == order or g[0] == "<s>" else before[g] for g, c in raw.items() if g != ("<s>",)}
    taken, following = {}, {}
    for n in range(1, order + 1):
        t = Counter(count for gram, count in counts.items() if len(gram) == n)
        y = t[1] / (t[1] + 2 * t[2])
        taken[n] = [0, 1 - 2 * y * t[2] / t[1], 2 - 3 * y * t[3] / t[2], 3 - 4 * y * t[4] / t[3]]
    for gram, count in counts.items():
        following.setdefault(gram[:-1], {})[gram[-1]] = count

    def probability(context, word):
        lower = probability(context[1:], word) if context else 1 / vocabulary_size
        if not (after := following.get(context)):
            return lower
        discount, count = taken[len(context) + 1], after.get(word, 0)
        freed = sum(discount[min(each, 3)] for each in after.values())
        return (count - discount[min(count, 3)] + freed * lower) / sum(after.values())

    return probability


@pytest.mark.parametrize(
    ("order", "options"),
    [
        *((order, {}) for order in range(1, 7)),
        (3, {"prune": (0, 0, 1)}),
        (4, {"prune": (0, 1, 3)}),
        (3, {"prune": (0, 10_000)}),
        (3, {"prune": (0, 1), "min_count": 3}),
        (3, {"min_count": 3, "classes": False}),
    ],
)
@pytest.mark.parametrize(
    "text", [zipf_text(), [["w0"]], [["w0", "w1"]] * 5, [["w0", "<unk>", "<s>", "<S>"], []]], ids=range(4)
)
def test_distributions_sum_to_one_as_kenlm_reads_them(tmp_path, text, order, options):
    path = tmp_path / "model.arpa"
    train(text, path, order=order, **options)
    model, words = kenlm.Model(str(path)), predicted_words(path)
    for context in contexts(text, order):
        assert sum(distribution(model, context, words)) == pytest.approx(1, abs=1e-5), context


@pytest.mark.parametrize("order", [2, 3, 4])
def test_probabilities_match_the_definition(tmp_path, order):
    text, path = zipf_text(), tmp_path / "model.arpa"
    train(text, path, order=order)
    model, words = kenlm.Model(str(path)), predicted_words(path)
    expected = textbook_model(text, order, len(words))
    for context in contexts(text, order)[::5]:
        wanted = [expected(context, word) for word in words]
        assert distribution(model, context, words) == pytest.approx(wanted, rel=1e-4), context


def test_discounts():
    assert discounts(np.array([1] * 8 + [2] * 4 + [3] * 2 + [4, 9, 0])) == pytest.approx((0.5, 1.25, 2.0))
    assert discounts(np.array([1, 1, 2])) == FALLBACK_DISCOUNTS
    assert discounts(np.array([1, 2, 4] + [3] * 50)) == FALLBACK_DISCOUNTS  # the estimate would be negative


def test_pruning_leaves_out_rare_ngrams(tmp_path):
    text = [["a", "b"], ["a", "b"], ["a", "c"]]
    assert train(text, tmp_path / "all.arpa") == [6, 5, 4]
    assert train(text, tmp_path / "pruned.arpa", prune=(0, 1)) == [6, 3, 2]


def test_sentence_order_does_not_change_the_file(tmp_path):
    train(zipf_text(), tmp_path / "a.arpa", min_count=2)
    train(reversed(zipf_text()), tmp_path / "b.arpa", min_count=2)
    assert (tmp_path / "a.arpa").read_bytes() == (tmp_path / "b.arpa").read_bytes()


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ([[], []], {}, "no words"),
        ([["a"]], {"order": 0}, "order 0"),
        ([["a"]], {"min_count": 0}, "minimum count 0"),
        ([["a"]], {"prune": (1,)}, "must start with 0"),
        ([["a"]], {"prune": (0, 2, 1)}, "never fall"),
        ([["a"]], {"prune": (0, 0, 0, 0)}, "more thresholds"),
    ],
)
def test_a_failure_leaves_the_old_model_alone(tmp_path, text, options, cause):
    path = tmp_path / "model.arpa"
    path.write_text("old")
    with pytest.raises(LMError, match=cause):
        train(text, path, **options)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]

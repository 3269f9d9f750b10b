import os
import random
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

import pipeline
from pipeline import InputError, ResourceError, resources
from pipeline.app.operations import OPERATIONS
from tests.ops.news import pairs

ON_TEXT = [operation for operation in OPERATIONS if operation.reads_text]
each_operation = pytest.mark.parametrize("operation", ON_TEXT, ids=lambda operation: operation.name)
PARTS = ["roof", "garden", "boiler", "fence", "kitchen", "garage", "drains"]
DUTIES = (
    f"and the tenant, who has inspected the {part}, shall keep the {part} in good repair at all times,"
    for part in PARTS
)
LEGAL = f"The tenant shall pay the rent, which is due on the first day of each month, to the landlord in cash, {' '.join(DUTIES)} unless the landlord agrees otherwise in writing."  # noqa: E501


def call(p, operation, text, other=None):
    return getattr(p, operation.name)(*[text, other or text][: operation.least])


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (lambda: "a" * 30_000_000, "5,000,000 characters"),
        (lambda: f"The {'a' * 100_000} fell.", "limit is 2000"),
        (lambda: "the sheep ran\n" * 100_000, "limit is 400"),
        (lambda: f"Ann bought {'pears, ' * 200}and plums.", "limit is 400"),
    ],
)
def test_past_a_limit_it_is_named(p, text, limit):
    with pytest.raises(InputError, match=limit):
        p.compress(text())


def test_too_many_inputs_and_too_large_a_file(p, tmp_path):
    with pytest.raises(InputError, match="limit is 100"):
        p.intersect(*["Ann sang."] * 101)
    (tmp_path / "big").write_bytes(b"a" * 30_000_000)
    with pytest.raises(InputError, match="big is over the limit"):
        pipeline.read_text(tmp_path / "big")


@each_operation
def test_a_legal_sentence_is_within_the_limits(p, operation):
    assert len(LEGAL.split()) >= 150
    assert call(p, operation, LEGAL, LEGAL.replace("in cash", "by cheque")).status in ("ok", "empty")


@each_operation
def test_a_document_passes_an_overlong_sentence_through(p, operation):
    long = "Then " + "the sheep ran and " * 120 + "stopped."
    result = call(p, operation, f"The inn, which burned, reopened. {long}", "The inn reopened.")
    assert len(result.warnings) == 1 and "limit is 400" in result.to_dict()["warnings"][0]
    assert (long in result.text) == (operation.name not in ("intersect", "align", "check", "condense"))


@each_operation
@pytest.mark.parametrize("text", ["*****", "buffalo " * 199 + "buffalo", "The \x01council\x07 closed\x7f it."], ids=len)
def test_odd_text_is_no_error(p, operation, text):
    result = call(p, operation, text)
    assert result.status in ("ok", "empty")
    assert operation.name not in ("split", "intersect", "fuse") or result.text.split()[-1:] == text.split()[-1:]


def test_repetitive_sentences_are_refused_alone_and_unmatched_in_documents(p):
    one, other = ("run " * 200 + end for end in ("now.", "fast."))
    with pytest.raises(InputError, match=r"too repetitive.*limit is 2000"):
        p.intersect(one, other)
    assert p.intersect(f"{one} The inn closed.", f"{other} The old inn closed.").text == "The inn closed."


def test_threads_may_share_a_pipeline(p):
    calls = [(random.Random(a).choice([p.intersect, p.fuse, p.check]), a, b) for a, b in pairs(24)]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda c: c[0](*c[1:]), calls)) == [method(a, b) for method, a, b in calls]


@pytest.mark.parametrize("pattern", ["derived/*.arpa", "derived/*.sqlite", "en_core_web_md*/parser/model"])
def test_a_damaged_resource_says_what_to_delete(context, tmp_path, monkeypatch, pattern):
    source = resources.cache_dir()
    if not list(source.glob(pattern)):
        pytest.skip("the model is installed, and not in the cache")
    for folder in (source / "derived", *source.glob("en_core_web_md*")):
        shutil.copytree(folder, tmp_path / folder.name, copy_function=os.symlink)
    for path in tmp_path.glob(pattern):
        path.unlink()
        path.write_bytes(b"damaged\n\\end\\\n")
    monkeypatch.setenv("SENTALG_HOME", str(tmp_path))
    with pytest.raises(ResourceError, match=f"(?=.*delete).*{tmp_path.name}"):
        pipeline.load(offline=True).intersect("A dog ran.", "A cat ran.")

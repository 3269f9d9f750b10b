import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from pipeline.errors import ResourceError
from pipeline.resources import cache, derived

BUILDER = """
import sys
from pipeline.resources import derived

def build(path):
    path.write_text("half")
    print("started", flush=True)
    sys.stdin.readline()
    path.write_text("theirs")

derived("table", build)
"""


@contextmanager
def half_built():
    """Another process, stopped in the middle of building `table` until its standard input closes."""
    pipe, root = subprocess.PIPE, Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", BUILDER], stdin=pipe, stdout=pipe, text=True, cwd=root) as process:
        assert process.stdout.readline() == "started\n"
        yield process


def ours(path):
    path.write_text("ours")


def test_a_file_is_built_once(home):
    assert derived("table", ours) == home / "derived/table"
    assert derived("table", lambda path: pytest.fail("built twice")).read_text() == "ours"


def test_an_unsound_file_is_built_again(home):
    derived("table", lambda path: path.write_text("ou"))
    assert derived("table", ours, sound=lambda path: path.read_text() == "ours").read_text() == "ours"


def test_an_interrupted_build_leaves_nothing(home):
    def interrupted(path):
        path.write_text("half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        derived("table", interrupted)
    assert not list(home.rglob("table"))


@pytest.mark.parametrize("next_job", ["table", "another"])
def test_what_a_killed_run_left_is_removed(home, next_job):
    with half_built() as process:
        process.kill()
    assert (home / "partial/table/table").read_text() == "half"
    assert derived(next_job, ours).read_text() == "ours"
    assert not (home / "partial/table").exists()


def test_a_second_run_waits_for_the_first_and_leaves_its_work_alone(home, monkeypatch):
    with ThreadPoolExecutor(1) as pool, half_built() as process:
        derived("another", ours)
        assert (home / "partial/table/table").exists()
        monkeypatch.setattr(cache, "say", lambda message: "waiting" in message and process.stdin.close())
        assert pool.submit(derived, "table", ours).result(timeout=60).read_text() == "theirs"


def test_an_unwritable_cache_is_named(home, monkeypatch):
    home.write_text("a file where a folder should be")
    with pytest.raises(ResourceError, match=r"in the cache .*home .*set SENTALG_HOME"):
        derived("table", ours)


def test_a_full_cache_is_only_read(home):
    derived("table", ours)
    (home / "partial").rename(home / "moved")
    derived("table", ours)
    assert not (home / "partial").exists()

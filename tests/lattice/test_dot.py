import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from pipeline.lattice.constraints import requires
from pipeline.lattice.dot import to_dot
from pipeline.lattice.graph import Arc, Lattice, Path
from pipeline.lattice.word import Word


def saying(text):
    return Lattice((Arc(0, 0, 1, (Word(text),)),), 0, 1)


def test_only_the_chosen_path_is_marked():
    arcs = (Arc(0, 0, 1, (Word("old"),), "keep"), Arc(1, 0, 2), Arc(2, 1, 2, (Word("dog"),)))
    lattice = Lattice(arcs, 0, 2, (requires("head", [0], [2]),))
    dot = to_dot(lattice, Path(arcs[1:2], 0))
    assert [line.split("[")[0].strip() for line in dot.splitlines() if "penwidth" in line] == ["0", "2", "0 -> 2"]
    assert r'0 -> 1 [label="0: old\n(keep)"];' in dot
    assert 'label="head: #0 - #2 ≤ 0";' in dot
    assert "penwidth" not in to_dot(lattice)


@pytest.mark.parametrize(
    ("text", "escaped"),
    [('"]; 5 -> 6', r"\"]; 5 -> 6"), ("C:\\N\\", r"C:\\N\\"), ("&lt;", "&amp;lt;"), ("a\nb\0", "a\\nb\ufffd")],
)
def test_escaping(text, escaped):
    assert f'  0 -> 1 [label="0: {escaped}"];\n' in to_dot(saying(text))


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
@pytest.mark.parametrize("text", ['"]; 5 -> 6 [label="', "C:\\N\\", "&lt;<b>é</b>", '\\"' * 1500], ids=range(4))
def test_graphviz_draws_the_text_as_it_is(text):
    drawn = subprocess.run(["dot", "-Tsvg"], input=to_dot(saying(text)).encode(), capture_output=True, check=True)
    labels = [label.text for label in ElementTree.fromstring(drawn.stdout).iterfind(".//{*}text")]
    assert labels == ["0", "1", f"0: {text}"]

import gzip
import random

import pytest

from pipeline import InputError
from pipeline.app.readers import read_lines, read_records, read_text

TEXT = "Zoë’s café closed.\r\nIt cost €5 – or more.\r\n"


@pytest.fixture
def saved(tmp_path):
    def save(content):
        (tmp_path / "file").write_bytes(content)
        return str(tmp_path / "file")

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_every_encoding_gives_the_same_text(saved, encoding):
    assert read_text(saved(TEXT.encode(encoding))) == TEXT


@pytest.mark.parametrize("text", ["CAFÉ’S OPEN.", "“JOSÉ” and ß…", "Sí, naïve."])
def test_windows_1252_that_is_partly_valid_utf_8(saved, text):
    assert read_text(saved(f"{text} Café.".encode("cp1252"))) == f"{text} Café."


def test_lines_end_where_an_editor_ends_them(saved):
    assert list(read_lines(saved("a\r\n\rb\u2028c\x0cd\ne".encode()))) == ["a", "", "b\u2028c\x0cd", "e"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (random.Random(0).randbytes(2000), "binary"),
        (bytes(100), "binary"),
        (gzip.compress(TEXT.encode(), mtime=0), "binary"),
        (b"text " * 4000 + b"\x00", "binary"),
        (b"%PDF-1.7\n", "is a PDF"),
        (TEXT.encode("utf-16")[:-1], "damaged UTF-16"),
    ],
    ids=range(8),
)
def test_what_is_not_text_is_refused(saved, content, message):
    with pytest.raises(InputError, match=message):
        read_text(saved(content))


def test_a_bad_record_does_not_stop_the_reading(saved):
    content = b'{"id": 1}\n\n{"id": \n[1]\n{"id": NaN}\n' + b"[" * 100_000 + b'\n{"id": "caf\xe9"}\n{"id": "\xc3\xa9"}'
    records = dict(read_records(saved(content)))
    assert [records.pop(line) for line in (1, 7, 8)] == [{"id": 1}, {"id": "café"}, {"id": "é"}]
    assert [str(error)[:10] for error in records.values()] == [f"line {line} is " for line in (3, 4, 5, 6)]

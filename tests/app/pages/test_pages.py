import sys
from difflib import SequenceMatcher

import pytest

from pipeline import InputError, ResourceError, read_text
from pipeline.app.pages import ocr
from tests.app.pages.books import TEXT, book, scanned, typed


@pytest.fixture
def read(tmp_path):
    def save_and_read(content):
        (tmp_path / "chapter").write_bytes(content)
        return read_text(tmp_path / "chapter")

    return save_and_read


@pytest.mark.parametrize("options", [{}, {"indent": 14}, {"columns": 2, "height": 185}, {"height": 185}], ids=str)
def test_a_pdf_gives_its_paragraphs_without_heads_and_numbers(read, options):
    assert read(book(**options)) == TEXT


def test_hyphens_at_line_ends_go_unless_the_word_has_one(read):
    lines = ["The inspector of the district approved the machin-", "ery of the mill, which was built by the well-"]
    more = ["known engineer Helen Marsh for the large Anglo-", "French company."]
    assert read(typed(lines, more)) == (
        "The inspector of the district approved the machinery of the mill, which was built by the well-known engineer "
        "Helen Marsh for the large Anglo-French company."
    )


def test_a_footnote_does_not_cut_a_sentence(read):
    first = ["The farmers of the valley brought all their grain to the", ("1 See the parish records.", 8)]
    assert read(typed(first, ["mill in autumn."])) == (
        "The farmers of the valley brought all their grain to the mill in autumn.\n\n1 See the parish records."
    )


@pytest.mark.parametrize(
    ("form", "options"), [("PDF", {}), ("PNG", {"columns": 2, "height": 300}), ("JPEG", {"height": 480})]
)
def test_a_scan_is_read_by_ocr(read, form, options):
    text = read(scanned(book(**options), form, tilt=0.4))
    assert SequenceMatcher(None, text.split(), TEXT.split()).ratio() > 0.97
    assert text.startswith("Water Mills\n\nThe mill, which") and "History" not in text and "Page" not in text


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: book(encrypt="secret"), "encrypted PDF"),
        (lambda: book()[:300], "damaged"),
        (lambda: typed([]), "no text was found"),
        (lambda: scanned(typed([]), "PNG"), "no text was found"),
        (lambda: scanned(book(), "PNG")[:200], "damaged"),
    ],
)
def test_an_unusable_file_says_why(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content())


@pytest.mark.parametrize(
    ("module", "form", "extra"), [("pypdfium2", "PDF", "pdf"), ("rapidocr", "PDF", "ocr"), ("rapidocr", "PNG", "ocr")]
)
def test_a_missing_extra_is_named(read, monkeypatch, module, form, extra):
    content = scanned(book(), form)
    ocr.engine.cache_clear()
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(ResourceError, match=rf"pip install 'sentalg\[{extra}\]'"):
        read(content)

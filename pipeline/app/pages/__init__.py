"""The running text of PDF files and of pictures of pages."""

from __future__ import annotations

from pipeline.app.pages import ocr, pdf
from pipeline.app.pages.prose import to_prose
from pipeline.errors import InputError

_PICTURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")
_PDF = b"%PDF-"


def has_pages(head: bytes) -> bool:
    """By a file's first bytes, whatever its name."""
    return head.startswith(_PICTURES) or head.lstrip().startswith(_PDF)


def read_pages(content: bytes, name: str) -> str:
    """Paragraphs between blank lines, each on one line."""
    pages = [ocr.read_picture(content, name)] if content.startswith(_PICTURES) else pdf.read_pdf(content, name)
    text = to_prose(pages)
    if not text:
        raise InputError(f"no text was found in {name}; if it is a scan, try a sharper one, the right way up")
    return text

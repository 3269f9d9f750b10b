"""The lines of a PDF: from its text layer, or by OCR on the pages that have none."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import closing
from statistics import median
from typing import Any

from pipeline.app.extras import needing
from pipeline.app.pages import ocr
from pipeline.app.pages.page import Line, Page
from pipeline.errors import InputError, ResourceError, warn

_LINE = re.compile("[^\r\n\ufffe\x02]+[\ufffe\x02]?")  # PDFium puts one of these two for a hyphen that ends a line
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff]")
_BULLETS = re.compile("^[\x7f\uf0a7\uf0b7]")  # as symbol fonts encode them
_LEAST_TEXT = 60  # characters; a scan may carry a stamp or a page number as text
_SCAN_SHARE = 0.4  # of the page that its pictures cover
_SCAN_PIXELS = 2000  # along the longer side


def read_pdf(content: bytes, name: str) -> list[Page]:
    with needing("pdf", f"{name} is a PDF, and reading it"):
        import pypdfium2 as pdfium

    try:
        with closing(pdfium.PdfDocument(content)) as document:
            pages = [Page(list(_lines(page)), page.get_height()) for page in document]
            scans = [at for at, page in enumerate(pages) if _is_scan(document[at], page)]
            try:
                for at in scans:
                    scale = _SCAN_PIXELS / max(document[at].get_size())
                    engine = ocr.engine(f"{name} is a scan, and reading it")
                    pages[at] = ocr.recognise(engine, document[at].render(scale=scale).to_pil(), unit=scale)
            except ResourceError as error:
                if 2 * len(scans) > len(pages):
                    raise
                warn(f"pages {', '.join(str(at + 1) for at in scans)} were left out: {error}")
            return pages
    except pdfium.PdfiumError as error:
        if "password" in str(error).lower() or "security" in str(error).lower():
            raise InputError(f"{name} is an encrypted PDF; save a copy without its password") from error
        raise InputError(f"{name} is a PDF, but damaged ({error}); save or download it again") from error


def _is_scan(page: Any, read: Page) -> bool:
    from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

    if sum(len(line.text) for line in read.lines) >= _LEAST_TEXT:
        return False
    boxes = [picture.get_bounds() for picture in page.get_objects(filter=[FPDF_PAGEOBJ_IMAGE])]
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return bool(boxes) and (not read.lines or covered > _SCAN_SHARE * page.get_width() * page.get_height())


def _lines(page: Any) -> Iterator[Line]:
    from pypdfium2.raw import FPDFText_GetUnicode

    height = page.get_height()
    with closing(page.get_textpage()) as layer:
        codes = (FPDFText_GetUnicode(layer, at) for at in range(layer.count_chars()))
        text = "".join(chr(code) if code <= 0x10FFFF else " " for code in codes)
        for match in _LINE.finditer(text):
            places = [at for at in range(*match.span()) if not text[at].isspace()]
            if not places:
                continue
            boxes = [layer.get_charbox(at, loose=True) for at in (*places[:: len(places) // 5 + 1], places[-1])]
            words = _BULLETS.sub("•", re.sub("[\ufffe\x02\u00ad]$", "-", match[0].strip()))
            size = median(top - bottom for _, bottom, _, top in boxes)
            baseline = height - median(box[1] for box in boxes)
            if words := " ".join(_CONTROL.sub(" ", words).split()):
                yield Line(words, boxes[0][0], boxes[-1][2], baseline, size)

"""The lines in a picture of a page, by RapidOCR. Its models come in its package, so nothing is downloaded."""

from __future__ import annotations

import io
import re
from functools import cache
from statistics import median
from typing import Any

from pipeline.app.extras import needing
from pipeline.app.pages.page import Line, Page
from pipeline.errors import InputError, warn

_GUTTER_CROSSED = 0.15  # the share of lines, such as titles, that may run across the space between two columns
_CRAMPED = re.compile(r"(?<=[a-z][,;])(?=[A-Za-z])|(?<=[a-z]{2}\.)(?=[A-Z][a-z])")  # where OCR has missed a space
_LEAST_COLUMN = 3  # lines


@cache
def engine(purpose: str) -> Any:
    with needing("ocr", purpose):
        import onnxruntime  # noqa: F401
        from rapidocr import RapidOCR

    warn(f"{purpose} takes OCR, which can misread a word; `sentalg extract` prints what was read")
    return RapidOCR(params={"Global.log_level": "critical", "Global.use_cls": False})


def read_picture(content: bytes, name: str) -> Page:
    purpose = f"{name} is a picture, and reading it"
    with needing("ocr", purpose):
        from PIL import Image, ImageOps

    try:
        picture = ImageOps.exif_transpose(Image.open(io.BytesIO(content))).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise InputError(f"{name} is a damaged or oversized picture; save it again as PNG") from error
    return recognise(engine(purpose), Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture))


def recognise(reader: Any, picture: Any, *, unit: float = 1.0) -> Page:
    """`unit` is the number of pixels in the page's unit of length."""
    found = reader(picture.convert("RGB"))
    lines = []
    for text, box in zip(found.txts, found.boxes / unit, strict=True) if found.txts else ():
        size = float(box[3][1] - box[0][1] + box[2][1] - box[1][1]) / 2
        if text.strip():
            lines.append(
                Line(_CRAMPED.sub(" ", text.strip()), float(box[0][0]), float(box[1][0]), float(box[3][1]), size)
            )
    return Page(_in_reading_order(lines), picture.height / unit, scanned=True)


def _in_reading_order(lines: list[Line]) -> list[Line]:
    """Column by column, between the lines that run across them."""
    gutter = _gutter(lines)
    if gutter is None:
        return _rows(lines)
    ordered: list[Line] = []
    columns: tuple[list[Line], list[Line]] = [], []
    for line in sorted(lines, key=lambda line: line.baseline):
        if line.left < gutter < line.right:
            ordered += [*_in_reading_order(columns[0]), *_in_reading_order(columns[1]), line]
            columns = [], []
        else:
            columns[line.left >= gutter].append(line)
    return [*ordered, *_in_reading_order(columns[0]), *_in_reading_order(columns[1])]


def _gutter(lines: list[Line]) -> float | None:
    """The left edge of a second column of text, if there is one."""
    wordy = [line for line in lines if len(line.text.split()) > 2]
    options = []
    for edge in {line.left - line.size / 4 for line in wordy}:
        sides = sum(line.right <= edge for line in wordy), sum(line.left >= edge for line in wordy)
        crossing = len(wordy) - sum(sides)
        if min(sides) >= _LEAST_COLUMN and crossing <= max(1, _GUTTER_CROSSED * len(wordy)):
            options.append((crossing, edge))
    return min(options)[1] if options else None


def _rows(lines: list[Line]) -> list[Line]:
    """OCR gives a line in parts where its words are far apart."""
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.baseline):
        if rows and line.baseline - rows[-1][0].baseline < min(line.size, rows[-1][0].size) / 2:
            rows[-1].append(line)
        else:
            rows.append([line])
    return [
        Line(
            " ".join(part.text for part in row),
            row[0].left,
            row[-1].right,
            row[0].baseline,
            median(p.size for p in row),
        )
        for row in (sorted(row, key=lambda part: part.left) for row in rows)
    ]

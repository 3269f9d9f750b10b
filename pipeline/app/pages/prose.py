"""From lines of print to paragraphs."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median, quantiles

from pipeline.app.pages.margins import without_margins
from pipeline.app.pages.page import Line, Page

_ITEM = re.compile(r"[•◦▪‣●]|(?:[-–*]|\d{1,2}[.)]) ")
_FINISHED = re.compile(r"[.!?:][\"'”’)\]]*\d{0,3}$")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_COMMON = 3.3  # on the Zipf scale


def to_prose(pages: Sequence[Page]) -> str:
    lines = [line for page in pages for line in page.lines]
    if not lines:
        return ""
    size = median(line.size for line in lines for _ in range(1 + len(line.text) // 20))
    steps = [b.baseline - a.baseline for page in pages for a, b in pairwise(page.lines)]
    steps = sorted(step for step in steps if step > size / 2)
    leading = min(steps[len(steps) // 3], 2.5 * size) if steps else size
    written = set(re.findall(r"\w+(?:-\w+)?", " ".join(line.text for line in lines).lower()))
    paragraphs = _paragraphs(without_margins(pages, size, leading), size, leading)
    text = "\n\n".join(_joined([line.text for line in paragraph], written) for paragraph in paragraphs)
    return _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)


def _paragraphs(pages: Sequence[Page], size: float, leading: float) -> Iterator[list[Line]]:
    """Small print at the foot of a page waits until the paragraph that it interrupts has ended."""
    paragraph: list[Line] = []
    notes: list[list[Line]] = []
    widths = [line.right - line.left for page in pages for line in page.lines]
    width = quantiles(widths, n=4, method="inclusive")[2] if len(widths) > 1 else sum(widths)
    for page in pages:
        body = max((at for at, line in enumerate(page.lines, 1) if page.scanned or line.size > 0.88 * size), default=0)
        body = body or len(page.lines)
        for line in page.lines[:body]:
            if paragraph and _parts(paragraph, line, width, leading, 1.45 if page.scanned else 1.1):
                yield from (paragraph, *notes)
                paragraph, notes = [], []
            paragraph.append(line)
        notes += filter(None, [page.lines[body:]])
    yield from filter(None, (paragraph, *notes))


def _parts(paragraph: list[Line], line: Line, width: float, leading: float, unlike: float) -> bool:
    """Whether the line opens a new paragraph. Type sizes differ if one is `unlike` times the other."""
    last = paragraph[-1]
    step, finished = line.baseline - last.baseline, bool(_FINISHED.search(last.text))
    titled = len(paragraph) == 1 and last.size > (unlike + 0.1) * line.size
    if line.text[0].islower() and not finished and not titled:
        return False
    if max(line.size, last.size) > unlike * min(line.size, last.size) or step > 1.35 * max(leading, last.size):
        return True
    if _ITEM.match(line.text) and (finished or _ITEM.match(paragraph[0].text) or not line.text[0].isdigit()):
        return True
    first_word = (line.right - line.left) * (len(line.text.split()[0]) + 1) / len(line.text)
    short = last.right - last.left + first_word < 0.85 * width
    indented = step > 0 and 0.7 * line.size < line.left - last.left < 6 * line.size and not _ITEM.match(last.text)
    if finished:
        return not line.text[0].islower() and (short or indented)
    return short and (len(paragraph) == 1 or bool(_ITEM.match(paragraph[0].text))) and last.text[-1] not in ",-"


def _joined(lines: list[str], written: set[str]) -> str:
    text = lines[0]
    for line in lines[1:]:
        left, right = re.search(r"[\w-]*\w(?=[-‐]$)", text[-60:]), re.match(r"\w+", line)
        if left and right and right[0] not in ("and", "or"):
            text = (text if _keeps_hyphen(left[0], right[0], written) else text[:-1]) + line
        else:
            text += line if re.search(r"\w[—–/]$", text[-2:]) else f" {line}"
    return text


def _keeps_hyphen(left: str, right: str, written: set[str]) -> bool:
    """ "well-known" keeps it, and "exam-ple" doesn't. The text's own spelling elsewhere decides, if it has one."""
    from wordfreq import zipf_frequency

    last = left.rpartition("-")[2]
    closed, hyphenated = f"{last}{right}".lower(), f"{last}-{right}".lower()
    if closed in written or hyphenated in written:
        return closed not in written
    if not closed.isalpha() or (right[0].isupper() and not left.isupper()):
        return True
    words = min(len(last), len(right)) > 2 and min(zipf_frequency(part, "en") for part in (last, right)) > _COMMON
    suffix = right in ("ing", "ment", "ness", "less", "able", "ship", "ful", "ers")
    return words and not suffix and zipf_frequency(closed, "en") < _COMMON - 0.3

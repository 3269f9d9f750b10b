"""Running heads, running feet and page numbers."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence

from pipeline.app.pages.page import Line, Page

_NUMBER = re.compile(r"[-–—\[( ]*(?:(?:[Pp]age|p\.) ?)?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:of|/) ?\d{1,4})?[-–—\]) ]*")
_NUMBERED = re.compile(r"(\d{1,4}) ?[^\d.].*|.*\D (\d{1,4})")
_APART = 1.25  # times the usual distance between lines
_DEEPEST = 0.18  # of the page, from its top or bottom


def without_margins(pages: Sequence[Page], size: float, leading: float) -> list[Page]:
    """A line at the top or bottom goes if it is a page number, or if other pages have its like in the same place.

    `size` and `leading` are those of the main text. A title is larger, and stays.
    """
    edges = [[line for line in _at_edges(page, leading) if line.size < 1.3 * size] for page in pages]
    alike: dict[object, list[tuple[int, Line]]] = defaultdict(list)
    for at, lines in enumerate(edges):
        for line in lines:
            alike[re.sub(r"[\W\d]+", "", line.text.lower())].append((at, line))
            if found := _NUMBERED.fullmatch(line.text):
                alike[int(found[1] or found[2]) - at].append((at, line))
    running = {
        (at, line)
        for group in alike.values()
        for at, line in group
        if _NUMBER.fullmatch(line.text)
        or any(page != at and abs(other.baseline - line.baseline) < size for page, other in group)
        or (len(pages) == 1 and _NUMBERED.fullmatch(line.text) and not line.text.lower().startswith("chapter"))
    }
    heights = {round(line.baseline) for _, line in running}

    def goes(at: int, line: Line) -> bool:
        level = any(abs(line.baseline - height) < size / 2 for height in heights)
        return (at, line) in running or (line in edges[at] and level and not line.text.endswith("."))

    return [page._replace(lines=[line for line in page.lines if not goes(at, line)]) for at, page in enumerate(pages)]


def _at_edges(page: Page, leading: float) -> list[Line]:
    """The lines of the top and bottom rows, where more than the usual space parts them from the rest."""
    found = []
    for depth in (lambda line: line.baseline, lambda line: page.height - line.baseline):
        lines = sorted(page.lines, key=depth)
        gaps = (at for at in range(1, min(5, len(lines))) if depth(lines[at]) - depth(lines[at - 1]) > _APART * leading)
        outer = lines[: next(gaps, 0)]
        if outer and depth(outer[-1]) - depth(outer[0]) < 1.5 * leading:
            found += [line for line in outer if depth(line) < _DEEPEST * page.height or _NUMBER.fullmatch(line.text)]
        found += [line for line in lines[:1] if _NUMBER.fullmatch(line.text) and line not in found]
    return found

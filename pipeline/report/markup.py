"""Build HTML and SVG so that text is always escaped."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from typing import TypeAlias

from markupsafe import Markup, escape

from pipeline.provenance import Span

Content: TypeAlias = "str | Iterable[Content] | None"

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f\ud800-\udfff]")
_NARROW, _WIDE = "iljtfrI.,:;'’!|()- ", "mwMW%@—"


def _flat(content: Content) -> str:
    if isinstance(content, Markup):
        return content
    if isinstance(content, str):
        return escape(_UNPRINTABLE.sub("\ufffd", content))
    return "".join(map(_flat, content or ()))


def tag(name: str, *content: Content, **attributes: object) -> Markup:
    """`class_` is written "class", and `data_at` "data-at". An attribute that is None or "" is left out."""
    pairs = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_flat(f"{value:.1f}" if isinstance(value, float) else str(value))}"'
        for key, value in attributes.items()
        if value not in (None, "")
    )
    return Markup(f"<{name}{pairs}>{_flat(content)}</{name}>")


def places(spans: Iterable[Span]) -> str:
    """As the script reads them. What has `data-from` lights up whatever has an overlapping `data-at`."""
    return " ".join(f"{span.input}:{span.start}:{span.end}" for span in spans)


def text_width(text: str, size: float = 14) -> float:
    """An estimate for a sans-serif font, on the generous side."""

    def width(letter: str) -> float:
        if letter in _WIDE or unicodedata.east_asian_width(letter) in "WF":
            return 1.0
        return 0.33 if letter in _NARROW else 0.72 if letter.isupper() else 0.57

    return size * sum(map(width, text))


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def figure(shapes: Content, width: float, height: float, label: str, *, shrink: float = 1.0) -> Markup:
    """It shrinks with the page to `shrink` of its size, and then scrolls."""
    svg = tag(
        "svg",
        shapes,
        viewBox=f"0 0 {width:.0f} {height:.0f}",
        style=f"max-width:{width:.0f}px;min-width:{width * shrink:.0f}px",
        role="img",
        aria_label=label,
    )
    return tag("div", svg, class_="figure", tabindex=0)

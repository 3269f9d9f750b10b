"""Results as HTML that needs no other file and no network."""

from __future__ import annotations

from importlib.resources import files

from markupsafe import Markup

from pipeline.report.markup import tag
from pipeline.report.sections import article
from pipeline.result import Result


def asset(name: str) -> Markup:
    return Markup(files(__name__).joinpath(name).read_text(encoding="utf-8"))


def opening(title: str) -> str:
    """What comes before the articles of a page."""
    head = (
        Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'),
        Markup('<link rel="icon" href="data:,">'),
        tag("title", f"sentalg {title}"),
        tag("style", asset("report.css")),
        tag("script", asset("report.js")),
    )
    return f'<!DOCTYPE html>\n<html lang="en">{tag("head", head)}<body>\n'


CLOSING = "\n</body></html>\n"


def page(result: Result) -> str:
    return f"{opening(result.op)}{article(result)}{CLOSING}"


def embedded(result: Result) -> str:
    """For a notebook: its styles reach nothing outside it."""
    return str(tag("div", tag("style", asset("report.css")), article(result), tag("script", asset("report.js"))))

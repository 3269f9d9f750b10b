"""Read trees and triples: CoNLL-U, JSON, N-Triples, "s | r | o" lines and WebNLG XML.

Each is known by its content. A bad record is reported with its line, and the others go on.
"""

from __future__ import annotations

import bisect
import json
import json.scanner
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any
from urllib.parse import unquote
from xml.parsers import expat

from pipeline.analysis.triples import Triple, to_triple
from pipeline.app import readers
from pipeline.app.inputs import check_size
from pipeline.errors import InputError

_TERM = r"""(<[^<>\s]+>|_:[\w.-]*\w|"(?:[^"\\]|\\.)*"(?:\^\^<[^<>\s]+>|@[A-Za-z-]+)?)"""
_STATEMENT = re.compile(rf'\s*(?!"){_TERM}\s*(<[^<>\s]+>)\s*{_TERM}\s*\.\s*(?:#.*)?')
_ESCAPE = re.compile(r"\\(?:u([0-9A-Fa-f]{4})|U(000[0-9A-Fa-f]{5})|(.))")
_HEAD = 200  # lines by which a treebank is known
_ROW = re.compile(r"^[ ]*\d+(?:[-.]\d+)?(?:\t|(?: +\S+){9} *\r?$)", re.MULTILINE)


@dataclass(frozen=True)
class Structure:
    """A tree's numbered `rows`, or `triples` with any `texts` that express them, or what is wrong with either.

    A fault that is `partial` is that of one line, which was left out of the record that follows.
    """

    name: str
    line: int
    rows: tuple[tuple[int, str], ...] = ()
    triples: tuple[Triple, ...] = ()
    texts: tuple[str, ...] = ()
    fault: str = ""
    partial: bool = False


def read_structures(text: str, name: str) -> Iterator[Structure]:
    text = text.removeprefix("\ufeff")
    opening = text.lstrip()[:200]
    if opening.startswith(("[", "{")):
        return _json(text, name)
    if re.match(r"<(?:\?xml|!|[\w-]+(?:>|\s+[\w:]+=))", opening) and not _STATEMENT.match(opening):
        return _xml(text, name)
    lines = re.split(r"\r\n?|\n", text)
    if not _ROW.search(text):
        return _statements(lines, name)
    return _trees(lines, name)


def structures_in(path: str) -> Iterator[Structure]:
    """A treebank is read as it is needed, so it may have any size."""
    name, lines = readers.display_name(path), readers.read_lines(path)
    head = list(islice(lines, _HEAD))
    if _ROW.search(opening := "\n".join(head)) and not opening.lstrip().startswith(("[", "{", "<")):
        return _trees(chain(head, lines), name)
    length = len(opening)
    for line in lines:
        head.append(line)
        check_size(length := length + len(line), name)
    return read_structures("\n".join(head), name)


def _trees(lines: Iterable[str], name: str) -> Iterator[Structure]:
    from pipeline.analysis.parsers.conllu_adapter import blocks_of

    return (Structure(name, block[0][0], rows=tuple(block)) for block in blocks_of(lines))


def structures_of(item: object) -> list[Structure]:
    """Those of a library call's input: a text, a record that was read from one, or a list of triples."""
    if isinstance(item, Structure):
        return [item]
    if isinstance(item, str):
        check_size(len(item), "the input")
        return list(read_structures(item, "the input"))
    if not isinstance(item, list | tuple) or not item:
        raise InputError(f"can't realise {item!r:.60}; give CoNLL-U text, a Sentence, or a list of triples")
    items = [item] if _is_flat(list(item)) else item
    triples = tuple(to_triple(value, f"triple {number}") for number, value in enumerate(items, 1))
    return [Structure("the input", 1, triples=triples)]


def _record(name: str, line: int, values: Sequence[tuple[int, object]], texts: Sequence[str] = ()) -> Structure:
    try:
        triples = tuple(to_triple(value, f"{name}, line {number}") for number, value in values)
    except InputError as error:
        return Structure(name, line, fault=str(error))
    fault = "" if triples else f"{name}, line {line}: the record has no triples; give it some"
    return Structure(name, line, triples=triples, texts=tuple(texts), fault=fault)


def _term(term: str) -> str:
    def unescaped(match: re.Match[str]) -> str:
        return chr(int(code, 16)) if (code := match[1] or match[2]) else " " if match[3] in "tbnrf" else match[3]

    if term.startswith('"'):
        return _ESCAPE.sub(unescaped, term[: term.rindex('"') + 1])
    address = _ESCAPE.sub(unescaped, term).strip("<>/#")
    return unquote(re.split("#|/resource/" if "/resource/" in address else "[#/]", address)[-1])


def _statements(lines: Sequence[str], name: str) -> Iterator[Structure]:
    """A triple a line, and all of them one record."""
    found = []
    for number, line in enumerate(lines, 1):
        if line.strip() and not line.lstrip().startswith("#"):
            match = _STATEMENT.fullmatch(line)
            found.append(_record(name, number, [(number, [*map(_term, match.groups())] if match else line)]))
    if not any(record.triples for record in found):
        raise InputError(
            f"{name}, line {found[0].line if found else 1}: this is neither a tree nor a triple; "
            'give CoNLL-U, or triples as JSON, N-Triples, WebNLG XML or "subject | relation | object"'
        )
    yield from (Structure(name, record.line, fault=record.fault, partial=True) for record in found if record.fault)
    yield Structure(name, 1, triples=tuple(triple for record in found for triple in record.triples))


class _Placed(list):
    """A JSON array that knows where it starts."""

    start = 0


def _json(text: str, name: str) -> Iterator[Structure]:
    """One value or several in a row, as in JSON Lines. After broken JSON, reading goes on at the next line's value."""
    decoder: Any = json.JSONDecoder()
    parse_array = decoder.parse_array

    def placed(state: tuple[str, int], scan: Any) -> tuple[_Placed, int]:
        items, end = parse_array(state, scan)
        array = _Placed(items)
        array.start = state[1]
        return array, end

    decoder.parse_array = placed
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    ends = [match.start() for match in re.finditer("\n", text)]

    def line_of(value: object, start: int) -> int:
        return bisect.bisect_left(ends, value.start if isinstance(value, _Placed) else start) + 1

    def records(value: Any, start: int) -> Iterator[Structure]:
        fields = value if isinstance(value, dict) else {}
        items = fields.get("triples", value)
        items = items if isinstance(items, list) and not _is_flat(items) else [items]
        start = getattr(items, "start", start)
        if not fields and any(map(_holds_triples, items)):
            for item in items:
                yield from records(item, start)
        else:
            texts = fields.get("texts", [fields.get("text")])
            texts = [text for text in texts if isinstance(text, str)] if isinstance(texts, list) else []
            yield _record(name, line_of(None, start), [(line_of(item, start), item) for item in items], texts)

    at = 0
    while found := re.compile(r"\S").search(text, at):
        try:
            value, at = decoder.raw_decode(text, found.start())
            yield from list(records(value, found.start()))
        except (ValueError, RecursionError) as error:
            line = line_of(None, found.start())
            yield Structure(name, line, fault=f"{name}, line {line}: this is not JSON ({error}); correct it")
            following = re.compile(r"\n(?=[\[{])").search(text, found.start())
            at = following.end() if following else len(text)


def _is_flat(items: list[object]) -> bool:
    return bool(items) and not any(isinstance(item, list | tuple | dict) or " | " in str(item) for item in items)


def _holds_triples(value: object) -> bool:
    if isinstance(value, list):
        return bool(value) and all(isinstance(item, list | dict) for item in value)
    return isinstance(value, dict) and "triples" in value


def _xml(text: str, name: str) -> Iterator[Structure]:
    parser = expat.ParserCreate()
    found: list[Structure] = []
    opened: list[int] = []
    parts: list[str] = []
    entry: dict[str, list[tuple[int, str]]] = {"mtriple": [], "otriple": [], "lex": []}

    def start(tag: str, attributes: object) -> None:
        opened.append(parser.CurrentLineNumber)
        parts.clear()

    def end(tag: str) -> None:
        line = opened.pop()
        if tag in entry:
            entry[tag].append((line, "".join(parts).strip()))
        elif tag == "entry":
            found.append(_record(name, line, entry["mtriple"] or entry["otriple"], [text for _, text in entry["lex"]]))
            entry.update({key: [] for key in entry})

    def refuse(*_: object) -> None:
        raise InputError(f"{name}, line {parser.CurrentLineNumber}: XML entities can't be declared; remove them")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = parts.append, refuse
    try:
        parser.Parse(text, True)
    except (expat.ExpatError, UnicodeError) as error:
        line = parser.CurrentLineNumber
        found.append(Structure(name, line, fault=f"{name}, line {line}: the XML is broken ({error}); correct it"))
    if not found:
        raise InputError(f"{name} has no <entry> with triples; give XML in WebNLG's format")
    return iter(found)

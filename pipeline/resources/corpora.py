"""The text of the default language model: six corpora, each read from its own format into tokenised sentences."""

import html
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from lm.tokens import split_sentences

# Reuters abbreviates what other writers spell out.
_NEWSWIRE = {"mln": "million", "bln": "billion", "pct": "percent", "dlrs": "dollars", "dlr": "dollar", "cts": "cents"}
# Some tokenised corpora have "don ' t".
_LOOSE_APOSTROPHE = re.compile(r" ['’] (s|t|m|d|re|ve|ll)\b")


def training_sentences(folders: Mapping[str, Path]) -> Iterator[list[str]]:
    """Each distinct sentence of running prose, in a fixed order. `folders` has a folder for each of `READERS`."""
    seen: set[str] = set()
    for name, (pattern, paragraphs) in READERS.items():
        for path in sorted(folders[name].glob(pattern)):
            for paragraph in paragraphs(_read(path)):
                for sentence in split_sentences(_LOOSE_APOSTROPHE.sub(r"'\1", paragraph)):
                    if is_prose(sentence) and (text := " ".join(sentence)) not in seen:
                        seen.add(text)
                        yield sentence


def is_prose(sentence: list[str]) -> bool:
    """False for headings, tables and lists, which would teach the model that anything may end a sentence."""
    last = next((token for token in reversed(sentence) if token not in ('"', "'", ")")), "")
    return (
        3 <= len(sentence) <= 80
        and last in (".", "?", "!")
        and 3 * sum(token.islower() for token in sentence) >= len(sentence)
        and 4 * sum(token[0].isdigit() for token in sentence) <= len(sentence)
    )


def _read(path: Path) -> str:
    data = path.read_bytes()
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _brown(text: str) -> Iterator[str]:
    for line in text.splitlines():
        words = " ".join(pair.rpartition("/")[0] for pair in line.split())
        yield re.sub(r"([;?!]) \1", r"\1", words)  # the corpus doubles these marks


def _masc(text: str) -> Iterator[str]:
    for line in text.splitlines():
        yield " ".join(pair.rpartition("_")[0] for pair in line.split()).replace(" - ", "-")


def _reuters(text: str) -> Iterator[str]:
    body = html.unescape(text.partition("\n")[2])  # the first line is the headline
    body = re.sub(r"<[^\sa-z>]*>|[<>]", "", body)  # ticker symbols, and brackets round companies
    body = re.sub(r"[a-z]+", lambda word: _NEWSWIRE.get(word[0], word[0]), body)
    for paragraph in re.split(r"\n {4,}", body):
        yield " ".join(paragraph.split())


def _speeches(text: str) -> list[str]:
    return re.sub(r"[(\[](?:Applause|Laughter)[^)\]]*[)\]]", "", text, flags=re.IGNORECASE).splitlines()


READERS: dict[str, tuple[str, Callable[[str], Iterator[str] | list[str]]]] = {
    "abc": ("*.txt", str.splitlines),
    "brown": ("c[a-r][0-9][0-9]", _brown),
    "europarl_raw": ("english/*.en", str.splitlines),
    "masc_tagged": ("written/*.txt", _masc),
    "reuters": ("t*/[0-9]*", _reuters),
    "state_union": ("*.txt", _speeches),
}

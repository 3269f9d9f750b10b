"""Read chosen members of a large .tar.bz2 without downloading or decompressing the rest.

bzip2 compresses in blocks that decode alone. An index, made once for one exact archive, lists the runs of blocks
that hold the wanted members. To make the index of conda-forge's `nltk_data` for the corpora in the table:

    python -m pipeline.resources.excerpts ARCHIVE > pipeline/data/nltk_data.json
"""

import bz2
import hashlib
import io
import json
import sys
import tarfile
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.resources.archives import Chooser, FetchError, corpus_files
from pipeline.resources.table import CORPORA

INDEX_FILE = Path(__file__).parents[1] / "data" / "nltk_data.json"

_BLOCK_MARK, _END_MARK = 0x314159265359, 0x177245385090  # 48 bits each, at any bit offset


class Excerpt(NamedTuple):
    """A run of blocks. Decoded, its bytes from `skip` on, `length` of them, are whole tar members."""

    start_bit: int
    end_bit: int
    skip: int
    length: int
    sha256: str

    @property
    def span(self) -> tuple[int, int]:
        """The bytes of the archive that hold it, the end excluded."""
        return _bytes_round(self.start_bit, self.end_bit)

    def open(self, data: bytes) -> io.BytesIO:
        """The verified members as a tar file, given the bytes of `span`."""
        members = _decode(data, self.start_bit, self.end_bit)[self.skip : self.skip + self.length]
        if hashlib.sha256(members).hexdigest() != self.sha256:
            raise FetchError("part of the archive has the wrong checksum")
        return io.BytesIO(members)


def find_excerpts(sha256: str, corpora: Iterable[str]) -> list[Excerpt] | None:
    """The excerpts, if the index is of the archive with this checksum and covers all of `corpora`."""
    index = json.loads(INDEX_FILE.read_bytes())
    if index["sha256"] != sha256 or not set(corpora) <= set(index["corpora"]):
        return None
    return [Excerpt(*row) for row in index["excerpts"]]


def make_index(archive: Path) -> str:
    """The index of `archive` for the corpora in the table, as JSON with one excerpt a line."""
    data = archive.read_bytes()
    excerpts = locate(data, corpus_files(list(CORPORA.values()), under="corpora"))
    rows = ",\n".join(f"  {json.dumps(excerpt)}" for excerpt in excerpts)
    return (
        f'{{"sha256": "{hashlib.sha256(data).hexdigest()}",\n'
        f' "corpora": {json.dumps(sorted(CORPORA))},\n "excerpts": [\n{rows}\n]}}'
    )


def locate(data: bytes, choose: Chooser) -> list[Excerpt]:
    """The excerpts of a single-stream .tar.bz2 that hold every chosen member. This decodes all of it."""
    marks = sorted((*_find_bits(data, _BLOCK_MARK), *_find_bits(data, _END_MARK)))
    offsets = [0]  # where each block starts in the tar file

    def blocks(start_bit: int, end_bit: int) -> bytes:
        return _decode(data[slice(*_bytes_round(start_bit, end_bit))], start_bit, end_bit)

    def stream() -> Iterator[bytes]:
        for start_bit, end_bit in pairwise(marks):
            block = blocks(start_bit, end_bit)
            offsets.append(offsets[-1] + len(block))
            yield block

    reader: Any = _Reader(stream())
    with tarfile.open(fileobj=reader, mode="r|") as bundle:
        members = [
            (member.offset, member.offset_data + member.size + -member.size % tarfile.BLOCKSIZE)
            for member in bundle
            if member.isfile() and choose(member.name)
        ]

    runs: list[list[int]] = []  # first block, block after the last, first byte, byte after the last
    for start, end in members:
        first, after = bisect_right(offsets, start) - 1, bisect_right(offsets, end - 1)
        if runs and first <= runs[-1][1]:
            runs[-1][1], runs[-1][3] = after, end
        else:
            runs.append([first, after, start, end])
    excerpts = []
    for first, after, start, end in runs:
        skip, length = start - offsets[first], end - start
        digest = hashlib.sha256(blocks(marks[first], marks[after])[skip : skip + length]).hexdigest()
        excerpts.append(Excerpt(marks[first], marks[after], skip, length, digest))
    return excerpts


def _bytes_round(start_bit: int, end_bit: int) -> tuple[int, int]:
    return start_bit // 8, (end_bit + 7) // 8


def _decode(data: bytes, start_bit: int, end_bit: int) -> bytes:
    """Shift the blocks onto a byte boundary, and decode them as the start of a stream."""
    size = end_bit - start_bit
    bits = (int.from_bytes(data) >> (-end_bit % 8)) & ((1 << size) - 1)
    decoder = bz2.BZ2Decompressor()
    try:
        pieces = [decoder.decompress(b"BZh9" + (bits << (-size % 8)).to_bytes((size + 7) // 8))]
        while pieces[-1]:  # with no end mark to read, the decoder holds back part of the last block
            pieces.append(decoder.decompress(b"", 1 << 20))
    except (OSError, EOFError) as error:
        raise FetchError("part of the archive is damaged") from error
    return b"".join(pieces)


def _find_bits(data: bytes, mark: int) -> Iterator[int]:
    for shift in range(8):
        middle = (mark << (8 - shift)).to_bytes(7)[1:6]  # the bytes that the mark fills at this shift
        at = 0
        while (at := data.find(middle, at + 1)) > 0:
            if (int.from_bytes(data[at - 1 : at + 6]) >> (8 - shift)) & ((1 << 48) - 1) == mark:
                yield 8 * (at - 1) + shift


class _Reader:
    """As much of a file as a streaming `tarfile` needs."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks = chunks
        self._current = io.BytesIO()

    def read(self, size: int) -> bytes:
        if not (data := self._current.read(size)):
            self._current = io.BytesIO(next(self._chunks, b""))
            data = self._current.read(size)
        return data


if __name__ == "__main__":
    print(make_index(Path(sys.argv[1])))

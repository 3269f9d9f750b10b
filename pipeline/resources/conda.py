"""Take files from a conda-forge package. py-rattler resolves the channel's name, so conda needn't be installed."""

import asyncio
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from pipeline.resources.archives import Chooser, FetchError, copy_folder, unpack_tar
from pipeline.resources.download import NoRangesError, download, read_spans
from pipeline.resources.excerpts import Excerpt, find_excerpts
from pipeline.resources.progress import meter, say
from pipeline.resources.table import CondaPackage, Resource

_CHANNEL_SECONDS = 120


def unpack_package(wanted: Sequence[Resource], choose: Chooser, scratch: Path) -> None:
    """Write the chosen files of the one package that holds all of `wanted` into `scratch`."""
    record = _find(wanted[0].conda, scratch)
    sha256 = record.sha256.hex() if record.sha256 else ""
    archive = scratch / Path(record.file_name).name
    if excerpts := find_excerpts(sha256, [resource.name for resource in wanted]):
        try:
            _unpack_excerpts(record.url, excerpts, choose, scratch)
        except NoRangesError:
            download(record.url, archive, size=record.size)
            _unpack_excerpts(archive.as_uri(), excerpts, choose, scratch)
        return
    download(record.url, archive, size=record.size, checksum=("sha256", sha256) if sha256 else None)
    if archive.name.endswith(".tar.bz2"):
        with archive.open("rb") as file, meter(f"unpacking {archive.name}", record.size) as advance:
            unpack_tar(file, choose, scratch, advance=advance)
    else:
        _unpack_conda_format(archive, choose, scratch)


def _unpack_excerpts(url: str, excerpts: Sequence[Excerpt], choose: Chooser, scratch: Path) -> None:
    spans = [excerpt.span for excerpt in excerpts]
    with meter("fetching the corpora", sum(end - start for start, end in spans)) as advance:
        for excerpt, data in zip(excerpts, read_spans(url, spans), strict=True):
            unpack_tar(excerpt.open(data), choose, scratch)
            advance(len(data))


def _unpack_conda_format(archive: Path, choose: Chooser, scratch: Path) -> None:
    from rattler.package_streaming import extract

    unpacked = scratch / "unpacked"
    try:
        extract(archive, unpacked)
    except Exception as error:  # py-rattler's errors share no base class
        raise FetchError(f"can't unpack {archive.name}: {_first_line(error)}") from error
    archive.unlink()
    for folder in sorted(unpacked.iterdir()):
        copy_folder(folder, choose, scratch)


def _find(package: CondaPackage, scratch: Path) -> Any:
    """The channel's record of the newest build that fits."""
    from rattler import Client, Gateway

    channel = os.environ.get("SENTALG_CONDA_CHANNEL") or "conda-forge"
    say(f"looking for the conda package {package.name}")

    async def query() -> list[Any]:
        gateway = Gateway(cache_dir=scratch / "index", client=Client(timeout=_CHANNEL_SECONDS))
        platform: Any = package.platform
        found = await gateway.query([channel], [platform], [f"{package.name} {package.version}"], recursive=False)
        return [record for records in found for record in records]

    try:
        with ThreadPoolExecutor(1) as pool:  # the caller's thread may be running an event loop, as in a notebook
            records = pool.submit(asyncio.run, query()).result()
    except Exception as error:  # py-rattler's errors share no base class
        raise FetchError(f"can't read the channel's index: {_first_line(error)}") from error
    if not records:
        raise FetchError(f"no package {package.name} {package.version}")
    return max(records, key=lambda record: (record.version, record.build_number, record.file_name))


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]

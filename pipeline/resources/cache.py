"""The cache folder. Whatever stands in it under its final name is complete."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pipeline.errors import ResourceError
from pipeline.resources.progress import say


def cache_dir() -> Path:
    """`SENTALG_HOME`, or else the user's cache folder. It may not exist yet."""
    if home := os.environ.get("SENTALG_HOME"):
        return Path(home).expanduser().absolute()
    from platformdirs import user_cache_path

    return user_cache_path("sentalg", appauthor=False)


def is_offline(offline: bool) -> bool:
    """Whether the caller or `SENTALG_OFFLINE` forbids the network."""
    return offline or os.environ.get("SENTALG_OFFLINE", "").lower() not in ("", "0", "false", "no")


@contextmanager
def workspace(job: str) -> Iterator[Path]:
    """Hold the lock of `job`, and give an empty folder on the cache's file system.

    The system frees the lock when its holder dies, so whatever is in the folder at the start is stale.
    Another process may have done the job meanwhile: look again once inside.
    """
    from filelock import FileLock, Timeout

    root = cache_dir()
    folder = root / "partial" / job
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder.with_name(f"{job}.lock"))
        try:
            lock.acquire(timeout=0)
        except Timeout:
            say(f"waiting for another process that is preparing {job}")
            lock.acquire()
        try:
            shutil.rmtree(folder, ignore_errors=True)
            _sweep(folder.parent)
            folder.mkdir()
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)
            lock.release()
    except OSError as error:
        raise ResourceError(
            f"can't prepare {job} in the cache {root} ({error.strerror or error}); "
            "set SENTALG_HOME to a writable folder with 1 GB free"
        ) from error


def _sweep(partial: Path) -> None:
    """Remove what other jobs left when they were killed."""
    from filelock import FileLock

    for folder in filter(Path.is_dir, partial.iterdir()):
        with suppress(OSError), FileLock(folder.with_name(f"{folder.name}.lock"), timeout=0):
            shutil.rmtree(folder)


def publish(made: Path, target: Path) -> None:
    """Give a finished file or folder its final name in one step, in place of a damaged one if need be."""
    target.parent.mkdir(parents=True, exist_ok=True)
    if made.is_file():
        with made.open("rb+") as file:
            os.fsync(file.fileno())
    if target.is_dir():
        target.rename(made.with_name(f"{made.name}.replaced"))
    made.replace(target)


def derived(
    name: str, build: Callable[[Path], object], *, offline: bool = False, sound: Callable[[Path], bool] = Path.exists
) -> Path:
    """The cached file `name`, which `build` writes to the path that it is given if the cache lacks it.

    Put a version in `name`, and raise it when `build` changes. Building is local work, so it is allowed when
    `offline`; `build` passes that flag on to whatever it fetches. A file that fails `sound` is built again.
    """
    target = cache_dir() / "derived" / name

    def ready() -> bool:
        try:
            return sound(target)
        except OSError:
            return False

    if not ready():
        with workspace(name) as folder:
            if not ready():
                say(f"building {name} (once)")
                build(folder / name)
                if not (folder / name).exists():
                    raise ResourceError(f"building {name} wrote nothing; its builder must write the path it is given")
                publish(folder / name, target)
    return target

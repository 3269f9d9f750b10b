"""Find a resource in the cache, or else try each route in turn."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from pipeline.errors import ResourceError
from pipeline.resources.archives import FetchError
from pipeline.resources.cache import cache_dir, derived, is_offline, publish, workspace
from pipeline.resources.progress import say
from pipeline.resources.table import CORPORA, DEFAULT_SPACY_MODEL, Resource, spacy_resource

if TYPE_CHECKING:
    from pipeline.resources.sources import Route

ROUTES = ("installed", "makers", "conda-forge")
DEFAULT_LM = "english-3gram-v1.arpa"  # raise the version whenever the text, the tokens or the settings change


def setup(*, offline: bool = False) -> None:
    """Fetch and build whatever the default settings need, so that later runs touch no network."""
    spacy_model(offline=offline)
    wordnet_dir(offline=offline)
    verbnet_dir(offline=offline)
    default_lm(offline=offline)


def spacy_model(name: str = DEFAULT_SPACY_MODEL, *, offline: bool = False) -> str | Path:
    """What to give `spacy.load` for the model `name`: the name if it is installed, else a folder."""
    if os.path.isfile(os.path.join(name, "config.cfg")):
        return Path(name)
    if "installed" in _allowed_routes() and _is_installed_model(name):
        return name
    if not re.fullmatch(r"[a-z]{2,3}(?:_[a-z0-9]+){2,}", name):
        raise ResourceError(
            f"{name!r} is no spaCy model; give a name such as {DEFAULT_SPACY_MODEL}, or a folder with a config.cfg"
        )
    model = spacy_resource(name, ".".join(metadata.version("spacy").split(".")[:2]))
    if not _is_cached(model):
        from pipeline.resources.sources import MODEL_ROUTES

        _fetch(model, [model], MODEL_ROUTES, offline=offline)
    return cache_dir() / model.folder


def wordnet_dir(*, offline: bool = False) -> Path:
    """The folder of WordNet 3.0's database files."""
    return corpus_dir("wordnet", offline=offline)


def verbnet_dir(*, offline: bool = False) -> Path:
    """The folder of VerbNet 3.3's class files."""
    return corpus_dir("verbnet3", offline=offline)


def corpus_dir(name: str, *, offline: bool = False) -> Path:
    """The folder of a corpus in the table. All missing corpora are fetched together, since they share an archive."""
    if name not in CORPORA:
        raise ResourceError(f"unknown corpus {name!r}; choose from {', '.join(CORPORA)}")
    corpus = CORPORA[name]
    if not _is_cached(corpus):
        from pipeline.resources.sources import CORPUS_ROUTES

        _fetch(corpus, list(CORPORA.values()), CORPUS_ROUTES, offline=offline)
    return cache_dir() / corpus.folder


def default_text(*, offline: bool = False) -> Iterator[list[str]]:
    """The sentences that the default language model is trained on."""
    from pipeline.resources.corpora import READERS, training_sentences

    return training_sentences({name: corpus_dir(name, offline=offline) for name in READERS})


def default_lm(*, offline: bool = False) -> Path:
    """The default language model, trained on first use."""

    def build(path: Path) -> None:
        from lm import LMError
        from lm.trainer import train

        try:
            train(default_text(offline=offline), path, order=3, prune=(0, 0, 1), min_count=3)
        except LMError as error:
            raise ResourceError(f"can't build the default language model: {error}") from error

    return derived(DEFAULT_LM, build, offline=offline, sound=_is_whole_arpa)


def _fetch(needed: Resource, group: Sequence[Resource], routes: Mapping[str, "Route"], *, offline: bool) -> None:
    """Put `needed` in the cache, and with it as many others of `group` as the routes tried can supply."""
    offline = is_offline(offline)
    allowed = [name for name in _allowed_routes() if name in routes and (name == "installed" or not offline)]
    failures = []
    for name in allowed:
        with workspace(needed.conda.name) as scratch:
            if _is_cached(needed):
                break
            try:
                for resource in routes[name]([each for each in group if not _is_cached(each)], scratch):
                    if _is_sound(resource, scratch / resource.folder):
                        publish(scratch / resource.folder, cache_dir() / resource.folder)
                        say(f"got {resource.name} {resource.version} ({name}; licence: {resource.licence})")
                failures.append(f"{name}: no complete copy")
            except FetchError as error:
                failures.append(f"{name}: {error}")
    if _is_cached(needed):
        return
    what = f"{needed.name} {needed.version}"
    if offline:
        raise ResourceError(
            f"{what} is not in the cache {cache_dir()}, and offline mode forbids a download; "
            "run `sentalg setup` once with a network, or set SENTALG_HOME to a copy of a full cache"
        )
    raise ResourceError(
        f"can't get {what} ({'; '.join(failures) or 'SENTALG_SOURCES allows no source that has it'}); "
        "check the name and the network, or set SENTALG_HOME to a copy of a full cache"
    )


def _allowed_routes() -> Sequence[str]:
    routes = os.environ.get("SENTALG_SOURCES", "").replace(",", " ").split()
    for route in routes:
        if route not in ROUTES:
            raise ResourceError(f"SENTALG_SOURCES names an unknown source, {route!r}; choose from {', '.join(ROUTES)}")
    return routes or ROUTES


def _is_installed_model(name: str) -> bool:
    spec = find_spec(name) if name.isidentifier() and name != "__main__" else None
    return bool(spec and spec.origin and Path(spec.origin).with_name("meta.json").is_file())


def _is_whole_arpa(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 8))
        return file.read().endswith(b"\\end\\\n")


def _is_cached(resource: Resource) -> bool:
    return _is_sound(resource, cache_dir() / resource.folder)


def _is_sound(resource: Resource, folder: Path) -> bool:
    try:
        return all(any(path.stat().st_size for path in folder.glob(pattern)) for pattern in resource.required)
    except OSError:
        return False

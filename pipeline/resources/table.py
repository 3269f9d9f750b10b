"""Every resource that sentalg fetches: its name, version, licence and sources."""

from dataclasses import dataclass

DEFAULT_SPACY_MODEL = "en_core_web_md"


@dataclass(frozen=True)
class CondaPackage:
    """A package on conda-forge. These hold only data, so `platform` is just where the channel lists them."""

    name: str
    version: str  # a conda version pattern
    platform: str


@dataclass(frozen=True)
class Resource:
    """A folder of data. `name` is its makers' name for it, by which it is found installed or downloaded."""

    name: str
    version: str
    licence: str
    conda: CondaPackage
    required: tuple[str, ...]  # patterns that must each match a file in a sound copy
    part: str = ""  # the only subfolder wanted, if not all

    @property
    def folder(self) -> str:
        """Its name in the cache."""
        return f"{self.name}-{self.version}"


NLTK_DATA = CondaPackage("nltk_data", "2022.05.27.*", "linux-64")

_WORDNET_FILES = (
    *(f"{kind}.{part}" for kind in ("data", "index") for part in ("noun", "verb", "adj", "adv")),
    *("noun.exc", "verb.exc", "index.sense", "cntlist.rev", "lexnames"),
)

CORPORA = {
    resource.name: resource
    for resource in (
        Resource("wordnet", "3.0", "WordNet 3.0 licence", NLTK_DATA, _WORDNET_FILES),
        Resource("verbnet3", "3.3", "distributed with the author's permission", NLTK_DATA, ("run-51.3.2.xml",)),
        Resource("abc", "2006", "none stated", NLTK_DATA, ("rural.txt", "science.txt")),
        Resource("brown", "1979", "non-commercial use", NLTK_DATA, ("ca01", "cr09")),
        Resource("europarl_raw", "2000", "none stated", NLTK_DATA, ("english/*.en",), part="english"),
        Resource("masc_tagged", "2014", "any use, commercial included", NLTK_DATA, ("written/*.txt",)),
        Resource("reuters", "1.0", "research use only", NLTK_DATA, ("training/1", "test/14826")),
        Resource("state_union", "2006", "public domain", NLTK_DATA, ("1945-Truman.txt", "2006-GWBush.txt")),
        Resource("rte", "3", "none stated", NLTK_DATA, ("rte3_dev.xml", "rte3_test.xml")),
    )
}


def spacy_resource(name: str, series: str) -> Resource:
    """The row of any spaCy model. A model fits one `series` of spaCy, such as 3.8."""
    licence = "MIT" if name.startswith("en_core_web_") else "see its meta.json"
    package = CondaPackage(f"spacy-model-{name}", f"{series}.*", "noarch")
    return Resource(name, series, licence, package, ("config.cfg", "meta.json", "tokenizer", "vocab/strings.json"))

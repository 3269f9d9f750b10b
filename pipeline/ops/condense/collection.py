"""The facts of many documents, with equal nodes and edges merged and counted."""

from __future__ import annotations

import bisect
import itertools
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grammars.parsing import FUNCTION_WORDS
from grammars.punctuation import extent
from pipeline.analysis.discourse import Reference, references
from pipeline.analysis.facts import Extractor, Fact, Thing
from pipeline.analysis.layout import is_heading
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.names import name_of
from pipeline.analysis.reading import Reading
from pipeline.analysis.sentence import Sentence, Token, normalise
from pipeline.analysis.tangles import depth
from pipeline.graph import Edge, Graph, Node
from pipeline.limits import MAX_DEPTH
from pipeline.provenance import Span

_STEM = 5  # letters
_NEAR = 0.6  # what a word of the query counts for when it is in the clause, but not in the edge


class Key(NamedTuple):
    """Statements with the same key are one edge."""

    subject: str
    verb: str
    object: str | None
    negated: bool
    modality: str


@dataclass(frozen=True, eq=False)
class Statement:
    """One telling of a fact. `document` counts through all inputs. `place` and `references` are its sentence's."""

    fact: Fact
    input: int
    document: int
    place: int
    references: Sequence[Reference]

    @property
    def key(self) -> Key:
        fact = self.fact
        return Key(fact.subject.key, fact.verb, fact.object and fact.object.key, fact.negated, fact.modality)

    @property
    def span(self) -> Span:
        first, last = extent(self.fact.clause)
        return Span(self.input, first.start, last.end)

    @property
    def words(self) -> str:
        return " ".join(word.text for word in self.fact.clause.subtree)

    @property
    def terms(self) -> frozenset[str]:
        fact = self.fact
        return stems(
            " ".join((fact.subject.key, fact.relation, fact.clause.lemma, fact.object.key if fact.object else ""))
        )


def stems(text: str) -> frozenset[str]:
    words = (word for word in re.findall(r"\w+", normalise(text)) if word not in FUNCTION_WORDS)
    return frozenset((word.removesuffix("s") or word)[:_STEM] if word.isalpha() else word for word in words)


def _documents(sentences: Sequence[Sentence]) -> Iterator[list[Sentence]]:
    """An input is one document, unless it has the <doc> lines of a Wikipedia dump."""
    starts = [match.start() for match in re.finditer(r"^<doc[ >]", sentences[0].source, re.MULTILINE)]
    return (list(run) for _, run in itertools.groupby(sentences, lambda s: bisect.bisect(starts, s[0].start)))


def _full_names(sentences: Sequence[Sentence]) -> dict[str, Thing]:
    """For each surname that one person alone bears, the whole name."""
    bearers: defaultdict[str, dict[str, Thing]] = defaultdict(dict)
    for word in (word for sentence in sentences for word in sentence if word.entity == "PERSON"):
        if len(name := name_of(word)) > 1 and word.relation != "flat":
            key = " ".join(part.norm for part in name)
            bearers[name[-1].norm][key] = Thing(" ".join(part.text for part in name), key, True)
    return {surname: next(iter(names.values())) for surname, names in bearers.items() if len(names) == 1}


def statements(inputs: Sequence[Sequence[Sentence]], lexicon: Lexicon, *, strict: bool) -> Iterator[Statement]:
    documents = ((number, document) for number, text in enumerate(inputs) for document in _documents(text))
    for at, (number, sentences) in enumerate(documents):
        names = _full_names(sentences)
        for place, (sentence, found) in enumerate(zip(sentences, references(sentences, lexicon), strict=True)):
            if sentence.sound and not is_heading(sentence) and depth(sentence) <= MAX_DEPTH:
                referents: dict[Token, Token] = {r.pronoun: r.noun for r in found if r.noun}
                extractor = Extractor(Reading(sentence, number, lexicon, strict=strict), referents)
                for fact in dict.fromkeys(extractor.facts()):
                    subject, thing = fact.subject, fact.object
                    subject = names.get(subject.key, subject) if subject.named else subject
                    thing = names.get(thing.key, thing) if thing and thing.named else thing
                    yield Statement(fact._replace(subject=subject, object=thing), number, at, place, found)


class Collection:
    def __init__(self, found: Sequence[Statement]) -> None:
        self.edges: dict[Key, list[Statement]] = defaultdict(list)
        self.nodes: Counter[str] = Counter()
        for statement in found:
            self.edges[statement.key].append(statement)
            self.nodes.update(thing.key for thing in (statement.fact.subject, statement.fact.object) if thing)
        self._terms = {key: told[0].terms for key, told in self.edges.items()}
        self._near = {key: stems(told[0].words) - self._terms[key] for key, told in self.edges.items()}
        self._having = Counter(term for key in self.edges for term in self._terms[key] | self._near[key])

    def relevance(self, query: str | None) -> dict[Key, float]:
        """The share of the query's TF-IDF weight that each edge has. An edge with none is left out."""
        if query is None:
            return dict.fromkeys(self.edges, 1.0)
        weights = {
            term: math.log(1 + len(self.edges) / self._having[term]) for term in stems(query) & set(self._having)
        }
        total = math.fsum(weights.values())
        shared = {
            key: math.fsum(
                weight * (1 if term in terms else _NEAR * (term in self._near[key])) for term, weight in weights.items()
            )
            for key, terms in self._terms.items()
        }
        return {key: weight / total for key, weight in shared.items() if weight}

    def graph(self, relevance: Mapping[Key, float]) -> Graph:
        def heaviness(key: Key) -> tuple[float, ...]:
            return len(self.edges[key]), relevance[key], self.nodes[key.subject] + self.nodes[key.object or ""]

        nodes: dict[str, Node] = {}
        edges = []
        for key in sorted(relevance, key=heaviness, reverse=True):
            told = self.edges[key]
            fact = told[0].fact
            ends = (fact.subject, fact.object or fact.subject)
            source, target = (nodes.setdefault(t.key, Node(len(nodes), t.label, self.nodes[t.key])).id for t in ends)
            spans = tuple(statement.span for statement in told)
            edges.append(Edge(source, target, fact.relation, key.negated, key.modality, len(told), spans))
        return Graph(tuple(nodes.values()), tuple(edges))

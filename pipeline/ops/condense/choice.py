"""Choose clauses greedily by the weight of their facts. A node counts for less each time that it is spoken of."""

from __future__ import annotations

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from grammars import phrases
from pipeline.analysis.roles import understood_subject
from pipeline.analysis.sentence import Token
from pipeline.ops.condense.collection import Collection, Key, Statement, stems
from pipeline.ops.condense.telling import tell
from pipeline.ops.context import Context, Options
from pipeline.result import Result

_NODES = 0.15  # what the log weight of a fact's subject and object adds to its own weight
_UNNAMED = 0.6  # the discount for a subject like "the company", which may be anyone's out of its document
_LEAD = 0.5  # the bonus for the start of a document, which says who is who
_MOST_MISSES = 60  # sentences in a row that don't fit, after which the text is full
_LONG = 50  # words; a longer sentence is compressed, as is one that is over the whole budget
_LEAST_NEW = 0.35  # of a sentence's stems, against any chosen sentence with the same subject or verb


class Chooser:
    def __init__(self, collection: Collection, relevance: Mapping[Key, float]) -> None:
        self._collection, self._relevance = collection, relevance
        self._clauses: defaultdict[tuple[int, Token], list[Statement]] = defaultdict(list)
        for statement in (statement for told in collection.edges.values() for statement in told):
            self._clauses[statement.fact.clause.start, statement.fact.clause].append(statement)
        self._said: set[Key] = set()
        self._told: set[Statement] = set()
        self._spoken: Counter[str] = Counter()
        self._written: defaultdict[str, list[frozenset[str]]] = defaultdict(list)

    def choose(self, context: Context, options: Options, budget: int) -> Iterator[tuple[Statement, Result]]:
        units = list(self._clauses.values())
        queue = [(-worth, unit[0].span, at) for at, unit in enumerate(units) if (worth := self._worth(unit))]
        heapq.heapify(queue)
        left, misses = budget, 0
        while queue and left > 1 and misses < _MOST_MISSES:
            old, span, at = heapq.heappop(queue)
            statement, worth = units[at][0], self._worth(units[at])
            if 0 < worth < -old:
                heapq.heappush(queue, (-worth, span, at))
                continue
            result = tell(context, statement, options) if worth else None
            if result and (length := len(result.text.split())) > min(left, _LONG):
                misses += length > left
                few = len(units) * _LONG < budget * 4 and left >= _LONG
                cuts = few or length > left == budget
                result = tell(context, statement, options, within=min(left, _LONG)) if cuts else None
            if result and self._take(statement, result):
                left, misses = left - len(result.text.split()), 0
                yield statement, result

    def _worth(self, unit: Sequence[Statement]) -> float:
        edges, nodes, first = self._collection.edges, self._collection.nodes, unit[0]
        keys = {statement.key for statement in unit}
        best = 0.0
        for key in keys - self._said:
            ends = sum(math.log(nodes[end] / (1 + self._spoken[end])) for end in (key.subject, key.object) if end)
            best = max(best, self._relevance.get(key, 0.0) ** 2 * (len(edges[key]) + _NODES * max(0.0, ends)))
        subject = understood_subject(first.fact.clause)
        vague = subject and not first.fact.subject.named and phrases.is_definite(subject)
        discount = _UNNAMED if vague and all(len(edges[key]) == 1 for key in keys) else 1.0
        fresh = len(keys - self._said) / len(keys)
        return best * discount * (1 + fresh) * (1 + _LEAD / (1 + first.place / 3))

    def _take(self, statement: Statement, result: Result) -> bool:
        """Note what the sentence says, unless it repeats an earlier one."""
        starts = {span.start for token in result.tokens for span in token.sources}
        words = (word for word in statement.fact.clause.subtree if word.start in starts)
        told = [other for word in words for other in self._clauses.get((word.start, word), ())]
        terms, names = stems(result.text), (statement.key.subject, statement.fact.clause.lemma)
        topics = tuple(f"{topic} {statement.key.negated} {statement.key.modality}" for topic in names)
        earlier = (old for topic in topics for old in self._written[topic])
        if not self._told.isdisjoint(told) or any(len(terms - old) < _LEAST_NEW * len(terms) for old in earlier):
            return False
        self._told.update(told)
        self._said.update(other.key for other in told)
        self._spoken.update({end for other in told for end in (other.key.subject, other.key.object) if end})
        for topic in topics:
            self._written[topic].append(terms)
        return True

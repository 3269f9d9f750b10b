"""Two sentences in, their alignment out."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from pipeline.analysis.aligner.alignment import Alignment
from pipeline.analysis.aligner.model import DEFAULT_WEIGHTS, Model
from pipeline.analysis.aligner.phrases import choose, make_link
from pipeline.analysis.aligner.side import Side
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.sentence import Sentence
from pipeline.errors import InputError

MOST_PAIRS = 500 * 500  # memory grows with the number of token pairs


def sort_key(sentence: Sentence) -> list[tuple[object, ...]]:
    """Pairs of sentences are aligned in this order, so that rounding and ties fall the same way after a swap."""
    return [(t.norm, t.text, t.lemma, t.upos, t.xpos, t.deprel, t.entity, t.head is None, t.head) for t in sentence]


class Aligner:
    def __init__(self, lexicon: Lexicon, model: Model) -> None:
        self.lexicon = lexicon
        self.model = model

    @classmethod
    def load(cls, lexicon: Lexicon, *, weights: Path = DEFAULT_WEIGHTS) -> Aligner:
        return cls(lexicon, Model.read(weights))

    def align(self, a: Sentence, b: Sentence) -> Alignment:
        """`align(b, a)` is always `align(a, b).flipped()`, and the same words align one to one."""
        if len(a) * len(b) > MOST_PAIRS:
            raise InputError(f"sentences of {len(a)} and {len(b)} tokens are too long to align; split them")
        if sort_key(b) < sort_key(a):
            return self.align(b, a).flipped()
        if [token.norm for token in a] == [token.norm for token in b]:
            belief = np.eye(len(a), dtype=np.float32)
        else:
            belief = self.model.believe(Side(a, self.lexicon), Side(b, self.lexicon), self.lexicon)
        belief.flags.writeable = False
        groups = choose(a, b, belief, link=self.model.link_threshold, grow=self.model.grow_threshold)
        links = tuple(make_link(a, b, group, belief, self.lexicon) for group in sorted(groups, key=min))
        return Alignment(a, b, links, tuple(sorted(pair for group in groups for pair in group)), belief)

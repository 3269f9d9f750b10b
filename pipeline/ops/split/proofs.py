"""A second opinion on a draft. A short sentence is parsed better than the long one that it was cut from."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from grammars import clauses
from grammars.splitting.places import is_statement
from pipeline.analysis.parsers import Parser
from pipeline.lattice.plan import Plan, Step, first_words, sequence
from pipeline.lattice.surface import realise
from pipeline.ops.composer import Composer
from pipeline.ops.remainder import full_stop
from pipeline.ops.split.drafts import Draft, traits, write

_MOST_READ = 12  # drafts beyond the number wanted


def text_of(plan: Plan) -> str:
    return realise(first_words(plan))[0]


class Proofreader:
    def __init__(self, parser: Parser, composer: Composer) -> None:
        self.parser, self.composer = parser, composer
        self._verdicts: dict[str, bool] = {}

    def written(self, draft: Draft) -> list[Plan]:
        """A plan for each sentence."""
        sentence = self.composer.base.sentence
        if draft.taken:
            return write(draft, self.composer, full_stop(sentence))
        whole = self.composer.copy((token for token in sentence if not token.is_restored), "keep")
        return [sequence(whole, Step(features=traits(draft, sentence)))]

    def passing(self, drafts: Sequence[Draft], wanted: int) -> list[list[Plan]]:
        """The first drafts whose sentences all read as sentences. The one that splits nothing always does."""
        tried = [*drafts[: wanted + _MOST_READ], *(draft for draft in drafts[wanted + _MOST_READ :] if not draft.taken)]
        written = (self.written(draft) for draft in tried)
        return list(itertools.islice((plans for plans in written if len(plans) == 1 or self._all_read(plans)), wanted))

    def _all_read(self, plans: Sequence[Plan]) -> bool:
        texts = [text_of(plan) for plan in plans]
        if not all(self._verdicts.get(text, True) for text in texts):
            return False
        self.parser.expect(text for text in texts if text not in self._verdicts)
        return all(map(self._reads, texts))

    def _reads(self, text: str) -> bool:
        if text not in self._verdicts:
            parsed = self.parser.parse(text)
            whole = (
                len(parsed) == 1
                and (parsed[0].sound or not self.composer.base.sentence.sound)
                and not any(token.is_restored for token in parsed[0])
            )
            root = parsed[0].root
            bare = root.lemma == "be" and all(token.is_punct for token in parsed[0].tokens[root.index + 1 :])
            self._verdicts[text] = whole and not bare and is_statement(root) and not clauses.is_fragment(root)
        return self._verdicts[text]

"""Runs a spaCy pipeline on given words, and reads spaCy's trees."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pipeline.analysis.parsers import clear
from pipeline.analysis.parsers.scheme import normalise_lemmas
from pipeline.analysis.parsers.tags import complete_tags
from pipeline.analysis.parsers.tokens import mark_atoms
from pipeline.analysis.parsers.tree import Node, Piece, Tree, link
from pipeline.analysis.parsers.tuning import one_thread, tuned
from pipeline.errors import OptionError, ResourceError

if TYPE_CHECKING:
    import numpy as np
    from spacy.language import Language
    from spacy.tokens import Doc, Span

_BEAM_WIDTH = 16
_BATCH, _MOST_READY = 64, 256  # sentences
_ONLY_IN_UD = frozenset({"obj", "obl", "cop", "flat", "fixed"})
# These would overrule the one sentence that the parser is given, or merge its words.
_SKIPPED = frozenset(
    {"senter", "sentencizer", "merge_entities", "merge_noun_chunks", "merge_subtokens", "token_splitter"}
)


def load_spacy(name: str, *, offline: bool) -> Language:
    """An installed model, a model's folder, or one of spaCy's English models, which is fetched if need be."""
    import spacy

    from pipeline.resources import cache_dir, spacy_model

    location: str | Path = name
    if name.startswith("en_core_web_") and not Path(name).is_dir():
        location = spacy_model(name, offline=offline)
    elif not Path(name).is_dir() and not (name.isidentifier() and find_spec(name)):
        raise OptionError(
            f"unknown parser {name!r}; give stanza, a spaCy model such as en_core_web_md, or a model's folder"
        )
    try:
        return tuned(spacy.load(location, exclude=["senter"]))
    except Exception as error:  # a damaged file can raise anything
        if "factory for 'curated_transformer'" in str(error):
            raise ResourceError(
                f"the spaCy model {name!r} needs a plug-in; run pip install 'spacy-curated-transformers<1'"
            ) from error
        cached = Path(location).is_relative_to(cache_dir())
        fix = f"delete {location} to have it fetched again" if cached else "install it again"
        cause = str(error).strip().partition("\n")[0]
        raise ResourceError(f"can't load the spaCy model {name!r} ({cause:.200}); {fix}") from error


def _nodes(tokens: Doc | Span, pieces: Sequence[Piece], arcs: Sequence[tuple[int | None, str]]) -> Tree:
    tree = [
        Node(
            index,
            piece,
            token.lemma_.lower(),
            token.pos_,
            token.tag_,
            label.partition("||")[0] or "dep",
            token.ent_type_,
        )
        for index, (token, piece, (_, label)) in enumerate(zip(tokens, pieces, arcs, strict=True))
    ]
    return link(tree, [head for head, _ in arcs])


def read_tokens(tokens: Doc | Span, pieces: Sequence[Piece]) -> Tree:
    """The tree as spaCy gave it. A head outside `tokens` counts as none."""
    first, last = tokens[0].i, tokens[-1].i
    arcs = [(t.head.i - first if t.head.i != t.i and first <= t.head.i <= last else None, t.dep_) for t in tokens]
    return _nodes(tokens, pieces, arcs)


def given_tree(tokens: Doc | Span, start: int, end: int) -> Tree | None:
    """The caller's own tree over these characters of `tokens.text`, if there is exactly one, free of white space."""
    doc, offset = tokens[0].doc, tokens[0].idx
    span = doc.char_span(offset + start, offset + end)
    if span is None or any(token.is_space or not token.dep_ for token in span):
        return None
    if sum(token.head.i == token.i or not span.start <= token.head.i < span.end for token in span) != 1:
        return None
    pieces = [Piece(t.text, t.idx - offset, t.idx - offset + len(t), bool(t.whitespace_)) for t in span]
    return to_universal(read_tokens(span, mark_atoms(tokens.text, pieces)))


def to_universal(tree: Tree) -> Tree:
    """Convert a tree that `read_tokens` gave, unless it came from a model trained on Universal Dependencies."""
    complete_tags(tree)
    normalise_lemmas(tree)
    if not any(node.relation in _ONLY_IN_UD or ":" in node.deprel for node in tree):
        clear.convert(tree)
    return tree


def _key(pieces: Sequence[Piece]) -> tuple[tuple[str, bool], ...]:
    return tuple((piece.form, piece.space) for piece in pieces)


class SpacyBackend:
    """The pipeline is only ever called, so a caller's own stays as it was."""

    def __init__(self, nlp: Language) -> None:
        if nlp.lang != "en":
            raise OptionError(f"the spaCy pipeline is for {nlp.lang!r}, not English; use one such as en_core_web_md")
        if not any("token.dep" in nlp.get_pipe_meta(name).assigns for name in nlp.pipe_names):
            raise OptionError("the spaCy pipeline has no parser; enable it, or use one such as en_core_web_md")
        self.nlp = nlp
        self._ready: dict[tuple[tuple[str, bool], ...], Doc] = {}
        self.name = f"spacy:en_{nlp.meta['name']}-{nlp.meta['version']}"

    def tokenise(self, text: str) -> Iterator[tuple[int, int]]:
        return ((token.idx, token.idx + len(token)) for token in self.nlp.tokenizer(text))

    def _doc(self, pieces: Sequence[Piece]) -> Doc:
        from spacy.tokens import Doc

        starts: Any = [index == 0 for index in range(len(pieces))]
        return Doc(self.nlp.vocab, [p.form for p in pieces], [p.space for p in pieces], sent_starts=starts)

    def _process(self, sentences: Sequence[Sequence[Piece]]) -> list[Doc]:
        docs = [self._doc(pieces) for pieces in sentences]
        with one_thread():
            for name, component in self.nlp.pipeline:
                if self.nlp.get_pipe_meta(name).factory not in _SKIPPED:
                    pipe = getattr(component, "pipe", None) if len(docs) > 1 else None
                    docs = list(pipe(docs, batch_size=_BATCH) if pipe else map(component, docs))
        return docs

    def prepare(self, sentences: Sequence[Sequence[Piece]]) -> None:
        wanted = {key: pieces for pieces in sentences if (key := _key(pieces)) not in self._ready}
        while len(self._ready) > _MOST_READY:
            del self._ready[next(iter(self._ready))]
        self._ready.update(zip(wanted, self._process(list(wanted.values())), strict=True))

    def _run(self, pieces: Sequence[Piece]) -> Doc:
        doc = self._ready.pop(_key(pieces), None) or self._process([pieces])[0]
        if len(doc) != len(pieces):
            raise OptionError("a component of the spaCy pipeline merges or splits tokens; disable it, or pass its Doc")
        return doc

    def annotate(self, pieces: Sequence[Piece]) -> Tree:
        """One tree over the pieces, with spaCy's own labels."""
        return read_tokens(self._run(pieces), pieces)

    def analyse(self, pieces: Sequence[Piece]) -> Iterator[Tree]:
        """The parser's own tree, and then, if they are asked for, the runners-up of a beam search."""
        doc = self._run(pieces)
        yield to_universal(read_tokens(doc, pieces))
        parser: Any = next((part for _, part in self.nlp.pipeline if hasattr(part, "scored_parses")), None)
        if parser is None or not doc.tensor.size:
            return
        blank = self._doc(pieces)
        blank.tensor = doc.tensor
        with one_thread():
            (beam,) = parser.beam_parse([blank], beam_width=_BEAM_WIDTH)
        seen = set()
        for _, arcs in parser.moves.get_beam_parses(beam):
            heads = {child: (head, label) for head, child, label in arcs if head != child}
            key = frozenset(arc for arc in heads.items() if arc[1][1] != "punct")
            if key not in seen:
                seen.add(key)
                yield to_universal(_nodes(doc, pieces, [heads.get(at, (None, "dep")) for at in range(len(doc))]))

    def knows(self, word: str) -> bool:
        return not self.nlp.vocab.vectors.size or self.vector(word) is not None

    def vector(self, word: str) -> np.ndarray | None:
        vocab = self.nlp.vocab
        for form in (word, word.lower(), word.capitalize()):
            if vocab.has_vector(form):
                return vocab.get_vector(form)  # type: ignore[return-value]
        return None

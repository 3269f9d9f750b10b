"""Simplify each sentence: its splits, drops, voices and plainer words go into one lattice."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from grammars.punctuation import has_loose_quote, quotations
from grammars.splitting.places import is_rewritable
from pipeline.analysis.reading import Reading
from pipeline.analysis.sentence import Sentence, Token
from pipeline.lattice.plan import Plan, Step, choice, sequence
from pipeline.ops.context import Context, Options
from pipeline.ops.limits import occurrences
from pipeline.ops.search import search
from pipeline.ops.sentencewise import each_sentence, own_stop
from pipeline.ops.simplify.grade import reading_grade
from pipeline.ops.simplify.rewording import Reworder
from pipeline.ops.simplify.simplifier import Simplifier
from pipeline.ops.split.drafts import DETACHED, Draft, best_drafts, draft, offers, traits
from pipeline.ops.split.proofs import Proofreader
from pipeline.result import Grade, Result

_SPARE_DRAFTS = 2  # beyond the number of results asked for; dropping an aside may beat splitting it off


def simplify(context: Context, sentences: Sequence[Sentence], options: Options, level: str) -> Result:
    """A weight named "strong:x" takes the place of "x" at that level."""
    weights = dict(context.weights["split"]) | dict(context.weights["simplify"])
    weights |= {
        name.removeprefix(f"{level}:"): value for name, value in weights.items() if name.startswith(f"{level}:")
    }
    context = replace(context, weights={"simplify": weights})
    result = each_sentence(
        "simplify", sentences, lambda sentence: _simplify(context, sentence, options, level), options
    )
    added = sum(len(edit.spans) for edit in result._trace.edits if edit.replacement == DETACHED)
    before = reading_grade(" ".join(sentence.text for sentence in sentences), len(sentences))
    return replace(result, grade=Grade(before, reading_grade(result.text, len(sentences) + added)))


def _simplify(context: Context, sentence: Sentence, options: Options, level: str) -> Result:
    root = sentence.root
    if not is_rewritable(root) or has_loose_quote(sentence):
        return Result("simplify")
    reading = Reading(sentence, 0, context.lexicon, strict=options.strict)
    runs = [run for phrase in options.keep for run in occurrences(phrase, sentence)]
    terms = [{token for token in sentence if reading.span(token) in run} for run in runs]
    quoted = (sentence.tokens[opening.index + 1 : closing.index] for opening, closing in quotations(sentence))
    kept = {token for term in (*terms, *quoted) for token in term}
    writer = Simplifier(reading, context.lexicon, level, kept)
    found = [offer for offer in offers(sentence, writer.facts) if not any(_cuts(offer.edit.phrases, t) for t in terms)]
    reader = Proofreader(context.parser, writer)
    drafts = best_drafts(sentence, found, context.weights["simplify"])
    splits = [sequence(*plans) for plans in reader.passing(drafts, options.n + _SPARE_DRAFTS) if len(plans) > 1]
    plan = choice(_whole(draft(sentence, ()), writer), *splits)
    fixed = {*kept, *writer.drops.names}
    reworded = Reworder(reading, context.lexicon, fixed, synonyms=level != "light").reworded(plan)
    result = search(context, "simplify", reworded, options)
    return result if result._trace.edits or result.alternatives else replace(result, text="")


def _cuts(phrases: Sequence[Token], term: set[Token]) -> bool:
    """Whether detaching the phrases would part the words of a term, or might change the form of one."""
    return any(phrase in term or 0 < len(term.intersection(phrase.subtree)) < len(term) for phrase in phrases)


def _whole(unsplit: Draft, writer: Simplifier) -> Plan:
    sentence = writer.base.sentence
    return sequence(Step(features=traits(unsplit, sentence)), writer.phrase(sentence.root), own_stop(sentence))

"""Neural stand-ins for human raters. Only `eval` calls them, and a model loads only if a judgement is not cached."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from filelock import FileLock

from eval import cola
from eval.datasets import Data, sha256
from eval.judgements import Item, Judgements
from eval.panel import Question, Verdict
from eval.progress import track
from pipeline.errors import ResourceError
from pipeline.resources import cache_dir, is_offline

ENTAILMENT_MODEL = "facebook/bart-large-mnli"
QUICK_ENTAILMENT_MODEL = "cross-encoder/nli-deberta-v3-xsmall"
ENTAILED_ABOVE = 0.5
FLUENT_ABOVE = 0.8

_FLUENCY_MODEL = "roberta-base-cola"
_BATCH = 16
_MAX_TOKENS = 512
_STOP = re.compile(r"""(\S+?)([.!?]+)["'”’)\]]*\s+(?=["'“‘(\[]*[A-Z0-9])""")
_ABBREVIATION = re.compile(
    r"\W*(?:(?:[A-Za-z]\.)*[A-Za-z]|Mrs?|Ms|Dr|Prof|Rev|St|Mt|Ft|Jr|Sr|Sens?|Reps?|Gov|Gen|Lt|Col|Maj|Capt|Sgt|Adm|Cpl"
    r"|Inc|Corp|Co|Ltd|Bros|No|vs|Jan|Feb|Aug|Sept?|Oct|Nov|Dec|Calif|Fla|Mass|Colo|Conn|Ariz|Mich|Okla|Tenn|Va|Pa|Ga)"
)


def split_sentences(text: str) -> list[str]:
    """Cut at sentence ends by punctuation alone, so that the judge owes nothing to the parser under test."""
    cuts = [m.end() for m in _STOP.finditer(text) if not (m[2] == "." and _ABBREVIATION.fullmatch(m[1]))]
    pieces = (text[start:end].strip() for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True))
    return [piece for piece in pieces if piece]


def _home() -> Path:
    return cache_dir() / "judges"


def _load(name: str, *, offline: bool, seed: int = 0) -> tuple[Any, Any]:
    """The tokenizer and classifier called `name`, from disk if they are there and otherwise from Hugging Face."""
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
    try:
        import torch
        import transformers
    except ImportError as error:
        raise ResourceError(f"the judges need {error.name}; run: pip install 'sentalg[eval]'") from error
    transformers.logging.set_verbosity_error()

    def attempt(local: bool) -> tuple[Any, Any]:
        torch.manual_seed(seed)
        (transformers.logging.disable_progress_bar if local else transformers.logging.enable_progress_bar)()
        model = transformers.AutoModelForSequenceClassification.from_pretrained(name, local_files_only=local)
        return transformers.AutoTokenizer.from_pretrained(name, local_files_only=local), model.eval()

    try:
        try:
            return attempt(True)
        except (OSError, ValueError):
            if is_offline(offline):
                raise
            return attempt(False)
    except (OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise ResourceError(f"can't load the judge {name} ({cause}); check the name and the network") from error


def _has_native_bfloat16() -> bool:
    """Emulated bfloat16 is several times slower than float32."""
    try:
        return bool(re.search(r"\b(?:amx_|avx512_)?bf16\b", Path("/proc/cpuinfo").read_text()))
    except OSError:
        return False


def _classify(tokenizer: Any, model: Any, items: Sequence[Item], label: int) -> list[float]:
    import torch

    columns = [list(column) for column in zip(*items, strict=True)]
    inputs = tokenizer(*columns, padding=True, truncation=True, max_length=_MAX_TOKENS, return_tensors="pt")
    with torch.inference_mode():
        return list(model(**inputs).logits.float().softmax(-1)[:, label].tolist())


def judge_all(
    items: Sequence[Item], store: Judgements, judge: Callable[[Sequence[Item]], list[float]], label: str
) -> list[float]:
    """Judge what `store` lacks, in batches of like length. Each batch is stored at once, so a stopped run resumes."""
    known = store.get(items)
    new = sorted(set(items) - known.keys(), key=lambda item: (sum(map(len, item)), item))
    for batch in track([new[at : at + _BATCH] for at in range(0, len(new), _BATCH)], f"{label} (batches)"):
        judged = dict(zip(batch, judge(batch), strict=True))
        store.put(judged)
        known.update(judged)
    return [known[item] for item in items]


class Entailment:
    """Does a premise entail a hypothesis? `model` is any Hugging Face NLI classifier."""

    threshold = ENTAILED_ABOVE

    def __init__(self, model: str = ENTAILMENT_MODEL, *, offline: bool = False) -> None:
        self._model = model
        self._offline = offline
        self._dtype = "bfloat16" if model == ENTAILMENT_MODEL and _has_native_bfloat16() else "float32"
        self.name = f"{model}@{self._dtype}"

    def probabilities(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """For each (premise, hypothesis), the probability of entailment."""
        store = Judgements(_home() / "judgements.sqlite", self.name)
        return judge_all([(a, b) for a, b in pairs], store, self._judge, "judging entailment")

    def _judge(self, items: Sequence[Item]) -> list[float]:
        tokenizer, model, label = self._loaded
        return _classify(tokenizer, model, items, label)

    @cached_property
    def _loaded(self) -> tuple[Any, Any, int]:
        tokenizer, model = _load(self._model, offline=self._offline)
        labels = {name.lower(): index for name, index in model.config.label2id.items()}
        if "entailment" not in labels:
            raise ResourceError(f"{self._model} has no label 'entailment'; name a model trained for NLI")
        model.config.use_cache = False
        return tokenizer, model.bfloat16() if self._dtype == "bfloat16" else model.float(), labels["entailment"]


class Fluency:
    """Is a text grammatical? The model is trained on first use, on the CoLA files of `data`, and kept in the cache.

    With `quick`, a briefly trained model stands in until the full one exists.
    """

    threshold = FLUENT_ABOVE

    def __init__(self, data: Data | None = None, *, quick: bool = False, offline: bool = False) -> None:
        self._quick = quick and not (_home() / _FLUENCY_MODEL).is_dir()
        self._data = data or Data(offline=offline)
        self._offline = offline

    def probabilities(self, texts: Sequence[str]) -> list[float]:
        """For each text, the probability that its worst sentence is acceptable; 0 for an empty text."""
        split = [split_sentences(text) for text in texts]
        store = Judgements(_home() / "judgements.sqlite", self.name)
        judged = iter(judge_all([(s,) for text in split for s in text], store, self._judge, "judging fluency"))
        return [min([next(judged) for _ in text], default=0.0) for text in split]

    @cached_property
    def name(self) -> str:
        """Ends with a digest of the weights, since training differs a little between processors."""
        return f"{self._folder.name}@" + (self._folder / "digest").read_text(encoding="ascii")

    def _judge(self, items: Sequence[Item]) -> list[float]:
        return _classify(*self._loaded, items, 1)

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        return _load(str(self._folder), offline=True)

    @cached_property
    def _folder(self) -> Path:
        folder = _home() / (f"{_FLUENCY_MODEL}-quick" if self._quick else _FLUENCY_MODEL)
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not folder.is_dir():
                self._train(folder)
        return folder

    def _train(self, folder: Path) -> None:
        examples = cola.read_cola(self._data.path("cola/in_domain_train.tsv"))
        tokenizer, model = _load(cola.BASE_MODEL, offline=self._offline, seed=cola.SEED)
        cola.train(tokenizer, model, examples, quick=self._quick)
        partial = folder.with_suffix(".part")
        shutil.rmtree(partial, ignore_errors=True)
        tokenizer.save_pretrained(partial)
        model.save_pretrained(partial)
        (partial / "digest").write_text(sha256(partial / "model.safetensors")[:8], encoding="ascii")
        partial.rename(folder)


class Judges:
    """Both judges as one panel. Without `fluency`, it answers questions of entailment alone."""

    def __init__(self, entailment: Entailment, fluency: Fluency | None = None) -> None:
        self._entailment = entailment
        self._fluency = fluency

    @property
    def name(self) -> str:
        return ",".join(f"{judge.name}>{judge.threshold}" for judge in (self._entailment, self._fluency) if judge)

    def answer(self, questions: Sequence[Question]) -> list[Verdict]:
        pairs = [(question.premise, question.text) for question in questions if question.premise is not None]
        texts = [question.text for question in questions if question.premise is None]
        fluent = (Verdict(p, p > FLUENT_ABOVE) for p in (self._fluency.probabilities(texts) if self._fluency else ()))
        entailed = (Verdict(p, p > ENTAILED_ABOVE) for p in self._entailment.probabilities(pairs))
        return [next(fluent if question.premise is None else entailed) for question in questions]

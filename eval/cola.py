"""Train the fluency judge: RoBERTa for one epoch on CoLA (Warstadt, Singh & Bowman 2019)."""

from __future__ import annotations

import random
from pathlib import Path
from typing import Any

from eval.progress import track

BASE_MODEL = "FacebookAI/roberta-base"
SEED = 0
_RATE = 3e-5
_BATCH = 32
_WARM_UP = 0.1
_QUICK_BATCHES = 80
_QUICK_LAYERS = 4
_QUICK_RATE = 1e-4


def read_cola(path: Path) -> list[tuple[str, bool]]:
    """Each sentence, and whether it is acceptable."""
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines() if line)
    return [(row[3], row[1] == "1") for row in rows]


def _batches(examples: list[tuple[str, bool]]) -> list[list[tuple[str, bool]]]:
    """Batches in seeded order, each of sentences of about one length, which halves the padding."""
    rng = random.Random(SEED)
    ordered = sorted(examples, key=lambda example: len(example[0]) + rng.uniform(0, 20))
    batches = [ordered[at : at + _BATCH] for at in range(0, len(ordered), _BATCH)]
    rng.shuffle(batches)
    return batches


def train(tokenizer: Any, model: Any, examples: list[tuple[str, bool]], *, quick: bool = False) -> None:
    """`quick` trains only the top layers, on a part of the examples."""
    import torch
    from transformers import get_linear_schedule_with_warmup

    batches = _batches(examples)
    if quick:
        batches = batches[:_QUICK_BATCHES]
        model.base_model.embeddings.requires_grad_(False)
        model.base_model.encoder.layer[:-_QUICK_LAYERS].requires_grad_(False)
    optimiser = torch.optim.AdamW(model.parameters(), lr=_QUICK_RATE if quick else _RATE, fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, int(_WARM_UP * len(batches)), len(batches))
    model.train()
    for batch in track(batches, "training the fluency judge, once"):
        inputs = tokenizer([text for text, _ in batch], padding=True, return_tensors="pt")
        model(**inputs, labels=torch.tensor([int(label) for _, label in batch])).loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    model.eval()

import random

import pytest

from lm.scorer import Scorer
from lm.trainer import train
from tests.decoding.lattices import WORDS


@pytest.fixture(scope="session")
def tiny_lm(tmp_path_factory):
    """A trigram model of `WORDS` in which the context matters."""
    rng = random.Random(0)
    sentences = []
    for _ in range(80):
        at = rng.randrange(len(WORDS))
        sentences.append(
            [WORDS[(at := at + rng.choice((1, 1, 1, 2, 5))) % len(WORDS)] for _ in range(rng.randint(2, 7))]
        )
    path = tmp_path_factory.mktemp("decoding") / "tiny.arpa"
    train(sentences, path, order=3)
    return Scorer(path)

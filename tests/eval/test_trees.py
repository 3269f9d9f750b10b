from eval.trees import score
from pipeline.analysis.parsers.conllu_adapter import read_trees

WORDS = [
    ("She", "PRON", "PRP", 4, "nsubj"),
    ("is", "AUX", "VBZ", 4, "cop"),
    ("in", "ADP", "IN", 4, "case"),
    ("Oslo", "PROPN", "NNP", 0, "root"),
    (".", "PUNCT", ".", 4, "punct"),
]


def test_conversion_moves_every_head_of_a_copular_clause(context):
    lines = [f"{n}\t{w}\t_\t{u}\t{x}\t_\t{h}\t{d}\t_\t_" for n, (w, u, x, h, d) in enumerate(WORDS, start=1)]
    tallies = score(context.parser, read_trees("\n".join(lines)))
    assert (tallies["labels renamed only"].words, tallies["labels renamed only"].attached) == (4, 0)
    assert tallies["converted"].labelled == tallies["repaired, sound"].labelled == 4

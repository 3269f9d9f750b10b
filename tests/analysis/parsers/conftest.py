import pytest


@pytest.fixture(scope="session")
def parser(context):
    return context.parser


@pytest.fixture(scope="session")
def arcs():
    """The arcs of a sentence, each as `relation(head, dependent)`."""

    def describe(sentence):
        return {f"{t.deprel}({t.parent.norm if t.parent else ''}, {t.norm})" for t in sentence}

    return describe


@pytest.fixture(scope="session")
def conllu():
    """CoNLL-U from lines of `ID FORM LEMMA UPOS XPOS HEAD DEPREL [MISC [FEATS]]`."""

    def row(line):
        if not line or line.startswith("#"):
            return line
        number, form, lemma, upos, xpos, head, deprel, misc, features = [*line.split(), *"_" * 9][:9]
        return "\t".join([number, form, lemma, upos, xpos, features, head, deprel, "_", misc])

    return lambda text: "\n".join(row(line.strip()) for line in text.strip().splitlines()) + "\n\n"

import itertools
import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

import pipeline
from pipeline import InputError, OptionError, PipelineError, ResourceError
from pipeline.app.batch import Task, run_all
from pipeline.app.operations import find_operation
from pipeline.provenance import Conflict, Edit, Span
from pipeline.result import PhraseLink, Result, Trace

A = "The council closed the bridge on Monday."
B = "The council closed the old bridge."
BOTH = "The council closed the bridge."
CONLLU = """\
# text = Prices rose sharply.
1\tPrices\tprice\tNOUN\tNNS\t_\t2\tnsubj\t_\t_
2\trose\trise\tVERB\tVBD\t_\t0\troot\t_\t_
3\tsharply\tsharply\tADV\tRB\t_\t2\tadvmod\t_\tSpaceAfter=No
4\t.\t.\tPUNCT\t.\t_\t2\tpunct\t_\t_
"""


def test_importing_loads_and_prints_nothing():
    heavy = "{'spacy', 'nltk', 'ortools', 'pulp', 'torch', 'numpy', 'kenlm'}"
    script = f"import sys, pipeline, pipeline.app.cli; print({heavy} & set(sys.modules))"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("set()\n", "")


def test_a_result_as_json(p):
    result = p.intersect(A, B)
    fields = result.to_dict()
    assert str(result) == fields["text"] == BOTH
    assert json.loads(json.dumps(fields)) == fields
    assert " ".join(fields) == "id op status reason text tokens conflicts alternatives score exact format"
    council = fields["tokens"][1]
    assert [council[key] for key in ("text", "start", "end", "origin")] == ["council", 4, 11, "copied"]
    assert {"input": 1, "start": 4, "end": 11} in council["sources"]


def test_align_adds_links_and_phrases(p):
    fields = p.align("prices rose", "yesterday prices rose", pretokenized=True).to_dict()
    assert fields["links"] == [[0, 1], [1, 2]]
    assert {phrase["relation"] for phrase in fields["phrases"]} == {"equivalent"}


def test_a_conllu_sentence_is_an_input(p):
    (tree,) = pipeline.read_conllu(CONLLU)
    assert p.intersect(tree, "Prices rose in May.").text == "Prices rose."


def test_docs_and_spans_are_inputs_in_a_batch_too(p):
    import spacy

    from pipeline.resources import spacy_model

    nlp = spacy.load(spacy_model())
    span = list(nlp(f"It rained all day. {A}").sents)[1]
    assert p.intersect(span, nlp(B)).text == BOTH
    assert [result.text for result in p.pipe("intersect", [(span, B), (A, B)], jobs=2)] == [BOTH, BOTH]


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ((A,), "takes 2 or more inputs, and was given 1"),
        ((A, " \n"), "input 2 is empty"),
        (("\u200b", A), "input 1 is empty"),
        (([A, B],), "input 1 is of type list"),
        ((A, None), "input 2 is of type NoneType"),
        ((A, "Half \ud800 a character."), "U.D800 at offset 5"),
        ((A, "The council bought " + "apples and " * 250 + "pears."), "input 2 has a sentence of .* the limit is 400"),
    ],
    ids=range(7),
)
def test_unusable_inputs(p, inputs, message):
    with pytest.raises(InputError, match=message):
        p.intersect(*inputs)


def test_align_has_the_same_limit(p):
    with pytest.raises(InputError, match="401 tokens"):
        p.align("word " * 401, A, pretokenized=True)


@pytest.mark.parametrize(
    "options",
    [
        {"decoder": "best"},
        {"n": 0},
        {"n": True},
        {"n": 1.5},
        {"time_limit": float("nan")},
        {"attribution": 1},
        {"m": 2},
    ],
)
def test_wrong_options(p, options):
    with pytest.raises(OptionError, match=next(iter(options))):
        p.intersect(A, B, **options)
    with pytest.raises(OptionError):
        p.pipe("intersect", [], **options)


def test_load_refuses_a_wrong_solver_or_language_model(tmp_path):
    (tmp_path / "bad.arpa").write_text("not a model\n")
    with pytest.raises(OptionError, match="abacus"):
        pipeline.load(solver="abacus")
    for name in ("bad.arpa", "absent.arpa"):
        with pytest.raises(ResourceError, match=name):
            pipeline.load(lm=tmp_path / name)


@pytest.mark.parametrize("jobs", [1, 2])
def test_pipe_keeps_order_and_a_bad_item_fails_alone(p, jobs):
    items = [(A, B), (A, ""), {"id": "x", "texts": [A, A]}, {"id": 4}, {"texts": [A, B], "n": 0}, 6, [B, B]]
    results = list(p.pipe("intersect", items, jobs=jobs))
    assert [result.status for result in results] == ["ok", "error", "ok", "error", "error", "error", "ok"]
    assert [result.text for result in results] == [BOTH, "", A, "", "", "", B]
    assert [result.id for result in results] == [None, None, "x", 4, None, None, None]
    assert results[0] == p.intersect(A, B) and results[0].explain() == p.intersect(A, B).explain()


@pytest.mark.parametrize("jobs", [1, 2])
def test_pipe_is_lazy(p, jobs):
    assert next(p.pipe("align", itertools.repeat((A, A)), jobs=jobs)).links[0] == (0, 0)


def fragile(context, inputs, options):
    if inputs[0] == "exit":
        os._exit(1)
    return Result("align", text=str(1 / int(inputs[0])))


def test_even_a_bug_is_a_pipeline_error(context):
    with pytest.raises(PipelineError, match="unexpected ZeroDivisionError"):
        replace(find_operation("align"), function=fragile).run(context, ("0", "0"), {})


@pytest.mark.skipif(sys.platform != "linux", reason="needs workers that inherit the context")
@pytest.mark.parametrize("ahead", [False, True])
def test_a_worker_that_dies_fails_one_item(context, monkeypatch, ahead):
    operation = replace(find_operation("align"), function=fragile)
    monkeypatch.setattr("pipeline.app.workers.find_operation", lambda name: operation)
    tasks = [Task(text, (text, text), {}) for text in ("1", "exit", "2", "4")]
    results = run_all(context, operation, tasks, jobs=2, ahead=ahead)
    assert [(result.id, result.text, result.status) for result in results] == [
        ("1", "1.0", "ok"),
        ("exit", "", "error"),
        ("2", "0.5", "ok"),
        ("4", "0.25", "ok"),
    ]


def test_the_explanation_quotes_the_inputs():
    inputs = ("Two poodles barked\nat night.", "Three dogs barked.")
    link = PhraseLink((Span(0, 4, 11), Span(1, 6, 10)), ("poodles", "dogs"), "narrower", 0.9)
    edits = (Edit("keep-general", (Span(0, 4, 11),), "dogs"), Edit("drop", (Span(0, 22, 27), Span(0, 19, 21))))
    conflict = Conflict("number", (Span(0, 0, 3), Span(1, 0, 5)))
    result = Result(
        "intersect", text="Dogs barked.", conflicts=(conflict,), score=-2, _trace=Trace(inputs, (link,), edits)
    )
    assert result.explain().splitlines() == [
        "Inputs",
        "  [1] Two poodles barked at night.",
        "  [2] Three dogs barked.",
        "Links",
        '  narrower  "poodles" [1] ~ "dogs" [2]',
        "Changed",
        '  keep-general  "poodles" [1] -> "dogs"',
        "Dropped",
        '  drop  "at night" [1]',
        "Conflicts",
        '  number: "Two" [1] against "Three" [2]',
        "Result",
        "  Dogs barked.  (score -2.00, proved best)",
    ]


def test_colour_codes_are_refused_and_not_read_as_words(p):
    with pytest.raises(pipeline.InputError, match=r"input 2 has U\+001B at offset 4"):
        p.intersect("The ferry sailed.", "The \x1b[32mferry\x1b[0m sailed.")

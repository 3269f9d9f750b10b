import json
import random

import networkx as nx
import pytest

from tests.ops.news import check_sources, sentence

DOCUMENTS = [
    "Helen Marsh founded Acme. She sold the firm in 1990. Acme did not buy Orbit. Volcanoes produce ash.",
    "Acme was founded by Helen Marsh. Acme may buy Orbit. Marsh praised <b> & Co.",
    "Helen Marsh founded Acme. Critics claim that Acme bribed officials.",
]


def facts(graph):
    return {
        (graph.nodes[e.source].label, e.relation, graph.nodes[e.target].label, e.negated, e.modality): e
        for e in graph.edges
    }


def test_equal_facts_are_merged_and_counted(p):
    graph = p.condense(*DOCUMENTS).graph
    edge = facts(graph)["Helen Marsh", "founded", "Acme", False, ""]
    assert edge is graph.edges[0] and edge.weight == 3
    assert [DOCUMENTS[span.input][span.start : span.end] for span in edge.sources] == [
        "Helen Marsh founded Acme",
        "Acme was founded by Helen Marsh",
        "Helen Marsh founded Acme",
    ]


def test_negation_modality_and_coreference(p):
    found = facts(p.condense(DOCUMENTS).graph)
    assert {key[3:] for key in found if key[:3] == ("Acme", "buy", "Orbit")} == {(True, ""), (False, "may")}
    assert ("Helen Marsh", "sold", "firm", False, "") in found
    assert not any(key[1] == "bribed" for key in found)


def test_the_heaviest_fact_comes_first_and_once(p):
    assert p.condense(*DOCUMENTS, max_words=4).text == "Helen Marsh founded Acme."
    text = p.condense(*DOCUMENTS).text
    assert text.count("founded") == 1 and "Helen Marsh sold the firm in 1990." in text and "did not buy" in text


def test_a_query_filters_the_graph(p):
    result = p.condense(*DOCUMENTS, query="What does a volcano produce?")
    assert (result.text, len(result.graph.edges)) == ("Volcanoes produce ash.", 1)
    result = p.condense(*DOCUMENTS, query="penguins")
    assert (result.status, result.reason) == ("empty", "no fact has a word of the query")


def test_a_pronoun_does_not_reach_into_the_document_before(p):
    dump = '<doc id="1">\nHelen Marsh runs the farm.\n</doc>\n<doc id="2">\nShe sold forty sheep.\n</doc>\n'
    assert p.condense(dump).text == "Helen Marsh runs the farm."


def test_the_exports_open_whole(p):
    graph = p.condense(*DOCUMENTS).graph
    from_json = nx.node_link_graph(json.loads(json.dumps(graph.to_dict())), edges="edges")
    from_xml = nx.parse_graphml(graph.to_graphml(), node_type=int, force_multigraph=True)
    assert from_xml.graph["format"] == graph.to_dict()["format"] == 1
    assert dict(from_xml.nodes(data=True)) == dict(from_json.nodes(data=True))
    expected = sorted(json.dumps(edge["sources"]) for edge in graph.to_dict()["edges"])
    assert sorted(sources for *_, sources in from_xml.edges(data="sources")) == expected


@pytest.mark.parametrize("budget", [3, 12, 60])
def test_the_budget_holds_and_every_word_has_a_source(p, budget):
    rng = random.Random(budget)
    texts = [" ".join(sentence(rng)[1] for _ in range(6)) for _ in range(3)]
    result = p.condense(*texts, max_words=budget)
    assert len(result.text.split()) <= budget and (result.text or budget == 3)
    check_sources(texts, result)


@pytest.mark.parametrize(
    "leaning",
    [
        "As a result, Acme closed the mill.",
        "An hour later, Acme closed the mill.",
        "These towns grew.",
        "Many survived.",
    ],
)
def test_a_sentence_that_needs_an_earlier_one_is_passed_over(p, leaning):
    assert p.condense(f"Prices fell. {leaning}").text == "Prices fell."

from html.parser import HTMLParser

import pytest

from pipeline.app.operations import OPERATIONS

HOSTILE = 'The <img src=x onerror="alert(1)"> firm, which sold </script> & </svg> tools, closed the bridge on Monday.'


class Page(HTMLParser):
    """Each element that holds text, as its tag, attributes and text."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts += [(*self.tags[-1], data)] if self.tags else []

    def headings(self):
        return [text for tag, _, text in self.texts if tag == "h2"]


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.name)
def test_a_page_is_self_contained_and_text_stays_text(p, operation):
    inputs = [HOSTILE, HOSTILE.replace("Monday", "Friday")][: operation.least]
    inputs = inputs if operation.reads_text else [[("Ann", "motto", HOSTILE)]]
    html = getattr(p, operation.name)(*inputs).to_html()
    page = Page(html)
    assert [tag for tag, _ in page.tags if tag in ("img", "script")] == ["script"]
    assert not any({"src", "onerror"} & set(attributes) for _, attributes in page.tags)
    assert "http" not in html and "</script> & </svg>" in "".join(text for *_, text in page.texts)


def test_a_page_has_every_part(p):
    inputs = "A poodle ran off, and the fire killed 12 sheep.", "A terrier ran off, and the fire killed 15 sheep."
    result = p.intersect(*inputs, n=3)
    page = Page(result.to_html())
    assert page.headings() == ["Inputs", "Result", "Conflicts", "Links", "Changes", "Alternatives", "Lattice"]
    assert ("code", {}, "common-hypernym") in page.texts
    assert next(a["data-from"] for tag, a, text in page.texts if text == "dog" and tag == "span") == "0:2:8 1:2:9"
    classes = [attributes.get("class", "") for _, attributes in page.tags]
    assert "link sibling" in classes and "link contradictory" in classes
    assert sum("chosen" in name for name in classes) == len(result._trace.searches[0][1].arcs)


def test_a_notebook_shows_the_same_article(p):
    result = p.split("The inn, which burned, reopened.")
    shown = result._repr_html_()
    assert "<html" not in shown and shown[shown.index("<article") : shown.index("</article>")] in result.to_html()

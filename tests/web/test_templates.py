"""Templates show what they are given: they run no query, and compare no stored name."""

import pytest
from flask import request
from jinja2 import nodes

from app.store import classes
from tests.people import Visitor
from tests.processes import ROOT

NAMED = {"pace", "step", "steps", "slide", "screen", "lesson"}


def compares_a_name(tree):
    """Such as ``klass.pace == "free"``, or ``"why" in lesson.names``."""
    for test in tree.find_all(nodes.Compare):
        words = {it.name for it in test.find_all(nodes.Name)}
        words |= {it.attr for it in test.find_all(nodes.Getattr)}
        if words & NAMED and any(isinstance(it.value, str) for it in test.find_all(nodes.Const)):
            return True
    return False


def test_no_template_compares_the_name_of_a_pace_step_or_slide(app):
    parse = app.jinja_env.parse
    assert compares_a_name(parse('{{ klass.pace == "free" }}'))
    assert compares_a_name(parse('{{ "why" in lesson.names }}'))
    files = (ROOT / "templates").rglob("*.html")
    assert not [file.name for file in files if compares_a_name(parse(file.read_text("utf-8")))]


@pytest.mark.slow
@pytest.mark.parametrize("headers", [{}, {"X-Regions": "yes"}])
def test_a_query_in_a_page_or_a_region_is_caught(make_app, headers):
    app = make_app()
    visitor = Visitor(app)
    db = app.extensions["switch_or_stay"].db
    app.jinja_env.globals["identity"] = lambda: request.method == "POST" and classes.everything(db)
    with pytest.raises(AssertionError, match="A template ran a query"):
        visitor.post("/play/rules", headers, doors="" if headers else "many")

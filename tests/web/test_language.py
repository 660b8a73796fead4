"""Pages are made of whole messages, looked up for each request."""

import re

import pytest
from flask import render_template_string
from jinja2 import UndefinedError, nodes

from app.games.hosts import HOSTS
from app.web.display.words import host_rule
from tests.processes import ROOT


def test_no_template_has_words_outside_a_message(app):
    for name in app.jinja_env.list_templates():
        tree = app.jinja_env.parse((ROOT / "templates" / name).read_text("utf-8"))
        html = "".join(text.data for text in tree.find_all(nodes.TemplateData))
        labels = re.findall(r'(?:aria-label|alt|title)="([^"]*)"', html)
        text = " ".join([re.sub(r"<[^>]*>|Switch or Stay", "", html), *labels])
        # Blocks and macros give these inside a tag.
        in_tags = {"class", "doors", "projector", "students", "summary", "wide"}
        in_tags |= {"narrow", "handout", "plan", "printable"}
        assert set(re.findall("[A-Za-z]+", text)) <= in_tags, name


@pytest.mark.parametrize("host", HOSTS.values(), ids=HOSTS)
def test_the_page_s_rule_for_a_host_is_the_game_s(host):
    assert host_rule(host) == f"The {host.name} host {host.rule}."


def test_an_undefined_name_in_a_template_is_an_error(app):
    with app.test_request_context(), pytest.raises(UndefinedError):
        render_template_string("{{ me }}")

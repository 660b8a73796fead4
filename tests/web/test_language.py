"""Pages are made of whole messages, looked up for each request."""

import re
import subprocess
import sys
from gettext import NullTranslations

import pytest
from babel.messages.pofile import read_po
from flask import g, render_template_string, request
from jinja2 import UndefinedError, nodes

from app.games.hosts import HOSTS
from app.web.display.words import host_rule
from tests.people import Visitor
from tests.processes import ROOT


class Marked(NullTranslations):
    def gettext(self, message):
        return f"⟦{message}⟧"


def test_one_visitor_s_language_never_reaches_another(app):
    @app.before_request
    def choose():
        if request.remote_addr == "10.0.0.1":
            g.catalogue = Marked()

    abroad, at_home = Visitor(app, address="10.0.0.1"), Visitor(app)
    for path, text in {"/play": "Pick a door.", "/play/rules": "Doors", "/join": "Teach"}.items():
        for _ in range(2):
            assert f"⟦{text}⟧" in abroad.open(path).text
            assert "⟦" not in at_home.open(path).text


def test_babel_finds_the_messages_of_templates_forms_and_the_lesson(tmp_path):
    options = f"extract -F pyproject.toml -k lazy_gettext -o {tmp_path / 'messages.pot'} ."
    command = [sys.executable, "-m", "babel.messages.frontend", "-q", *options.split()]
    subprocess.run(command, cwd=ROOT, check=True)
    with (tmp_path / "messages.pot").open("rb") as file:
        found = read_po(file)
    for message in ("you win!", "How many games?", "Show the votes", "%(num)s student"):
        assert message in found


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

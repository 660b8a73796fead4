import pytest

from app.lessons import TOPICS
from tests.lessons.example import cards
from tests.processes import ROOT


@pytest.fixture
def example_topic(app, monkeypatch):
    """Adds the example to the list, and its templates to the app's."""
    folders = [*app.jinja_loader.searchpath, str(ROOT / "tests/lessons/example/templates")]
    monkeypatch.setattr(app.jinja_loader, "searchpath", folders)
    monkeypatch.setitem(TOPICS, "cards", cards.TOPIC)
    return cards.TOPIC

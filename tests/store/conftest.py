import pytest

from app.store import erasing


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    """Erasing pauses after each table to let players in, and here nobody is waiting."""
    monkeypatch.setattr(erasing, "PAUSE_SECONDS", 0)

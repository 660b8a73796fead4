from functools import partial

import pytest
import segno
from ifaddr import IP, Adapter

from tests.gradebook.test_gradebook import Grader
from tests.people import HOMEWORK


@pytest.fixture(autouse=True)
def _quick_qr_codes(monkeypatch):
    """Trying all eight masks on each QR code would take a tenth of these tests' time."""
    monkeypatch.setattr(segno, "make_qr", partial(segno.make_qr, mask=0))


@pytest.fixture
def adapters(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}
    monkeypatch.setattr(
        "ifaddr.get_adapters",
        lambda: [Adapter(name, name, [IP(address, 24, name)]) for name, address in found.items()],
    )
    return found


@pytest.fixture
def first(app):
    """The teacher, at the first lesson of a class that gives names and ids."""
    return Grader(app).create_class(ask_names="y", ask_ids="y", **HOMEWORK)

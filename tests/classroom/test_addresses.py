"""The address that students are given."""

import pytest
from ifaddr import IP, Adapter

from tests.people import Teacher

LOCAL = "http://localhost:8000"


@pytest.fixture
def adapters(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}
    monkeypatch.setattr(
        "ifaddr.get_adapters",
        lambda: [Adapter(name, name, [IP(address, 24, name)]) for name, address in found.items()],
    )
    return found


def join_link(teacher):
    return teacher.projector().page.select_one(".qr")["aria-label"].removeprefix("QR code for ")


def test_localhost_is_never_given_out_silently(app):
    teacher = Teacher(app, LOCAL).create_class()
    for page in ("/teach", teacher.link, f"/class/{teacher.code}/projector"):
        assert "--lan" in teacher.open(page).read(".notice")
        assert not teacher.has(".qr")


def test_the_teacher_can_choose_among_this_machine_s_addresses(make_app, adapters):
    teacher = Teacher(make_app(host="0.0.0.0"), LOCAL).create_class()
    assert join_link(teacher) == f"http://192.168.1.20:8000/join/{teacher.code}"
    assert join_link(teacher.act("#address-1")).startswith("http://172.17.0.1:8000/")
    del adapters["docker0"]
    assert join_link(teacher).startswith("http://192.168.1.20:8000/")


@pytest.mark.usefixtures("adapters")
def test_the_public_url_overrides_them(make_app):
    app = make_app(host="0.0.0.0", public_url="https://example.org/doors/")
    teacher = Teacher(app, LOCAL).create_class()
    assert join_link(teacher) == f"https://example.org/doors/join/{teacher.code}"

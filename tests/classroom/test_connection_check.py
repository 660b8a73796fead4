"""The teacher finds out whether phones can connect before thirty of them try."""

from dataclasses import replace
from datetime import timedelta
from time import time

import pytest
from sqlalchemy import select, update

from app.store import tables
from tests.people import Teacher, Visitor

LOCAL, WI_FI, DOCKER = "http://localhost:8000", "http://192.168.1.20:8000", "http://172.17.0.1:8000"
WAITING = "No phone has connected yet."

pytestmark = pytest.mark.usefixtures("adapters")


@pytest.fixture
def teacher(app, services):
    services.settings = replace(services.settings, host="0.0.0.0")
    return Teacher(app, LOCAL, address="127.0.0.1").open("/teach")


def link_in(teacher, selector=".checking"):
    return teacher.page.select_one(f"{selector} .qr")["aria-label"].removeprefix("QR code for ")


def verdict(teacher):
    return teacher.open("/check").read("#verdict")


@pytest.mark.both_databases
def test_the_page_says_when_a_phone_has_got_through_to_any_worker(teacher, make_app):
    link = link_in(teacher)
    assert link.startswith(f"{WI_FI}/check/")
    assert verdict(teacher) == WAITING
    phone = Visitor(make_app(host="0.0.0.0"), address="192.168.1.77")
    assert phone.open(link).open(link).read("h1") == "This device can connect"
    assert verdict(teacher) == f"Another device has connected, at {WI_FI}."
    assert teacher.create_class().has("#connection .passed")


@pytest.mark.parametrize("address", ["127.0.0.1", "::1", "192.168.1.20"])
def test_the_teacher_s_own_computer_does_not_count(app, teacher, address):
    assert Visitor(app, address=address).open(link_in(teacher)).read("h1") == "Try it from a phone"
    assert verdict(teacher) == WAITING


def test_on_a_hosted_server_the_teacher_s_browser_does_not_count_but_a_proxied_phone_does(
    app, services
):
    services.settings = replace(services.settings, public_url="http://lan.test")
    teacher = Teacher(app, address="127.0.0.1").open("/teach")
    link = link_in(teacher)
    assert not teacher.has("#firewall")
    assert verdict(teacher.open(link)) == WAITING
    Visitor(app, address="127.0.0.1").open(link)
    assert verdict(teacher) != WAITING


def test_another_teacher_s_phone_does_not_count(app, teacher):
    Visitor(app).open(link_in(Teacher(app, LOCAL).open("/teach")))
    assert verdict(teacher) == WAITING


@pytest.mark.both_databases
def test_a_pass_lapses_and_is_cleared_away(app, db, teacher):
    Visitor(app).open(link_in(teacher))
    checks = tables.connection_checks
    db.change(update(checks).values(passed_at=tables.now() - timedelta(minutes=31)))
    assert verdict(teacher) == WAITING
    Visitor(app).open(f"/check/{'0' * 12}")
    assert db.all(select(checks.c.mark)) == [("0" * 12,)]


def test_a_pass_on_one_network_says_nothing_of_the_next(app, teacher, adapters):
    Visitor(app).open(link_in(teacher))
    adapters["wlan0"] = "10.4.4.4"
    assert verdict(teacher) == WAITING


def test_a_new_class_gets_the_address_that_worked(app, teacher):
    Visitor(app).open(link_in(teacher, "#other-addresses"))
    assert link_in(teacher.create_class().projector(), "aside").startswith(DOCKER)


def test_a_class_that_exists_is_offered_the_address_that_worked(app, teacher):
    Visitor(app).open(link_in(teacher.create_class(), "#other-addresses"))
    assert link_in(teacher.act("#connection .primary").projector(), "aside").startswith(DOCKER)


@pytest.mark.parametrize(("seconds", "is_open"), [(5, False), (40, True)])
def test_the_causes_unfold_when_nothing_has_come(teacher, seconds, is_open):
    assert teacher.open(f"/check?since={time() - seconds}").has("#causes[open]") == is_open


@pytest.mark.parametrize(
    ("system", "words"),
    [("win32", "Windows Firewall"), ("darwin", "System Settings"), ("linux", "let other devices")],
)
def test_the_firewall_s_steps_are_this_system_s(teacher, monkeypatch, system, words):
    monkeypatch.setattr("app.web.replies.invitation.sys", type("sys", (), {"platform": system}))
    assert words in teacher.open("/teach").read("#firewall")


def test_the_last_resort_is_the_lesson_with_no_devices(teacher):
    teacher.open(teacher.page.select_one("#without-devices")["href"])
    teacher.press("form.card .primary", title="Year 9").note_class()
    assert teacher.totals()["pace"] == "unplugged"


def test_with_no_network_it_says_so_until_there_is_one(teacher, adapters):
    del adapters["docker0"]
    adapters["wlan0"] = "169.254.3.3"
    assert "on no network" in teacher.open("/teach").read("#connection .notice")
    assert not teacher.has(".qr")
    adapters["wlan0"] = "192.168.1.20"
    assert link_in(teacher.open("/check")).startswith(WI_FI)


def test_odd_marks_and_times_do_no_harm(teacher):
    for odd in ("x", "%00", "0" * 13, "٠" * 12):
        assert teacher.open(f"/check/{odd}").status == 404
        assert teacher.open(f"/check?since={odd}").status == 200

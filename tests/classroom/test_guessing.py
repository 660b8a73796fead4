"""Guessing is throttled, without shutting out a school that shares one address."""

from dataclasses import replace

import pytest

from app.web.limits.rates import Allowance, Limit
from tests.people import Teacher, Visitor


@pytest.fixture(autouse=True)
def _no_time_passes(monkeypatch):
    monkeypatch.setattr("app.web.limits.rates.monotonic", lambda: 1000)


def test_a_guesser_is_stopped_even_from_trying_the_right_code(app, teacher, visitor):
    assert [visitor.open("/join/K7M2XP").status for _ in range(11)] == [404] * 10 + [429]
    assert visitor.open(f"/join/{teacher.code}").status == 429
    assert Visitor(app).join(teacher.code).status == 200


def test_guessing_without_cookies_is_stopped_and_classmates_still_join(app, services, teacher):
    services.limits.wrong_codes = Limit(Allowance(10, 1), Allowance(5, 1))
    elsewhere = Teacher(app, address="10.9.9.9").create_class()
    assert [Visitor(app).open("/join/K7M2XP").status for _ in range(6)] == [404] * 5 + [429]
    assert Visitor(app).open(f"/join/{elsewhere.code}").status == 429
    assert Visitor(app).join(teacher.code).status == 200


@pytest.mark.parametrize("size", [35, pytest.param(1000, marks=pytest.mark.sweep)])
def test_a_school_joins_from_one_address_with_a_typo_each(app, services, teacher, size):
    app.config["WTF_CSRF_ENABLED"] = False  # Spares each student a page.
    for _ in range(size):
        student = Visitor(app)
        assert student.send("POST", "/join", data={"code": teacher.code[1:]}).status_code == 400
        assert student.send("POST", "/join", data={"code": teacher.code}).status_code == 302
    assert teacher.totals()["students"] == size
    for limit in (services.limits.wrong_codes, services.limits.newcomers, services.limits.posts):
        assert limit.per_address.at_once >= 1000


def test_the_teacher_password_guards_new_classes_and_cannot_be_guessed_quickly(app, services):
    services.settings = replace(services.settings, teacher_password="pïano")
    guesser = Visitor(app)
    assert guesser.post("/teach/rehearse").status == 400
    tries = [
        guesser.post("/teach", title="x", password=word).status for word in [*"abcde", "pïano"]
    ]
    assert tries == [400] * 5 + [429]
    assert "pïano" not in guesser.response.text

    teacher = Teacher(app).create_class(password="pïano")
    assert not teacher.open("/teach").has("#password")

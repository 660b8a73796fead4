"""A step that is one file and one template, with no edit to the app."""

import runpy
from dataclasses import replace

import pytest

from app.classroom import planning
from app.classroom.steps import STEPS
from tests.classroom.spoiler_sweep import Sweep
from tests.classroom.test_homework import hand_in
from tests.people import Teacher
from tests.processes import ROOT

FOLDER = ROOT / "tests/example_step"
REASON = "Most gold sides are on the card that is all gold."


@pytest.fixture(autouse=True)
def _cards(app, monkeypatch):
    folders = app.jinja_loader.searchpath
    monkeypatch.setattr(app.jinja_loader, "searchpath", [*folders, str(FOLDER)])
    runpy.run_path(FOLDER / "cards.py")
    yield
    del STEPS["cards"]
    planning._stored.cache_clear()


def test_it_is_offered_in_its_place_and_is_in_no_lesson_unasked(app):
    teacher = Teacher(app).open("/teach")
    offered = [box["value"] for box in teacher.page.select("[name=steps]")]
    assert offered[offered.index("cards") - 1 :][:3] == ["coins", "cards", "vote"]
    assert "cards" not in teacher.create_class().totals()["steps"]


def test_guided(app):
    teacher = Teacher(app).create_class(steps=["cards"])
    (student,) = teacher.students(1)
    assert REASON not in student.vote("card_back", "same").text
    assert "1 of 1 answered" in teacher.projector().text
    assert "The chance is 66.7%" in teacher.press("#next").text
    assert REASON in student.post("/lesson/answer", card_back="gold").text
    assert teacher.totals()["votes"]["card_back"] == {"same": 1}
    (row,) = teacher.export("students")
    assert row["card_back"] == "same"


def test_unplugged(app):
    teacher = Teacher(app).create_class(pace="unplugged", steps=["cards"])
    assert REASON not in teacher.projector().text
    teacher.press("#next", **{"card_back-gold": "9", "card_back-same": "21"})
    assert teacher.read(".bar.gold") == "✓ Gold 9 of 30 30.0%"
    assert REASON in teacher.text


def test_as_homework(app):
    teacher = Teacher(app).create_class(pace="free", steps=["cards"])
    (student,) = teacher.students(1)
    assert REASON not in student.text
    assert REASON in student.vote("card_back", "gold").text
    assert "You have finished" in hand_in(student).text
    assert "1 of 1 finished" in teacher.open(teacher.link).text


@pytest.mark.parametrize("pace", ["guided", "unplugged", "free"])
def test_in_a_rehearsal(app, pace):
    teacher = Teacher(app).rehearse(pace=pace, steps=["cards"])
    assert "of 30" in teacher.open(f"/class/{teacher.code}/summary").read(".bar.gold")
    assert "the answer is Gold" in teacher.open(f"/class/{teacher.code}/plan").text
    assert teacher.download(f"/class/{teacher.code}/class.xlsx").data


def test_the_sweep_covers_it_without_being_told(app):
    assert "card_back" in Sweep(app, planning.plan(STEPS)).tells
    sweep = Sweep(app, planning.plan(["coins", "cards"]))
    sweep.assert_guided_class_keeps_secrets()
    sweep.assert_homework_keeps_secrets()
    sweep.assert_slides_keep_secrets("unplugged")


def test_the_sweep_would_catch_it_giving_its_answer_away(app):
    asking, explaining = STEPS["cards"].slides
    leaking = replace(asking, screen=explaining.screen)
    STEPS["cards"] = replace(STEPS["cards"], slides=(leaking, explaining))
    with pytest.raises(AssertionError, match="cards_vote"):
        Sweep(app, planning.plan(["cards"])).assert_slides_keep_secrets("unplugged")

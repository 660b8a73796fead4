"""A topic that is only its two folders and a line in the list, with no edit to the app."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest

from app.lessons import TOPICS
from tests.chance import assert_near
from tests.lessons.example import cards
from tests.lessons.spoiler_sweep import Sweep
from tests.people import Teacher

pytestmark = pytest.mark.usefixtures("example_topic")

REASON = "Most red sides are on the red card."
TREE = [
    {"red": 20, "mixed": 20},
    {"red-red_top": 20, "red-white_top": 0, "mixed-red_top": 10, "mixed-white_top": 10},
    {"left": 30, "found": 20},
]


def create(app, **typed):
    teacher = Teacher(app).open("/teach").press("#topic-cards")
    return teacher.press("form.card .primary", title="Cards", **typed).note_class()


def hand_in(student):
    """Two right answers, worked out from the questions' own words, and one that counts cards."""
    mixed = re.findall(r"(\d+) are mixed", student.open("/lesson/questions").text)
    first, second, third = map(int, mixed)
    typed = [Fraction(2, 2 + first), Fraction(2, 2 + second), Fraction(1, 1 + third)]
    answers = {f"answer_{at}": str(chance) for at, chance in enumerate(typed, start=1)}
    assert "one of two cards" in student.text
    return student.post("/lesson/questions", explanation="Count sides.", **answers)


def test_it_is_offered_beside_the_doors_which_stay_the_default(app):
    teacher = Teacher(app).open("/teach")
    assert teacher.read("#topic [aria-current] strong") == "Doors"
    assert teacher.read("#topic-cards") == "Two cards What is on the back?"
    assert teacher.create_class().totals()["topic"] == "doors"
    assert create(app).totals()["steps"] == ["play", "tree", "ticket"]
    assert teacher.post("/teach", title="Cards", topic="cards", steps="why").status == 400


@pytest.mark.both_databases
def test_guided(app):
    teacher = create(app)
    (student,) = teacher.students(1)
    assert REASON not in student.vote("back", "same").text
    assert "1 of 1 answered" in teacher.projector().text

    teacher.show("play")
    student.open("/lesson").press("#try").press("#try")
    student.post(student.path, so_far=1)  # The second press, sent again, is not counted.
    assert student.read("#task").endswith("2 of 20 tries")
    assert "Finished 0 of 1" in teacher.projector().text
    assert REASON in teacher.projector("answer").text
    assert teacher.read(".bar.red") == f"{student.read('.bar.red')} ▲"
    assert "A red back: 2/3" in teacher.read("figcaption")

    teacher.show("tree")
    assert student.open("/lesson").press(".card .primary", red=30, mixed=10).status == 400
    for level in TREE:
        student.press(".card .primary", **level)
    assert "20 of 30, so the chance is 2/3" in student.text

    teacher.show("ticket")
    assert "Your score is 2 of 3" in hand_in(student).text
    assert teacher.projector("ticket_marks").read(".mistakes tbody th") == "Assumed equal chances"
    (row,) = teacher.export("students")
    assert (row["back"], int(row["backs_red"]) + int(row["backs_white"])) == ("same", 2)
    assert "stay_games" not in row
    assert not teacher.open(teacher.link).has("[href*='games.csv']")


def test_with_no_devices(app):
    teacher = create(app, pace="unplugged")
    teacher.projector().press("#next", **{"back-red": "9", "back-same": "21"})
    tallies = f"/class/{teacher.code}/tallies/play"
    assert "Fill in every box" in teacher.submit(tallies, **{"1-red": 13}).text
    teacher.submit(tallies, **{"1-red": 13, "1-white": 7})
    teacher.post(tallies, pasted="A white back\tA red back\n8\t12")
    assert teacher.projector("answer").read(".bar.red") == "A red back: 25 of 40 62.5% ▲"
    assert "We predicted: Red (9) · White (0) · No difference (21)" in teacher.text
    assert "Do it 20 times" in teacher.open(f"/class/{teacher.code}/cards").text


def test_as_homework(app):
    teacher = create(app, pace="free")
    (student,) = teacher.students(1)
    assert "Not yet" in student.open("/lesson/tree").text
    student.vote("back", "red").open(student.page.select_one("#step-play .to-do a")["href"])
    for _ in range(20):
        student.post("", headers={"X-Regions": "yes"})
    assert "20 of 20 tries" in student.text
    assert REASON in student.open("/lesson/results").text
    for level in TREE:
        student.open("/lesson/tree").press(".card .primary", **level)
    assert "You have finished" in hand_in(student).text
    assert "1 of 1 finished" in teacher.open(teacher.link).text


@pytest.mark.parametrize("pace", ["guided", "unplugged", "free"])
def test_a_rehearsal_really_plays_it_and_no_page_speaks_of_the_doors(app, pace):
    teacher = Teacher(app).post("/teach/rehearse", topic="cards", pace=pace).note_class()
    base = f"/class/{teacher.code}"
    red, tries = re.findall(r"\d+", teacher.open(f"{base}/summary").read(".bar.red"))[:2]
    assert int(tries) == (300 if pace == "unplugged" else 600)
    assert_near(int(red), int(tries), 2 / 3)
    assert teacher.download(f"{base}/class.xlsx").data

    paths = ["plan", "summary", "cards", "sheet/tree", "sheet/ticket", "tickets", "explanations"]
    pages = [teacher.open(teacher.link).read("main")]
    pages += [teacher.open(f"{base}/{path}").read("main") for path in paths]
    pages += [teacher.projector(slide).read("main") for slide in cards.TOPIC.preset().positions]
    assert not re.findall(r"(?i)\b(?:doors?|goats?|switching|coins?)\b", " ".join(pages))


def test_the_spoiler_sweep_would_catch_a_leak(app, monkeypatch):
    play = cards.TOPIC.step["play"]
    asking, *_, explaining = play.slides
    leaking = replace(play, slides=(replace(asking, screen=explaining.screen), explaining))
    monkeypatch.setitem(
        TOPICS, "cards", replace(cards.TOPIC, steps=(leaking, cards.TOPIC.step["ticket"]))
    )
    with pytest.raises(AssertionError, match="predict"):
        Sweep(app, TOPICS["cards"].preset()).assert_slides_keep_secrets("unplugged")

"""The lesson on false alarms."""

import re
from fractions import Fraction
from random import Random

import pytest

from app.classroom.model.tickets import EVIDENCE_IGNORED, REMEMBERED
from app.games.screening import THERE, YES, Screening
from app.lessons.alarms import TOPIC, ticket
from app.reading.chances import read_chance
from app.translations.languages import ENGLISH
from tests.chance import assert_near
from tests.games.test_screening import by_icepool, given
from tests.markup import parse, words
from tests.people import AHEAD, REGIONS, Teacher

SUBMIT = ".card .primary"
TREE = [
    {"there": 100, "not_there": 900},
    {"there-yes": 80, "there-no": 20, "not_there-yes": 180, "not_there-no": 720},
    {"left": 260, "found": 80},
]
RARE_TREE = [
    {"there": 10, "not_there": 990},
    {"there-yes": 8, "there-no": 2, "not_there-yes": 198, "not_there-no": 792},
    {"left": 206, "found": 8},
]
BET = {"turn": 1, "bet": "there"}


def create(app, **typed):
    return Teacher(app).create_class("alarms", **typed)


@pytest.fixture
def teacher(app):
    return create(app).show("play")


@pytest.fixture
def student(teacher):
    return teacher.students(1)[0]


def bet(student, times):
    """Bets on sick each time, and gives how often that was true."""
    truths = []
    for _ in range(times):
        truths.append("It was sick" in student.press("#bet-sick").read("#truth"))
        assert ("You won" in student.read("#truth")) == truths[-1]
        student.press("#continue")
    return sum(truths)


def test_it_takes_45_minutes_or_25_and_the_votes_have_computed_answers():
    assert [TOPIC.preset(it).minutes for it in ("full", "short")] == [45, 25]
    assert [it.right for it in TOPIC.questions.values()] == ["30", "5"]


@pytest.mark.both_databases
def test_the_class_s_table_holds_what_its_students_saw(teacher):
    true = sum(bet(student, 6) for student in teacher.students(2))
    assert f"{true} of 12" in teacher.projector("alarms").read(".bar.there")
    assert teacher.projector("table").read(".two-way .asked-for") == str(true)
    assert "Our bets on “sick”: 12 of 12" in teacher.text
    rows = teacher.export("students")
    assert [row["alarms"] for row in rows] == ["6", "6"]
    assert sum(int(row["goats_there_yes"]) for row in rows) == true


def test_no_page_shows_a_goat_s_health_before_the_bet_and_reloading_deals_no_other(student):
    for turn in range(1, 13):
        waiting = student.read("#goats")
        for path in ("?", f"?done={turn}", "?done=999&bet=there"):
            assert student.open(path).read("#goats") == waiting
            assert not student.has("#goats [src*=sick]")
        bet(student, 1)


@pytest.mark.both_databases
def test_the_reply_to_a_bet_carries_the_next_alarm_and_nothing_of_its_truth(student):
    reply = student.send("POST", "", AHEAD, data={"csrf_token": student.token, **BET}).text
    shown, ahead = map(parse, reply.split('<template id="ahead">'))
    assert shown.select("#truth .tint, #own table, #task")
    assert not shown.select("details, nav")
    assert words(ahead.find(id="goats")) == student.open(student.path).read("#goats")
    assert not ahead.select("#goats .goat-card:not(.unknown)")
    assert "<template" not in student.send("GET", "", AHEAD).text


def test_a_bet_that_is_sent_twice_too_soon_or_garbled_counts_once_at_most(teacher, student):
    for turn, choice in [(1, "there"), (1, "not_there"), (3, "there"), (2, "\0"), ("x", "there")]:
        assert student.post("/lesson/try/goats", REGIONS, turn=turn, bet=choice).status == 200
    assert student.read("#task").endswith("1 of 10 alarms")
    assert "Our bets on “sick”: 1 of 1" in teacher.projector("table").text


def test_as_homework_the_rare_tree_waits_for_its_vote(app):
    (student,) = create(app, pace="free").students(1)
    bet(student.vote("sick_guess", "80").open("/lesson/try/goats"), 10)
    assert student.read("h1") == "You have finished."
    assert "the goat is sick is 30.8%" in student.open("/lesson/results").text
    for level in TREE:
        student.open("/lesson/tree").press(SUBMIT, **level)
    assert "P(A | B) = 80/260 = 4/13" in student.text
    assert "Not yet" in student.open("/lesson/twist").text
    student.vote("rare_guess", "30")
    for level in RARE_TREE:
        student.open("/lesson/twist").press(SUBMIT, **level)
    assert "Bayes' rule" in student.text
    assert "Sick: 8 of 206" in student.read(".two-trees")
    assert "Gold behind 2: 100 of 150" in student.read(".two-trees")
    assert "5 of 6 steps done" in student.open("/lesson").text


def test_with_no_devices(app):
    teacher = create(app, pace="unplugged")
    assert len(teacher.open(f"/class/{teacher.code}/cards").page.select(".numbered-cards li")) == 10
    assert "1 goat in 100" not in teacher.open(f"/class/{teacher.code}/sheet/tree").text
    assert "1 goat in 100" in teacher.open(f"/class/{teacher.code}/sheet/twist").text
    assert (
        "over 100 goats"
        in teacher.post(f"/class/{teacher.code}/tallies/play", pasted="2 1 4 180").text
    )
    headings = (
        "Healthy: test says no\tHealthy: test says yes\tSick: test says no\tSick: test says yes"
    )
    teacher.post(
        f"/class/{teacher.code}/tallies/play", pasted=f"{headings}\n17\t5\t1\t2\n20\t4\t0\t1"
    )
    assert "3 of 12" in teacher.projector("alarms").read(".bar.there")


def rates_in(text):
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    if "%" in text:
        return Screening(*(Fraction(number, 100) for number in numbers))
    cases, there, found, false = numbers
    return Screening(Fraction(there, cases), Fraction(found, there), Fraction(false, cases - there))


def test_each_marked_answer_agrees_with_icepool_and_with_playing_its_words():
    rng = Random(0)
    for problem in {it: 0 for turn in range(7) for it in ticket.first_set(None, turn)}:
        text = ENGLISH.paragraph(problem.sentences)
        test, known, asked = rates_in(text), *((0, 1) if "rain" in text else (1, 0))
        by_dice = given(by_icepool(*test), known, asked)
        assert problem.exact == by_dice
        cases = [
            (it.truth == THERE, it.said == YES) for it in (test.draw(rng) for _ in range(3000))
        ]
        left = [case[asked] for case in cases if case[known]]
        assert_near(sum(left), len(left), problem.exact)


@pytest.mark.parametrize(
    ("problem", "typed", "mistake"),
    [
        (ticket.lamps(1000, 20, 18, 49), "18/67", None),
        (ticket.lamps(1000, 20, 18, 49), "90%", ticket.CONFUSED),
        (ticket.lamps(1000, 20, 18, 49), "18/1000", ticket.OUT_OF_ALL),
        (ticket.lamps(1000, 20, 18, 49), "4/13", REMEMBERED),
        (ticket.bags(5, 80, 40), "2/3", ticket.BASE_RATE_IGNORED),
        (ticket.bags(5, 80, 40), "60%", ticket.BASE_RATE_IGNORED),
        (ticket.bags(5, 80, 40), "5%", EVIDENCE_IGNORED),
        (ticket.days(100, 20, 15, 24), "15/20", None),
        (ticket.days(100, 20, 15, 24), "15/39", ticket.CONFUSED),
    ],
)
def test_a_wrong_answer_is_named(problem, typed, mistake):
    assert problem.mistake_in(read_chance(typed)) is mistake


def test_a_seat_keeps_its_questions_in_every_release():
    assert [str(it.exact) for it in ticket.first_set(None, 710)] == ["1/4", "1/9", "3/4"]

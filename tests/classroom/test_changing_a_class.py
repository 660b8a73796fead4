"""Whatever the teacher does to a class, it costs nobody their work."""

from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests.classroom.test_homework import hand_in, vote_on_everything
from tests.people import EVERY_STEP, Teacher, Visitor


@pytest.fixture
def teacher(app):
    return Teacher(app).create_class(steps=["predict", "play", "reveal", "why", "coins", "vote"])


def test_looking_ahead_before_setting_homework_ends_no_vote_that_nobody_was_asked(teacher):
    voter, silent = teacher.students(2)
    voter.vote("guess", "stay")
    teacher.show("coin_exact").show("minds").show("play").change_pace()
    for student in (voter, silent):
        ballots = {form["id"] for form in student.open("/lesson").page.select("form:has(.ballot)")}
        assert ballots == {"coin_guess", "final_guess", "transfer"}
        assert not student.has("#step-vote.done")


def test_going_back_reopens_a_vote_only_for_those_who_never_saw_it(teacher):
    voter, silent, removed = teacher.students(3)
    voter.vote("guess", "stay")
    teacher.act("#remove-3").show("exact").act("#remove-3")
    (late,) = teacher.students(1)
    teacher.show("predict")
    may_vote = [it.open("/lesson").has(".ballot") for it in (voter, silent, removed, late)]
    assert may_vote == [False, False, True, True]


@pytest.mark.both_databases
def test_a_change_of_pace_says_what_follows_and_offers_to_unlock(teacher, visitor):
    teacher.act("#lock").open(teacher.page.find(id="pace")["href"])
    assert "hand in the marked questions" in teacher.text
    assert teacher.totals()["pace"] == "guided"
    teacher.press("#confirm")
    assert visitor.join(teacher.code).has("#steps")
    assert "Nobody can hand in" in teacher.open(f"/class/{teacher.code}/pace").text


CHANGES_TO_RESULTS = {
    "guided": {"remove": {"seat": "1"}, "settings": {"pace": "free"}, "projector/reopen": {}},
    "unplugged": {
        "hands": {"guess-stay": "5"},
        "tallies/play": {"pasted": "10 3 10 7"},
        "strategies": {"strategies": "S\nW"},
    },
}


@pytest.mark.both_databases
@pytest.mark.parametrize("pace", CHANGES_TO_RESULTS)
def test_a_closed_class_refuses_what_would_change_its_results(app, pace):
    teacher = Teacher(app).rehearse(students=2, pace=pace, steps=["predict", "play", "strategy"])
    before = teacher.post(f"/class/{teacher.code}/settings", closed="yes").totals()
    assert not teacher.has("#pace, #remove-1")
    for path, fields in CHANGES_TO_RESULTS[pace].items():
        assert teacher.post(f"/class/{teacher.code}/{path}", **fields).status == 409, path
        assert "Reopen it first" in teacher.text
    assert teacher.totals() == before


@pytest.mark.both_databases
def test_a_finished_student_stays_finished_when_their_vote_is_reopened(teacher):
    voter, silent = teacher.students(2)
    voter.vote("guess", "stay")
    teacher.show("exact").change_pace()
    hand_in(vote_on_everything(silent))
    before = teacher.export("marks")
    teacher.change_pace().projector("predict").post(f"/class/{teacher.code}/projector/reopen")
    assert teacher.export("marks") == before


def test_marks_stay_in_sight_when_homework_is_guided_closed_or_left(app):
    teacher = Teacher(app).create_class(pace="free", steps=["predict", "play"])
    student, _ = teacher.students(2)
    hand_in(vote_on_everything(student))
    teacher.change_pace().show("play").open(teacher.link)
    assert "are handed in" in student.open("/lesson").read("#to-marks")
    assert "It is not even" in student.open("/lesson/marks").read("#marks")
    assert [cell.text for cell in teacher.page.select("td.score")] == ["3 of 3", "–"]
    assert teacher.has("[href*='marks.csv']")
    assert teacher.open(f"/class/{teacher.code}/student?seat=1").has(".marked")
    workbook = load_workbook(BytesIO(teacher.download(f"/class/{teacher.code}/class.xlsx").data))
    assert "Marks" in workbook.sheetnames
    for button in ("#close", "#remove-1"):
        teacher.act(button)
        assert "Your score is 3 of 3" in student.open("/lesson").read("#marks")
        teacher.act(button)


def test_a_lesson_shows_a_student_the_games_that_it_counts_after_a_reset(teacher):
    (student,) = teacher.show("play").students(1)
    score = student.play("stay", "switch").score
    assert student.press("#reset").score == {}
    teacher.show("exact")
    assert student.open("/lesson").score == score
    assert "Your own games, sorted" in student.open("/why").text


@pytest.mark.parametrize("pace", ["guided", "unplugged"])
def test_the_summary_has_the_vote_of_every_step(app, pace):
    teacher = Teacher(app).rehearse(students=2, pace=pace, steps=EVERY_STEP.names)
    cards = teacher.open(f"/class/{teacher.code}/summary").page.select(".card")
    with_votes = [card.h2.text for card in cards if "We predicted" in card.text]
    assert with_votes == ["100 doors", "Clueless host", "Coins"]


def test_the_workbook_has_the_called_out_strategies(app):
    room = Teacher(app).create_class(pace="unplugged", steps=["strategy"])
    room.submit(f"/class/{room.code}/strategies", strategies="=Ali: WWWW\nSSW")
    workbook = load_workbook(BytesIO(room.download(f"/class/{room.code}/class.xlsx").data))
    sheet = workbook["Called-out strategies"]
    assert [row[:3] for row in sheet.values][1:] == [("=Ali", "WWWW", 4), (None, "SSW", 3)]
    assert sheet["A2"].data_type == "s"


def test_the_class_list_s_headings_say_which_games_it_counts(app):
    teacher = Teacher(app).rehearse(students=1, steps=["play", "hundred", "clueless"])
    headings = [
        teacher.show(it).open(teacher.link).read("th.stay")
        for it in ("play", "hundred_play", "clueless_pool")
    ]
    assert headings == ["Wins staying", "Wins staying (100 doors)", "Wins staying (Clueless host)"]


@pytest.mark.both_databases
@pytest.mark.parametrize("pace", ["guided", "free"])
def test_a_class_can_start_asking_for_names_of_those_who_have_joined(app, pace):
    teacher = Teacher(app).create_class(pace=pace)
    (early,) = teacher.students(1)
    teacher.act("#ask_names")
    assert early.open("/lesson").read("h1") == "Your teacher asks who you are"
    assert early.press("form.card .primary", name="Zoë").path == "/lesson"
    assert Visitor(app).join(teacher.code).status == 400

    teacher.act("#ask_ids").act("#ask_names")
    assert early.open("/lesson").press("form.card .primary", student_id="007").path == "/lesson"
    assert [(it["real_name"], it["student_id"]) for it in teacher.export("students")] == [
        ("Zoë", "007")
    ]

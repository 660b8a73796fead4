import re

import pytest

from tests.markup import parse
from tests.people import REGIONS, SEVEN_STEPS, Teacher, Visitor, totals_seen_by, words


@pytest.fixture
def teacher(app):
    return Teacher(app).create_class(steps=SEVEN_STEPS.names)


@pytest.mark.slow
def test_students_are_sent_where_the_teacher_is_forward_or_back(teacher):
    (student,) = teacher.students(1)
    paths = []
    while teacher.has("#next:not([disabled])"):
        teacher.press("#next")
        paths.append(student.send("GET", "/lesson").location)
    assert [path for path in paths if path] == [
        *("/play", "/strategy", "/strategy", "/host", "/why", "/coins", "/coins", "/coins")
    ]
    teacher.act("#step-2")
    assert student.open("/lesson").path == "/play"


def test_a_round_in_progress_is_finished_before_following(teacher):
    (student,) = teacher.show("play").students(1)
    student.reach_the_choice()
    teacher.show("strategy")
    assert "Class has moved on" in student.decide("switch").read(".class-bar")
    assert student.press("#continue").path == "/strategy"
    assert teacher.totals()["switch"]["games"] == 1


def test_the_projector_keeps_the_split_back_until_the_teacher_shows_it(teacher):
    first, second, _ = teacher.students(3)
    first.vote("guess", "switch").vote("guess", "stay")
    second.vote("guess", "same")
    assert "2 of 3 answered" in teacher.projector("predict").text
    assert not teacher.has(".bar")
    assert teacher.projector("split").read(".bar.stay") == "Stay 1 of 2 50.0%"
    first.post("/lesson/answer", guess="switch")
    assert teacher.totals()["votes"]["guess"] == {"stay": 1, "same": 1}


def test_a_latecomer_is_offered_a_question_while_it_is_open(teacher):
    for slide, question, answer in (("play", "guess", "stay"), ("coin_play", "coin_guess", "prof")):
        (late,) = teacher.show(slide).students(1)
        page = late.path
        assert not late.press(f"#missed #{question}-{answer}").has("#missed")
        assert (late.path, teacher.totals()["votes"][question]) == (page, {answer: 1})
    assert not teacher.show("strategy").students(1)[0].has("#missed")


@pytest.mark.parametrize(("slide", "path"), [("doors", "/lesson"), ("play", "/play")])
def test_joining_leads_straight_to_the_step(teacher, visitor, slide, path):
    fields = {"csrf_token": visitor.token}
    assert visitor.send("POST", f"/join/{teacher.show(slide).code}", data=fields).location == path
    assert visitor.send("GET", path).status_code == 200
    assert not visitor.open(path).has(".moved-on")


def test_a_script_s_vote_is_answered_without_a_redirect(teacher):
    (early,), (late, later) = teacher.students(1), teacher.show("play").students(2)

    def vote(student, **fields):
        fields |= {"csrf_token": student.token, "guess": "stay"}
        return student.send("POST", "/lesson/answer", REGIONS, data=fields)

    assert words(parse(vote(late, missed="yes").text).find(id="missed")) == "You said Stay."
    teacher.show("predict")
    assert "You said Stay." in words(parse(vote(early).text).find(id="step"))
    assert vote(later, missed="yes").location == "/lesson"


def test_the_coins_shares_are_kept_back_while_their_vote_is_open(teacher):
    early, late = teacher.show("coin_play").students(2)
    early.submit("/coins", games="20", tosses="100")
    assert "Games of 100 tosses: 20" in teacher.projector().text
    assert "%" not in teacher.read("#slide")
    assert "%" in teacher.press("#next").read("#slide")
    assert not late.open("/lesson").has("#missed")


def test_after_a_slip_the_teacher_can_let_in_those_who_missed_the_vote(teacher):
    voter, slow = teacher.students(2)
    voter.vote("guess", "same")
    assert "1 student missed" in teacher.show("totals").projector("predict").text
    shown = slow.open("/lesson/state").text
    assert not teacher.press("#reopen").has("#reopen")
    assert slow.open("/lesson/state").text != shown
    slow.vote("guess", "stay")
    voter.post("/lesson/answer", guess="switch")
    assert teacher.totals()["votes"]["guess"] == {"same": 1, "stay": 1}


@pytest.mark.both_databases
def test_homework_asks_for_the_prediction_before_it_offers_a_race(app):
    (student,) = Teacher(app).create_class(pace="free", steps=SEVEN_STEPS.names).students(1)
    assert student.open("/coins").has("#missed #coin_guess")
    assert not student.open("/play").has("[name=games], #first-guess form")
    assert student.press("#missed #guess-same").open("/play").has("[name=games]")
    assert not student.has("#missed")


def test_no_race_gives_the_answer_away_before_the_teacher_does(teacher):
    (student,) = teacher.show("play").students(1)
    assert not student.open("/play").has("[name=games]")
    assert student.open("/play/race?games=100").read("h1") == "Not yet"
    teacher.show("exact")
    assert student.open("/play").press("[name=games]").has(".race")


def test_the_coin_task_fills_in_its_three_tournaments_and_counts_no_others(teacher):
    (student,) = teacher.show("coin_play").students(1)
    for games, tosses in (("1", "1"), ("100", "7"), ("100", "10"), ("100", "10")):
        student.submit("/coins", games=games, tosses=tosses)
    assert student.read("#task .counts") == "1 of 3 tournaments"
    assert student.read("#next-run") == "Next: 100 games of 1 toss"
    ran = [student.submit("/coins").json() for _ in range(2)]
    assert [(len(it["games"]), it["tosses"]) for it in ran] == [(100, 1), (100, 100)]
    assert student.has("#task .met")
    assert not student.has("#next-run")


def test_going_back_reopens_a_vote_only_until_its_answer_has_been_seen(teacher):
    voter, silent = teacher.students(2)
    voter.vote("guess", "same")
    teacher.show("split").show("predict")
    voter.vote("guess", "stay")
    teacher.show("totals").show("predict")
    for student in (voter, silent):
        assert not student.post("/lesson/answer", guess="switch").has("#guess button")
        student.post("/play/guess", guess="switch")
    assert teacher.totals()["votes"]["guess"] == {"stay": 1}


def test_looking_through_the_slides_beforehand_closes_nothing(teacher):
    (early,) = teacher.students(1)
    for slide in (*SEVEN_STEPS.positions, "predict"):
        teacher.show(slide)
    assert "Not yet" in early.open("/why").text
    early.vote("guess", "stay")
    assert teacher.totals()["votes"]["guess"] == {"stay": 1}


def test_a_guided_phone_shows_the_task_in_place_of_the_navigation(teacher):
    (student,) = teacher.show("play").students(1)
    student.play("stay", "stay", "switch").press("#reset")
    assert student.read(".task .counts") == "2 of 10 staying 1 of 10 switching"
    assert not student.has("nav")


@pytest.mark.parametrize(("step", "doors"), [("hundred", "100"), ("clueless", "3")])
def test_a_step_under_other_rules_is_predicted_played_and_pooled(app, step, doors):
    teacher = Teacher(app).create_class(steps=[step])
    (student,) = teacher.students(1)
    student.vote(f"{step}_guess", "same")
    teacher.act("#next")
    student.open("/lesson")
    while student.seen.total() < 3:
        if student.reach_the_choice().phase == "decide":
            student.decide("switch")
    shown = teacher.act("#next").projector()
    assert shown.score["switch"] == (3, student.seen["switch", True])
    assert "No difference (1)" in shown.text
    assert {game["doors"] for game in teacher.export("games")} == {doors}
    assert teacher.totals()["switch"]["games"] == 0


def test_resetting_a_score_loses_no_homework(app):
    (student,) = Teacher(app).create_class(pace="free").students(1)
    assert "1 of 10 staying" in student.play("stay").press("#reset").open("/lesson").text


def test_only_the_class_s_classic_games_by_hand_are_pooled(app, teacher):
    early = Visitor(app).play("stay")
    early.seen.clear()
    students = [early.join(teacher.code), *teacher.students(2)]
    for student in students:
        student.play("stay", "switch", "switch").press("#reset")
    seen = totals_seen_by(*students)

    students[0].submit("/strategy", strategy="SW", repeat="100")
    students[1].submit("/play/rules", doors="10").play("switch")
    Teacher(app).create_class().students(1)[0].play("stay")

    assert teacher.totals().items() >= seen.items()
    assert teacher.projector("totals").score == {
        choice: (tally["games"], tally["wins"]) for choice, tally in seen.items()
    }
    assert "1 other set of rules" in teacher.text
    games = teacher.export("games")
    assert [game["doors"] for game in games].count("3") == 9
    assert all((game["won"] == "yes") == (game["gold"] == game["final_pick"]) for game in games)


def test_tournaments_are_pooled_by_game_length(teacher):
    for student, tosses in zip(teacher.students(3), ("1", "100", "100"), strict=True):
        student.submit("/coins", games="20", tosses=tosses)
    short, long = teacher.projector("coin_exact").page.select(".length")
    assert re.fullmatch("1 toss per game. Prof .* exact chance is 50.0%.", words(short))
    assert re.fullmatch("100 tosses per game. Prof 100.0% .* exact chance is 99.7%.", words(long))
    assert "who won our 60 games" in teacher.text
    widths = [float(part["width"].rstrip("%")) for part in short.select("rect")]
    assert sum(widths) == pytest.approx(100)

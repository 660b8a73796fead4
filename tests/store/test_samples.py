import json
import sqlite3
from contextlib import closing
from datetime import timedelta

import jwt
import pytest
from sqlalchemy import MetaData, delete, insert, select, text

from app.games.rules import CLASSIC
from app.store import classes, host_rounds, platforms, runs, scores, tables
from app.store.location import FILE_NAME, database_at
from app.store.startup import upgrade_to
from tests.classroom.test_homework import hand_in
from tests.lms.people import Launcher, custom
from tests.lms.stand_in import TOOL_HOST
from tests.people import SEVEN_STEPS, Teacher, Visitor
from tests.processes import sweep, wait_for
from tests.store.build_sample import SAMPLES, observe

pytestmark = pytest.mark.slow

REVISIONS = sorted(dump.stem for dump in SAMPLES.glob("*.sql"))
USUAL = {"0001", "0006", "0010", REVISIONS[-1]}  # The released formats, and today's.


def assert_holds(now, then):
    """A later release may add keys and columns, but not lose or change any."""
    if isinstance(then, dict):
        for key in then:
            assert_holds(now[key], then[key])
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == then


@pytest.fixture
def restore(data_dir, database_url):
    """Loads a sample into SQLite, and from there into PostgreSQL if that is being tested."""

    def load(revision, *changes):
        data_dir.mkdir()
        with closing(sqlite3.connect(data_dir / FILE_NAME)) as connection:
            dump = (SAMPLES / f"{revision}.sql").read_text("utf-8")
            connection.executescript(";".join([dump, *changes]))
        if database_url:
            copy(database_at(data_dir, None), database_at(data_dir, database_url), revision)

    return load


def copy(source, target, revision):
    with closing(source), closing(target), target.engine.connect() as connection:
        upgrade_to(revision, connection)
        schema = MetaData()
        schema.reflect(connection, only=lambda name, _: name != "alembic_version")
        for table in schema.sorted_tables:
            connection.execute(delete(table))  # Triggers may have filled it.
            if rows := source.all(select(table)):
                connection.execute(insert(table), [row._asdict() for row in rows])


@pytest.mark.both_databases
@pytest.mark.parametrize("revision", [it if it in USUAL else sweep(it) for it in REVISIONS])
def test_every_stored_format_opens_whole(revision, restore, make_app):
    restore(revision)
    sample = json.loads((SAMPLES / f"{revision}.json").read_text("utf-8"))
    app = make_app()
    app.permanent_session_lifetime = timedelta(days=36_500)  # The sample's cookies only age.
    assert_holds(observe(app, **sample["keys"]), sample["seen"])


@pytest.mark.parametrize("revision", ["0001", sweep("0006"), sweep("0010")])
def test_a_released_class_goes_on_to_a_check_with_its_students(revision, restore, make_app):
    restore(revision)
    app, keys = make_app(), json.loads((SAMPLES / f"{revision}.json").read_text("utf-8"))["keys"]
    app.permanent_session_lifetime = timedelta(days=36_500)
    student = Visitor(app)
    student.client.set_cookie("session", keys["cookies"][0], domain="lan.test")
    check = Teacher(app).open(keys["teacher_link"]).note_class().next_lesson(steps=["ticket"])
    hand_in(student.join(check.code))
    scores = {row["real_name"]: row["score_2"] for row in check.export("progress")}
    assert scores == {"Zoë": "3", "'=1+1": ""}


@pytest.mark.both_databases
@pytest.mark.parametrize("revision", [it for it in REVISIONS if it >= "0015"])
def test_a_launch_finds_its_stored_class_seat_and_mark(revision, restore, make_app, lms):
    restore(revision)
    app, course = (
        make_app(),
        json.loads((SAMPLES / f"{revision}.json").read_text("utf-8"))["course"],
    )
    app.permanent_session_lifetime = timedelta(days=36_500)
    services, student = app.extensions["switch_or_stay"], Launcher(app, lms)
    platforms.remove(services.db, lms.platform)  # The stand-in has another port now.
    platforms.add(services.db, lms.platform)
    lms.tool_key = lambda: jwt.PyJWK(services.own_key.public)
    student.client.set_cookie("session", course["cookie"], domain=TOOL_HOST)
    assert (
        student.nickname
        == Launcher(app, lms).launch("ana", custom={}).nickname
        == course["nickname"]
    )
    teacher = Launcher(app, lms).teach(custom=custom(explanations="yes"))
    assert (len(teacher.page.select(".lesson-list li")), teacher.has("#how-read")) == (2, False)
    teacher.post(f"{teacher.link}/explanations", seat=2, points=1)
    wait_for(lambda: lms.marks() == {"ana": (3, 5)}, seconds=30)


def test_a_score_that_was_reset_in_format_0001_stays_reset(restore, make_app):
    restore("0001", "UPDATE rounds SET cleared = 1 WHERE choice IS NOT NULL")
    played = scores.since_reset(make_app().extensions["switch_or_stay"].db, 1, CLASSIC)
    assert (played.score.tally().games, played.whole.tally().games) == (0, 3)


@pytest.mark.both_databases
def test_format_0001_s_hosting_is_counted_and_a_stray_round_is_dropped(restore, make_app):
    restore(
        "0001",
        "INSERT INTO host_rounds SELECT 1, column1, 1, 2, 3, column2, '2026-01-01 00:00:00.000000'"
        " FROM (VALUES (1, 1), (2, 0), (3, 1))",
        "INSERT INTO rounds (player_id, number, rules, gold, phase, opened, cleared, played_at)"
        " VALUES (1, 0, '3-1-classic', 1, 'pick', '', 0, '2026-01-01 00:00:00.000000')",
    )
    db = make_app().extensions["switch_or_stay"].db
    assert host_rounds.so_far(db, 1) == (3, 2)
    unfinished = select(tables.rounds.c.phase).filter_by(player_id=1, choice=None)
    assert db.all(unfinished) == [("decide",)]


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("slide", "page", "is_explained"),
    [
        sweep("predict", "/lesson", False),
        sweep("play", "/play", False),
        ("coin_play", "/coins", True),
    ],
)
def test_a_class_of_format_0001_carries_on_in_mid_lesson(
    restore, make_app, slide, page, is_explained
):
    restore("0001", f"UPDATE classes SET slide = '{slide}'")
    keys = json.loads((SAMPLES / "0001.json").read_text("utf-8"))["keys"]
    app = make_app()
    app.permanent_session_lifetime = timedelta(days=36_500)
    teacher, student = Teacher(app).open(keys["teacher_link"]).note_class(), Visitor(app)
    student.client.set_cookie("session", keys["cookies"][0], domain="lan.test")
    assert teacher.read(".script strong") == f"{SEVEN_STEPS.positions[slide].slide.label}:"
    assert student.open("/lesson").path == page
    assert ("2/3" in student.open("/why").text) == is_explained

    teacher.show("predict")
    student.post("/lesson/answer", guess="switch")
    assert teacher.totals()["votes"]["guess"] == {"same" if is_explained else "switch": 1}


@pytest.mark.both_databases
@pytest.mark.parametrize(("is_closed", "seen"), [sweep(0, "Not seen yet"), (1, "Seen")])
def test_format_0010_s_guided_students_saw_the_result_if_it_closed_their_guess(
    restore, make_app, is_closed, seen
):
    restore(
        "0010",
        "UPDATE classes SET pace = 'free' WHERE id = 1",
        "DELETE FROM answers WHERE question = 'looked'",
        f"UPDATE answers SET is_closed = {is_closed} WHERE question = 'guess'",
    )
    app, keys = make_app(), json.loads((SAMPLES / "0010.json").read_text("utf-8"))["keys"]
    app.permanent_session_lifetime = timedelta(days=36_500)
    student = Visitor(app)
    student.client.set_cookie("session", keys["cookies"][0], domain="lan.test")
    assert student.open("/lesson").read("#step-reveal .counts") == seen


def test_today_s_format_has_a_sample(db):
    (revision,) = db.first(text("SELECT version_num FROM alembic_version"))
    assert (SAMPLES / f"{revision}.sql").exists()


def test_a_replay_that_format_0006_stored_keeps_its_numbers(restore, make_app):
    restore("0006")
    keys = json.loads((SAMPLES / "0006.json").read_text("utf-8"))["keys"]
    app = make_app()
    teacher = Teacher(app).open(keys["other_classes"][1]).note_class()
    db = app.extensions["switch_or_stay"].db
    for tally in runs.latest_comparison(db, classes.by_code(db, teacher.code).id).tallies:
        assert f"{tally.wins:,} of 2,000" in teacher.projector().speak("en").read("tbody")


@pytest.mark.both_databases
@pytest.mark.parametrize(("more_runs", "done"), [sweep(1, 0), (2, 3)])
def test_any_three_tournaments_of_format_0006_still_meet_the_task(
    restore, make_app, more_runs, done
):
    columns = ", ".join(it.name for it in tables.coin_runs.c if it.name != "id")
    again = "INSERT INTO coin_runs (id, {0}) SELECT id || {1}, {0} FROM coin_runs LIMIT 1"
    copies = (again.format(columns, at) for at in range(more_runs))
    restore("0006", "UPDATE classes SET slide = 'coin_play' WHERE id = 1", *copies)
    app, keys = make_app(), json.loads((SAMPLES / "0006.json").read_text("utf-8"))["keys"]
    app.permanent_session_lifetime = timedelta(days=36_500)
    student = Visitor(app)
    student.client.set_cookie("session", keys["cookies"][1], domain="lan.test")
    assert student.open("/lesson").read("#task .counts") == f"{done} of 3 tournaments"


@pytest.mark.both_databases
def test_names_and_ids_of_format_0006_are_sorted_and_flagged_like_new_ones(restore, make_app):
    change = (
        "UPDATE players SET real_name = '{}', student_id = '{}' WHERE class_id = 1 AND seat = {}"
    )
    restore("0006", change.format("Eva", "7", 1), change.format("Émile", "007", 2))
    keys = json.loads((SAMPLES / "0006.json").read_text("utf-8"))["keys"]
    rows = Teacher(make_app()).open(keys["teacher_link"]).page.select("#roster th:has(.flag)")
    assert [row.a.text for row in rows] == ["Émile", "Eva"]


@pytest.mark.parametrize(
    ("headings", "lms"),
    [
        (["First name", "Last name", "ID number", "Email address"], "moodle"),
        sweep(["Last Name", "First Name", "OrgDefinedId", "Username"], "brightspace"),
        sweep(["First name", "Last name", "Student ID", "Email"], "other"),
    ],
)
def test_a_list_of_format_0010_learns_where_its_marks_are_going(restore, make_app, headings, lms):
    detail = {"headings": headings, "names": [0, 1], "ids": [2, 3], "rows": [[*"abcd"]]}
    stored = json.dumps(detail | {"has_points_row": False})
    restore("0010", f"UPDATE gradebooks SET detail = '{stored}'")
    (row,) = make_app().extensions["switch_or_stay"].db.all(select(tables.gradebooks))
    assert row.detail["lms"] == lms


@pytest.mark.both_databases
def test_ids_of_format_0010_lose_their_decoration(restore, make_app):
    restore("0010", "UPDATE players SET student_id = '#7123', plain_id = '#7123' WHERE id = 1")
    db = make_app().extensions["switch_or_stay"].db
    assert db.first(select(tables.players.c.plain_id).filter_by(id=1)) == ("7123",)


@pytest.mark.both_databases
def test_a_seat_that_was_set_aside_in_format_0010_stays_so(restore, make_app):
    restore("0010", "UPDATE rulings SET listed_as = '' WHERE listed_as IS NOT NULL")
    (link,) = json.loads((SAMPLES / "0010.json").read_text("utf-8"))["keys"]["graded"]
    teacher = Teacher(make_app()).open(link).note_class()
    assert "none of your students" in teacher.open(f"/class/{teacher.code}/gradebook").text


def test_an_answer_of_format_0010_is_asked_again_if_the_student_has_since_become_another(
    restore, make_app
):
    renamed = "real_name = 'Ty Voss', student_id = '7123' WHERE student_id = 'oops'"
    restore("0010", f"UPDATE players SET {renamed}")
    (link,) = json.loads((SAMPLES / "0010.json").read_text("utf-8"))["keys"]["graded"]
    teacher = Teacher(make_app()).open(link).note_class()
    assert "You answered this before" in teacher.open(f"/class/{teacher.code}/gradebook").text

"""Each move, page and poll runs at most so many SQL statements, however large the class."""

import pytest
from sqlalchemy import event, update

from app.lessons import TOPICS
from app.store import tables
from tests.people import EVERY_STEP, REGIONS, Teacher, Visitor

MOVE = 2  # Read the player with their class and round, and write.
LAST_MOVE = 5  # Also the score, the last rounds and the answers.
EXPERIMENT = 8  # A move in one request, with its regions and the count of the task.
POLL = 2
PAGE = 5
SLIDE = 7
CONTROL_PAGE = 8


@pytest.fixture
def statements(db):
    """Gives those that one request runs. It follows no redirect."""
    run = []
    event.listen(db.engine, "before_cursor_execute", lambda *call: run.append(call[2]))

    def of(visitor, path, headers=(), **fields):
        data = {"csrf_token": visitor.token, **fields} if fields else None
        run.clear()
        assert visitor.send("POST" if fields else "GET", path, headers, data=data).status_code < 400
        return list(run)

    return of


@pytest.fixture(params=["alone", "guided", "free", "next lesson"])
def player(request, app):
    """One who has finished a round, and has the theory showing if they may."""
    visitor = Visitor(app)
    if request.param == "next lesson":
        first = Teacher(app).create_class(ask_names="y")
        later = first.next_lesson(steps=EVERY_STEP.names).show("play")
        visitor.join(first.code, name="Ana").join(later.code)
    elif request.param != "alone":
        visitor.join(
            Teacher(app).create_class(pace=request.param, steps=EVERY_STEP.names).show("play").code
        )
    return visitor.post("/play/theory", show="yes").play("stay")


@pytest.mark.parametrize("headers", [REGIONS, {}], ids=["scripts", "plain"])
def test_moves(player, statements, headers):
    for move in ("next", "pick", "reveal", "decide"):
        run = statements(player, f"/play/{move}", headers, door=1)
        assert MOVE <= len(run) <= (LAST_MOVE if headers and move == "decide" else MOVE), move
        assert sum("FROM scores" in statement for statement in run) <= 1
        player.open("/play")
    goat = player.open("/host").page.select_one('.door[aria-label$="a goat"]')["value"]
    assert len(statements(player, "/host", headers, door=goat)) <= LAST_MOVE
    assert len(statements(player, "/coins/flip", headers, flip="")) <= MOVE + 1


@pytest.mark.slow
def test_a_player_s_pages_and_poll(player, statements):
    runs = {"strategy": {"strategy": "SW"}, "coins": {"games": 1, "tosses": 1}}
    paths = [player.post(f"/{kind}", **fields).path for kind, fields in runs.items()]
    paths += ["/", "/play", "/play/rules", "/strategy", "/compare", "/coins", "/host", "/why"]
    for path in (*paths, "/lesson", "/join"):
        assert len(statements(player, path)) <= PAGE, path
    for path in ("/lesson/state", "/lesson/questions/news"):
        assert len(statements(player, path)) <= POLL


@pytest.mark.slow
@pytest.mark.both_databases
@pytest.mark.parametrize("pace", ["guided", "unplugged", "free"])
def test_the_teacher_s_pages_and_polls(app, db, statements, pace):
    teacher = Teacher(app).rehearse(students=10, pace=pace, steps=EVERY_STEP.names)
    base = f"/class/{teacher.code}"
    db.change(update(tables.players).values(student_id="7", plain_id="7"))
    for path in (teacher.link, f"{base}/live"):
        assert len(statements(teacher, path)) <= CONTROL_PAGE, path
    assert len(statements(teacher, "/check")) <= POLL
    for slide in EVERY_STEP.positions:
        teacher.show(slide)
        assert len(statements(teacher, f"{base}/projector/live")) <= SLIDE, slide


@pytest.mark.slow
def test_a_guided_student_s_page_and_poll_on_every_slide(app, statements):
    teacher = Teacher(app).create_class(steps=EVERY_STEP.names)
    (student,) = teacher.students(1)
    for slide in EVERY_STEP.positions:
        teacher.show(slide)
        assert len(statements(student, "/lesson/state")) <= POLL, slide
        assert len(statements(student, "/lesson")) <= PAGE + 2, slide  # It may change the rules.
        assert len(statements(student, student.open("/lesson").path)) <= PAGE, slide


def test_the_tour(visitor, statements):
    visitor.open("/tour").press(".ballot .same")
    assert len(statements(visitor, "?phase=pick", round=1, door=1)) == MOVE
    for stop in ("", "/play/1", "/evidence", "/tree", "/question", "/answer"):
        assert len(statements(visitor, f"/tour/doors{stop}")) <= PAGE, stop


@pytest.mark.parametrize(
    ("topic", "moves"),
    [
        ("luck", [{"flips": "HT" * 25}, {"times": 10}]),
        ("alarms", [{"turn": 1, "bet": "there"}]),
    ],
)
def test_the_other_lessons(app, statements, topic, moves):
    teacher = Teacher(app).post("/teach", title="Year 9", topic=topic).note_class().show("play")
    (student,) = teacher.students(1)
    for fields in moves:
        assert len(statements(student, student.path, REGIONS, **fields)) <= EXPERIMENT
    for slide in TOPICS[topic].preset().positions:
        teacher.show(slide)
        assert len(statements(student, "/lesson/state")) <= POLL, slide
        assert len(statements(teacher, f"/class/{teacher.code}/projector/live")) <= SLIDE, slide

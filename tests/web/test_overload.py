"""With too much to do, the server serves teachers, then students, and asks the rest to wait."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event

from app.store import players
from app.web.limits import admission
from app.web.limits.admission import Line, OverloadError, Rank
from tests.people import REGIONS, Teacher, Visitor
from tests.processes import wait_for


class Doorkeeper:
    """Stands in for the line. It notes each request's rank, and refuses all while it is full."""

    def __init__(self):
        self.is_full, self.rank, self._line = False, None, Line()

    def turn(self, rank):
        self.rank = rank
        if self.is_full:
            raise OverloadError
        return self._line.turn(rank)


@pytest.fixture
def door(services):
    services.line = Doorkeeper()
    return services.line


@pytest.fixture
def line(monkeypatch):
    """It runs one request at a time, for as long as that likes."""
    monkeypatch.setattr(admission, "STUCK_SECONDS", 30)
    return Line(at_once=1)


def test_the_line_serves_by_rank_and_then_by_arrival(line):
    served, arriving = [], [*reversed(Rank)] * 2

    def ask(number):
        with line.turn(arriving[number]):
            served.append(number)

    with ThreadPoolExecutor(len(arriving)) as threads, line.turn(Rank.NEWCOMER):
        for number in range(len(arriving)):
            threads.submit(ask, number)
            wait_for(lambda number=number: len(line) > number, seconds=30)
    assert served == [4, 9, 3, 8, 2, 7, 1, 6, 0, 5]


def test_a_long_line_refuses_a_newcomer_at_once_and_still_takes_a_teacher(line, monkeypatch):
    monkeypatch.setattr(Rank.NEWCOMER, "longest_line", 1)

    def ask(rank):
        with line.turn(rank):
            return rank

    with ThreadPoolExecutor(2) as threads, line.turn(Rank.NEWCOMER):
        student = threads.submit(ask, Rank.STUDENT_MOVE)
        wait_for(lambda: len(line) == 1, seconds=30)
        with pytest.raises(OverloadError):
            ask(Rank.NEWCOMER)
        teacher = threads.submit(ask, Rank.TEACHER)
        wait_for(lambda: len(line) == 2, seconds=30)
    assert (student.result(), teacher.result()) == (Rank.STUDENT_MOVE, Rank.TEACHER)
    assert ask(Rank.NEWCOMER)


def test_one_who_waits_too_long_is_refused_and_leaves_the_line(monkeypatch):
    monkeypatch.setattr(Rank.NEWCOMER, "longest_wait", 0)
    with pytest.raises(OverloadError), (line := Line(at_once=0)).turn(Rank.NEWCOMER):
        pass
    assert len(line) == 0


def test_a_request_that_is_stuck_does_not_hold_up_the_line():
    line = Line(at_once=1)
    with line.turn(Rank.TEACHER), line.turn(Rank.NEWCOMER):
        assert len(line) == 0


def test_slow_requests_keep_their_turns_while_the_line_moves(monkeypatch):
    """Or a slow database would be given ever more of them."""
    clock, line = [0.0], Line(at_once=2)
    monkeypatch.setattr(admission, "monotonic", lambda: clock[0])
    with line.turn(Rank.NEWCOMER):
        for _ in range(10):
            clock[0] += admission.STUCK_SECONDS / 2
            with line.turn(Rank.NEWCOMER):
                assert len(line._running) == 2


def test_a_large_job_waits_in_the_queue_and_not_in_the_line(app, services, line, visitor):
    services.line = line
    runner = Visitor(app).open("/coins")
    with ThreadPoolExecutor(1) as threads, services.queue.hold("someone else"):
        run = threads.submit(runner.press, "form.card .primary", games="5000")
        wait_for(lambda: len(services.queue._line) == 2, seconds=30)
        assert (line._running, visitor.open("/play").status) == (set(), 200)
    assert run.result().status == 200


def test_every_turn_ends_with_its_request(services, line, visitor):
    services.line = line
    visitor.play("stay").open("/nowhere").request("POST", "/play/pick")
    assert not line._running


def test_who_comes_first(app, teacher, door):
    def rank(person, path, headers=()):
        person.send("GET", path, headers)
        return door.rank

    (student,), stranger = teacher.show("play").students(1), Visitor(app)
    screen = Visitor(app).open(teacher.open(teacher.link).page.find(id="projector-link")["value"])
    live = f"/class/{teacher.code}/projector/live"
    assert {rank(teacher, live), rank(screen, live)} == {Rank.TEACHER}
    assert {rank(Visitor(app), it) for it in (teacher.link, "/teach", "/healthz")} == {Rank.TEACHER}
    assert rank(student, "/play") is Rank.STUDENT_PAGE
    assert rank(student, "/play/race", REGIONS) is Rank.STUDENT_MOVE
    assert rank(student, "/lesson/state") is Rank.STUDENT_POLL
    assert {rank(stranger, it) for it in ("/play", f"/join/{teacher.code}", live)} == {
        Rank.NEWCOMER
    }


def test_a_refused_script_gets_only_a_status_and_the_database_is_not_asked(teacher, door, db):
    (student,) = teacher.show("play").students(1)
    fields = {"csrf_token": student.token, "as": student.page.body["data-as"], "door": 1}
    door.is_full, statements = True, []
    event.listen(db.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    replies = [
        student.send("POST", "/play/pick", REGIONS, data=fields),
        student.send("GET", f"/lesson/state?as={fields['as']}"),
    ]
    assert (student.open("/play").read("h1"), statements) == ("Please wait a moment", [])
    assert {(it.status_code, it.headers["Retry-After"], it.text) for it in replies} == {
        (503, "2", "")
    }


def test_waiting_pages_load_again_by_themselves_at_different_times(teacher, visitor, door):
    door.is_full = True
    waits = [visitor.open(f"/join/{teacher.code}").response.headers for _ in range(30)]
    assert visitor.status == 503
    assert all(it["Refresh"] == it["Retry-After"] and int(it["Refresh"]) < 10 for it in waits)
    assert len({it["Refresh"] for it in waits}) > 1


def test_a_newcomer_s_form_waits_whole_and_takes_one_seat(app, visitor, door, db):
    teacher = Teacher(app).create_class(ask_names="y")
    visitor.open(f"/join/{teacher.code}")
    door.is_full = True
    assert visitor.press("#join", name="<b>Zoé</b>").press("#again").status == 503
    assert "Refresh" not in visitor.response.headers
    door.is_full = False
    assert visitor.press("#again").path == "/lesson"
    assert [it.real_name for it in players.students(db, 1)] == ["<b>Zoé</b>"]


def test_the_waiting_page_lends_no_token_to_another_site_s_form(visitor, door):
    assert visitor.token
    door.is_full = True
    visitor.request("POST", "/play/pick", data={"door": 1})
    door.is_full = False
    assert visitor.press("#again").status == 400


def test_no_waiting_page_holds_a_password(visitor, door):
    assert visitor.token
    door.is_full = True
    assert "sesame" not in visitor.post("/teach", password="sesame").response.text
    assert (visitor.status, visitor.response.headers["Retry-After"]) == (503, "2")

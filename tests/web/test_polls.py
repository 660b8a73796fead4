"""A poll that finds nothing new is answered with 304, and none that would differ is."""

import pytest
from flask import request_started
from sqlalchemy import event, update

from app.store import tables
from tests.people import EVERY_STEP, HOMEWORK, Teacher, Visitor

STATE, NEWS = "/lesson/state?", "/lesson/questions/news?attempt=1&"


class Poller:
    """Keeps its last reply, as an open page does."""

    def __init__(self, student, path):
        self.student, self.address = student, f"{path}as={student.page.body['data-as']}"
        self.known = student.send("GET", self.address)

    def ask(self):
        """Gives the status, once what the page now believes has been checked against the truth."""
        tag = {"If-None-Match": self.known.headers.get("ETag", "")}
        reply, truth = (self.student.send("GET", self.address, it) for it in (tag, {}))
        self.known = self.known if reply.status_code == 304 else reply
        assert self.known.status_code == truth.status_code
        if truth.status_code == 200:
            assert self.known.text == truth.text
            assert self.known.content_language == truth.content_language
        return reply.status_code


@pytest.mark.both_databases
@pytest.mark.parametrize("path", [STATE, NEWS])
def test_nothing_new_costs_one_statement_and_none_of_flask(app, teacher, db, path):
    (student,) = teacher.students(1)
    poller, work = Poller(student.vote("guess", "stay"), path), []
    teacher.students(1)[0].vote("guess", "same")
    event.listen(db.engine, "before_cursor_execute", lambda *_: work.append("statement"))
    with request_started.connected_to(lambda _: work.append("request"), app):
        weakened = {"If-None-Match": f"W/{poller.known.headers['ETag']}"}  # As nginx does.
        assert student.send("GET", poller.address, weakened).status_code == 304
    assert work == ["statement"]


@pytest.mark.parametrize("path", [STATE, NEWS])
def test_every_slide_is_heard_of(app, path):
    teacher = Teacher(app).create_class(steps=EVERY_STEP.names)
    poller = Poller(teacher.students(1)[0], path)
    for slide in list(EVERY_STEP.positions)[1:]:
        teacher.show(slide)
        assert (poller.ask(), poller.ask()) == (200, 304)


def vote_again(teacher, student):
    teacher.students(1)[0].vote("guess", "same")
    teacher.show("predict").show("totals").projector("predict")
    yield
    teacher.press("#reopen")


def remove(teacher, student):
    yield
    teacher.act("#remove-1")


def close(teacher, student):
    yield
    teacher.act("#close")


def delete(teacher, student):
    yield
    teacher.open(f"/class/{teacher.code}/delete").press(".danger")


def leave(teacher, student):
    yield
    student.post("/lesson/leave")


def move_the_seat(teacher, student):
    code = student.post("/lesson/seat-code").read(".class-code")
    yield
    Visitor(student.client.application).post("/join", code=code)


def choose_a_language(teacher, student):
    yield
    student.post("/language", language="fr")


def clear_the_cookies(teacher, student):
    yield
    student.client._cookies.clear()


@pytest.mark.parametrize("path", [STATE, NEWS])
@pytest.mark.parametrize(
    "change",
    [vote_again, remove, close, delete, leave, move_the_seat, choose_a_language, clear_the_cookies],
)
def test_whatever_happens_to_the_seat_is_heard_of(teacher, path, change):
    (student,) = teacher.students(1)
    next(steps := change(teacher, student))
    poller = Poller(student, path)
    assert poller.ask() == 304
    next(steps, None)
    assert poller.ask() != 304


def test_a_hand_in_from_another_tab_is_heard_of(app):
    (student,) = Teacher(app).create_class(**HOMEWORK).students(1)
    poller = Poller(student, NEWS)
    student.post("/lesson/questions", answer_1="1", answer_2="1", answer_3="1", explanation="So.")
    assert (poller.ask(), "already handed in" in poller.known.text) == (200, True)


@pytest.mark.parametrize("path", [STATE, NEWS])
def test_a_stranger_s_poll_does_not_tell_whether_a_code_is_right(teacher, visitor, path):
    teacher.students(1)
    right, wrong = (visitor.send("GET", f"{path}as={it}-1") for it in (teacher.code, "222222"))
    assert right.status_code == wrong.status_code
    assert not {"ETag", "X-Poll-Seconds"} & set(right.headers.keys())


def test_pages_are_told_to_ask_less_often_as_the_class_grows(teacher, db):
    student, _ = teacher.students(2)
    poller = Poller(student, STATE)
    assert poller.known.headers["X-Poll-Seconds"] == "0"
    db.change(update(tables.players).filter_by(seat=2).values(seat=2000))
    assert (poller.ask(), poller.known.headers["X-Poll-Seconds"]) == (200, "8")

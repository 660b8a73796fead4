"""Hypothesis leads a class through random changes, while its students vote, play and hand in."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.classroom.marks import homework
from app.classroom.model.tickets import ANSWER_NAMES
from app.classroom.people.participant import Participant
from app.exports import class_data
from app.games.rules import CLASSIC
from app.lessons import TOPICS, class_by_code
from app.store import answers, scores
from tests.people import Teacher, Visitor, plan

pytestmark = pytest.mark.slow

LESSON = plan(["predict", "play", "reveal", "coins", "vote"])
TEACHER = ["next", "back", "look ahead", "pace", "close", "reopen", "remove", "restore", "let in"]
STUDENT = ["vote", "play", "reset", "hand in", "join"]
MOVES = st.lists(
    st.tuples(st.sampled_from(TEACHER + STUDENT), st.integers(0, 99)), min_size=10, max_size=25
)


def send(person, path, **fields):
    reply = person.send("POST", path, data={"csrf_token": person.token, **fields})
    assert reply.status_code < 500


class Room:
    def __init__(self, app, db):
        self.app, self.db = app, db
        self.teacher = Teacher(app).create_class(steps=LESSON.names)
        self.students, self.shown, self.had = [], set(), {}
        self.join()
        self.join()

    @property
    def klass(self):
        return class_by_code(self.db, self.teacher.code)

    def join(self):
        student = Visitor(self.app)
        send(student, f"/join/{self.teacher.code}")
        session = self.app.session_interface.get_signing_serializer(self.app)
        student.browser = session.loads(student.cookie.value)["browser"]
        if self.find(student).student:
            self.students.append(student)

    def find(self, student):
        return Participant(self.db, student.browser, self.teacher.code, TOPICS)

    def lead(self, move, number):
        at, seat = self.klass.position, 1 + number % len(self.students)
        path, fields = {
            "next": ("slide", {"slide": (at.next or at.slide).name}),
            "back": ("slide", {"slide": (at.previous or at.slide).name}),
            "look ahead": (
                "slide",
                {"slide": LESSON.slides[number % len(LESSON.slides)].name},
            ),
            "pace": ("settings", {"pace": self.klass.pace.alternative.name}),
            "close": ("settings", {"closed": "yes"}),
            "reopen": ("settings", {"closed": "no"}),
            "remove": ("remove", {"seat": seat}),
            "restore": ("restore", {"seat": seat}),
            "let in": ("projector/reopen", {}),
        }[move]
        send(self.teacher, f"/class/{self.teacher.code}/{path}", **fields)

    def work(self, move, number):
        student = self.students[number % len(self.students)]
        if move == "join":
            self.join()
        elif move == "play":
            for step, door in (("next", 1), ("pick", 1), ("reveal", 1), ("decide", 1)):
                send(student, f"/play/{step}", door=door)
        elif move == "reset":
            send(student, "/play/reset")
        else:
            send(student, "/lesson/answer", **{it.name: "same" for it in LESSON.questions})
            if move == "hand in":
                send(
                    student,
                    "/lesson/questions",
                    explanation="So.",
                    **dict.fromkeys(ANSWER_NAMES, "1/2"),
                )

    def results(self):
        sheets = (each(self.db, self.klass) for each in (class_data.students, class_data.marks))
        return [[list(row) for row in sheet.rows] for sheet in sheets]

    def check_that_nothing_is_lost(self, student):
        me = self.find(student)
        given = {name for name, it in answers.of_player(self.db, me.student.id).items() if it.given}
        games = scores.since_reset(self.db, me.student.id, CLASSIC).whole.tally().games
        had_given, had_games, had_marks = self.had.get(student, (set(), 0, []))
        assert given >= had_given
        assert games >= had_games
        (work,) = homework.of_students(self.db, self.klass, [me.student])
        marks = work.marks if me.has_handed_in else []
        assert marks == had_marks or not had_marks
        self.had[student] = given, games, marks

    def check_that_every_vote_is_offered(self, student):
        me = self.find(student)
        if not me.in_pool or me.has_handed_in:
            return
        offered = me.position.offers if me.position else LESSON.questions
        self.shown |= {(student, question) for question in offered if me.may_answer(question)}
        for question in me.position.slide.asks if me.position else LESSON.questions:
            assert (student, question) in self.shown or me.answer_to(question), question.name


@pytest.mark.both_databases
@pytest.mark.parametrize("examples", [4, pytest.param(25, marks=pytest.mark.sweep)])
def test_no_sequence_of_changes_costs_anyone_their_work(app, db, examples):
    @settings(max_examples=examples)
    @given(MOVES)
    def run(moves):
        room = Room(app, db)
        for move, number in [("reopen", 0), *moves]:
            frozen = room.klass.closed and room.results()
            (room.lead if move in TEACHER else room.work)(move, number)
            assert not frozen or room.results() == frozen
            for student in room.students:
                room.check_that_nothing_is_lost(student)
                room.check_that_every_vote_is_offered(student)

    run()

"""Who is playing, and what their class lets them see and do. Nothing else decides either."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple, TypeVar, cast

from app.classroom.model.activities import Activity
from app.classroom.model.classes import Class
from app.classroom.model.lessons import Lesson, Position, Question, Step, Task, Topic
from app.classroom.model.tickets import attempt_of
from app.classroom.model.trees import TreeExercise
from app.store import answers, classes, players
from app.store.answers import ALLOWED, EXPLANATION, Answer
from app.store.database import Database
from app.store.measures import Done

_T = TypeVar("_T")


class Ballot(NamedTuple):
    """A question as it stands for one person."""

    question: Question
    given: str | None
    is_open: bool
    is_explained: bool


class SeatStatus(StrEnum):
    """How a browser stands toward the class that its session names, if any."""

    ALONE = auto()
    SEATED = auto()
    REMOVED = auto()
    CLOSED = auto()
    MOVED = auto()  # A seat code has taken the seat to another browser.
    DELETED = auto()


class Obstacle(StrEnum):
    """Why someone cannot hand homework in."""

    NOT_SEATED = auto()
    HANDED_IN = auto()
    VOTES_LEFT = auto()  # The marks would give away the answers to those votes.
    GUIDED = auto()


class Participant:
    """A lone player or a student, for the length of one request.

    Anyone who is not seated plays alone, so ``player`` (who gets the games) is then not
    ``student`` (who has the seat).
    """

    def __init__(
        self,
        db: Database,
        browser: str,
        code: str | None,
        topics: Mapping[str, Topic],
        holder: str | None = None,
    ) -> None:
        """Find the person at this browser, whose session names the class with this code.

        The seat is the browser's own, unless an LMS has said who its ``holder`` is.
        """
        found = code and players.find_student(db, holder or browser, code)
        student, stored = found or (None, None)
        klass = Class.of(stored, topics) if stored else None
        if not code:
            status = SeatStatus.ALONE
        elif not (student and klass):
            status = SeatStatus.MOVED if classes.by_code(db, code) else SeatStatus.DELETED
        elif student.removed:
            status = SeatStatus.REMOVED
        else:
            status = SeatStatus.CLOSED if klass.closed else SeatStatus.SEATED
        self.db, self.status, self.student, self.klass = db, status, student, klass
        self.in_pool = status is SeatStatus.SEATED  # What they play counts in a class's results.
        self.player = student if student and self.in_pool else players.find(db, browser)
        self.seat_name = f"{klass.code}-{student.seat}" if klass and student else ""
        # Pages carry this, so that one made for another seat or status can be refused.
        self.identity = self.seat_name if self.in_pool else self.identity_as(status)
        self.lesson: Lesson | None = None
        self.position: Position | None = None  # The teacher's slide, in a guided class.
        if klass and self.in_pool:
            self.lesson = klass.lesson
            self.position = klass.position if klass.pace.follows_teacher else None
        self._results: dict[object, Any] = {}

    def identity_as(self, status: SeatStatus) -> str:
        """The identity that they have, or had, with this status, unless it is ``SEATED``."""
        return f"{self.seat_name}-{status}".lstrip("-")

    def read(self, query: Callable[..., _T], *arguments: Hashable) -> _T:
        """Run a query about this player, at most once for the request."""
        if (key := (query, arguments)) not in self._results:
            self._results[key] = query(self.db, self.player.id, *arguments)
        return cast(_T, self._results[key])

    @property
    def answers(self) -> dict[str, Answer]:
        return self.read(answers.of_player) if self.player.id else {}

    def done(self, task: Task) -> Done:
        """How much of a task the student has done."""
        return task.activity.progress(self.read, task.goals) if task.goals else {}

    def answer_to(self, question: Question) -> str | None:
        return self.answers[question.name].given if question.name in self.answers else None

    def may_know(self, question: Question) -> bool:
        """Whether they may read a question's answer: only once they can no longer vote on it."""
        if not self.lesson or question not in self.lesson.secrets:
            return True
        if self.position:
            return question in self.position.explained and self._is_closed(question)
        return question not in self.lesson.questions or question.name in self.answers

    def may_see_odds(self, activity: Activity) -> bool:
        """Whether they may see exact odds, which must answer no open vote or marked question."""
        if not self.lesson:
            return True
        return self._knows_answers_about(activity) and not activity.helps_with(
            self._marked_subjects()
        )

    def may_see_results(self, step: Step) -> bool:
        """Whether they may see a step's results, which hold its answers and exact odds."""
        awaited = (it.first_answer for it in (self.lesson.activities if self.lesson else ()))
        if any(name and name not in self.answers for name in awaited):
            return False
        return all(map(self.may_know, step.questions)) and self.may_see_odds(step.subject)

    def may_fill_in(self, exercise: TreeExercise) -> bool:
        """Whether this tree has been set, even if the class has since moved past it.

        Doing it gives away the topic's answer, and any other about its subject.
        """
        if not self.lesson:
            return False
        slides = self.lesson.slides
        setting = [it for it in slides if it.task and it.task.activity is exercise]
        if self.position and self.position.slide in setting:
            return True
        so_far = slides[: slides.index(self.position.slide)] if self.position else slides
        knows = self.may_know(self.lesson.topic.question) and self._knows_answers_about(
            exercise.subject
        )
        return knows and any(it in so_far for it in setting)

    def may_see_filled_in(self, exercise: TreeExercise) -> bool:
        """Whether they may see a tree's counts, which their lesson may ask them to work out."""
        number = self.lesson and self.lesson.number_setting(exercise)
        is_ahead = number and not (self.position and self.position.number > number)
        is_left_to_do = is_ahead and exercise.next_level(self.answers)
        return not is_left_to_do and self.may_see_odds(exercise.subject)

    @property
    def may_use_own_tree(self) -> bool:
        """Whether they may have any tree worked out, which could answer a vote, tree or ticket."""
        if not (lesson := self.lesson):
            return True
        if self.owes_ticket and (lesson.has_ticket or not self.position):
            return False
        knows = all(map(self.may_know, lesson.secrets))
        return knows and all(map(self.may_see_filled_in, lesson.trees))

    def may_practise(self, topic: Topic) -> bool:
        """Whether they may see its worked questions, which would help with this lesson's."""
        return not (self.lesson and topic in self.lesson.topics) or self.may_use_own_tree

    @property
    def owes_details(self) -> bool:
        """Whether their class has begun to ask for a name or an id since they joined."""
        klass, me = self.klass, self.player
        if not (klass and self.in_pool):
            return False
        return (klass.ask_names and not me.real_name) or (klass.ask_ids and not me.student_id)

    @property
    def obstacle_to_handing_in(self) -> Obstacle | None:
        if not self.lesson:
            return Obstacle.NOT_SEATED
        if EXPLANATION in self.answers:
            return None if ALLOWED in self.answers else Obstacle.HANDED_IN
        if self.is_at_ticket:
            return None
        if any(question.name not in self.answers for question in self.lesson.questions):
            return Obstacle.VOTES_LEFT
        return Obstacle.GUIDED if self.position else None

    @property
    def attempt(self) -> int:
        """The attempt at the ticket that is open to them, or else the last that they made."""
        given = self.given_from_seat
        return attempt_of(given) + (ALLOWED in given)

    @property
    def given_from_seat(self) -> dict[str, str | None]:
        return {name: answer.given for name, answer in self._seat_answers().items()}

    @property
    def has_handed_in(self) -> bool:
        """Whether their seat has marks to show, even if it was removed or the class is closed."""
        return EXPLANATION in self._seat_answers()

    @property
    def owes_ticket(self) -> bool:
        """Whether their seat has an attempt that is not handed in."""
        own = self._seat_answers()
        return EXPLANATION not in own or ALLOWED in own

    def may_answer(self, question: Question) -> bool:
        """Whether they can vote. A first answer stands, unless it is still being asked."""
        if self.lesson and question not in self.lesson.questions:
            return False
        if not self.position:
            return question.name not in self.answers
        if question in self.position.slide.asks:
            return not self._is_closed(question)
        return question in self.position.still_open and question.name not in self.answers

    @property
    def destination(self) -> str:
        """A name for the page that a student should be on, which their poll compares."""
        if not (at := self.position):
            return "anywhere"
        task = at.slide.task
        return f"{at.step.name}/{(task.activity.slug or task.page) if task else ''}"

    @property
    def slide_state(self) -> str:
        """What a guided student's page shows. It changes when the page should be reloaded."""
        if not (slide := self.position and self.position.slide):
            return ""
        return f"{slide.name}/{sum(map(self.may_answer, slide.asks))}"

    def ballot(self, question: Question) -> Ballot:
        is_explained = self.may_know(question) and self.may_see_odds(question.subject)
        return Ballot(question, self.answer_to(question), self.may_answer(question), is_explained)

    def answer(self, question: Question, choice: str) -> None:
        if choice not in question.options or not self.may_answer(question):
            return
        if self.position:
            answers.change(self.db, self.player.id, question.name, choice)
        else:
            answers.give(self.db, self.player.id, {question.name: choice})
        self._results.clear()

    @property
    def is_at_ticket(self) -> bool:
        return bool(self.position and self.position.step.is_ticket)

    def _knows_answers_about(self, activity: Activity) -> bool:
        secrets = self.lesson.secrets if self.lesson else ()
        return all(self.may_know(it) for it in secrets if it.is_given_away_by(activity))

    def _seat_answers(self) -> dict[str, Answer]:
        """The answers that belong to their seat, even while they play alone."""
        if self.in_pool:
            return self.answers
        return answers.of_player(self.db, self.student.id) if self.student else {}

    def _marked_subjects(self) -> Iterator[Activity]:
        """The games of the marked questions that they have yet to hand in."""
        is_due = EXPLANATION not in self.answers and (self.is_at_ticket or not self.position)
        if self.klass and (is_due or ALLOWED in self.answers):
            yield from (it.subject for it in self.klass.problems(self.player.seat, self.attempt))

    def _is_closed(self, question: Question) -> bool:
        if self.position and question in self.position.closes:
            return True
        return question.name in self.answers and self.answers[question.name].is_closed

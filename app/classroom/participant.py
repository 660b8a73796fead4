"""Who is playing, and what their class lets them see and do."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from app.classroom.lesson import SLIDES, Pace, Slide
from app.classroom.questions import COIN_GUESS, GUESS, Question
from app.store import answers, players
from app.store.answers import Answer
from app.store.classes import Class
from app.store.database import Database
from app.store.players import Player


class Ballot(NamedTuple):
    """A question as it stands for one person."""

    question: Question
    given: str | None
    is_open: bool
    is_explained: bool


@dataclass(frozen=True)
class Participant:
    """A lone player or a student.

    A student who has been removed, or whose class is closed, carries on as a lone player,
    so ``player`` (who gets the games) is then not ``student`` (who has the seat).
    """

    db: Database
    player: Player
    student: Player | None = None
    klass: Class | None = None

    @classmethod
    def find(cls, db: Database, browser: str, code: str | None) -> Self:
        if not (seated := code and players.find_student(db, browser, code)):
            return cls(db, players.find(db, browser))
        student, klass = seated
        counts = not (student.removed or klass.closed)
        return cls(db, student if counts else players.find(db, browser), student, klass)

    @property
    def in_pool(self) -> bool:
        return self.player is self.student

    @property
    def slide(self) -> Slide | None:
        """Where the teacher is, if this is a student being guided."""
        if self.klass and self.in_pool and self.klass.pace == Pace.GUIDED:
            return SLIDES[self.klass.slide]
        return None

    @property
    def sees_door_theory(self) -> bool:
        return self.may_know_answer_to(GUESS)

    @property
    def sees_coin_theory(self) -> bool:
        return self.may_know_answer_to(COIN_GUESS)

    def may_know_answer_to(self, question: Question) -> bool:
        return not self.slide or self._is_settled(question)

    @cached_property
    def answers(self) -> dict[str, Answer]:
        return answers.of_player(self.db, self.player.id) if self.player.id else {}

    def answer_to(self, question: Question) -> str | None:
        return self.answers[question.name].given if question.name in self.answers else None

    def may_answer(self, question: Question) -> bool:
        """A first answer stands, unless the class is still voting on that question."""
        if self.answer_to(question):
            return self._is_voting_on(question)
        if self.slide:
            return self.slide.has_reached(question.asked_at) and not self._is_settled(question)
        return self.in_pool or question is GUESS

    def ballot(self, question: Question) -> Ballot:
        is_open = self.may_answer(question)
        is_explained = self.may_know_answer_to(question) and not is_open
        return Ballot(question, self.answer_to(question), is_open, is_explained)

    def answer(self, db: Database, question: Question, choice: str) -> None:
        if choice in question.options and self.may_answer(question):
            if self._is_voting_on(question):
                answers.change(db, self.player.id, question.name, choice)
            else:
                answers.give(db, self.player.id, {question.name: choice})

    def _is_voting_on(self, question: Question) -> bool:
        return self.slide is SLIDES[question.asked_at]

    def _is_settled(self, question: Question) -> bool:
        return bool(
            self.slide and question.settled_at and self.slide.has_reached(question.settled_at)
        )

"""A class in one of its lessons, with the lesson and the pace that its stored names stand for."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Self

from app.classroom.model.lessons import Checked, Lesson, Position, Slide, Topic
from app.classroom.model.tickets import Kind, Problem
from app.store.classes import StoredClass
from app.translations import N_
from app.translations.messages import gettext

_TURNS_BETWEEN_ATTEMPTS = 47  # A prime that is longer than any list of options, so each moves on.
_TURNS_BETWEEN_CHECKS = 4


@dataclass(frozen=True, eq=False)
class Pace:
    """A way in which a class goes through its lesson."""

    name: str  # Stored with each class.
    label: str
    hint: str
    needs: str  # What the lesson plan says is needed.
    follows_teacher: bool = False  # Students' pages and votes go by the slide.
    is_homework: bool = False  # Each student goes alone, and hands in marked answers.
    uses_devices: bool = True  # Students join. Otherwise the teacher types their counts in.

    @property
    def alternative(self) -> "Pace | None":
        """The pace that a class can change to, with everyone keeping their work."""
        return {GUIDED: HOMEWORK, HOMEWORK: GUIDED}.get(self)

    def sets_ticket(self, lesson: Lesson) -> bool:
        """Whether students hand in. A homework ends with the ticket even if it is not a step."""
        return self.is_homework or lesson.has_ticket

    def notes(self, slide: Slide) -> str:
        return slide.notes if self.uses_devices else slide.paper_notes or slide.notes


GUIDED = Pace(
    "guided",
    N_("With phones or computers"),
    N_("You move the class from step to step."),
    N_("You need a projector, and a phone or computer for each student or pair."),
    follows_teacher=True,
)
UNPLUGGED = Pace(
    "unplugged",
    N_("With no devices"),
    N_("Pairs play with cards or coins, and you type in their tallies."),
    N_("You need a projector, and the sheets that your control page prints."),
    uses_devices=False,
)
HOMEWORK = Pace(
    "free",
    N_("As homework"),
    N_("At their own pace, with questions that are marked."),
    N_("Students do these steps alone. The notes are for going over them in class."),
    is_homework=True,
)
PACES = {pace.name: pace for pace in (GUIDED, UNPLUGGED, HOMEWORK)}


@dataclass(frozen=True)
class Class(StoredClass):
    lesson: Lesson

    @classmethod
    def of(cls, stored: StoredClass, topics: Mapping[str, Topic]) -> Self:
        topic = topics[stored.topic_name]
        if checked := stored.checked.split():
            lesson = _check(topic, tuple(Checked.read(each, topics) for each in checked))
        else:
            lesson = _lesson(topic, stored.step_names)
        return cls(**vars(stored), lesson=lesson)

    @property
    def pace(self) -> Pace:
        return PACES[self.pace_name]

    @property
    def name(self) -> str:
        """What tells it from its class's other lessons."""
        title = gettext(self.lesson.title)
        return gettext("Lesson %(number)s: %(name)s", number=self.number, name=title)

    @property
    def takes_points(self) -> bool:
        """Whether its explanations can be marked."""
        return self.explanations_count is not False

    @property
    def position(self) -> Position:
        """The slide that the teacher is on."""
        return self.lesson.positions[self.slide_name]

    def problems(self, seat: int, attempt: int = 1) -> list[Problem]:
        """A student's marked questions. Neighbouring seats, and attempts, have turns apart."""
        lesson, turn = self.lesson, seat + _TURNS_BETWEEN_ATTEMPTS * (attempt - 1)
        if not lesson.checked:
            return lesson.topic.problem_sets[self.problem_set - 1](lesson, self.id * 101 + turn)
        return [
            it.kind.for_check(self.series + turn + _TURNS_BETWEEN_CHECKS * it.times_before)
            for it in lesson.checked
        ]

    @property
    def kinds(self) -> list[Kind]:
        """Of its marked questions, or of those that its ticket would have."""
        checked = [it.kind for it in self.lesson.checked]
        return checked or self.lesson.topic.kinds_of(self.problems(seat=1))


_check = cache(Lesson.check)


@cache
def _lesson(topic: Topic, step_names: str) -> Lesson:
    """A stored class's lesson, with its steps in the order that they had when it was made."""
    names = step_names.split()
    return Lesson(topic, tuple(topic.step[name].among(names) for name in names))

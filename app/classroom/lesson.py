"""A lesson is a list of steps, each shown as slides. All else follows from that list."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from app.classroom.activities import ACTIVITIES
from app.classroom.activities.base import NO_ACTIVITY, Activity, Goal
from app.classroom.activities.doors import DOORS, Doors
from app.classroom.questions import Question
from app.classroom.spoilers import with_implied
from app.store import measures
from app.store.measures import Measure

if TYPE_CHECKING:
    from app.classroom.pool import Pool

Values = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Task:
    """What students are asked to do, and how much of it."""

    page: str  # Its endpoint.
    text: str
    button: str
    activity: Activity = NO_ACTIVITY
    times: int = 1  # With the doors, each way.

    @cached_property
    def goals(self) -> list[Goal]:
        return self.activity.goals(self.times)


@dataclass(frozen=True, eq=False)
class Screen:
    """A macro that fills a slide or a card of the summary, and the source of its arguments."""

    template: str
    macro: str
    lay_out: Callable[[Any, "LessonPosition"], Values] = lambda _pool, _at: {}
    heading: str = ""  # Unless the macro writes its own.
    on_paper: "Screen | None" = None  # Its stand-in with no devices, which gets a ``TypedPool``.

    def fill(self, pool: "Pool", at: "LessonPosition") -> tuple["Screen", Values]:
        shown = self.on_paper if pool.is_typed and self.on_paper else self
        return shown, shown.lay_out(pool, at)


@dataclass(frozen=True, eq=False)
class Slide:
    name: str  # Stored with each class, so renaming one needs a migration.
    screen: Screen
    label: str  # What the teacher does here. It is written on the button that leads to it.
    notes: str
    paper_notes: str = ""  # The notes for a room with no devices, where they differ.
    task: Task | None = None  # None when students vote or watch.
    asks: tuple[Question, ...] = ()
    closes: tuple[Question, ...] = ()  # It shows evidence, so voting on them ends.
    explains: tuple[Question, ...] = ()  # It closes these too, and students may then see why.


@dataclass(frozen=True, eq=False)
class Step:
    name: str  # Stored with each class.
    title: str
    about: str
    order: int  # Steps are taught from the lowest to the highest.
    minutes: int
    slides: tuple[Slide, ...]
    homework: tuple[Task, ...] = ()
    subject: Activity = NO_ACTIVITY  # The game that it is about.
    results: tuple[Screen, ...] = ()  # What it leaves behind, on a page of the class's results.
    objective: str = ""  # What students can do afterwards, for the lesson plan.
    standards: tuple[str, ...] = ()  # Of GCSE mathematics, and the Common Core (CCSS).
    is_in_summary: bool = True
    is_ticket: bool = False  # Students hand in the marked questions, which end any homework too.
    needs: tuple[str, ...] = ()  # It makes sense only beside one of these steps.
    # What it becomes in a lesson with the step of that name, so that nothing is taught twice.
    beside: Mapping[str, "Step"] = field(default_factory=dict)
    sheet: Screen | None = None  # What is printed for a room with no devices, with its key.

    def among(self, names: Collection[str]) -> "Step":
        return next((step for name, step in self.beside.items() if name in names), self)

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        return tuple(dict.fromkeys(question for slide in self.slides for question in slide.asks))

    @property
    def doors(self) -> Doors:
        """The game of doors that is usual during it."""
        return self.subject if isinstance(self.subject, Doors) else DOORS

    @property
    def tallied_task(self) -> Task | None:
        """What pairs with no devices play and count."""
        return next((task for task in self.homework if task.activity.tally_headings), None)

    @cached_property
    def requirements(self) -> list[tuple[Measure, int]]:
        """How much of each thing it takes to finish this step as homework."""
        votes = [(measures.answered(question.name), 1) for question in self.questions]
        return votes + [(it.measure, it.wanted) for task in self.homework for it in task.goals]


class LessonPosition(NamedTuple):
    """A slide, as it stands in one lesson."""

    slide: Slide
    step: Step
    number: int  # The step's.
    previous: Slide | None
    next: Slide | None
    closes: frozenset[Question]  # Whatever this slide gives away, named by it or not.
    still_open: frozenset[Question]  # Asked by now, and not yet given away.
    explained: frozenset[Question]  # By now.

    @property
    def offers(self) -> set[Question]:
        """What students are shown to vote on: its own questions, or a missed one above a task."""
        missed = {it for it in self.still_open if it.is_prediction and self.slide.task}
        return {*self.slide.asks, *missed}


@dataclass(frozen=True)
class Lesson:
    steps: tuple[Step, ...]

    @cached_property
    def names(self) -> list[str]:
        return [step.name for step in self.steps]

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.steps)

    @property
    def timetable(self) -> list[tuple[int, Step]]:
        """Each step, with the minute at which it starts."""
        return [(Lesson(self.steps[:at]).minutes, step) for at, step in enumerate(self.steps)]

    @property
    def has_ticket(self) -> bool:
        return any(step.is_ticket for step in self.steps)

    @cached_property
    def slides(self) -> tuple[Slide, ...]:
        return tuple(slide for step in self.steps for slide in step.slides)

    @cached_property
    def questions(self) -> list[Question]:
        return [question for step in self.steps for question in step.questions]

    @cached_property
    def tasks(self) -> list[Task]:
        return [task for step in self.steps for task in step.homework]

    def number_setting(self, activity: Activity) -> int | None:
        """The number of the first step with a task of this activity."""
        numbered = enumerate(self.steps, start=1)
        return next(
            (at for at, it in numbered for task in it.homework if task.activity is activity), None
        )

    @cached_property
    def subjects(self) -> set[Activity]:
        return {step.subject for step in self.steps}

    @cached_property
    def activities(self) -> list[Activity]:
        """Those that it is about or sets, with a variant standing for its game too."""
        used = self.subjects | {task.activity for task in self.tasks}
        return [it for it in ACTIVITIES if it in used or it in {each.variant_of for each in used}]

    @cached_property
    def tallied_steps(self) -> list[Step]:
        return [step for step in self.steps if step.tallied_task]

    @cached_property
    def secrets(self) -> set[Question]:
        """The questions that it asks or answers, and that nothing else may answer first."""
        return {*self.questions, *self.positions[self.slides[-1].name].explained}

    @cached_property
    def positions(self) -> dict[str, LessonPosition]:
        around = (None, *self.slides, None)
        positions: dict[str, LessonPosition] = {}
        asked = closed = explained = frozenset[Question]()
        for number, step in enumerate(self.steps, start=1):
            for slide in step.slides:
                closes = with_implied(slide.closes + slide.explains, self.questions)
                asked, closed = asked.union(slide.asks), closed | closes
                explained |= with_implied(slide.explains, self.questions)
                previous, _, following = around[len(positions) : len(positions) + 3]
                positions[slide.name] = LessonPosition(
                    slide, step, number, previous, following, closes, asked - closed, explained
                )
        return positions

"""A topic has steps, and a lesson is a choice of them. All else follows from that list."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, chain, repeat
from typing import Any, NamedTuple, Self

from app.classroom.model.activities import NO_ACTIVITY, Activity, Figure, Goal, SeeingResults
from app.classroom.model.tickets import (
    ANSWER_NAMES,
    EXIT_TICKET,
    ON_A_TICKET,
    Kind,
    Problem,
    Prompt,
)
from app.classroom.model.trees import TreeExercise
from app.classroom.model.trials import Playing
from app.display.spreadsheets import Sheet
from app.store import measures
from app.store.database import Database
from app.store.measures import Done, Measure

Values = dict[str, Any]

NO_DIFFERENCE = "same"


@dataclass(frozen=True, eq=False)
class Vote:
    """Options that a class's hands can be counted for."""

    name: str  # Stored with each answer.
    title: str
    options: Mapping[str, str]  # Each label, by the value that is stored.
    # For the options in turn. The others in base.css are green, pink and purple.
    colours: tuple[str, ...] = field(default=("blue", "orange", "grey"), kw_only=True)

    @cached_property
    def css(self) -> dict[str, str]:
        """The classes of each option's element."""
        coloured = zip(self.options, chain(self.colours, repeat("grey")), strict=False)
        return {value: f"{value} {colour}" for value, colour in coloured}


@dataclass(frozen=True, eq=False)
class Question(Vote):
    """A vote with a right answer. It is never marked."""

    text: str
    right: str
    habits: tuple[int, ...]  # How often simulated students choose each option. They are made up.
    template: str  # Has the macros ``picture`` and ``reason``.
    subject: Activity = NO_ACTIVITY  # The game whose exact odds answer it, if there is one.
    is_prediction: bool = True  # It is offered to whoever goes on to play without answering.
    is_repeat: bool = False  # Its answer is no secret by the time that it is asked.
    shows_reason: bool = False  # On the student's ballot, once they may know the answer.
    facts: Mapping[str, object] = field(default_factory=dict)  # Computed figures for its reason.

    def is_given_away_by(self, activity: Activity) -> bool:
        return activity.gives_away(self.subject) and not self.is_repeat


@dataclass(frozen=True, eq=False)
class Task:
    """What students are asked to do, and how much of it."""

    page: str  # Its endpoint.
    text: str
    button: str
    activity: Activity = NO_ACTIVITY
    times: int = 1

    @cached_property
    def goals(self) -> list[Goal]:
        return self.activity.goals(self.times)

    @property
    def requirements(self) -> list[tuple[Measure, int]]:
        """How much of each thing it takes to finish it."""
        return [(goal.measure, goal.wanted) for goal in self.goals]

    def is_met_by(self, done: Done) -> bool:
        return all(done[measure] >= least for measure, least in self.requirements)


@dataclass(frozen=True, eq=False)
class Screen:
    """A macro that fills a slide or a card, and the function that gives its arguments."""

    template: str
    macro: str
    lay_out: Callable[[Any, "Position"], Values] = lambda _pool, _at: {}
    heading: str = ""  # Unless the macro writes its own.
    on_paper: "Screen | None" = None  # Takes its place in a class with no devices.
    is_in_summary: bool = True  # Not if it teaches, and says little about this class.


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
    minutes: int
    slides: tuple[Slide, ...]
    homework: tuple[Task, ...] = ()
    subject: Activity = NO_ACTIVITY  # The game that it is about.
    results: tuple[Screen, ...] = ()  # Its cards on a page of the class's results.
    # What a guided student sees while a slide shows evidence. It is laid out from a Participant.
    own_results: Screen | None = None
    objective: str = ""  # What students can do afterwards, for the lesson plan.
    standards: tuple[str, ...] = ()  # Of GCSE mathematics, and the Common Core (CCSS).
    is_ticket: bool = False  # Students hand in the marked questions, which end any homework too.
    needs: tuple[str, ...] = ()  # A lesson with it must have one of these steps too.
    # Its replacement in a lesson that also has the named step, so that nothing is taught twice.
    variant_with: Mapping[str, "Step"] = field(default_factory=dict)
    sheet: Screen | None = None  # What is printed for a room with no devices, with its key.
    as_check: "Step | None" = None  # The ticket's replacement when it is the only step.

    def among(self, names: Collection[str]) -> "Step":
        return next((step for name, step in self.variant_with.items() if name in names), self)

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        return tuple(dict.fromkeys(question for slide in self.slides for question in slide.asks))

    @property
    def looks(self) -> list[SeeingResults]:
        """Its tasks of opening the class's results."""
        return [it.activity for it in self.homework if isinstance(it.activity, SeeingResults)]

    @property
    def tallied_task(self) -> Task | None:
        """What pairs with no devices play and count."""
        return next((task for task in self.homework if task.activity.tally_headings), None)

    @property
    def tallied(self) -> Activity:
        return self.tallied_task.activity if self.tallied_task else NO_ACTIVITY

    @cached_property
    def requirements(self) -> list[tuple[Measure, int]]:
        """How much of each thing it takes to finish this step as homework."""
        votes = [(measures.answered(question.name), 1) for question in self.questions]
        return votes + [each for task in self.homework for each in task.requirements]


class Position(NamedTuple):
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


class Checked(NamedTuple):
    """One question of a check."""

    topic: "Topic"
    kind: Kind
    times_before: int  # How often the class's checks have asked it, so that its numbers move on.

    @classmethod
    def read(cls, stored: str, topics: Mapping[str, "Topic"]) -> Self:
        name, kind, times_before = stored.split("/")
        return cls(topics[name], topics[name].kind[kind], int(times_before))

    @property
    def stored(self) -> str:
        return f"{self.topic.name}/{self.kind.name}/{self.times_before}"

    @property
    def is_untaught(self) -> bool:
        return self.kind is self.topic.untaught


@dataclass(frozen=True)
class Lesson:
    topic: "Topic"
    steps: tuple[Step, ...]
    checked: tuple[Checked, ...] = ()  # Its questions, if it is a check.

    @classmethod
    def check(cls, topic: "Topic", checked: Iterable[Checked]) -> Self:
        """A lesson of only these questions, and the topic's explanation."""
        return cls(topic, tuple(it.as_check for it in topic.steps if it.as_check), tuple(checked))

    @property
    def title(self) -> str:
        return self.steps[0].title if self.checked else self.topic.title

    @property
    def ticket_title(self) -> str:
        """What its marked questions are called."""
        return self.title if self.checked else EXIT_TICKET

    @property
    def topics(self) -> list["Topic"]:
        """Those that it teaches or checks."""
        taught = (it.topic for it in self.checked if not it.is_untaught)
        return list(dict.fromkeys(taught)) or [self.topic]

    @property
    def answer_names(self) -> tuple[str, ...]:
        """The field of each marked question."""
        return ANSWER_NAMES[: len(self.checked) or ON_A_TICKET]

    @cached_property
    def names(self) -> list[str]:
        return [step.name for step in self.steps]

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.steps)

    @property
    def timetable(self) -> list[tuple[int, Step]]:
        """Each step, with the minute at which it starts."""
        starts = accumulate((step.minutes for step in self.steps), initial=0)
        return list(zip(starts, self.steps, strict=False))

    @property
    def unprepared_step(self) -> Step | None:
        """The first step that lacks all of the steps that it needs."""
        lacking = (it for it in self.steps if it.needs and set(it.needs).isdisjoint(self.names))
        return next(lacking, None)

    @property
    def prompt(self) -> Prompt:
        return self.topic.prompt(self)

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

    @cached_property
    def requirements(self) -> list[tuple[Measure, int]]:
        return [each for step in self.steps for each in step.requirements]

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
        """The topic's counted activities that it is about or sets, in any variant."""
        used = self.subjects | {task.activity for task in self.tasks}
        used |= {each.variant_of for each in used if each.variant_of}
        return [activity for activity in self.topic.activities if activity in used]

    @cached_property
    def trees(self) -> list[TreeExercise]:
        return [task.activity for task in self.tasks if isinstance(task.activity, TreeExercise)]

    @cached_property
    def tallied_steps(self) -> list[Step]:
        return [step for step in self.steps if step.tallied_task]

    @cached_property
    def secrets(self) -> set[Question]:
        """The questions that it asks or answers, and that nothing else may answer first."""
        return {*self.questions, *self.positions[self.slides[-1].name].explained}

    @cached_property
    def positions(self) -> dict[str, Position]:
        around = (None, *self.slides, None)
        positions: dict[str, Position] = {}
        asked = closed = explained = frozenset[Question]()
        for number, step in enumerate(self.steps, start=1):
            for slide in step.slides:
                closes = self._with_implied(slide.closes + slide.explains)
                asked, closed = asked.union(slide.asks), closed | closes
                explained |= self._with_implied(slide.explains)
                previous, _, following = around[len(positions) : len(positions) + 3]
                positions[slide.name] = Position(
                    slide, step, number, previous, following, closes, asked - closed, explained
                )
        return positions

    def _with_implied(self, told: Collection[Question]) -> frozenset[Question]:
        """These questions, and any that their answers also answer."""
        others = {self.topic.question, *self.questions}
        implied = (it for it in others for each in told if it.is_given_away_by(each.subject))
        return frozenset([*told, *implied])


class Preset(NamedTuple):
    """A ready-made choice of steps."""

    label: str
    names: Collection[str]


class Tour(NamedTuple):
    """A topic in five minutes and about fifteen taps, for someone alone. It starts with a bet."""

    tasks: Sequence[Task]  # Each is of an ``Experiment``.
    evidence: Callable[[Playing], Figure]  # What happens over many tries.
    tree: TreeExercise
    problem: Problem  # It is on no ticket.
    links: Mapping[str, str]  # Where else to go at the end: each label, by its endpoint.


@dataclass(frozen=True, eq=False)
class Topic:
    """All that is particular to one lesson. Each is a folder of ``app/lessons``."""

    name: str  # Stored with each class.
    title: str
    headline: str  # Its puzzle, as a short question.
    question: Question  # The main one. Its answer is kept back even in a lesson that omits it.
    steps: tuple[Step, ...]  # In the order that they are taught.
    presets: Mapping[str, Preset]  # The one called "full" is the default.
    # Each gives three problems for a lesson and a seat's turn. Only answers are stored, so a
    # change to a set would change marks: add a set. A class keeps the one that it was made with.
    problem_sets: Sequence[Callable[[Lesson, int], list[Problem]]]
    prompt: Callable[[Lesson], Prompt]
    kinds: Sequence[Kind]  # Of its tickets' problems, for checks and practice.
    untaught: Kind | None = None  # A story that only a check tells.
    picture: str = "icon"  # Names an SVG in static/img. A tour needs a PNG too, for previews.
    tour: Tour | None = None
    # Optional parts of reports: votes to compare between classes, each with its JSON key and its
    # heading; and, from a class's pool, more keys for its JSON and more sheets for its workbook.
    compared: Mapping[str, tuple[Question, str]] = field(default_factory=dict)
    totals: Callable[[Any], Values] = lambda _pool: {}
    sheets: Callable[[Any], Iterable[Sheet]] = lambda _pool: ()
    games: Callable[[Database, Any], Sheet] | None = None  # A class's games.csv, if it has one.

    def lesson(self, names: Collection[str]) -> Lesson:
        """These steps in teaching order, however they were listed."""
        return Lesson(self, tuple(step.among(names) for step in self.steps if step.name in names))

    def preset(self, name: str = "full") -> Lesson:
        return self.lesson(self.presets.get(name, self.presets["full"]).names)

    def kinds_of(self, problems: Iterable[Problem]) -> list[Kind]:
        by_title = {kind.title: kind for kind in self.kinds}
        return list(dict.fromkeys(by_title[it.title] for it in problems if it.title in by_title))

    @cached_property
    def usual_kinds(self) -> list[Kind]:
        """Those on the ticket of its full lesson."""
        return self.kinds_of(self.problem_sets[-1](self.preset(), 0))

    @cached_property
    def kind(self) -> dict[str, Kind]:
        return {kind.name: kind for kind in (*self.kinds, self.untaught) if kind}

    @cached_property
    def step(self) -> dict[str, Step]:
        return {step.name: step for step in self.steps}

    @cached_property
    def questions(self) -> dict[str, Question]:
        return {question.name: question for step in self.steps for question in step.questions}

    @cached_property
    def activities(self) -> list[Activity]:
        """Those that reports count. Of several variants with the same columns, only the first."""
        by_columns: dict[tuple[str, ...], Activity] = {}
        for task in (task for step in self.steps for task in step.homework):
            if columns := tuple(task.activity.exported):
                by_columns.setdefault(columns, task.activity)
        return list(by_columns.values())

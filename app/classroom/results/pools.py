"""A class's results, put together: those played in the app or those typed in, never both."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from app.classroom.marks.marking import TicketResults, mark_class, titles_for
from app.classroom.model.activities import Activity
from app.classroom.model.classes import Class
from app.classroom.model.lessons import Position, Question, Screen, Step, Values, Vote
from app.reading.tallies import CountBoxes, Counts
from app.store import class_results, players, typed_counts
from app.store.database import Database
from app.translations import N_

_ON_PAPER = {
    "handed_in": N_("Handed in"),
    "right_1": N_("Right on question 1"),
    "right_2": N_("Right on question 2"),
    "right_3": N_("Right on question 3"),
    "right_4": N_("Right on question 4"),
    "right_5": N_("Right on question 5"),
    "right_6": N_("Right on question 6"),
}


@dataclass
class Pool:
    """The results of students with devices. Each figure is fetched only if it is asked for."""

    db: Database
    klass: Class
    shows_names: bool = True  # The names that the teacher typed beside strategies may be real.

    source = ""  # A sentence that says where its counts came from, if they were typed in.

    @cached_property
    def size(self) -> int:
        return class_results.count_seats(self.db, self.klass.id)[1]

    @cached_property
    def ticket(self) -> TicketResults:
        return mark_class(self.db, self.klass)

    def fill(self, screen: Screen, at: Position) -> tuple[Screen, Values]:
        """The screen as this class sees it, and its macro's arguments."""
        return screen, screen.lay_out(self, at)

    def results_of(self, steps: Iterable[Step]) -> list[tuple[Screen, Values]]:
        ends = (self.klass.lesson.positions[step.slides[-1].name] for step in steps)
        return [self.fill(screen, at) for at in ends for screen in at.step.results]

    def votes(self, question: Vote) -> Counter[str]:
        voters = class_results.answers_to(self.db, self.klass.id, question.name)
        return Counter(given[question.name] for given in voters.values())

    def moves(self, first: Question, second: Question) -> Counter[tuple[str | None, str | None]]:
        """How many went from each answer to each, where None is no vote."""
        voters = class_results.answers_to(self.db, self.klass.id, first.name, second.name)
        return Counter((given.get(first.name), given.get(second.name)) for given in voters.values())

    def counts(self, activity: Activity) -> list[Counts]:
        """Each student's counts, under the headings of the activity's tally sheet."""
        return activity.counts_by_student(self.db, self.klass.id)

    def total(self, activity: Activity) -> Counter[str]:
        """Everyone's counts, added up."""
        return sum(map(Counter, self.counts(activity)), Counter[str]())

    @property
    def tallies(self) -> dict[Step, dict[int, Counts]]:
        """The typed tally sheets of each step, by the pair's number."""
        return {}

    def pairs(self, activity: Activity) -> list[Counts]:
        """The typed tally sheets of an activity."""
        sheets = (pairs for step, pairs in self.tallies.items() if step.tallied == activity)
        return [pair for pairs in sheets for pair in pairs.values()]

    def as_json(self) -> Values:
        return {"students": self.size, "ticket": self.ticket.as_json()}


class TypedPool(Pool):
    """Shows of hands and tallies, as the teacher typed them. A pair stands for a student."""

    source = N_("From the pairs' typed tallies.")

    @cached_property
    def ticket_counts(self) -> Vote:
        """The tickets that were handed in and their right answers, typed as a vote's hands are."""
        lesson = self.klass.lesson
        boxes = islice(_ON_PAPER.items(), len(lesson.answer_names) + 1)
        return Vote("ticket", lesson.ticket_title, dict(boxes), colours=())

    @cached_property
    def size(self) -> int:
        """The highest number of votes on any question, or the number of tickets."""
        hands = (self.votes(each).total() for each in self.klass.lesson.questions)
        return max((self.ticket.handed_in, *hands))

    @cached_property
    def ticket(self) -> TicketResults:
        typed = self.votes(self.ticket_counts)
        handed_in, *right = (typed[name] for name in self.ticket_counts.options)
        return TicketResults(titles_for(self.klass), handed_in, right, Counter(), Counter())

    def fill(self, screen: Screen, at: Position) -> tuple[Screen, Values]:
        return super().fill(screen.on_paper or screen, at)

    def votes(self, question: Vote) -> Counter[str]:
        return Counter(self._sheets[f"hands/{question.name}"].get(0, {}))

    def counts(self, activity: Activity) -> list[Counts]:
        return self.pairs(activity)

    @property
    def tallies(self) -> dict[Step, dict[int, Counts]]:
        steps = self.klass.lesson.tallied_steps
        return {step: self._sheets[f"pairs/{step.name}"] for step in steps}

    def as_json(self) -> Values:
        hands = {question.name: self.votes(question) for question in self.klass.lesson.questions}
        tallies = {
            step.name: [{"pair": pair, **counts} for pair, counts in pairs.items()]
            for step, pairs in self.tallies.items()
        }
        return super().as_json() | {"typed": {"hands": hands, "tallies": tallies}}

    def hands_rows(self, questions: Iterable[Vote]) -> dict[Vote, CountBoxes]:
        return {each: CountBoxes(each.name, each.options, self.votes(each)) for each in questions}

    def write_hands(self, question: Vote, hands: Counts) -> None:
        self._write(f"hands/{question.name}", {0: hands})

    def write_tallies(self, step: Step, pairs: Mapping[int, Counts]) -> None:
        self._write(f"pairs/{step.name}", pairs)

    def _write(self, sheet: str, lines: Mapping[int, Counts]) -> None:
        screen = players.add_screen(self.db, self.klass)
        typed_counts.write(self.db, screen.id, sheet, lines, seen=self._sheets[sheet])

    @cached_property
    def _sheets(self) -> dict[str, dict[int, Counts]]:
        return typed_counts.of_class(self.db, self.klass.id)


def pool_of(db: Database, klass: Class, *, shows_names: bool = True) -> Pool:
    return (Pool if klass.pace.uses_devices else TypedPool)(db, klass, shows_names)

"""A class's results, put together. Each figure is fetched only if it is asked for."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from app.classroom.lesson import Lesson, Screen, Step, Values
from app.classroom.marking import TicketResults, mark_class
from app.classroom.questions import Question
from app.games.coins import Side
from app.games.comparison import Comparison, ComparisonResult, Entry
from app.games.rules import CLASSIC, Rules
from app.games.score import Choice, Score
from app.games.tally import Tally
from app.store import class_results, runs
from app.store.class_results import ByChoice
from app.store.classes import Class
from app.store.database import Database


@dataclass(frozen=True)
class Spread:
    """Students' results side by side. Each student counts once, however much they played."""

    students: list[ByChoice]

    def rates(self, choice: Choice) -> list[float]:
        tallies = (student[choice] for student in self.students)
        return [tally.wins / tally.games for tally in tallies if tally.games]

    def total(self, choice: Choice) -> Tally:
        return sum((student[choice] for student in self.students), Tally())

    @property
    def stay_did_as_well(self) -> tuple[int, int]:
        """Students who tried both, and how many of them did at least as well by staying."""
        pairs = [(student[Choice.STAY], student[Choice.SWITCH]) for student in self.students]
        verdicts = [
            stay.wins * switch.games >= switch.wins * stay.games
            for stay, switch in pairs
            if stay.games and switch.games
        ]
        return len(verdicts), sum(verdicts)


@dataclass(frozen=True)
class CoinPool:
    """Coin games of one length. Each student counts once here too."""

    tosses: int
    students: list[dict[Side, int]]

    @property
    def games(self) -> int:
        return sum(sum(wins.values()) for wins in self.students)

    @property
    def shares(self) -> dict[Side, float]:
        """Each side's average share of the wins, the Prof's first."""
        return {
            side: fmean(wins[side] / sum(wins.values()) for wins in self.students)
            for side in (Side.PROF, Side.GROUP_A, Side.GROUP_B)
        }


@dataclass
class Pool:
    db: Database
    klass: Class
    lesson: Lesson

    is_typed = False

    @cached_property
    def size(self) -> int:
        return class_results.size(self.db, self.klass.id)

    def results_of(self, steps: Iterable[Step]) -> list[tuple[Screen, Values]]:
        ends = (self.lesson.positions[step.slides[-1].name] for step in steps)
        return [screen.fill(self, at) for at in ends for screen in at.step.results]

    def votes(self, question: Question) -> Counter[str]:
        return Counter(class_results.answers_to(self.db, self.klass.id, question.name).values())

    @cached_property
    def ticket(self) -> TicketResults:
        return mark_class(self.db, self.klass, self.lesson)

    def shut_out_of(self, questions: Iterable[Question]) -> int:
        return class_results.shut_out_of(self.db, self.klass.id, [each.name for each in questions])

    def moves(self, first: Question, second: Question) -> Counter[tuple[str | None, str | None]]:
        """How many went from each answer to each, where None is no vote."""
        before, after = (
            class_results.answers_to(self.db, self.klass.id, question.name)
            for question in (first, second)
        )
        return Counter((before.get(seat), after.get(seat)) for seat in before | after)

    def score(self, rules: Rules) -> Score:
        return class_results.score(self.db, self.klass.id, rules)

    def spread(self, rules: Rules) -> Spread:
        return Spread(class_results.hand_tallies(self.db, self.klass.id, rules))

    @cached_property
    def rules_played(self) -> set[Rules]:
        return class_results.rules_played(self.db, self.klass.id)

    @cached_property
    def strategies(self) -> ComparisonResult | None:
        """Each student's latest strategy, as it was first played."""
        if not (latest := class_results.latest_strategies(self.db, self.klass.id)):
            return None
        entries = tuple(Entry("", strategy) for strategy, _ in latest)
        return ComparisonResult(Comparison(entries, CLASSIC), 0, [tally for _, tally in latest])

    @cached_property
    def kept_comparison(self) -> ComparisonResult | None:
        """The strategies that were last called out, or a replay from an earlier release."""
        return runs.latest_comparison(self.db, self.klass.id)

    @cached_property
    def coins(self) -> list[CoinPool]:
        """The coin games of each length, with the most popular first."""
        by_length = sorted(class_results.coin_wins(self.db, self.klass.id).items())
        pools = [CoinPool(tosses, students) for tosses, students in by_length]
        return sorted(pools, key=lambda pool: -len(pool.students))

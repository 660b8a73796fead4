"""A class with no devices: shows of hands and pairs' tallies, as the teacher typed them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property

from app.classroom.activities.base import Activity
from app.classroom.activities.doors import Doors
from app.classroom.lesson import Step
from app.classroom.pool import Pool, Spread
from app.classroom.questions import Question
from app.games.comparison import Comparison, ComparisonResult, Entry, play_comparison
from app.games.rules import CLASSIC, Rules
from app.games.score import PLANS, Choice, Outcome, Score
from app.games.tally import Tally
from app.reading.counts import Row
from app.store import players, runs, typed_counts
from app.store.typed_counts import Counts

MAX_PAIRS = 100
MAX_COUNT = 1000


class TypedPool(Pool):
    """Typed results, in which a pair stands for a student and nobody's votes are linked."""

    is_typed = True

    @cached_property
    def size(self) -> int:
        """The largest show of hands."""
        return max((self.votes(each).total() for each in self.lesson.questions), default=0)

    def votes(self, question: Question) -> Counter[str]:
        return Counter(self._sheets[f"hands/{question.name}"].get(0, {}))

    @cached_property
    def strategies(self) -> ComparisonResult | None:
        """The strategies that were called out."""
        kept = self.kept_comparison
        return kept and ComparisonResult(kept.comparison, kept.seed, kept.before or kept.tallies)

    def write_hands(self, question: Question, hands: Counts) -> None:
        typed_counts.write(self.db, self._screen_id(), f"hands/{question.name}", {0: hands})

    def write_tallies(self, step: Step, pairs: Mapping[int, Counts]) -> None:
        typed_counts.write(self.db, self._screen_id(), f"pairs/{step.name}", pairs)

    def call_out(self, entries: Iterable[Entry], seed: int) -> None:
        played = play_comparison(Comparison.of(entries, CLASSIC), seed)
        runs.save_comparison(self.db, runs.Origin(self._screen_id()), played)

    def hands_rows(self, questions: Iterable[Question]) -> dict[Question, Row]:
        return {each: Row(each.name, each.options, self.votes(each)) for each in questions}

    def tallies(self, step: Step) -> dict[int, Counts]:
        return self._sheets[f"pairs/{step.name}"]

    def spread(self, rules: Rules) -> Spread:
        return Spread(
            [
                {plan: Tally(pair[f"{plan}_games"], pair[f"{plan}_wins"]) for plan in PLANS}
                for pair in self.pairs(Doors(rules))
            ]
        )

    def score(self, rules: Rules) -> Score:
        """The pairs' games. With one door to switch to, an ending tells the first pick."""
        totals = {plan: self.spread(rules).total(plan) for plan in PLANS}
        return Score(
            (Outcome(plan, won, won == (plan is Choice.STAY), None), games)
            for plan, tally in totals.items()
            for won, games in ((True, tally.wins), (False, tally.losses))
        )

    def pairs(self, subject: Activity) -> list[Counts]:
        steps = (step for step in self.lesson.tallied_steps if step.subject == subject)
        return [pair for step in steps for pair in self.tallies(step).values()]

    def _screen_id(self) -> int:
        """The id of the big screen, the player who owns what the teacher types."""
        return players.add_screen(self.db, self.klass).id

    @cached_property
    def _sheets(self) -> dict[str, dict[int, Counts]]:
        return typed_counts.of_class(self.db, self.klass.id)

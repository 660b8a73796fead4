"""A class with no devices: shows of hands and pairs' tallies, as the teacher typed them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from app.classroom.activities.base import Activity
from app.classroom.activities.doors import Doors
from app.classroom.lesson import Step
from app.classroom.marking import TicketResults, titles_for
from app.classroom.pool import Pool, Spread
from app.classroom.questions import Question
from app.games.comparison import Comparison, ComparisonResult, Entry, play_comparison
from app.games.rules import CLASSIC, Rules
from app.games.score import PLANS, Choice, Outcome, Score
from app.games.tally import Tally
from app.reading.tallies import CountBoxes
from app.store import players, runs, typed_counts
from app.store.classes import fingerprint
from app.store.typed_counts import Counts
from app.translations import N_


@dataclass(frozen=True, eq=False)
class TicketCounts:
    """Tickets handed in and answers right, which are typed as a vote's hands are."""

    name: str
    title: str
    options: dict[str, str]


TICKET_COUNTS = TicketCounts(
    "ticket",
    N_("Exit ticket"),
    {
        "handed_in": N_("Handed in"),
        "right_1": N_("Right on question 1"),
        "right_2": N_("Right on question 2"),
        "right_3": N_("Right on question 3"),
    },
)
ShowOfHands = Question | TicketCounts


class TypedPool(Pool):
    """Typed results, in which a pair stands for a student and nobody's votes are linked."""

    is_typed = True

    @cached_property
    def size(self) -> int:
        """The largest show of hands, or the number of tickets."""
        hands = (self.votes(each).total() for each in self.lesson.questions)
        return max((self.votes(TICKET_COUNTS)["handed_in"], *hands))

    @cached_property
    def ticket(self) -> TicketResults:
        handed_in, *right = (self.votes(TICKET_COUNTS)[name] for name in TICKET_COUNTS.options)
        return TicketResults(
            titles_for(self.klass, self.lesson), handed_in, right, Counter(), Counter()
        )

    def votes(self, question: ShowOfHands) -> Counter[str]:
        return Counter(self._sheets[f"hands/{question.name}"].get(0, {}))

    @cached_property
    def strategies(self) -> ComparisonResult | None:
        """The strategies that were called out."""
        kept = self.kept_comparison
        return kept and ComparisonResult(kept.comparison, kept.seed, kept.before or kept.tallies)

    def write_hands(self, question: ShowOfHands, hands: Counts) -> None:
        self._write(f"hands/{question.name}", {0: hands})

    def write_tallies(self, step: Step, pairs: Mapping[int, Counts]) -> None:
        self._write(f"pairs/{step.name}", pairs)

    @property
    def called_out_id(self) -> str:
        return runs.latest_comparison_id(self.db, self.klass.id)

    def call_out(self, entries: Iterable[Entry], seed: int, replacing: str = "") -> bool:
        """Play these in place of the list with that id, and say whether they are now the list.

        A list's id follows from the one that it replaces, so each is replaced only once.
        """
        played = play_comparison(Comparison.of(entries, CLASSIC), seed)
        run_id = fingerprint(f"{self.klass.code} {self.klass.created_at} {replacing}")
        origin = runs.Origin(self._screen_id(), run_id[: runs.ID_LENGTH], klass=self.klass)
        runs.save_comparison(self.db, origin, played)
        latest = runs.latest_comparison(self.db, self.klass.id)
        return bool(latest and latest.comparison == played.comparison)

    def hands_rows(self, questions: Iterable[ShowOfHands]) -> dict[ShowOfHands, CountBoxes]:
        return {each: CountBoxes(each.name, each.options, self.votes(each)) for each in questions}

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

    def _write(self, sheet: str, lines: Mapping[int, Counts]) -> None:
        typed_counts.write(self.db, self._screen_id(), sheet, lines, seen=self._sheets[sheet])

    def _screen_id(self) -> int:
        """The id of the big screen, the player who owns what the teacher types."""
        return players.add_screen(self.db, self.klass).id

    @cached_property
    def _sheets(self) -> dict[str, dict[int, Counts]]:
        return typed_counts.of_class(self.db, self.klass.id)


class NamelessPool(TypedPool):
    """Typed results without the names that were called out, which may be real ones."""

    @cached_property
    def kept_comparison(self) -> ComparisonResult | None:
        if not (kept := super().kept_comparison):
            return None
        entries = tuple(Entry("", strategy) for _, strategy in kept.comparison.entries)
        return replace(kept, comparison=replace(kept.comparison, entries=entries))

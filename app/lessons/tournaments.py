"""The two-coin tournament in a class, for any lesson that has it: its activity and its screens."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from statistics import fmean

from app.classroom.model.activities import Activity, Goal, Repeated
from app.classroom.model.lessons import Position, Screen, Values
from app.classroom.results.pools import Pool
from app.classroom.screens import pairs_so_far, votes
from app.display import charts, dot_plots
from app.display.spreadsheets import Sheet
from app.games.coins import (
    SCORER,
    Side,
    Tournament,
    game_chances,
    play_tournament,
    toss,
    toss_chance,
)
from app.games.draws import fresh_seed
from app.reading.tallies import Counts
from app.store import class_results, measures, runs, tables
from app.store.database import Database
from app.translations import N_, Nn_
from app.translations.messages import gettext

_MOST_LENGTHS = 5  # Of games, on one slide.


@dataclass(frozen=True)
class Coins(Repeated):
    """The two-coin tournament."""

    lengths: tuple[int, ...]  # The tosses per game of each tournament that a task asks for.

    name, heading = "coin_tournaments", N_("Tournaments")
    measure = measures.rows_in(tables.coin_runs)
    toward = Nn_("%(done)s of %(num)s tournament", "%(done)s of %(num)s tournaments")
    in_all = Nn_("%(num)s tournament", "%(num)s tournaments")
    blueprints = ("coins",)
    template = "lessons/tournaments.html"
    tally_headings = {
        "group_a": N_("Two heads"),
        "group_b": N_("Two tails"),
        "prof": N_("One of each"),
    }
    also_needs = N_("Each pair also needs two coins.")
    tosses_per_pair = 20
    games = 100

    def gives_away(self, other: Activity) -> bool:
        return isinstance(other, Coins)

    def goals(self, times: int) -> list[Goal]:
        asked_for = measures.coin_lengths(self.games, self.lengths)
        return [goal._replace(measure=asked_for) for goal in super().goals(times)]

    def next_length(self, db: Database, player_id: int) -> int | None:
        """The tosses per game of the first tournament that a student has yet to run."""
        played = runs.coin_lengths(db, player_id, self.games)
        return next((tosses for tosses in self.lengths if tosses not in played), None)

    def simulate(self, db: Database, player_id: int, times: int, rng: Random) -> None:
        for tosses in self.lengths[:times]:
            played = play_tournament(Tournament(self.games, tosses, fresh_seed(rng)))
            runs.save_tournament(db, runs.Origin(player_id), played)

    def simulate_pair(self, times: int, rng: Random) -> Counts:
        points = Counter(SCORER[toss(rng)] for _ in range(self.tosses_per_pair))
        return {side: points[side] for side in Side}

    def check_tally(self, counts: Counts) -> None:
        if len(counts) < len(Side):
            raise ValueError(gettext("Fill in all three boxes. Type 0 for a side with no points."))


COINS = Coins(lengths=(1, 10, 100))


@dataclass(frozen=True)
class CoinPool:
    """Coin games of one length. Each student counts once, however much they played."""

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


def _by_tosses(pool: Pool) -> list[CoinPool]:
    """The coin games of each length, with the most popular first."""
    by_length = sorted(class_results.coin_wins(pool.db, pool.klass.id).items())
    pools = [CoinPool(tosses, students) for tosses, students in by_length]
    return sorted(pools, key=lambda each: -len(each.students))


def sheets(pool: Pool) -> Iterator[Sheet]:
    if lengths := _by_tosses(pool):
        yield Sheet("Coins", ("tosses", "students", "games", *Side), map(_row, lengths))


def _row(length: CoinPool) -> tuple[int, ...]:
    wins = (sum(student[side] for student in length.students) for side in Side)
    return length.tosses, len(length.students), length.games, *wins


def _by_length(pool: Pool, _at: Position, *, theory: bool = True) -> Values:
    lengths = _by_tosses(pool)
    shown = sorted(lengths[:_MOST_LENGTHS], key=lambda length: length.tosses)
    chances = {each.tosses: game_chances(each.tosses)[Side.PROF] for each in shown if theory}
    return {"shown": shown, "lengths": len(lengths), "prof_chances": chances}


def _arrived(pool: Pool, at: Position) -> Values:
    """Games of the lengths that were asked for, with a mark for each tournament's worth."""
    games = {each.tosses: each.games for each in _by_tosses(pool)}
    assert at.slide.task
    coins = at.slide.task.activity
    assert isinstance(coins, Coins)
    counts = {tosses: games.get(tosses, 0) for tosses in coins.lengths}
    piles = charts.piles(counts, pool.size * coins.games, least_per_mark=coins.games)
    return {"task": at.slide.task, "piles": piles}


def _shares(pool: Pool, at: Position) -> Values:
    return _by_length(pool, at, theory=False) | votes(pool, at)


def _outcome(pool: Pool, at: Position) -> Values:
    return _by_length(pool, at) | votes(pool, at)


def _typed_outcome(pool: Pool, at: Position) -> Values:
    return _points(pool, at) | votes(pool, at)


def _pairs_shares(pool: Pool, at: Position) -> Values:
    shares = {
        it.value: [pair[it] / sum(pair.values()) for pair in pool.pairs(at.step.subject)]
        for it in Side
    }
    return {"chart": dot_plots.dot_chart(shares, height=90)}


def _points(pool: Pool, at: Position) -> Values:
    points = {side: sum(pair[side] for pair in pool.pairs(at.step.subject)) for side in Side}
    return {"points": points, "chances": {side: toss_chance(side) for side in Side}}


_COINS = Coins.template
_IN_PAIRS = Screen(_COINS, "in_pairs", pairs_so_far, N_("In pairs, with two coins"))
_PAIRS = Screen(_COINS, "dots", _pairs_shares, N_("Each pair's share of points"))
_TYPED_FACES = Screen(_COINS, "typed_faces", _points, N_("Two coins land in four ways, not three"))
_TYPED_OUTCOME = Screen(_COINS, "typed_shares", _typed_outcome, N_("Coins"))
TOSSING = Screen(_COINS, "tossing", _arrived, on_paper=_IN_PAIRS)
SHARES = Screen(_COINS, "shares", _shares, N_("All our tournaments together"), _PAIRS)
FACES = Screen(_COINS, "faces", _by_length, _TYPED_FACES.heading, _TYPED_FACES)
WAYS = Screen(_COINS, "ways", heading=_TYPED_FACES.heading, is_in_summary=False)
OUR_COINS = Screen(_COINS, "shares", _outcome, _TYPED_OUTCOME.heading, _TYPED_OUTCOME)

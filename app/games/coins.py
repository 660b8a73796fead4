"""The two-coin tournament."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache
from math import comb
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from app.games.draws import Die, word_stream
from app.games.lazy import np
from app.games.tally import Tally

if TYPE_CHECKING:
    from numpy.typing import NDArray

MAX_GAMES = 100_000
MAX_TOSSES = 1_000_000_000
PAGE_GAMES = 50
_CHUNK = 1 << 16  # Pairs of words.
_COIN_STREAM, _TIE_STREAM = 2, 3


class Side(StrEnum):
    GROUP_A = "group_a"
    GROUP_B = "group_b"
    PROF = "prof"

    @property
    def label(self) -> str:
        return self.replace("_", " ").title()


SCORER = {"HH": Side.GROUP_A, "HT": Side.PROF, "TH": Side.PROF, "TT": Side.GROUP_B}
SIDES = tuple(Side)


class Game(NamedTuple):
    number: int
    group_a: int
    group_b: int
    prof: int
    winner: Side
    tie: bool


@dataclass(frozen=True)
class Tournament:
    games: int
    tosses: int
    seed: int

    @property
    def total_tosses(self) -> int:
        return self.games * self.tosses

    @property
    def pages(self) -> int:
        return -(-self.games // PAGE_GAMES)

    def page(self, number: int) -> range:
        """The games on a page of the table, counting pages from 1."""
        return range(self.games)[(number - 1) * PAGE_GAMES : number * PAGE_GAMES]


@dataclass(frozen=True)
class TournamentResult:
    """The totals and the first page. Any other game is played again from the seed."""

    tournament: Tournament
    wins: dict[Side, int]
    ties: int
    faces: dict[str, int]
    first_page: list[Game]

    @property
    def leaders(self) -> list[Side]:
        return [side for side in Side if self.wins[side] == max(self.wins.values())]

    def tally(self, side: Side) -> Tally:
        return Tally(self.tournament.games, self.wins[side])


def toss(rng: Random) -> str:
    """Flip the two coins once, by hand."""
    return rng.choice("HT") + rng.choice("HT")


def points_for(faces: Mapping[str, int]) -> dict[Side, int]:
    return {side: sum(faces[face] for face in SCORER if SCORER[face] is side) for side in Side}


def play_tournament(tournament: Tournament) -> TournamentResult:
    played = _Played(tournament, range(tournament.games))
    wins = np.bincount(played.winners, minlength=len(SIDES)).tolist()
    return TournamentResult(
        tournament,
        wins=dict(zip(SIDES, wins, strict=True)),
        ties=int(played.ties.sum()),
        faces={face: int(counts.sum()) for face, counts in played.faces.items()},
        first_page=list(played.games(slice(PAGE_GAMES))),
    )


def replay(tournament: Tournament, numbers: range) -> Iterator[Game]:
    """Play these consecutive games again, without playing the ones before them."""
    played = _Played(tournament, numbers)
    for start in range(0, len(numbers), 1000):
        yield from played.games(slice(start, start + 1000))


def decide_winners(
    points: NDArray[np.int64], tie_rolls: NDArray[np.uint8]
) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """Each row's winning column, and whether it took a tie-break.

    The rolls are of a six-sided die, which divides evenly among one, two or three leaders.
    """
    leading = points == points.max(axis=1, keepdims=True)
    leaders = leading.sum(axis=1)
    lucky = tie_rolls % leaders
    return (leading.cumsum(axis=1) > lucky[:, None]).argmax(axis=1), leaders > 1


class _Played:
    """Consecutive games of a tournament, as arrays with one row per game."""

    def __init__(self, tournament: Tournament, numbers: range) -> None:
        self.numbers = numbers
        self.faces = _toss(tournament, numbers)
        self.points = np.zeros((len(numbers), len(SIDES)), np.int64)
        for face, side in SCORER.items():
            self.points[:, SIDES.index(side)] += self.faces[face]
        rolls = Die(6, word_stream(tournament.seed, _TIE_STREAM)).roll(numbers.stop)
        self.winners, self.ties = decide_winners(self.points, rolls[numbers.start :])

    def games(self, rows: slice) -> Iterator[Game]:
        columns = (*self.points[rows].T, self.winners[rows], self.ties[rows])
        for number, a, b, prof, winner, tie in zip(
            self.numbers[rows], *(column.tolist() for column in columns), strict=True
        ):
            yield Game(number, a, b, prof, SIDES[winner], tie)


def _toss(tournament: Tournament, numbers: range) -> dict[str, NDArray[np.int64]]:
    """Flip every coin of these games and count each game's HH, HT, TH and TT.

    Two words are 64 tosses: a bit of the first word is the first coin, the same bit of the
    second word is the second coin, and a 1 is heads.
    """
    pairs = -(-tournament.tosses // 64)
    last_word_mask = np.uint64(2**64 - 1 >> (pairs * 64 - tournament.tosses))
    coins = [word_stream(tournament.seed, _COIN_STREAM, coin) for coin in (0, 1)]
    for coin in coins:
        coin.advance(numbers.start * pairs)

    heads = np.zeros((3, len(numbers)), np.int64)
    games_at_once = max(1, _CHUNK // pairs)
    for game in range(0, len(numbers), games_at_once):
        rows = heads[:, game : game + games_at_once]
        for done in range(0, pairs, _CHUNK):
            shape = (rows.shape[1], min(_CHUNK, pairs - done))
            one, two = (coin.random_raw(shape) for coin in coins)
            if done + shape[1] == pairs:
                one[:, -1] &= last_word_mask
                two[:, -1] &= last_word_mask
            for total, words in zip(rows, (one, two, one & two), strict=True):
                total += np.bitwise_count(words).sum(axis=1, dtype=np.uint32)

    first, second, both = heads
    neither = tournament.tosses - first - second + both
    return {"HH": both, "HT": first - both, "TH": second - both, "TT": neither}


# Here the groups' chances are below 1e-20 and still falling, so longer games reuse these.
LONGEST_EXACT = 1000


def toss_chance(side: Side) -> Fraction:
    return Fraction(list(SCORER.values()).count(side), len(SCORER))


def heads_chance(coins: int, heads: Iterable[int]) -> Fraction:
    """The chance that so many coins show any of these numbers of heads."""
    return Fraction(sum(comb(coins, count) for count in heads), 2**coins)


def game_chances(tosses: int) -> dict[Side, Fraction]:
    prof = _prof_wins(min(tosses, LONGEST_EXACT))
    return {Side.GROUP_A: (1 - prof) / 2, Side.GROUP_B: (1 - prof) / 2, Side.PROF: prof}


@cache
def _prof_wins(tosses: int) -> Fraction:
    """Count the 4ⁿ equally likely games by the Prof's score, in sixths of a win."""
    sixths = sum(
        comb(tosses, prof) * 2**prof * _sixths_won(prof, tosses - prof)
        for prof in range(tosses + 1)
    )
    return Fraction(sixths, 6 * 4**tosses)


def _sixths_won(prof: int, rest: int) -> int:
    """The Prof's share over every way that the groups can split the remaining tosses."""
    if rest < prof:
        return 6 << rest
    total = 0
    ways = comb(rest, prof)
    for group_a in range(rest - prof, prof + 1):
        group_b = rest - group_a
        total += ways * (6 // (1 + (group_a == prof) + (group_b == prof)))
        ways = ways * group_b // (group_a + 1)
    return total

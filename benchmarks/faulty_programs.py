"""The two assignments as a beginner might write them: rightly, and with each usual fault.

They share no code with the app's games, so that each is a check on the other.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

A, B, PROF = range(3)
NAMES = ("Group A", "Group B", "Prof")
Points = Sequence[int]


def fair_toss(rng: Random) -> int:
    return (B, PROF, A)[rng.getrandbits(1) + rng.getrandbits(1)]


def flipped_again(rng: Random) -> int:
    return A if fair_toss(rng) == A else B if fair_toss(rng) == B else PROF


def leaders(points: Points) -> list[int]:
    return [side for side in (A, B, PROF) if points[side] == max(points)]


def fair_winner(points: Points, rng: Random) -> list[int]:
    return [rng.choice(leaders(points))]


def ties_to_nobody(points: Points, _rng: Random) -> list[int]:
    return leaders(points) if len(leaders(points)) == 1 else []


def ties_to(side: int) -> Callable[[Points, Random], list[int]]:
    return lambda points, rng: ties_to_nobody(points, rng) or [side]


def second_place_wins(points: Points, rng: Random) -> list[int]:
    level = [side for side in (A, B, PROF) if points.count(points[side]) > 1]
    return [rng.choice(level or leaders(points))]


def two_flips_for_three(points: Points, rng: Random) -> list[int]:
    """Of three leaders, the Prof gets a half and each group a quarter."""
    return [fair_toss(rng)] if len(leaders(points)) == 3 else fair_winner(points, rng)


@dataclass(frozen=True)
class Coins:
    """A right program, unless some part of it is replaced."""

    toss: Callable[[Random], int] = fair_toss
    winners: Callable[[Points, Random], list[int]] = fair_winner
    percent: Callable[[int, int], float] = lambda part, whole: round(100 * part / whole, 2)
    swaps_inputs: bool = False
    swaps_totals: bool = False
    resets_points: bool = True
    flips_once_a_game: bool = False
    missing_tosses: int = 0
    seeds_every: int = 0

    def run(self, games: int, tosses: int, rng: Random) -> str:
        """What it prints after its two questions."""
        if self.swaps_inputs:
            games, tosses = tosses, games
        seed, lines, points, wins = rng.random(), [], [0, 0, 0], [0, 0, 0]
        for game in range(games):
            if self.seeds_every and game % self.seeds_every == 0:
                rng = Random(seed)
            points = [0, 0, 0] if self.resets_points else points
            if self.flips_once_a_game:
                points[self.toss(rng)] += tosses
            else:
                for _ in range(tosses - self.missing_tosses):
                    points[self.toss(rng)] += 1
            for side in self.winners(points, rng):
                wins[side] += 1
            scores = self._scores(points, games if self.swaps_totals else tosses, ": ")
            lines += [f"Game {game}:", f"  {scores}"]
        return "\n".join([*lines, f"Wins: {self._scores(wins, games, '=')}\n"])

    def _scores(self, counts: Points, whole: int, sign: str) -> str:
        pairs = zip(NAMES, counts, strict=True)
        return "; ".join(f"{name}{sign}{n} ({self.percent(n, whole)}%)" for name, n in pairs)


# Each with the kind of finding and the guess that it should get.
COIN_FAULTS = {
    "ties go to nobody": (Coins(winners=ties_to_nobody), "total", "ties_to_nobody"),
    "ties go to everybody": (
        Coins(winners=lambda it, _: leaders(it)),
        "total",
        "ties_to_everybody",
    ),
    "ties go to Group B": (Coins(winners=ties_to(B)), "ties", "every_tie"),
    "ties go to the Prof": (Coins(winners=ties_to(PROF)), "ties", "every_tie"),
    "ties go to the first leader": (
        Coins(winners=lambda it, _: leaders(it)[:1]),
        "ties",
        "every_tie",
    ),
    "a tie for second place wins": (Coins(winners=second_place_wins), "ties", "second_place"),
    "the coins are flipped again": (Coins(toss=flipped_again), "coins", "flipped_again"),
    "three equal outcomes": (Coins(toss=lambda rng: rng.randrange(3)), "coins", "three_outcomes"),
    "one flip for a whole game": (Coins(flips_once_a_game=True), "coins", "once_a_game"),
    "the inputs are swapped": (Coins(swaps_inputs=True), "inputs", "swapped_inputs"),
    "one toss too few": (Coins(missing_tosses=1), "counts", "loop_ends"),
    "points are never reset": (Coins(resets_points=False), "counts", "never_reset"),
    "integer division first": (
        Coins(percent=lambda n, of: n // of * 100),
        "percent",
        "integer_division",
    ),
    "integer division last": (
        Coins(percent=lambda n, of: n * 100 // of),
        "percent",
        "integer_division",
    ),
    "percentages of the wrong total": (Coins(swaps_totals=True), "percent", "wrong_total"),
    "seeded in every game": (Coins(seeds_every=1), "repeats", "seed"),
    "seeded every 50 games": (Coins(seeds_every=50), "repeats", "seed"),
}
# Too slight to show in 1,000 games of 6 tosses.
THREE_WAY_BIAS = Coins(winners=two_flips_for_three)
TIES_TO_ANY_SIDE = Coins(winners=lambda it, rng: ties_to_nobody(it, rng) or [rng.randrange(3)])


@dataclass(frozen=True)
class Cards:
    """The strategy assignment. It too is right unless told otherwise."""

    switch_letter: str = "W"
    may_turn_winner: bool = False
    may_take_turned: bool = False
    may_keep_own: bool = False
    deals_again: bool = False
    plays_last_letter: bool = False

    def wins(self, letters: str, rng: Random) -> int:
        played = letters[-1] * len(letters) if self.plays_last_letter else letters
        return sum(self._play(letter, rng) for letter in played)

    def _play(self, letter: str, rng: Random) -> bool:
        cards = {0, 1, 2}
        winner, pick = rng.randrange(3), rng.randrange(3)
        turned = rng.choice([*cards - ({pick} if self.may_turn_winner else {pick, winner})])
        if self.deals_again:
            winner = rng.choice([*cards - {turned}])
        if letter == self.switch_letter:
            barred = {turned} if self.may_keep_own else {pick, turned}
            pick = rng.choice([*cards - ({pick} if self.may_take_turned else barred)])
        return pick == winner


CARD_FAULTS = {
    "S and W are swapped": (Cards(switch_letter="S"), "swapped_letters"),
    "a switch may take the turned card": (Cards(may_take_turned=True), "turned_card"),
    "the dealer may turn the Winner": (Cards(may_turn_winner=True), "turned_card"),
    "a switch takes either face-down card": (Cards(may_keep_own=True), "either_card"),
    "the Winner is dealt again": (Cards(deals_again=True), "dealt_again"),
    "the last letter plays every game": (Cards(plays_last_letter=True), "one_letter"),
}

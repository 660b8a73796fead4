"""The tree of each story that the app tells. Those with doors follow from the host's own rule."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction
from functools import cache
from random import Random

from app.games.coins import Side, heads_chance, toss_chance
from app.games.monty_hall import Round
from app.games.rules import CLASSIC, Rules
from app.games.score import Choice, Outcome, Score, Shown
from app.games.trees import Cause, Tree

GAMES = 300
PICK, CLOSED, OPENED = 1, 2, 3  # The three doors, as they stand when the choice comes.
_EACH = 10  # Cases for each door or card, which makes the sums easy.
_HALF = Fraction(1, 2)


@cache
def three_doors(rules: Rules) -> Tree:
    """You pick door 1, and the host shows a goat behind door 3. Is the gold behind door 2?"""
    causes = {
        f"gold_{gold}": Cause(
            Fraction(1, rules.doors),
            {_sign(gold, door): _opens(rules, gold, door) for door in (CLOSED, OPENED)},
        )
        for gold in (PICK, CLOSED, OPENED)
    }
    return Tree.imagine(GAMES, "games", causes, f"goat_{OPENED}", f"gold_{CLOSED}")


def sort_games(score: Score) -> Tree:
    """Real classic games in that tree. The first pick counts as door 1, whichever it was."""
    exact = three_doors(CLASSIC)
    counts = {cause: dict.fromkeys(row, 0) for cause, row in exact.counts.items()}
    for outcome, games in score.counts.items():
        opened, closed = (CLOSED, OPENED) if outcome.shown is Shown.LOWER else (OPENED, CLOSED)
        gold = PICK if outcome.first_pick_right else closed
        counts[f"gold_{gold}"][_sign(gold, opened)] += games
    return replace(exact, counts=counts)


def play_and_sort(rng: Random) -> Tree:
    """That tree, with as many games really played."""
    return sort_games(Score(Counter(_play(rng) for _ in range(GAMES)).items()))


def many_doors(rules: Rules, choice: Choice) -> Tree:
    """The host shows only goats. Does this choice win?"""
    right = Fraction(1, rules.doors)
    least, others = min(GAMES, _EACH * rules.doors), range(PICK + 1, rules.doors + 1)
    shown = sum(_opens(rules, gold, gold) for gold in others) / Fraction(len(others))
    if choice is Choice.SWITCH and rules.alternatives > 1:  # Luck then has one more say.
        assert not shown, "That would take a third level."
        signs = ("switch_wins", "switch_loses")
        wins = Fraction(1, rules.alternatives)
        causes = {
            "pick_right": _cause(right, 0, *signs),
            "pick_wrong": _cause(1 - right, wins, *signs),
        }
        return Tree.imagine(least, "games", causes, None, signs[0])
    signs = ("only_goats", "gold_shown")
    causes = {
        "pick_right": _cause(right, 1, *signs),
        "pick_wrong": _cause(1 - right, 1 - shown, *signs),
    }
    asked = "pick_right" if choice is Choice.STAY else "pick_wrong"
    return Tree.imagine(least, "games", causes, signs[0], asked)


def cups(rules: Rules) -> Tree:
    """Switching, told with a ball under cups."""
    doors = many_doors(rules, Choice.SWITCH)
    counts = {
        cause: {"only_empty": row["only_goats"], "ball_shown": row["gold_shown"]}
        for cause, row in doors.counts.items()
    }
    return replace(doors, counts=counts, seen="only_empty")


def cards(both: int, one: int, neither: int) -> Tree:
    """So many cards have gold on both sides, one and neither. A top is gold. Is its back?"""
    pack = {"both_sides": (both, 2), "one_side": (one, 1), "neither_side": (neither, 0)}
    size = both + one + neither
    causes = {
        kind: _cause(Fraction(count, size), Fraction(sides, 2), "gold_top", "white_top")
        for kind, (count, sides) in pack.items()
    }
    return Tree.imagine(_EACH * size, "draws", causes, "gold_top", "both_sides")


def heads(coins: int, wanted: Collection[int]) -> Tree:
    """So many coins are tossed. Is the number of heads one of these?"""
    rest = {"first_heads": [count - 1 for count in wanted if count], "first_tails": wanted}
    causes = {
        first: _cause(_HALF, heads_chance(coins - 1, counts), "fits", "does_not_fit")
        for first, counts in rest.items()
    }
    return Tree.imagine(2**coins, "ways", causes, None, "fits")


def one_of_each(times: int) -> Tree:
    """Two coins are tossed so many times. Do they show one of each every time?"""
    mixed, signs = toss_chance(Side.PROF), ("fits", "does_not_fit")
    causes = {
        "first_mixed": _cause(mixed, mixed ** (times - 1), *signs),
        "first_alike": _cause(1 - mixed, 0, *signs),
    }
    return Tree.imagine(2**times, "games", causes, None, "fits")


def _cause(chance: Fraction, then: Fraction | int, sign: str, otherwise: str) -> Cause:
    return Cause(chance, {sign: Fraction(then), otherwise: 1 - Fraction(then)})


def _opens(rules: Rules, gold: int, door: int) -> Fraction:
    """The chance that this door is among those that the host opens."""
    candidates = rules.host.candidates(rules.doors, rules.opened, gold, PICK)
    return Fraction(rules.opened * (door in candidates), len(candidates))


def _sign(gold: int, opened: int) -> str:
    return "gold_shown" if opened == gold else f"goat_{opened}"


def _play(rng: Random) -> Outcome:
    game = Round.deal(CLASSIC, rng)
    game.pick(PICK)
    game.reveal(rng)
    game.follow(Choice.SWITCH, rng)
    return game.outcome

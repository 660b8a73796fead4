"""Staying against switching over the same simulated deals, with one mark for each win."""

from collections import Counter
from math import ceil, isqrt
from typing import NamedTuple

from app.games.score import PLANS, Choice

LENGTHS = (100, 10, 1000)
_LETTERS = {Choice.STAY: "S", Choice.SWITCH: "W", Choice.NONE: "-", None: "-"}


class Race(NamedTuple):
    games: int
    wins: Counter[Choice | None]
    order: str  # Who won each deal, for the script that counts them up.
    paths: dict[Choice, str]
    columns: int
    rows: int


def lay_out(winners: list[Choice | None]) -> Race:
    """Sort the wins into a lane for each choice, a column at a time, so that lengths compare."""
    wins, rows = Counter(winners), max(1, isqrt(len(winners) // 10))
    paths = {
        plan: "".join(f"M{win // rows} {win % rows}h.01" for win in range(wins[plan]))
        for plan in PLANS
    }
    order = "".join(_LETTERS[winner] for winner in winners)
    return Race(len(winners), wins, order, paths, ceil(len(winners) / rows), rows)

"""Staying against switching over the same simulated deals, with one mark for each deal."""

from collections import Counter, defaultdict
from math import ceil, isqrt
from typing import NamedTuple

from app.games.score import Choice

LENGTHS = (100, 10, 1000)
_LETTERS = {Choice.STAY: "S", Choice.SWITCH: "W", Choice.NONE: "-", None: "-"}


class Race(NamedTuple):
    games: int
    wins: Counter[Choice | None]
    order: str  # Who won each deal, for the script that counts them up.
    paths: dict[str, str]
    columns: int
    rows: int


def lay_out(winners: list[Choice | None]) -> Race:
    """Place the deals a column at a time, so that they can be uncovered from the left."""
    rows = max(1, isqrt(len(winners) // 6))
    paths: dict[str, str] = defaultdict(str)
    for number, winner in enumerate(winners):
        column, row = divmod(number, rows)
        paths[winner or Choice.NONE] += f"M{column} {row}h.01"
    order = "".join(_LETTERS[winner] for winner in winners)
    columns = ceil(len(winners) / rows)
    return Race(len(winners), Counter(winners), order, paths, columns, rows)

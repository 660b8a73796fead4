"""Who moved from which answer to which, as bands. Positions are percentages of the picture."""

from collections import Counter
from typing import NamedTuple

Answer = str | None  # None is no vote.
LEFT, RIGHT = 33, 67  # The labels stand outside these.
_GAP = 11  # Between groups, so that the smallest have room for their labels.


class Group(NamedTuple):
    answer: Answer
    students: int
    top: float
    height: float


class Band(NamedTuple):
    before: Answer
    after: Answer
    students: int
    path: str


class Flows(NamedTuple):
    before: list[Group]
    after: list[Group]
    bands: list[Band]
    left: int = LEFT
    right: int = RIGHT

    @property
    def are_same_people(self) -> bool:
        return all(band.before and band.after for band in self.bands)


def flows(moves: Counter[tuple[Answer, Answer]], options: list[str]) -> Flows:
    order: list[Answer] = [*options, None]
    pairs = [(before, after) for before in order for after in order if moves[before, after]]
    sides = [Counter(pair[side] for pair in moves.elements()) for side in (0, 1)]
    each = (100 - _GAP * max(map(len, sides))) / max(1, moves.total())
    before, after = (_groups(side, order, each) for side in sides)
    leaving, arriving = ({group.answer: group.top for group in side} for side in (before, after))
    bands = []
    for old, new in pairs:
        width = moves[old, new] * each
        bands.append(Band(old, new, moves[old, new], _path(leaving[old], arriving[new], width)))
        leaving[old] += width
        arriving[new] += width
    return Flows(before, after, bands)


def _groups(counts: Counter[Answer], order: list[Answer], each: float) -> list[Group]:
    top = (100 - counts.total() * each - _GAP * (len(counts) - 1)) / 2
    groups = []
    for answer in filter(counts.get, order):
        groups.append(Group(answer, counts[answer], round(top, 2), round(counts[answer] * each, 2)))
        top += counts[answer] * each + _GAP
    return groups


def _path(start: float, end: float, width: float) -> str:
    return (
        f"M{LEFT} {start:.2f}C50 {start:.2f} 50 {end:.2f} {RIGHT} {end:.2f}v{width:.2f}"
        f"C50 {end + width:.2f} 50 {start + width:.2f} {LEFT} {start + width:.2f}z"
    )

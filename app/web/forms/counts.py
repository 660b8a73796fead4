"""Rows of counts that a teacher types. Each row is kept or refused by itself."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Self

from app.classroom.activities.base import Activity
from app.classroom.enrolment import MAX_STUDENTS
from app.classroom.pool import Pool
from app.classroom.questions import Question
from app.classroom.typed_pool import MAX_COUNT, MAX_PAIRS
from app.reading.numbers import read_whole_number
from app.store.typed_counts import Counts
from app.translations.messages import gettext

_LEAST_ROWS, _SPARE_ROWS = 16, 2
_KEPT = 100  # Characters of a box that come back.


class Row:
    """Its boxes are named ``KEY-COLUMN``, and ``KEY-was`` is what was stored when it was shown."""

    def __init__(self, key: str, columns: Iterable[str], stored: Mapping[str, int]) -> None:
        self.key, self.stored = key, dict(stored)
        self.boxes = {column: str(stored.get(column, "")) for column in columns}
        self.error: str | None = None

    @property
    def was(self) -> str:
        return ",".join(str(self.stored.get(column, "")) for column in self.boxes)

    @property
    def is_used(self) -> bool:
        return any(self.boxes.values())

    def take(self, sent: Mapping[str, str], read: Callable[[Self], Counts]) -> bool:
        """Say whether it has new counts to store. An old tab must not undo a newer one's work."""
        if not any(f"{self.key}-{column}" in sent for column in self.boxes):
            return False
        boxes = {name: sent.get(f"{self.key}-{name}", "").strip()[:_KEPT] for name in self.boxes}
        shown = sent.get(f"{self.key}-was", self.was)
        if ",".join(boxes.values()) == shown:
            return False
        self.boxes = boxes
        try:
            counts = read(self)
        except ValueError as error:
            self.error = str(error)
            return False
        if shown != self.was and self.stored not in ({}, counts):
            self.error = gettext(
                "Another page has saved %(counts)s here. Save again to replace that.",
                counts=self.was.replace(",", ", "),
            )
            return False
        self.stored = counts
        return True

    def read_hands(self) -> Counts:
        """An empty box is no hands."""
        counts = self._read(MAX_STUDENTS)
        if sum(counts.values()) > MAX_STUDENTS:
            raise ValueError(gettext("That is more than %(most)s hands in all.", most=MAX_STUDENTS))
        return dict.fromkeys(self.boxes, 0) | counts if any(counts.values()) else {}

    def read_tally(self, activity: Activity) -> Counts:
        if counts := self._read(MAX_COUNT):
            if int(self.key) > MAX_PAIRS:
                raise ValueError(gettext("The most allowed is %(most)s pairs.", most=MAX_PAIRS))
            activity.check_tally(counts)
        return dict.fromkeys(self.boxes, 0) | counts if any(counts.values()) else {}

    def _read(self, most: int) -> Counts:
        return {name: read_whole_number(it, 0, most) for name, it in self.boxes.items() if it}


def hands_rows(questions: Iterable[Question], pool: Pool) -> dict[Question, Row]:
    return {each: Row(each.name, each.options, pool.votes(each)) for each in questions}


def pair_rows(
    columns: Iterable[str], stored: Mapping[int, Counts], sent: Iterable[str]
) -> dict[int, Row]:
    """A row for every pair that is stored or was sent, and some to spare."""
    numbers = (re.match(r"([1-9][0-9]{0,2})-", name) for name in sent)
    wanted = min(MAX_PAIRS, max(_LEAST_ROWS, max(stored, default=0) + _SPARE_ROWS))
    pairs = {*range(1, wanted + 1), *(int(number[1]) for number in numbers if number)}
    return {pair: Row(str(pair), columns, stored.get(pair, {})) for pair in sorted(pairs)}

"""A row of counts that a teacher types. Each row is kept or refused by itself."""

from collections.abc import Callable, Iterable, Mapping

from app.reading.numbers import read_whole_number
from app.translations.messages import gettext

MAX_PAIRS = 100
MAX_COUNT = 1000
_KEPT = 100  # Characters of a box that come back.

Counts = dict[str, int]


class Row:
    """Boxes named ``KEY-COLUMN``, with ``KEY-was`` for what was stored when they were shown."""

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

    def take(self, sent: Mapping[str, str], most: int, check: Callable[[Counts], None]) -> bool:
        """Say whether it has new counts to store. An old tab must not undo a newer one's work."""
        if not any(f"{self.key}-{column}" in sent for column in self.boxes):
            return False
        boxes = {name: sent.get(f"{self.key}-{name}", "").strip()[:_KEPT] for name in self.boxes}
        shown = sent.get(f"{self.key}-was", self.was)
        if ",".join(boxes.values()) == shown:
            return False
        self.boxes = boxes
        try:
            typed = {name: read_whole_number(it, 0, most) for name, it in boxes.items() if it}
            if typed:
                check(typed)
        except ValueError as error:
            self.error = str(error)
            return False
        counts = dict.fromkeys(boxes, 0) | typed if any(typed.values()) else {}
        if shown != self.was and self.stored not in ({}, counts):
            self.error = gettext(
                "Another page has saved %(counts)s here. Save again to replace that.",
                counts=self.was.replace(",", ", "),
            )
            return False
        self.stored = counts
        return True

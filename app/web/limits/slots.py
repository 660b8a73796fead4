"""Limits on requests that may hold a server thread for long, so that some are always free."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from werkzeug.exceptions import ServiceUnavailable

RETRY_SECONDS = 5
WAIT_SECONDS = 20


class BusyError(ServiceUnavailable):
    def __init__(self) -> None:
        super().__init__(retry_after=RETRY_SECONDS)


@dataclass(eq=False)
class _Place:
    """One request's place in the line. Two with the same key are not equal."""

    key: str


class Slots:
    """A limit on requests at once: ``in_all``, and ``each`` for one key.

    With ``in_turn`` it is a queue, and only the first in line runs.
    """

    def __init__(self, *, in_all: int, each: int, in_turn: bool = False) -> None:
        self.in_all, self.each, self._in_turn = in_all, each, in_turn
        self._line: list[_Place] = []
        self._changed = threading.Condition()

    @contextmanager
    def hold(self, key: str) -> Iterator[None]:
        place, line = _Place(key), self._line
        with self._changed:
            if len(line) >= self.in_all or sum(it.key == key for it in line) >= self.each:
                raise BusyError
            line.append(place)
            if self._in_turn and not self._changed.wait_for(lambda: line[0] is place, WAIT_SECONDS):
                line.remove(place)
                raise BusyError
        try:
            yield
        finally:
            with self._changed:
                line.remove(place)
                if self._in_turn:
                    line.sort(key=lambda it: it.key == key)  # This browser's other tabs go last.
                    self._changed.notify_all()

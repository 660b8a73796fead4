"""Large jobs take turns, so that they cannot crowd out people playing by hand."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from app.web.limits.slots import BusyError, Slots

WAIT_SECONDS = 20


class Queue:
    """First come, first served. A browser's other tabs join the line only when it has left."""

    def __init__(self) -> None:
        self.slots = Slots(in_all=100, each=16)
        self._line: list[str] = []
        self._changed = threading.Condition()

    @contextmanager
    def turn(self, key: str) -> Iterator[None]:
        deadline = monotonic() + WAIT_SECONDS
        with self.slots.hold(key):
            with self._changed:
                self._wait(lambda: key not in self._line, deadline)
                self._line.append(key)
            try:
                with self._changed:
                    self._wait(lambda: self._line[0] == key, deadline)
                yield
            finally:
                with self._changed:
                    self._line.remove(key)
                    self._changed.notify_all()

    def _wait(self, until: Callable[[], bool], deadline: float) -> None:
        if not self._changed.wait_for(until, deadline - monotonic()):
            raise BusyError

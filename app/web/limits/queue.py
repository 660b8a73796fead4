"""Large jobs take turns, so that they cannot crowd out people playing by hand."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from app.web.limits.slots import BusyError, Places

WAIT_SECONDS = 20


class Queue:
    """First come, first served. A browser's other tabs join the line only when it has left."""

    def __init__(self) -> None:
        self.places = Places(in_all=100, each=16)
        self._line: list[str] = []
        self._changed = threading.Condition()

    @contextmanager
    def turn(self, holder: str) -> Iterator[None]:
        deadline = monotonic() + WAIT_SECONDS
        with self.places.hold(holder):
            with self._changed:
                self._wait(lambda: holder not in self._line, deadline)
                self._line.append(holder)
            try:
                with self._changed:
                    self._wait(lambda: self._line[0] == holder, deadline)
                yield
            finally:
                with self._changed:
                    self._line.remove(holder)
                    self._changed.notify_all()

    def _wait(self, until: Callable[[], bool], deadline: float) -> None:
        if not self._changed.wait_for(until, deadline - monotonic()):
            raise BusyError

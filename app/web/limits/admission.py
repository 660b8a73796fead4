"""The line that every request joins, so that a server with too much to do stays orderly.

A worker's threads share one core, so running ever more requests at once only makes each
of them slower. The rest wait by rank, and one that would wait too long is refused instead.
"""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, unique
from time import monotonic

from werkzeug import Response
from werkzeug.exceptions import ServiceUnavailable

AT_ONCE = 16  # With half as many, they can all be waiting for SQLite's lock, and the core idles.
# If no turn has begun for this long, those that are running are stuck, perhaps on the database.
# They go on, but stop counting. While any is finishing, letting more in would only slow them.
STUCK_SECONDS = 0.25


@unique
class Rank(Enum):
    """From first served to last. Whatever a script sends can be sent again unnoticed."""

    TEACHER = 200, 10
    STUDENT_PAGE = 180, 5
    STUDENT_MOVE = 80, 3
    STUDENT_POLL = 50, 0.5
    NEWCOMER = 30, 3

    def __init__(self, longest_line: int, longest_wait: float) -> None:
        self.longest_line = longest_line  # It is refused at once if so many are waiting.
        self.longest_wait = longest_wait  # In seconds.


class OverloadError(ServiceUnavailable):
    """The request was refused before it had done anything."""

    def __init__(self) -> None:
        super().__init__(retry_after=2)

    def for_script(self) -> Response:
        return Response(status=self.code, headers={"Retry-After": str(self.retry_after)})


class Line:
    def __init__(self, at_once: int = AT_ONCE) -> None:
        self._at_once = at_once
        self._running: set[threading.Event] = set()
        self._called_at = 0.0
        self._waiting: dict[Rank, deque[threading.Event]] = {rank: deque() for rank in Rank}
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return sum(map(len, self._waiting.values()))

    @contextmanager
    def turn(self, rank: Rank) -> Iterator[None]:
        """Run the block in its turn, or raise ``OverloadError``."""
        called = self._wait(rank)
        try:
            yield
        finally:
            with self._lock:
                self._running.discard(called)
                self._call_next()

    def _wait(self, rank: Rank) -> threading.Event:
        called, deadline = threading.Event(), monotonic() + rank.longest_wait
        with self._lock:
            if len(self) >= rank.longest_line:
                raise OverloadError
            self._waiting[rank].append(called)
            self._call_next()
        while not called.wait(STUCK_SECONDS):
            with self._lock:
                self._call_next()
                if not called.is_set() and monotonic() > deadline:
                    self._waiting[rank].remove(called)
                    raise OverloadError
        return called

    def _call_next(self) -> None:
        if monotonic() - self._called_at > STUCK_SECONDS:
            self._running.clear()
        for waiting in self._waiting.values():
            while waiting and len(self._running) < self._at_once:
                self._running.add(called := waiting.popleft())
                self._called_at = monotonic()
                called.set()

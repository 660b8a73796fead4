"""Nobody waits long for the database, and those who wait cannot take every thread."""

import os
import socket
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from time import monotonic, sleep

from app.store.failures import UnavailableError

WAIT_SECONDS = 3
MOST_WAITING = 100
PAUSE_SECONDS = 0.03  # Between upkeep's writes. A waiting writer sleeps for less, and so gets in.
_STUCK_SECONDS = 0.5
_GRACE_SECONDS = 0.25  # So that PostgreSQL's own lock timeout, which is tidier, comes first.

_watched: dict[socket.socket, float] = {}
_watched_lock = threading.Lock()


class Turns:
    """Lets so many threads use the database at once, while the rest wait in order."""

    def __init__(self, at_once: int) -> None:
        self._free = at_once
        self._line: deque[threading.Event] = deque()
        self._lock = threading.Lock()
        self._answered_at = self._failed_at = 0.0

    @contextmanager
    def take(self) -> Iterator[float]:
        """Wait for a turn, and give the time by which it should be over."""
        arrived = monotonic()
        if len(self._line) >= MOST_WAITING and arrived - self._answered_at > _STUCK_SECONDS:
            raise UnavailableError("too many requests are waiting for it")
        self._wait()
        if self._failed_at > arrived:  # To try as well would be to wait twice.
            self._pass_on()
            raise UnavailableError("it failed the request ahead of this one")
        try:
            yield arrived + WAIT_SECONDS
            self._answered_at = monotonic()
        except UnavailableError:
            self._failed_at = monotonic()
            raise
        finally:
            self._pass_on()

    def _wait(self) -> None:
        """Wait in order. A semaphore would let newcomers overtake until time ran out."""
        with self._lock:
            if self._free:
                self._free -= 1
                return
            self._line.append(called := threading.Event())
        if not called.wait(WAIT_SECONDS):
            with self._lock:
                if not called.is_set():
                    self._line.remove(called)
                    raise UnavailableError("it is locked or slow")

    def _pass_on(self) -> None:
        with self._lock:
            if self._line:
                self._line.popleft().set()
            else:
                self._free += 1


@contextmanager
def hanging_up(fileno: int, deadline: float) -> Iterator[None]:
    """Cut this connection if the block outlasts the deadline.

    A paused PostgreSQL keeps its sockets open, so none of its own timeouts ever fires.
    """
    _start_watching(os.getpid())
    with socket.socket(fileno=socket.dup(fileno)) as line:
        with _watched_lock:
            _watched[line] = deadline + _GRACE_SECONDS
        try:
            yield
        finally:
            with _watched_lock:
                del _watched[line]


@cache
def _start_watching(_process: int) -> None:
    """Start the watcher, once in each process, since a fork leaves threads behind."""
    threading.Thread(target=_watch, daemon=True).start()


def _watch() -> None:
    while True:
        sleep(0.1)
        with _watched_lock:
            for line, deadline in _watched.items():
                if monotonic() > deadline:
                    with suppress(OSError):
                        line.shutdown(socket.SHUT_RDWR)

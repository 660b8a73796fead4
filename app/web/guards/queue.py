"""Large simulations take turns, so that they cannot crowd out people playing by hand."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from werkzeug.exceptions import ServiceUnavailable

MOST_ADMITTED = 6  # Each holds one of the server's threads while it waits.
WAIT_SECONDS = 5


class BusyError(ServiceUnavailable):
    description = (
        "Other people are running big simulations just now, and they take turns. "
        "Try again in a few seconds."
    )


class Gate:
    def __init__(self) -> None:
        self._admitted = threading.Semaphore(MOST_ADMITTED)
        self._running = threading.Lock()

    @contextmanager
    def turn(self, *, needed: bool = True) -> Iterator[None]:
        if not needed:
            yield
            return
        if not self._admitted.acquire(blocking=False):
            raise BusyError(retry_after=WAIT_SECONDS)
        try:
            if not self._running.acquire(timeout=WAIT_SECONDS):
                raise BusyError(retry_after=WAIT_SECONDS)
            try:
                yield
            finally:
                self._running.release()
        finally:
            self._admitted.release()

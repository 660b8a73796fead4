"""Limits on requests that may hold a server thread for long, so that some are always free."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from werkzeug.exceptions import ServiceUnavailable

RETRY_SECONDS = 5


class BusyError(ServiceUnavailable):
    def __init__(self) -> None:
        super().__init__(retry_after=RETRY_SECONDS)


class Slots:
    """So many at once in all, and so many for one key."""

    def __init__(self, *, in_all: int, each: int) -> None:
        self.in_all, self.each = in_all, each
        self._keys: list[str] = []
        self._lock = threading.Lock()

    @contextmanager
    def hold(self, key: str) -> Iterator[None]:
        with self._lock:
            if len(self._keys) >= self.in_all or self._keys.count(key) >= self.each:
                raise BusyError
            self._keys.append(key)
        try:
            yield
        finally:
            with self._lock:
                self._keys.remove(key)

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
class _Ticket:
    key: str


class Slots:
    """So many requests in all, and so many for one key. They may have to run one at a time."""

    def __init__(self, *, in_all: int, each: int, in_turn: bool = False) -> None:
        self.in_all, self.each, self._in_turn = in_all, each, in_turn
        self._line: list[_Ticket] = []
        self._changed = threading.Condition()

    @contextmanager
    def hold(self, key: str) -> Iterator[None]:
        ticket, line = _Ticket(key), self._line
        with self._changed:
            if len(line) >= self.in_all or sum(it.key == key for it in line) >= self.each:
                raise BusyError
            line.append(ticket)
            if self._in_turn and not self._changed.wait_for(
                lambda: line[0] is ticket, WAIT_SECONDS
            ):
                line.remove(ticket)
                raise BusyError
        try:
            yield
        finally:
            with self._changed:
                line.remove(ticket)
                if self._in_turn:
                    line.sort(key=lambda it: it.key == key)  # Its other tabs go to the back.
                    self._changed.notify_all()

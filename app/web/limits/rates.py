"""Rate limits, kept in each server process's memory.

A whole school may share one address, so each limit is tight per browser and generous per
address.
"""

import threading
from math import ceil
from time import monotonic
from typing import NamedTuple

from werkzeug.exceptions import TooManyRequests

_MOST_KEYS = 50_000


class Client(NamedTuple):
    browser: str
    address: str


class Allowance:
    """A token bucket for each key: so many at once, and then so many a minute."""

    def __init__(self, at_once: int, per_minute: int) -> None:
        self.at_once = at_once
        self.per_minute = per_minute
        self._refilled_at: dict[str, float] = {}
        self._lock = threading.Lock()

    def check(self, key: str) -> None:
        spare = (self.at_once - 1) * 60 / self.per_minute
        wait = self._refilled_at.get(key, 0) - monotonic() - spare
        if key in self._refilled_at and wait > 0:
            raise TooManyRequests(retry_after=ceil(wait))

    def spend(self, key: str) -> None:
        now = monotonic()
        with self._lock:
            # Taking the key out and putting it back keeps the longest idle one first.
            owed_until = max(self._refilled_at.pop(key, now), now)
            self._refilled_at[key] = owed_until + 60 / self.per_minute
            if len(self._refilled_at) > _MOST_KEYS:
                del self._refilled_at[next(iter(self._refilled_at))]


class Limit(NamedTuple):
    per_browser: Allowance
    per_address: Allowance

    def check(self, client: Client) -> None:
        self.per_browser.check(client.browser)
        self.per_address.check(client.address)

    def spend(self, client: Client) -> None:
        self.per_browser.spend(client.browser)
        self.per_address.spend(client.address)

    def take(self, client: Client) -> None:
        self.check(client)
        self.spend(client)


class Limits:
    def __init__(self) -> None:
        self.posts = Limit(Allowance(20_000, 1_200), Allowance(200_000, 30_000))
        self.runs = Limit(Allowance(500, 60), Allowance(10_000, 300))
        self.newcomers = Limit(Allowance(30, 10), Allowance(10_000, 300))
        self.classes = Limit(Allowance(50, 2), Allowance(300, 5))
        self.rehearsals = Limit(Allowance(10, 1), Allowance(50, 1))
        self.checks = Limit(Allowance(30, 10), Allowance(300, 30))
        self.wrong_codes = Limit(Allowance(10, 6), Allowance(3_000, 300))
        self.wrong_passwords = Limit(Allowance(5, 2), Allowance(100, 20))
        self._codes_in_use: dict[tuple[str, str], None] = {}
        self._lock = threading.Lock()

    def check_code(self, client: Client, code: str) -> None:
        """Limit guesses at codes, without shutting an address out of its own classes."""
        self.wrong_codes.per_browser.check(client.browser)
        if (client.address, code) not in self._codes_in_use:
            self.wrong_codes.per_address.check(client.address)

    def note_code_in_use(self, client: Client, code: str) -> None:
        with self._lock:
            self._codes_in_use[client.address, code] = None
            if len(self._codes_in_use) > _MOST_KEYS:
                del self._codes_in_use[next(iter(self._codes_in_use))]

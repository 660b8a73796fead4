"""Students and teachers who do what their browsers would, without drawing anything."""

import asyncio
import csv
import re
from random import Random
from statistics import median
from time import perf_counter
from urllib.parse import urlencode

from benchmarks.browser import Browser, StatusError, find

POLL_SECONDS, MID_ROUND_POLL_SECONDS = 3, 10  # As static/js/follow.js.
TYPING_SECONDS = 15
_AS_A_SCRIPT = "X-Regions: yes\r\nX-Ahead: yes\r\n"


class Student(Browser):
    """Plays the door game. A move is a click, and only those that need a request are timed."""

    topic = "doors"
    counted_in: tuple[str, str | None] = ("games.csv", None)

    def __init__(self, port: int, seed: int, *, scripts: bool = True) -> None:
        super().__init__(port)
        self.acknowledged = 0  # Games, flips or bets.
        self.waits_to_join = 0
        self.move_seconds: list[float] = []
        self._headers = _AS_A_SCRIPT if scripts else ""
        self._rng = Random(seed)
        self._identity: dict[str, str] = {}
        self._ahead = self._etag = ""
        self._least_poll_seconds = 0

    async def join(self, code: str, *, with_files: bool = True) -> None:
        """Up to the first vote, which a latecomer is asked for above the step's task."""
        await self.open(f"/join/{code}")
        if with_files:
            await self.load_static_files()
        await self.send_form(f"/join/{code}")
        self.waits_to_join = self.waiting_pages
        await self.follow_redirects()
        self._identity = dict(re.findall(r'name="(as)" value="([^"]+)"', self.page))
        if with_files:
            await self.load_static_files()
        page, path = self.page, self.path
        vote = dict(re.findall(r'name="(\w+)" value="(\w+)" aria-pressed', page)) | self._identity
        if self._headers and 'name="missed"' in page:
            await self.post("/lesson/answer", self._headers, missed="yes", **vote)
            self.page, self.path = page, path
        else:
            await self.post("/lesson/answer", **vote)

    async def move(self) -> None:
        if not self._show_ahead():
            action = find(r'<form id="move" method="post" action="([^"]+)"', self.page)
            doors = re.findall(
                r'class="door (?:closed|chosen)" name="door" value="(\d)"', self.page
            )
            await self._send(action, "round|passed", door=self._rng.choice(doors or ["1"]))
            self.acknowledged += 'data-phase="over"' in self.page

    async def play_until(self, end: float, pause: float) -> None:
        """Moves keep to their timetable, and a pause is filled with polls as in a real page."""
        due = perf_counter()
        while perf_counter() < end:
            await self.move()
            if pause:
                due = max(due + pause, perf_counter())
                await self.load_static_files()
                await self._poll_until(min(due, end))

    async def poll(self) -> None:
        condition = self._etag and f"If-None-Match: {self._etag}\r\n"
        await self._exchange("GET", f"/lesson/state?{urlencode(self._identity)}", condition)
        if self.status < 400:
            self._etag = self.header("etag")
            self._least_poll_seconds = int(self.header("x-poll-seconds") or 0)
        elif self.status == 503 and self.header("content-length") == "0":
            self.refusals += 1
        else:
            raise StatusError(self.status)

    async def _poll_until(self, due: float) -> None:
        mid_round = re.search('data-phase="(reveal|decide)"', self.page)
        usual = MID_ROUND_POLL_SECONDS if mid_round else POLL_SECONDS
        while perf_counter() + (wait := max(usual, self._least_poll_seconds)) < due:
            await asyncio.sleep(wait)
            await self.poll()
        await asyncio.sleep(due - perf_counter())

    def _show_ahead(self) -> bool:
        """Make a click that needs no request, if this is one."""
        ahead, self._ahead = self._ahead, ""
        self.page = ahead or self.page
        return bool(ahead)

    async def _send(self, action: str, hidden: str, **fields: str) -> None:
        """Send a form in place, with those of its hidden fields whose names fit ``hidden``."""
        fields |= dict(re.findall(f'name="({hidden})" value="([^"]+)"', self.page)) | self._identity
        started = perf_counter()
        await self.post(action, self._headers, **fields)
        self.move_seconds.append(perf_counter() - started)
        self.page, _, self._ahead = self.page.partition('<template id="ahead">')


class Flipper(Student):
    """Types fake flips, and then makes each real one with a press of its own."""

    topic, counted_in = "luck", ("students.csv", "real_flips")

    async def play_until(self, end: float, pause: float) -> None:
        await self._poll_until(perf_counter() + TYPING_SECONDS)
        started = perf_counter()
        await self.post(self.path, flips="".join(self._rng.choices("HT", k=50)), **self._identity)
        self.move_seconds.append(perf_counter() - started)
        await super().play_until(end, pause)

    async def move(self) -> None:
        await self._send(self.path, "so_far", times="1")
        self.acknowledged += 1


class Screener(Student):
    """Bets on an alarm, and tests more goats."""

    topic, counted_in = "alarms", ("students.csv", "alarms")

    async def move(self) -> None:
        if not self._show_ahead():
            await self._send(self.path, "turn", bet=self._rng.choice(("there", "not_there")))
            self.acknowledged += 1


class Teacher(Browser):
    code = token = ""

    async def start_class(self, topic: str = "doors") -> None:
        await self.open("/teach")
        await self.post("/teach", title="Benchmark", pace="guided", topic=topic)
        await self.open_class(self.path.removeprefix("/teach/"))
        await self.show("play")

    async def open_class(self, token: str) -> None:
        await self.open(f"/teach/{token}")
        self.token = token
        self.code = find(r"/class/(\w+)/projector", self.page)

    async def show(self, slide: str) -> None:
        await self.post(f"/class/{self.code}/slide", slide=slide)

    async def watch(self, screen: str, every: float, end: float, seconds: list[float]) -> None:
        """Refresh the projector or the control page as static/js/live.js does, and time it."""
        while (started := perf_counter()) < end:
            await self.fetch(f"/class/{self.code}/{screen}")
            seconds.append(perf_counter() - started)
            await asyncio.sleep(every)

    async def median_seconds(self, screen: str, times: int) -> float:
        seconds = []
        for _ in range(times):
            started = perf_counter()
            await self.fetch(f"/class/{self.code}/{screen}")
            seconds.append(perf_counter() - started)
        return median(seconds)

    async def exported(self, file: str, column: str | None) -> int:
        """The sum of a column, or else the number of rows."""
        rows = csv.DictReader((await self.fetch(f"/class/{self.code}/{file}")).splitlines())
        return sum(int(row[column]) if column else 1 for row in rows)

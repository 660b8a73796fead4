"""Students and teachers who do what their browsers would, without drawing anything."""

import asyncio
import csv
import re
from random import Random
from statistics import median
from time import perf_counter
from urllib.parse import urlencode

from benchmarks.browser import Browser, find

POLL_SECONDS, MID_ROUND_POLL_SECONDS = 3, 10  # As static/js/follow.js.
_AS_A_SCRIPT = "X-Regions: yes\r\n"


class Student(Browser):
    def __init__(self, port: int, seed: int, *, scripts: bool = True) -> None:
        super().__init__(port)
        self.games_acknowledged = 0
        self.move_seconds: list[float] = []
        self._headers = _AS_A_SCRIPT if scripts else ""
        self._rng = Random(seed)
        self._identity: dict[str, str] = {}

    async def join(self, code: str) -> None:
        await self.open(f"/join/{code}")
        await self.load_static_files()
        await self.post(f"/join/{code}")
        if 'id="missed"' in self.page:
            await self.post("/lesson/answer", guess="same")
        self._identity = dict(re.findall(r'name="(as)" value="([^"]+)"', self.page))
        await self.load_static_files()

    async def move(self) -> None:
        action = find(r'<form id="move" method="post" action="([^"]+)"', self.page)
        number = find(r'name="round" value="(\d+)"', self.page)
        doors = re.findall(
            r'class="door (?:closed|chosen)" name="door" value="(\d)"', self.page
        ) or ["1"]
        started = perf_counter()
        door = self._rng.choice(doors)
        await self.post(action, self._headers, round=number, door=door, **self._identity)
        self.move_seconds.append(perf_counter() - started)
        self.games_acknowledged += 'data-phase="over"' in self.page

    async def play_until(self, end: float, pause: float) -> None:
        """Moves keep to their timetable, and a pause is filled with polls as in a real page."""
        due = perf_counter()
        while perf_counter() < end:
            await self.move()
            if pause:
                due += pause
                await self.load_static_files()
                mid_round = re.search('data-phase="(reveal|decide)"', self.page)
                wait = MID_ROUND_POLL_SECONDS if mid_round else POLL_SECONDS
                while perf_counter() + wait < due:
                    await asyncio.sleep(wait)
                    await self.fetch(f"/lesson/state?{urlencode(self._identity)}")
                await asyncio.sleep(due - perf_counter())


class Teacher(Browser):
    code = token = ""

    async def start_class(self) -> None:
        await self.open("/teach")
        await self.post("/teach", title="Benchmark", pace="guided")
        await self.open_class(self.path.removeprefix("/teach/"))
        await self.show("play")

    async def open_class(self, token: str) -> None:
        await self.open(f"/teach/{token}")
        self.token = token
        self.code = find(r"/class/(\w+)/projector", self.page)

    async def show(self, slide: str) -> None:
        await self.post(f"/class/{self.code}/slide", slide=slide)

    async def watch(self, screen: str, every: float, end: float) -> None:
        """Refresh the projector or the control page as static/js/live.js does."""
        while perf_counter() < end:
            await self.fetch(f"/class/{self.code}/{screen}")
            await asyncio.sleep(every)

    async def median_seconds(self, screen: str, times: int) -> float:
        seconds = []
        for _ in range(times):
            started = perf_counter()
            await self.fetch(f"/class/{self.code}/{screen}")
            seconds.append(perf_counter() - started)
        return median(seconds)

    async def games_exported(self) -> int:
        export = await self.fetch(f"/class/{self.code}/games.csv")
        return len(list(csv.DictReader(export.splitlines())))

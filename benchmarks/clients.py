"""Students and teachers who do what their browsers would, without drawing anything."""

import asyncio
import csv
import html
import re
from random import Random
from time import perf_counter
from typing import Self

import aiohttp

POLL_SECONDS, MID_ROUND_POLL_SECONDS = 3, 10  # As static/js/follow.js.
FAILURES = (aiohttp.ClientError, TimeoutError)


def find(pattern: str, page: str) -> str:
    if not (match := re.search(pattern, page)):
        raise LookupError(f"The page lacks {pattern}")
    return html.unescape(match[1])


class Browser:
    """One cookie jar and its own keep-alive connections. It follows redirects.

    ``in_place`` sends moves as static/js/moves.js does; without it they are plain forms.
    """

    def __init__(self, url: str, *, in_place: bool = False) -> None:
        self.page = ""
        self.path = ""
        self._http = aiohttp.ClientSession(
            url,
            cookie_jar=aiohttp.CookieJar(unsafe=True),
            timeout=aiohttp.ClientTimeout(10),
            headers={"X-In-Place": "yes"} if in_place else {},
            raise_for_status=True,
        )
        self._token = ""
        self._cached: set[str] = set()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.close()

    async def fetch(self, path: str) -> str:
        async with self._http.get(path) as response:
            return await response.text("utf-8")

    async def open(self, path: str) -> None:
        self.page, self.path = await self.fetch(path), path
        if "csrf_token" in self.page:
            self._token = find(r'name="csrf_token" value="([^"]+)"', self.page)

    async def post(self, path: str, **fields: str) -> None:
        form = aiohttp.FormData(
            {"csrf_token": self._token, **fields}, default_to_multipart=path == "/strategy"
        )
        async with self._http.post(path, data=form) as response:
            self.page, self.path = await response.text("utf-8"), response.url.path

    async def load_static_files(self) -> None:
        for path in set(re.findall(r'"(/static/[^"]+)"', self.page)) - self._cached:
            await self.fetch(path)
            self._cached.add(path)


class Student(Browser):
    def __init__(self, url: str, seed: int, *, in_place: bool) -> None:
        super().__init__(url, in_place=in_place)
        self.games_acknowledged = 0
        self.move_seconds: list[float] = []
        self._rng = Random(seed)

    async def join(self, code: str) -> None:
        await self.open(f"/join/{code}")
        await self.load_static_files()
        await self.post(f"/join/{code}")
        await self.load_static_files()

    async def move(self) -> None:
        action = find(r'<form id="move" method="post" action="([^"]+)"', self.page)
        number = find(r'name="round" value="(\d+)"', self.page)
        doors = re.findall(r'"Door (\d): (?:closed|Stay|Switch)"', self.page) or ["1"]
        started = perf_counter()
        await self.post(action, round=number, door=self._rng.choice(doors))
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
                    await self.fetch("/lesson/state")
                await asyncio.sleep(due - perf_counter())


class Teacher(Browser):
    code = ""

    async def start_class(self) -> None:
        await self.open("/teach")
        await self.post("/teach", title="Benchmark", pace="guided")
        await self.open_class(self.path.removeprefix("/teach/"))
        await self.show("play")

    async def open_class(self, token: str) -> None:
        await self.open(f"/teach/{token}")
        self.code = find(r"/class/(\w+)/projector", self.page)

    async def show(self, slide: str) -> None:
        await self.post(f"/class/{self.code}/slide", slide=slide)

    async def watch(self, screen: str, every: float, end: float) -> list[float]:
        """Refresh the projector or the control page as static/js/live.js does."""
        seconds = []
        while perf_counter() < end:
            started = perf_counter()
            await self.fetch(f"/class/{self.code}/{screen}")
            seconds.append(perf_counter() - started)
            await asyncio.sleep(every)
        return seconds

    async def games_exported(self) -> int:
        export = await self.fetch(f"/class/{self.code}/games.csv")
        return len(list(csv.DictReader(export.splitlines())))

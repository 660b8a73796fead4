"""What everyone else sees while something goes wrong: `python -m benchmarks.trouble [CASE]...`."""

import asyncio
import socket
import sqlite3
import sys
from collections import Counter
from collections.abc import Awaitable, Iterable
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import click

from app.store.location import FILE_NAME
from app.web.middleware.form_intake import MAX_FORM_BYTES
from benchmarks import report
from benchmarks.browser import Browser, StatusError
from benchmarks.history import add_played_class, backdate
from benchmarks.largest_runs import MOST_COIN_GAMES
from benchmarks.lesson import Timings, run_lesson
from benchmarks.people import Student, Teacher
from benchmarks.servers import running

_FULL = MAX_FORM_BYTES - 1000  # This leaves room for the other fields.
_MULTIPART, _URL_ENCODED = "/strategy", "/strategy?encoded"  # As Browser.post sends them.
LARGE_FORMS = {
    "a million letters": (_MULTIPART, "SW" * 500_000),
    "1 MB of lines": (_MULTIPART, "S\r\n" * (_FULL // 3)),
    "1 MB of quotes and one emoji": (_MULTIPART, "😀" + '"' * _FULL),
    "1 MB of percent escapes": (_URL_ENCODED, '"' * (_FULL // 3)),
    "9 MB, which is refused": (_MULTIPART, "S" * 9_000_000),
}


async def pressing_run() -> None:
    report.heading("30 students press Run together")
    with running() as server, ExitStack() as held:
        students = await _open_all(held, server.port, "/strategy", 30)
        strategy = {"strategy": "SWSSWWW", "repeat": "30000"}
        await _report("SWSSWWW × 30,000", (each.post("/strategy", **strategy) for each in students))
        coins = {"games": "10000", "tosses": "10"}
        await _report("10,000 coin games", (each.post("/coins", **coins) for each in students))


async def locked() -> None:
    report.heading("Another program holds SQLite's write lock while 60 students move")
    with TemporaryDirectory() as folder, ExitStack() as held:
        server = held.enter_context(running(data_dir=Path(folder)))
        students = [held.enter_context(Student(server.port, seed)) for seed in range(61)]
        for student in students:
            await student.open("/play")
            for _ in ("pick", "reveal"):  # So that the next click needs a request.
                await student.move()
        other = held.enter_context(closing(sqlite3.connect(Path(folder, FILE_NAME))))
        other.execute("BEGIN IMMEDIATE")
        reader = students.pop()
        moves = asyncio.create_task(_report("moves", (each.move() for each in students)))
        for path in ("/play", "/static/css/base.css"):
            await asyncio.sleep(1)
            await _report(path, [reader.fetch(path)])
        await moves


async def large_forms() -> None:
    report.heading("16 large forms at once")
    for name, (path, typed) in LARGE_FORMS.items():
        with running() as server, ExitStack() as held:
            senders = await _open_all(held, server.port, "/strategy", 16)
            await _report(name, (each.post(path, strategy=typed) for each in senders))
        report.memory(server.peak_megabytes)


async def unread_downloads() -> None:
    report.heading("100 of the largest downloads are asked for and never read")
    with running() as server, ExitStack() as held:
        (browser,) = await _open_all(held, server.port, "/coins", 1)
        await browser.post(MOST_COIN_GAMES[0], **MOST_COIN_GAMES[1])
        for _ in range(100):
            line = held.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            line.sendall(f"GET {browser.path}?format=json HTTP/1.1\r\nHost: x\r\n\r\n".encode())
            await asyncio.sleep(0.3)
        await _report("/play", [browser.fetch("/play")])
        await _report("another's download", [browser.fetch(f"{browser.path}?format=json")])
    report.memory(server.peak_megabytes)


async def prune() -> None:
    report.heading("30 students move every second while 500,000 games are pruned")
    with TemporaryDirectory() as folder:
        add_played_class(Path(folder), students=2000, games_each=250)
        backdate(Path(folder), days=400)
        with running(data_dir=Path(folder)) as server:
            playing = asyncio.create_task(run_lesson(server.port, size=30, seconds=30, pause=1))
            started = perf_counter()
            command = ("-m", "app", "prune", "--yes", "--data-dir", folder)
            assert not await (await asyncio.create_subprocess_exec(sys.executable, *command)).wait()
            report.figure("pruning took", f"{perf_counter() - started:.0f} s")
            _report_moves(await playing)


async def erase() -> None:
    report.heading("30 students move every second while names are erased among 500,000 games")
    with TemporaryDirectory() as folder:
        token = add_played_class(Path(folder), students=2000, games_each=250)
        with running(data_dir=Path(folder)) as server, Teacher(server.port) as teacher:
            await teacher.open_class(token)
            playing = asyncio.create_task(
                run_lesson(server.port, size=30, seconds=10, pause=1, arriving_over=1)
            )
            await asyncio.sleep(3)
            await _report("erasing", [teacher.post(f"/class/{teacher.code}/erase", confirm="yes")])
            _report_moves(await playing)


def _report_moves(lesson: Timings) -> None:
    report.figure("errors", str(lesson.errors))
    report.figure("slowest move", f"{1000 * max(lesson.move_seconds):.0f} ms")


async def _open_all(held: ExitStack, port: int, path: str, count: int) -> list[Browser]:
    browsers = [held.enter_context(Browser(port, patience=60)) for _ in range(count)]
    for browser in browsers:
        await browser.open(path)
    return browsers


async def _report(name: str, requests: Iterable[Awaitable[object]]) -> None:
    async def status(request: Awaitable[object]) -> str:
        try:
            await request
        except StatusError as refusal:
            return str(refusal)
        return "200"

    started = perf_counter()
    statuses = Counter(await asyncio.gather(*map(status, requests)))
    report.figure(name, f"{dict(statuses)} within {perf_counter() - started:.2f} s")


CASES = {
    case.__name__: case
    for case in (pressing_run, locked, large_forms, unread_downloads, prune, erase)
}


@click.command()
@click.argument("cases", nargs=-1, type=click.Choice(CASES))
def main(cases: tuple[str, ...]) -> None:
    report.machine()
    for case in cases or CASES:
        asyncio.run(CASES[case]())


if __name__ == "__main__":
    main()

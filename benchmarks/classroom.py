"""A class against the real server: `python -m benchmarks.classroom [CASE]... [--server NAME]`."""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import aiohttp
import click
import psutil

from benchmarks import report
from benchmarks.clients import FAILURES, Browser
from benchmarks.history import add_played_class
from benchmarks.largest_runs import MOST_COIN_GAMES, SLOWEST_STRATEGY
from benchmarks.lesson import Lesson, run_lesson
from benchmarks.servers import BUILT_IN, COMMANDS, running

REPEATS = 3


async def hall(kind: str, size: int = 1000) -> None:
    report.heading(f"{size:,} students join within a minute, and each moves every 5 s for another")
    with running(kind) as server:
        lesson = await run_lesson(server.url, size=size, arriving_over=58, seconds=60, pause=5)
    _errors_and_p95(lesson, under=250)
    report.figure("joining, p95", f"{report.percentile_ms(lesson.join_seconds, 95):.0f} ms")
    memory = server.peak_megabytes
    report.target("server memory", f"{memory:.0f} MB", "under 300", met=memory < 300)


async def half_hall(kind: str) -> None:
    await hall(kind, size=500)


async def flat_out(kind: str) -> None:
    report.heading(f"30 students flat out, beside the floor; medians of {REPEATS} turns of 10 s")
    floors, forms, scripts = [], [], []
    for _ in range(REPEATS):
        with running(kind, floor=True) as server:
            floors.append(await _floor_moves_per_second(server.url, size=30, seconds=10))
        with running(kind) as server:
            forms.append(await run_lesson(server.url, size=30, seconds=10, in_place=False))
            scripts.append(await run_lesson(server.url, size=30, seconds=10))
    report.figure("errors", str(sum(lesson.errors for lesson in forms + scripts)))
    floor = median(floors)
    plain, in_place = (median(run.moves_per_second for run in runs) for runs in (forms, scripts))
    report.figure("floor: a POST, a redirect and a page", f"{floor:.0f} moves/s")
    value = f"{plain:.0f} moves/s, {plain / floor:.0%}"
    report.target("app: the same, as without scripts", value, "half", met=plain >= floor / 2)
    report.figure("app: in place, as with scripts", f"{in_place:.0f} moves/s")


async def crowded(kind: str) -> None:
    for pause in (5, 1):
        await _crowded(kind, pause)


async def _crowded(kind: str, pause: int) -> None:
    report.heading(
        f"100 students moving every {pause} s, 100 stalled uploads, 4 largest simulations"
    )
    with running(kind) as server:
        stalled = [await _stall_an_upload(server.url, server.port) for _ in range(100)]
        end = perf_counter() + 30
        runs = [SLOWEST_STRATEGY, MOST_COIN_GAMES] * 2
        simulators = asyncio.gather(*(_simulate(server.url, *run, end) for run in runs))
        try:
            lesson = await run_lesson(
                server.url, size=100, arriving_over=5, seconds=25, pause=pause
            )
            _errors_and_p95(lesson, under=500)
        except FAILURES:
            report.target("errors", "the server stopped answering", "none", met=False)
        finally:
            for writer in stalled:
                writer.close()
                await writer.wait_closed()
        report.figure("simulations", str(dict(sum(await simulators, Counter[str]()))))
    report.figure("server memory", f"{server.peak_megabytes:.0f} MB")


async def stored(kind: str) -> None:
    report.heading(f"30 students flat out beside stored classes; medians of {REPEATS} turns")
    with TemporaryDirectory() as small, TemporaryDirectory() as large:
        folders = {50_000: Path(small), 500_000: Path(large)}
        lessons: dict[int, list[Lesson]] = {games: [] for games in folders}
        for games, folder in folders.items():
            for _ in range(games // 50_000):
                add_played_class(folder, students=200, games_each=250)
        for _ in range(REPEATS):
            for games, folder in folders.items():
                with running(kind, data_dir=folder) as server:
                    lessons[games].append(await run_lesson(server.url, size=30, seconds=10))
    for games, turns in lessons.items():
        rates = sorted(round(lesson.moves_per_second) for lesson in turns)
        projector = 1000 * median(taken for turn in turns for taken in turn.projector_seconds)
        report.figure(
            f"with {games:,} games stored",
            f"{median(rates)} moves/s ({rates[0]}–{rates[-1]}), projector {projector:.0f} ms",
        )


async def first_visit(kind: str) -> None:
    report.heading("A first visit to /play")
    with running(kind) as server:
        async with aiohttp.ClientSession(server.url) as http:
            paths, size, kept = ["/play"], 0, 0
            for path in paths:
                async with http.get(path) as response:
                    body = await response.read()
                size += len(body) + sum(len(b": ".join(line)) + 2 for line in response.raw_headers)
                kept += "?v=" in path and "immutable" in response.headers["Cache-Control"]
                paths += set(re.findall(r'"(/static/[^"]+)"', body.decode())) - set(paths)
    report.target("headers and bodies", f"{size / 1000:.0f} KB", "under 100", met=size < 100_000)
    files = len(paths) - 1
    report.target("versioned and cached", f"{kept} of {files} files", "all", met=kept == files)


def _errors_and_p95(lesson: Lesson, under: int) -> None:
    report.target("errors", str(lesson.errors), "none", met=not lesson.errors)
    report.figure("moves", f"{len(lesson.move_seconds):,}")
    report.figure("move, median", f"{report.percentile_ms(lesson.move_seconds, 50):.0f} ms")
    report.target("move, p95", f"{lesson.p95:.0f} ms", f"under {under}", met=lesson.p95 < under)


async def _floor_moves_per_second(url: str, size: int, seconds: float) -> float:
    start = perf_counter()

    async def student() -> int:
        moves = 0
        async with Browser(url) as browser:
            while perf_counter() < start + seconds:
                await browser.post("/play", round="1", door="1")
                moves += 1
        return moves

    return sum(await asyncio.gather(*(student() for _ in range(size)))) / (perf_counter() - start)


async def _stall_an_upload(url: str, port: int) -> asyncio.StreamWriter:
    _, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(
        f"POST /strategy HTTP/1.1\r\nHost: {url.removeprefix('http://')}\r\n"
        "Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 1000000\r\n\r\n"
        "strategy=SW".encode()
    )
    await writer.drain()
    return writer


async def _simulate(url: str, path: str, fields: dict[str, str], end: float) -> Counter[str]:
    outcomes = Counter[str]()
    async with Browser(url) as browser:
        with suppress(TimeoutError):
            await browser.open(path)
            while perf_counter() < end:
                try:
                    await browser.post(path, **fields)
                    outcomes["finished"] += 1
                except aiohttp.ClientResponseError as error:
                    outcomes[f"status {error.status}"] += 1
    return outcomes


CASES = {case.__name__: case for case in (hall, half_hall, flat_out, crowded, stored, first_visit)}


@click.command()
@click.argument("cases", nargs=-1, type=click.Choice(CASES))
@click.option("--server", type=click.Choice(COMMANDS), default=BUILT_IN)
def main(cases: tuple[str, ...], server: str) -> None:
    report.machine()
    for case in cases or CASES:
        psutil.cpu_times_percent()
        asyncio.run(CASES[case](server))
        if stolen := getattr(psutil.cpu_times_percent(), "steal", 0):
            report.figure("processor time lost to other virtual machines", f"{stolen:.0f}%")


if __name__ == "__main__":
    main()

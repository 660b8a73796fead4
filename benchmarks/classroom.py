"""A class against the real server: `python -m benchmarks.classroom [CASE]...`."""

import asyncio
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import click
import psutil

from benchmarks import report
from benchmarks.browser import Browser, StatusError
from benchmarks.history import add_veteran
from benchmarks.largest_runs import MOST_COIN_GAMES, SLOWEST_STRATEGY
from benchmarks.lesson import Timings, run_lesson
from benchmarks.people import Student, Teacher
from benchmarks.servers import HERE, beside_option, running

TURNS = 9
HALL = 1500
HALL_STEP = 250


class Options(NamedTuple):
    beside: Path | None
    postgresql: str | None
    smallest: int


async def flat_out(options: Options) -> None:
    checkouts = [HERE, options.beside] if options.beside else [HERE]
    for scripts, name in ((True, "scripts on"), (False, "plain forms")):
        report.heading(f"30 students flat out, {name}; {TURNS} alternating turns of 10 s")
        rates: dict[Path, list[float]] = {checkout: [] for checkout in checkouts}
        for _ in range(TURNS):
            for checkout in checkouts:
                with running(checkout) as server:
                    lesson = await run_lesson(server.port, size=30, seconds=10, scripts=scripts)
                assert not lesson.errors
                rates[checkout].append(lesson.moves_per_second)
        for checkout, turns in rates.items():
            report.figure(str(checkout), f"{report.spread(turns)} moves/s")
        if options.beside:
            ratios = [ours / theirs for ours, theirs in zip(*rates.values(), strict=True)]
            report.figure("turn by turn", f"{report.spread(ratios, 2)} times")


async def hall(options: Options) -> None:
    await _hall(HERE, HALL, options.postgresql)
    if options.beside:
        await _hall(options.beside, HALL, None)


async def largest_hall(options: Options) -> None:
    size = options.smallest
    while await _hall(HERE, size, options.postgresql):
        size += HALL_STEP


async def _hall(checkout: Path, size: int, postgresql: str | None) -> bool:
    report.heading(f"{checkout}: {size:,} join in a minute, and each moves every 5 s for another")
    with running(checkout, postgresql=postgresql) as server:
        lesson = await run_lesson(server.port, size=size, arriving_over=58, seconds=60, pause=5)
    report.figure("joining, p95", f"{report.percentile_ms(lesson.join_seconds, 95):.0f} ms")
    report.memory(server.peak_megabytes)
    return _errors_and_p95(lesson, under=250)


async def crowded(options: Options) -> None:
    for checkout in filter(None, (HERE, options.beside)):
        report.heading(
            f"{checkout}: 100 students moving every second, 100 stalled uploads, 4 largest runs"
        )
        with running(checkout) as server, ExitStack() as stalled:
            for _ in range(100):
                stalled.enter_context(closing(await _stall_an_upload(server.port)))
            end = perf_counter() + 30
            runs = [SLOWEST_STRATEGY, MOST_COIN_GAMES] * 2
            simulators = asyncio.gather(*(_simulate(server.port, *run, end) for run in runs))
            lesson = await run_lesson(server.port, size=100, arriving_over=5, seconds=25, pause=1)
            report.figure("simulations", str(dict(sum(await simulators, Counter[str]()))))
        report.memory(server.peak_megabytes)
        _errors_and_p95(lesson, under=500)


async def veteran(_options: Options) -> None:
    report.heading("Two players take turns; medians of 400 moves each")
    with TemporaryDirectory() as folder, ExitStack() as held:
        seat_codes = {games: add_veteran(Path(folder), games) for games in (2, 50_000)}
        port = held.enter_context(running(data_dir=Path(folder))).port
        players = {games: held.enter_context(Student(port, seed=0)) for games in seat_codes}
        for games, player in players.items():
            await player.open("/join")
            await player.post("/join", code=seat_codes[games])
            await player.open("/play")
        for _ in range(400):
            for player in players.values():
                await player.move()
    for games, player in players.items():
        report.figure(f"after {games:,} rounds", f"{1000 * median(player.move_seconds):.1f} ms")


async def arabic(_options: Options) -> None:
    report.heading("Two students of one class take turns; 2,000 moves each")
    with running() as server, ExitStack() as held:
        teacher = held.enter_context(Teacher(server.port))
        await teacher.start_class()
        students = {code: held.enter_context(Student(server.port, seed=0)) for code in ("en", "ar")}
        for code, student in students.items():
            await student.join(teacher.code)
            await student.post("/language", language=code, next="/play")
            assert student.header("content-language") == code
        for _ in range(2000):
            for student in students.values():
                await student.move()
    # The mean, since a round's last move has most of the words.
    means = {code: 1000 * fmean(student.move_seconds) for code, student in students.items()}
    for code, mean in means.items():
        report.figure(f"a move in {code}, mean", f"{mean:.2f} ms")
    ratio = means["ar"] / means["en"]
    report.target("Arabic over English", f"{ratio:.3f}", "under 1.1", met=ratio < 1.1)


async def first_visit(_options: Options) -> None:
    report.heading("A first visit to /play, and a round")
    with running() as server, Student(server.port, seed=0) as visitor:
        await visitor.open("/play")
        size = len(visitor.head + visitor.page)
        files = (await visitor.load_static_files()).values()
        size, kept = size + sum(map(len, files)), sum("immutable" in file for file in files)
        report.figure("headers and bodies", f"{size / 1000:.0f} KB")
        report.figure("versioned and cached", f"{kept} of {len(files)} files")
        report.figure("the whole page", f"{len(visitor.page) / 1000:.1f} KB")
        for move in ("pick", "reveal", "decide", "next"):
            await visitor.move()
            report.figure(f"the regions after {move}", f"{len(visitor.page) / 1000:.1f} KB")


def _errors_and_p95(lesson: Timings, under: int) -> bool:
    report.target("errors", str(lesson.errors), "none", met=not lesson.errors)
    report.figure("moves", f"{len(lesson.move_seconds):,}")
    report.figure("move, median", f"{report.percentile_ms(lesson.move_seconds, 50):.0f} ms")
    report.target("move, p95", f"{lesson.p95:.0f} ms", f"under {under}", met=lesson.p95 < under)
    return not lesson.errors and lesson.p95 < under


async def _stall_an_upload(port: int) -> asyncio.StreamWriter:
    _, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(
        b"POST /strategy HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 1000000\r\n"
        b"Content-Type: application/x-www-form-urlencoded\r\n\r\nstrategy=SW"
    )
    return writer


async def _simulate(port: int, path: str, fields: dict[str, str], end: float) -> Counter[str]:
    outcomes = Counter[str]()
    with Browser(port, patience=30) as browser:
        await browser.open(path)
        while perf_counter() < end:
            try:
                await browser.post(path, **fields)
                outcomes["finished"] += 1
            except StatusError as status:
                outcomes[f"status {status}"] += 1
    return outcomes


CASES = {
    case.__name__: case
    for case in (flat_out, hall, largest_hall, crowded, veteran, arabic, first_visit)
}


@click.command()
@click.argument("cases", nargs=-1, type=click.Choice(CASES))
@beside_option
@click.option("--postgresql", metavar="URL", help="Run the halls in a new database made here.")
@click.option("--smallest", default=1000, help="The size from which largest_hall works up.")
def main(
    cases: tuple[str, ...], beside: Path | None, postgresql: str | None, smallest: int
) -> None:
    report.machine()
    for case in cases or CASES:
        psutil.cpu_times_percent()
        started, used = perf_counter(), sum(psutil.Process().cpu_times()[:2])
        asyncio.run(CASES[case](Options(beside, postgresql, smallest)))
        used = sum(psutil.Process().cpu_times()[:2]) - used
        report.figure("this script's share of one core", f"{used / (perf_counter() - started):.0%}")
        if stolen := getattr(psutil.cpu_times_percent(), "steal", 0):
            report.figure("processor time lost to other virtual machines", f"{stolen:.0f}%")


if __name__ == "__main__":
    main()

"""A class against the real server: `python -m benchmarks.classroom [CASE]...`."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from time import perf_counter

import click
import psutil

from benchmarks import report
from benchmarks.halls import crowded, hall, largest_hall, other_lessons, overfull, recovery
from benchmarks.history import add_veteran
from benchmarks.lesson import run_lesson
from benchmarks.people import Student, Teacher
from benchmarks.servers import Options, beside_option, running

TURNS = 5


async def flat_out(options: Options) -> None:
    for scripts, name in ((True, "scripts on"), (False, "plain forms")):
        report.heading(f"30 students flat out, {name}; {TURNS} alternating turns of 10 s")
        rates: dict[Path, list[float]] = {checkout: [] for checkout in options.checkouts}
        for checkout in options.checkouts * TURNS:
            with running(checkout) as server:
                lesson = await run_lesson(server.port, size=30, seconds=10, scripts=scripts)
            assert not lesson.errors
            rates[checkout].append(lesson.rounds_per_second)
        _compare(rates, "rounds/s", decimals=0)


async def costs(options: Options) -> None:
    """The server's processor time, with one request at a time so that none waits for another."""
    spent: dict[str, dict[Path, list[float]]] = defaultdict(lambda: defaultdict(list))
    for checkout in options.checkouts * TURNS:
        with running(checkout) as server, ExitStack() as held:
            teacher = held.enter_context(Teacher(server.port))
            await teacher.start_class()
            people = [held.enter_context(Student(server.port, seed)) for seed in range(600)]
            for student in people[:100]:  # Each worker prepares its statements when first asked.
                await student.join(teacher.code)
            seated = people[:100]
            work: dict[str, Sequence[Callable[[], Awaitable[None]]]] = {
                "a join, to the first vote": [
                    partial(it.join, teacher.code, with_files=False) for it in people[100:400]
                ],
                "a join, with the static files": [
                    partial(it.join, teacher.code) for it in people[400:]
                ],
                "a click, four to a round": [it.move for it in seated] * 12,
                "a poll": [it.poll for it in seated] * 20,
            }
            for name, tasks in work.items():
                before = server.processor_seconds
                for task in tasks:
                    await task()
                spent[name][checkout].append(
                    1000 * (server.processor_seconds - before) / len(tasks)
                )
    for name, turns in spent.items():
        report.heading(f"Processor time for {name}; {TURNS} alternating turns")
        _compare(turns, "ms", decimals=2)


def _compare(turns: dict[Path, list[float]], unit: str, decimals: int) -> None:
    for checkout, figures in turns.items():
        report.figure(str(checkout), f"{report.spread(figures, decimals)} {unit}")
    if len(turns) == 2:
        ratios = [ours / theirs for ours, theirs in zip(*turns.values(), strict=True)]
        report.figure("turn by turn", f"{report.spread(ratios, 2)} times")


async def veteran(_options: Options) -> None:
    report.heading("Two players take turns; medians of 400 clicks each")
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
    report.heading("Two students of one class take turns; 2,000 clicks each")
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
        for move in ("pick", "decide"):
            await visitor.move()
            size = int(visitor.header("content-length"))
            report.figure(f"the reply to {move}, with the next click", f"{size / 1000:.1f} KB")
            await visitor.move()


CASES = {
    case.__name__: case
    for case in (
        flat_out,
        costs,
        hall,
        other_lessons,
        largest_hall,
        overfull,
        recovery,
        crowded,
        veteran,
        arabic,
        first_visit,
    )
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

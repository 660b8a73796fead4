"""The cases of `benchmarks.classroom` that fill a server, or overfill it."""

import asyncio
from collections import Counter
from contextlib import ExitStack, closing
from math import inf
from pathlib import Path
from time import perf_counter

from app.classroom.people.enrolment import MAX_STUDENTS
from benchmarks import report
from benchmarks.browser import Browser, StatusError
from benchmarks.largest_runs import MOST_COIN_GAMES, SLOWEST_STRATEGY
from benchmarks.lesson import Timings, run_lesson
from benchmarks.people import Flipper, Screener, Student, Teacher
from benchmarks.servers import HERE, Options, running

HALL = MAX_STUDENTS
HALL_STEP = 250


async def hall(options: Options) -> None:
    for checkout in options.checkouts:
        await _hall(checkout, HALL, options.postgresql if checkout == HERE else None)


async def other_lessons(options: Options) -> None:
    for kind in (Flipper, Screener):
        await _hall(HERE, HALL, options.postgresql, kind)


async def largest_hall(options: Options) -> None:
    """Each checkout's hall grows until it fails, or is as large as a class may be."""
    growing = options.checkouts
    for size in range(options.smallest, MAX_STUDENTS + 1, HALL_STEP):
        growing = [
            it
            for it in growing
            if await _hall(it, size, options.postgresql if it == HERE else None)
        ]


async def _hall(
    checkout: Path, size: int, postgresql: str | None, kind: type[Student] = Student
) -> bool:
    report.heading(
        f"{checkout}, {kind.topic}: {size:,} join in a minute, and each clicks every 5 s"
    )
    with running(checkout, postgresql=postgresql) as server:
        lesson = await run_lesson(
            server.port, size=size, arriving_over=58, seconds=60, pause=5, kind=kind
        )
    report.figure("joining, p95", f"{report.percentile_ms(lesson.join_seconds, 95):.0f} ms")
    report.memory(server.peak_megabytes)
    report.target("refusals", str(lesson.refusals), "none", met=not lesson.refusals)
    return _errors_and_p95(lesson, under=250) and not lesson.refusals


async def overfull(options: Options) -> None:
    """Half as many again as a full hall, and then the same people clicking far too fast."""
    size = HALL * 3 // 2
    for pause in (5, 1):
        report.heading(f"{size:,} join two classes in a minute, and each clicks every {pause} s")
        with running(postgresql=options.postgresql) as server:
            lesson = await run_lesson(
                server.port, size=size, arriving_over=58, seconds=30, pause=pause
            )
        report.figure("games, each exported once", f"{lesson.acknowledged:,}")
        report.figure("requests that were refused and sent again", f"{lesson.refusals:,}")
        report.figure("newcomers who saw the waiting page", f"{lesson.newcomers_kept_waiting:,}")
        report.figure("seated students who saw it", f"{lesson.students_kept_waiting:,}")
        report.figure("move, p95", f"{lesson.p95:.0f} ms")
        report.target("errors", str(lesson.errors), "none", met=not lesson.errors)
        slowest = max(lesson.projector_seconds)
        report.target("projector, slowest", f"{slowest:.2f} s", "under 1", met=slowest < 1)
        report.figure("the last newcomer is in, after the end", f"{lesson.overrun_seconds:.0f} s")
        report.memory(server.peak_megabytes)


async def recovery(options: Options) -> None:
    report.heading("1,000 students click without a pause for 30 s, and then all leave")
    with running(postgresql=options.postgresql) as server, ExitStack() as held:
        teacher = held.enter_context(Teacher(server.port))
        await teacher.start_class()
        people = [held.enter_context(Student(server.port, seed)) for seed in range(1020)]
        crowd, latecomers = people[:1000], people[1000:]
        for student in crowd:
            await student.join(teacher.code, with_files=False)
        load = [asyncio.create_task(student.play_until(inf, pause=0)) for student in crowd]
        await asyncio.sleep(20)
        joining = asyncio.gather(*(student.join(teacher.code) for student in latecomers))
        await asyncio.sleep(10)
        report.figure("students who met an error", str(sum(task.done() for task in load)))
        for task in load:
            task.cancel()
        left = perf_counter()
        await joining
        waited = sum(bool(student.waiting_pages) for student in latecomers)
        report.figure("of 20 latecomers, those who had to wait", str(waited))
        for student in latecomers:
            await student.move()
        taken, slowest = perf_counter() - left, max(it.move_seconds[0] for it in latecomers)
        report.target("all are in and have moved", f"{taken:.1f} s", "under 10", met=taken < 10)
        report.figure("their slowest move", f"{1000 * slowest:.0f} ms")
    report.memory(server.peak_megabytes)


async def crowded(options: Options) -> None:
    for checkout in options.checkouts:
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

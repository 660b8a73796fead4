"""One timed lesson: a class playing, with the projector and the control page open."""

import asyncio
from collections.abc import Awaitable
from contextlib import ExitStack
from dataclasses import dataclass
from time import perf_counter

from app.classroom.people.enrolment import MAX_STUDENTS
from benchmarks import report
from benchmarks.browser import FAILURES
from benchmarks.people import Student, Teacher


@dataclass(frozen=True)
class Timings:
    seconds: float
    join_seconds: list[float]
    move_seconds: list[float]
    errors: int

    @property
    def moves_per_second(self) -> float:
        return len(self.move_seconds) / self.seconds

    @property
    def p95(self) -> float:
        return report.percentile_ms(self.move_seconds, 95)


async def run_lesson(
    port: int,
    *,
    size: int,
    seconds: float,
    pause: float = 0,
    arriving_over: float = 0,
    scripts: bool = True,
) -> Timings:
    """Stops the benchmark if the exports hold fewer games than students were told of."""
    with ExitStack() as browsers:
        teachers = [browsers.enter_context(Teacher(port)) for _ in range(0, size, MAX_STUDENTS)]
        screens = []
        for teacher in teachers:
            await teacher.start_class()
            screens.append(browsers.enter_context(Teacher(port)))
            await screens[-1].open_class(teacher.token)
        students = [
            browsers.enter_context(Student(port, seed, scripts=scripts)) for seed in range(size)
        ]
        start = perf_counter()
        end = start + arriving_over + seconds
        join_seconds = []

        async def attend(at: int, student: Student) -> None:
            await asyncio.sleep(arriving_over * at / size)
            arrived = perf_counter()
            await student.join(teachers[at % len(teachers)].code)
            join_seconds.append(perf_counter() - arrived)
            await student.play_until(end, pause)

        watching = asyncio.gather(
            *(_fails(teacher.watch("live", 2, end)) for teacher in teachers),
            *(_fails(screen.watch("projector/live", 1, end)) for screen in screens),
        )
        failed = await asyncio.gather(*(_fails(attend(*each)) for each in enumerate(students)))
        elapsed = perf_counter() - start
        errors = sum(failed) + sum(await watching)

        acknowledged = sum(student.games_acknowledged for student in students)
        exported = sum([await teacher.games_exported() for teacher in teachers])
        # A student who gave up waiting may have finished one more game than they saw.
        if not 0 < acknowledged <= exported <= acknowledged + errors:
            raise SystemExit(f"{acknowledged:,} games were acknowledged, {exported:,} exported.")
        moves = [taken for student in students for taken in student.move_seconds]
        return Timings(elapsed, join_seconds, moves, errors)


async def _fails(work: Awaitable[None]) -> bool:
    try:
        await work
    except FAILURES:
        return True
    return False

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
    overrun_seconds: float  # From the end until the last who was waiting had been served.
    join_seconds: list[float]
    move_seconds: list[float]
    projector_seconds: list[float]
    acknowledged: int
    errors: int
    refusals: int
    newcomers_kept_waiting: int
    students_kept_waiting: int  # Those with a seat who were shown the waiting page.

    @property
    def rounds_per_second(self) -> float:
        return self.acknowledged / self.seconds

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
    kind: type[Student] = Student,
) -> Timings:
    """Stops the benchmark unless the exports hold just what the students were told was done."""
    with ExitStack() as browsers:
        teachers = [browsers.enter_context(Teacher(port)) for _ in range(0, size, MAX_STUDENTS)]
        screens = []
        for teacher in teachers:
            await teacher.start_class(kind.topic)
            screens.append(browsers.enter_context(Teacher(port)))
            await screens[-1].open_class(teacher.token)
        students = [
            browsers.enter_context(kind(port, seed, scripts=scripts)) for seed in range(size)
        ]
        start = perf_counter()
        end = start + arriving_over + seconds
        join_seconds: list[float] = []
        projector_seconds: list[float] = []

        async def attend(at: int, student: Student) -> None:
            await asyncio.sleep(arriving_over * at / size)
            arrived = perf_counter()
            await student.join(teachers[at % len(teachers)].code)
            join_seconds.append(perf_counter() - arrived)
            await student.play_until(end, pause)

        watching = asyncio.gather(
            *(_fails(teacher.watch("live", 2, end, [])) for teacher in teachers),
            *(
                _fails(screen.watch("projector/live", 1, end, projector_seconds))
                for screen in screens
            ),
        )
        failed = await asyncio.gather(*(_fails(attend(*each)) for each in enumerate(students)))
        elapsed = perf_counter() - start
        errors = sum(failed) + sum(await watching)

        acknowledged = sum(student.acknowledged for student in students)
        exported = sum([await teacher.exported(*kind.counted_in) for teacher in teachers])
        # A student who gave up waiting may have finished one more game than they saw.
        if not 0 < acknowledged <= exported <= acknowledged + errors:
            raise SystemExit(f"{acknowledged:,} games were acknowledged, {exported:,} exported.")
        return Timings(
            elapsed,
            start + elapsed - end,
            join_seconds,
            [taken for student in students for taken in student.move_seconds],
            projector_seconds,
            acknowledged,
            errors,
            refusals=sum(student.refusals for student in students),
            newcomers_kept_waiting=sum(bool(it.waits_to_join) for it in students),
            students_kept_waiting=sum(it.waiting_pages > it.waits_to_join for it in students),
        )


async def _fails(work: Awaitable[None]) -> bool:
    try:
        await work
    except FAILURES:
        return True
    return False

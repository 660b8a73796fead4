"""One timed lesson: a class playing, with the projector and the control page open."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass
from time import perf_counter

from benchmarks import report
from benchmarks.clients import FAILURES, Student, Teacher


@dataclass(frozen=True)
class Lesson:
    seconds: float
    join_seconds: list[float]
    move_seconds: list[float]
    projector_seconds: list[float]
    errors: int

    @property
    def moves_per_second(self) -> float:
        return len(self.move_seconds) / self.seconds

    @property
    def p95(self) -> float:
        return report.percentile_ms(self.move_seconds, 95)


async def run_lesson(
    url: str,
    *,
    size: int,
    seconds: float,
    pause: float = 0,
    arriving_over: float = 0,
    in_place: bool = True,
) -> Lesson:
    """Stops the benchmark if the export differs from what students were told."""
    async with AsyncExitStack() as browsers:
        teacher = await browsers.enter_async_context(Teacher(url))
        await teacher.start_class()
        students = [
            await browsers.enter_async_context(Student(url, seed, in_place=in_place))
            for seed in range(size)
        ]
        start = perf_counter()
        end = start + arriving_over + seconds
        join_seconds = []

        async def attend(student: Student, delay: float) -> bool:
            await asyncio.sleep(delay)
            try:
                arrived = perf_counter()
                await student.join(teacher.code)
                join_seconds.append(perf_counter() - arrived)
                await student.play_until(end, pause)
            except FAILURES:
                return False
            return True

        projector = asyncio.create_task(teacher.watch("projector/live", 1, end))
        control = asyncio.create_task(teacher.watch("live", 2, end))
        finished = await asyncio.gather(
            *(attend(student, arriving_over * at / size) for at, student in enumerate(students))
        )
        elapsed = perf_counter() - start
        await asyncio.gather(projector, control)

        acknowledged = sum(student.games_acknowledged for student in students)
        exported = await teacher.games_exported()
        if not acknowledged or exported != acknowledged:
            raise SystemExit(f"{acknowledged:,} games were acknowledged, {exported:,} exported.")
        report.figure("games acknowledged, and exported", f"{exported:,}")
        moves = [taken for student in students for taken in student.move_seconds]
        return Lesson(elapsed, join_seconds, moves, projector.result(), finished.count(False))

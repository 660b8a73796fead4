"""How long the teacher's screens take to refresh in a large class."""

import asyncio
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from app.classroom.model.classes import HOMEWORK
from app.lessons.doors import TOPIC
from benchmarks import report
from benchmarks.history import add_played_class
from benchmarks.people import Teacher
from benchmarks.servers import running

REFRESHES = 21


async def median_ms(teacher: Teacher, screen: str) -> float:
    return 1000 * await teacher.median_seconds(screen, REFRESHES)


async def main() -> None:
    report.machine()
    report.heading(f"1,000 students, 50,000 games for each of two rules; medians of {REFRESHES}")
    with TemporaryDirectory() as folder:
        add = partial(add_played_class, Path(folder), students=1000, games_each=50, preset="double")
        token, homework = add(), add(pace=HOMEWORK)
        with running(data_dir=Path(folder)) as server, Teacher(server.port) as teacher:
            await teacher.open_class(token)
            for slide in TOPIC.preset("double").positions:
                await teacher.show(slide)
                taken = await median_ms(teacher, "projector/live")
                report.target(slide, f"{taken:.0f} ms", "under 100", met=taken < 100)
            report.figure("control page", f"{await median_ms(teacher, 'live'):.0f} ms")
            await teacher.open_class(homework)
            taken = await median_ms(teacher, "live")
            report.target(
                "a homework's control page", f"{taken:.0f} ms", "under 50", met=taken < 50
            )


if __name__ == "__main__":
    asyncio.run(main())

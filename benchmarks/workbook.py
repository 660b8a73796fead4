"""How long the largest class's workbook takes, and what it does to another class's projector."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from app.classroom.people.enrolment import MAX_STUDENTS
from benchmarks import report
from benchmarks.history import add_played_class
from benchmarks.people import Teacher
from benchmarks.servers import running

SLIDES = ("totals", "replay")


async def main() -> None:
    report.machine()
    report.heading(f"{MAX_STUDENTS:,} students with 20 games each, beside 30 more; one worker")
    with TemporaryDirectory() as folder:
        large = add_played_class(Path(folder), students=MAX_STUDENTS, games_each=20)
        small = add_played_class(Path(folder), students=30, games_each=20)
        with (
            running(data_dir=Path(folder), workers=1) as server,
            Teacher(server.port, patience=120) as saving,
            Teacher(server.port) as teaching,
        ):
            await saving.open_class(large)
            await teaching.open_class(small)
            started = perf_counter()
            waits: list[float] = []
            download = asyncio.create_task(saving.fetch(f"/class/{saving.code}/class.xlsx"))
            while not download.done():
                asked = perf_counter()
                await teaching.show(SLIDES[len(waits) % len(SLIDES)])
                await teaching.fetch(f"/class/{teaching.code}/projector/live")
                waits.append(1000 * (perf_counter() - asked))
                await asyncio.wait([download], timeout=1)
            await download
            report.figure("the workbook", f"{perf_counter() - started:.1f} s")
            slowest = max(waits)
            report.target("the slowest slide", f"{slowest:.0f} ms", "under 500", met=slowest < 500)


if __name__ == "__main__":
    asyncio.run(main())

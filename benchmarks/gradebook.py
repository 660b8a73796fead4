"""How long the largest class's gradebook takes: giving the list, its page, and the file."""

import asyncio
import csv
import io
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from time import perf_counter

from app.classroom.model.classes import HOMEWORK
from app.classroom.people.enrolment import MAX_STUDENTS
from app.store.players import Details
from benchmarks import report
from benchmarks.history import add_played_class, name_students
from benchmarks.people import Teacher
from benchmarks.servers import running

GRADES, TIMES = 40, 5


def made_up_students() -> list[Details]:
    rng = Random(0)
    words = ["".join(rng.choices(ascii_lowercase, k=7)).title() for _ in range(300)]
    ids = rng.sample(range(10**6, 10**7), MAX_STUDENTS)
    return [Details(" ".join(rng.sample(words, 2)), str(number)) for number in ids]


def canvas_export(students: list[Details]) -> str:
    text = io.StringIO()
    quizzes = [f"Quiz ({number})" for number in range(GRADES)]
    rows = [[name, number, "Stats", *["7.50"] * GRADES] for name, number in students]
    headings = ["Student", "ID", "Section", *quizzes]
    csv.writer(text).writerows([headings, ["Points Possible"], *rows])
    return text.getvalue()


async def main() -> None:
    report.machine()
    listed = made_up_students()
    mistyped = [Details(f"{name}x", f"{number}0") for name, number in listed]
    shortened = [Details(f"{name}"[:3], number) for name, number in listed]
    cases = {"all matched": listed, "right ids, short names": shortened, "all mistyped": mistyped}
    with TemporaryDirectory() as folder:
        token = add_played_class(Path(folder), students=MAX_STUDENTS, games_each=20, pace=HOMEWORK)
        with running(data_dir=Path(folder)) as server, Teacher(server.port) as teacher:
            await teacher.open_class(token)
            page = f"/class/{teacher.code}/gradebook"
            for case, typed in cases.items():
                report.heading(f"{MAX_STUDENTS:,} students, {case}; medians of {TIMES}")
                name_students(Path(folder), token, typed)
                started = perf_counter()
                await teacher.post(page, gradebook=canvas_export(listed))
                report.figure("giving the list, once", f"{perf_counter() - started:.2f} s")
                for name, screen in (("the page", ""), ("the file", "?format=csv")):
                    taken = await teacher.median_seconds(f"gradebook{screen}", TIMES)
                    report.target(name, f"{taken:.2f} s", "under 2", met=taken < 2)


if __name__ == "__main__":
    asyncio.run(main())

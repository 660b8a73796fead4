"""How long Progress takes for the largest class, after three lessons and three checks."""

import asyncio
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from app.classroom.marks import checks
from app.classroom.model.classes import HOMEWORK
from app.classroom.people.enrolment import MAX_STUDENTS, create_class, create_next_lesson, new_token
from app.classroom.results.rehearsal import add_simulated_student
from app.lessons import DEFAULT_TOPIC, TOPICS, lessons_of
from app.store import classes
from app.store.location import database_at
from app.store.players import Details
from app.store.startup import migrate
from benchmarks import report
from benchmarks.gradebook import canvas_export, made_up_students
from benchmarks.history import name_students
from benchmarks.people import Teacher
from benchmarks.servers import running

TIMES = 5
# What each student's browser is called in each lesson.
DEVICES: dict[str, Callable[[int, int], str]] = {
    "the same devices": lambda student, _lesson: f"{student}",
    "new devices for every lesson": lambda student, lesson: f"{student}-{lesson}",
}


def add_unit(data_dir: Path, browser: Callable[[int, int], str]) -> list[str]:
    """A class that has had each topic, and a check after each. Returns the teacher tokens."""
    rng, token = Random(0), new_token()
    with closing(database_at(data_dir, None, long_timeout=True)) as db:
        migrate(db)
        first = create_class(
            db, "Unit", HOMEWORK, DEFAULT_TOPIC.preset(), token=token, language="en"
        )
        assert first
        for topic in TOPICS.values():
            if topic is not DEFAULT_TOPIC:
                create_next_lesson(db, first, HOMEWORK, topic.preset(), token=token + topic.name)
            check = checks.plan(lessons_of(db, first), topic, TOPICS.values())
            create_next_lesson(db, first, HOMEWORK, check, token=f"{token}{topic.name}-check")
        for klass in lessons_of(db, first):
            for student in range(MAX_STUDENTS):
                add_simulated_student(db, klass, rng, browser(student, klass.number))
        return list(classes.by_tokens(db, [token]))


async def main() -> None:
    report.machine()
    listed = made_up_students()
    shortened = [Details(f"{name}"[:3], number) for name, number in listed]
    for devices, browser in DEVICES.items():
        with TemporaryDirectory() as folder:
            tokens = add_unit(data_dir := Path(folder), browser)
            with running(data_dir=data_dir) as server, Teacher(server.port) as teacher:
                await teacher.open_class(tokens[0])
                cases = {"no list": listed, "a list": listed, "a list, and short names": shortened}
                for case, typed in cases.items():
                    report.heading(
                        f"{MAX_STUDENTS:,} students, {devices}, {case}; medians of {TIMES}"
                    )
                    for token in tokens:
                        name_students(data_dir, token, typed)
                    if case == "a list":
                        page = f"/class/{teacher.code}/gradebook"
                        await teacher.post(page, gradebook=canvas_export(listed))
                    for screen in ("progress", "progress.csv"):
                        taken = await teacher.median_seconds(screen, TIMES)
                        report.target(screen, f"{taken:.2f} s", "under 2", met=taken < 2)


if __name__ == "__main__":
    asyncio.run(main())

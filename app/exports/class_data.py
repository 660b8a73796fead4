"""A class's data as JSON, CSV files and a workbook. Removed students are left out."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from app.classroom.marks import homework
from app.classroom.marks.homework import Homework
from app.classroom.marks.marking import TicketResults
from app.classroom.model.classes import Class
from app.classroom.people.roster import exported
from app.classroom.results.pools import Pool, pool_of
from app.classroom.results.progress import Student, can_follow
from app.display.spreadsheets import Sheet, yes_or_no
from app.gradebook import following
from app.gradebook.grading import Grading
from app.store import class_results, players
from app.store.database import Database
from app.store.players import Player
from app.translations.languages import ENGLISH

_COUNTED = {True: "counted", False: "not counted"}
_WHO = ("seat", "name", "real_name", "student_id")


def class_json(db: Database, klass: Class) -> dict[str, Any]:
    """A class's totals. Typed counts have their own key, and add only to its size and ticket."""
    topic, pool, played = klass.lesson.topic, pool_of(db, klass), Pool(db, klass)
    return {
        "code": klass.code,
        "title": klass.title,
        "topic": topic.name,
        "lesson": klass.number,
        "pace": klass.pace.name,
        "steps": klass.lesson.names,
        "simulated": klass.rehearsal,
        "votes": {name: played.votes(question) for name, question in topic.questions.items()},
        **pool.as_json(),
        **topic.totals(pool),
    }


def students(db: Database, klass: Class) -> Sheet:
    questions, counted = klass.lesson.topic.questions, exported(klass.lesson.topic.activities)
    asked = [each.name for each in klass.lesson.questions]
    header = (*_WHO, *questions, *counted, "simulated")

    def row(work: Homework) -> list[object]:
        votes = (work.given.get(name) if name in asked else None for name in questions)
        counts = (work.done[measure] for measure in counted.values())
        return [*_who(work.student), *votes, *counts, yes_or_no(klass.rehearsal)]

    works = homework.of_students(db, klass, players.in_pool(db, klass.id), counted.values())
    return Sheet("Students", header, map(row, works))


def marks(db: Database, klass: Class) -> Sheet:
    grading = Grading(db, klass)
    _, sharing_an_id = class_results.by_name(db, klass.id)
    return _marks_sheet("Marks", klass, grading.seats, grading.flagged(sharing_an_id))


def progress(db: Database, lessons: list[Class]) -> Sheet:
    """Each student's score in each of a class's lessons. With no names, there are no rows."""
    everyone = following.students(db, lessons)
    header = [*_WHO[1:], *(f"{it}_{at.number}" for at in lessons for it in ("score", "out_of"))]
    out_of = [len(it.lesson.answer_names) if homework.has_marks(db, it) else None for it in lessons]

    def row(student: Student) -> Iterator[object]:
        yield from (student.nickname, *student.details)
        for klass, most in zip(lessons, out_of, strict=True):
            yield from (work.score if (work := student.hand_in(klass)) else None, most)
        yield yes_or_no(lessons[0].rehearsal)

    shown = everyone if can_follow(everyone) else []
    return Sheet("Progress", [*header, "simulated"], map(row, shown))


def _who(student: Player) -> tuple[object, ...]:
    return student.seat, student.nickname, student.real_name, student.student_id


def _marks_sheet(name: str, klass: Class, works: list[Homework], flagged: dict[int, bool]) -> Sheet:
    header = [*_WHO, "finished", "score", "out_of", "steps_done", "steps", "handed_in"]
    for number in range(1, len(klass.lesson.answer_names) + 1):
        header += [f"{column}_{number}" for column in ("question", "answer", "exact", "right")]
    header += ["explanation", "simulated", "handed_in_utc", "late"]
    header += ["explanation_points", "duplicate", "mark", "mark_out_of", "attempt"]
    duplicates = {seat: _COUNTED[counts] for seat, counts in flagged.items()}
    return Sheet(
        name, header, (_marks_row(klass, it, duplicates.get(it.student.seat)) for it in works)
    )


def _marks_row(klass: Class, work: Homework, duplicate: str | None) -> list[object]:
    """Chances are decimals here, because a spreadsheet reads 3/8 as a date."""
    row = [*_who(work.student), yes_or_no(work.is_finished)]
    row += [work.score if work.is_handed_in else None, len(work.marks)]
    row += [work.parts_done, work.parts, yes_or_no(work.is_handed_in)]
    for mark in work.marks:
        problem, chance = mark.problem, mark.chance
        row += [ENGLISH.paragraph(problem.sentences), chance and round(float(chance.value), 4)]
        row += [round(float(problem.exact), 4), chance and yes_or_no(mark.is_right)]
    at = work.handed_in_at
    row += [work.explanation, yes_or_no(klass.rehearsal)]
    row += [at and at.replace(microsecond=0), at and yes_or_no(work.is_late)]
    return [*row, work.points, duplicate, work.mark, work.out_of, work.attempt]


def workbook(db: Database, klass: Class, day: date) -> Iterator[Sheet]:
    """The whole class, as the sheets of one workbook."""
    pool = pool_of(db, klass)
    yield _ticket(pool.ticket)
    about = (klass.title, klass.code, str(day), klass.pace.name, klass.step_names, pool.size)
    header = ("title", "code", "date", "pace", "steps", "students", "simulated")
    yield Sheet("Class", header, [(*about, yes_or_no(klass.rehearsal))])
    yield Sheet("Votes", ("question", "answer", "right", "students", "typed"), _votes(pool))
    yield from klass.lesson.topic.sheets(pool)
    for step, pairs in pool.tallies.items():
        names = step.tallied.tally_headings
        rows = [(pair, *map(counts.get, names)) for pair, counts in pairs.items()]
        yield Sheet(f"Typed tallies, {step.name}", ("pair", *names), rows)
    if homework.has_marks(db, klass):
        yield marks(db, klass)
        latest = homework.of_students(db, klass, players.in_pool(db, klass.id))
        if earlier := homework.earlier_attempts(db, klass, latest):
            yield _marks_sheet("Earlier attempts", klass, earlier, flagged={})
    if klass.pace.uses_devices:
        yield students(db, klass)
        if games := klass.lesson.topic.games:
            yield games(db, klass)


def _ticket(ticket: TicketResults) -> Sheet:
    if not ticket.handed_in:
        note = "Understanding was not measured: no exit ticket was handed in."
        return Sheet("Ticket", ["note"], [[note]])
    rows = [("Right answers", sum(ticket.right), ticket.answers)]
    for number, (title, count) in enumerate(zip(ticket.titles, ticket.right, strict=True), start=1):
        rows.append((f"Students right on {number}: {title}", count, ticket.handed_in))
    for score, count in sorted(ticket.scores.items()):
        rows.append((f"Students who scored {score}", count, ticket.handed_in))
    for mistake, count in ticket.mistakes.most_common():
        rows.append((f"Students with the mistake: {mistake.title}", count, ticket.handed_in))
    return Sheet("Ticket", ("exit_ticket", "count", "out_of"), rows)


def _votes(pool: Pool) -> Iterator[tuple[object, ...]]:
    is_typed = yes_or_no(not pool.klass.pace.uses_devices)
    for question in pool.klass.lesson.questions:
        votes = pool.votes(question)
        for answer in question.options:
            is_right = yes_or_no(answer == question.right)
            yield question.name, answer, is_right, votes[answer], is_typed

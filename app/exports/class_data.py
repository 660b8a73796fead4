"""A class's data, to take away. Removed students are left out, as they are from the pool."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from app.classroom import homework
from app.classroom.activities import ACTIVITIES
from app.classroom.homework import Homework
from app.classroom.marking import NAMES
from app.classroom.paces import pool_of
from app.classroom.planning import lesson_of
from app.classroom.pool import Pool
from app.classroom.progress import exported, progress_of
from app.classroom.steps import all_questions
from app.classroom.typed_pool import TypedPool
from app.display.spreadsheets import Sheet, yes_or_no
from app.games.rules import CLASSIC, Rules
from app.games.score import Choice
from app.gradebook.grading import Grading
from app.store import class_results, players
from app.store.classes import Class
from app.store.database import Database
from app.store.measures import Done
from app.store.players import Player
from app.translations.languages import ENGLISH

_COUNTED = {True: "counted", False: "not counted"}
_WHO = ("seat", "name", "real_name")


def class_json(db: Database, klass: Class) -> dict[str, Any]:
    """A class's totals. Typed counts have their own key, and add only to its size and ticket."""
    pool, dealt = pool_of(db, klass), Pool(db, klass, lesson_of(klass))
    classic = dealt.score(CLASSIC)
    return {
        "code": klass.code,
        "title": klass.title,
        "pace": klass.pace,
        "steps": klass.steps.split(),
        "simulated": klass.rehearsal,
        "students": pool.size,
        "ticket": pool.ticket.as_json(),
        "stay": asdict(classic.tally(Choice.STAY)),
        "switch": asdict(classic.tally(Choice.SWITCH)),
        "votes": {name: dealt.votes(question) for name, question in all_questions().items()},
        **({"typed": _typed(pool)} if isinstance(pool, TypedPool) else {}),
    }


def students(db: Database, klass: Class) -> Sheet:
    counted, asked = exported(ACTIVITIES), [each.name for each in lesson_of(klass).questions]
    header = (*_WHO, "student_id", *all_questions(), *counted, "simulated")

    def row(student: Player, answers: dict[str, str], done: Done) -> list[object]:
        votes = (answers.get(name) if name in asked else None for name in all_questions())
        counts = (done[measure] for measure in counted.values())
        return [*_who(student), student.student_id, *votes, *counts, yes_or_no(klass.rehearsal)]

    progress = progress_of(db, klass, players.in_pool(db, klass.id), counted.values())
    return Sheet("Students", header, (row(*each) for each in progress))


def marks(db: Database, klass: Class) -> Sheet:
    grading = Grading(db, klass)
    _, sharing_an_id = class_results.by_name(db, klass.id)
    return _marks_sheet("Marks", klass, grading.seats, grading.flagged(sharing_an_id))


def earlier_attempts(db: Database, klass: Class) -> Sheet | None:
    latest = homework.of_students(db, klass, players.in_pool(db, klass.id))
    works = homework.earlier_attempts(db, klass, latest)
    return _marks_sheet("Earlier attempts", klass, works, flagged={}) if works else None


def games(db: Database, klass: Class) -> Sheet:
    header = (
        *(*_WHO, "time_utc", "doors", "opened", "host"),
        *("gold", "first_pick", "host_opened", "final_pick", "choice", "won", "simulated"),
    )
    return Sheet("Games", header, _games(db, klass))


def _who(student: Player) -> tuple[object, ...]:
    return student.seat, student.nickname, student.real_name


def _typed(pool: TypedPool) -> dict[str, Any]:
    return {
        "hands": {question.name: pool.votes(question) for question in pool.lesson.questions},
        "tallies": {
            step.name: [{"pair": pair, **counts} for pair, counts in pool.tallies(step).items()]
            for step in pool.lesson.tallied_steps
        },
    }


def _marks_sheet(name: str, klass: Class, works: list[Homework], flagged: dict[int, bool]) -> Sheet:
    header = [
        *_WHO,
        "student_id",
        "finished",
        "score",
        "out_of",
        "steps_done",
        "steps",
        "handed_in",
    ]
    for number in range(1, len(NAMES) + 1):
        header += [f"{column}_{number}" for column in ("question", "answer", "exact", "right")]
    header += ["explanation", "simulated", "handed_in_utc", "late"]
    header += ["explanation_points", "duplicate", "mark", "mark_out_of", "attempt"]
    duplicates = {seat: _COUNTED[counts] for seat, counts in flagged.items()}
    return Sheet(
        name, header, (_marks_row(klass, it, duplicates.get(it.student.seat)) for it in works)
    )


def _marks_row(klass: Class, work: Homework, duplicate: str | None) -> list[object]:
    """Chances are decimals here, because a spreadsheet reads 3/8 as a date."""
    row = [*_who(work.student), work.student.student_id, yes_or_no(work.is_finished)]
    row += [work.total.score if work.is_handed_in else None, len(work.marks)]
    row += [work.parts_done, work.parts, yes_or_no(work.is_handed_in)]
    for mark in work.marks:
        problem, chance = mark.problem, mark.chance
        row += [ENGLISH.paragraph(problem.sentences), chance and round(float(chance.value), 4)]
        row += [round(float(problem.exact), 4), chance and yes_or_no(mark.is_right)]
    at = work.handed_in_at
    row += [work.explanation, yes_or_no(klass.rehearsal)]
    row += [at and at.replace(microsecond=0), at and yes_or_no(work.is_late)]
    return [*row, work.total.points, duplicate, work.mark, work.total.out_of, work.attempt]


def _games(db: Database, klass: Class) -> Iterator[tuple[object, ...]]:
    for student in players.in_pool(db, klass.id):
        for game in class_results.games(db, student.id):
            rules = Rules.from_key(game.rules)
            yield (
                *(*_who(student), game.played_at.replace(microsecond=0)),
                *(rules.doors, rules.opened, rules.host.name),
                *(game.gold, game.first_pick, game.opened, game.final_pick, game.choice),
                *(yes_or_no(game.won), yes_or_no(klass.rehearsal)),
            )

"""A whole class as the sheets of one workbook."""

from collections.abc import Iterator
from datetime import date

from app.classroom import homework
from app.classroom.lesson import Lesson
from app.classroom.marking import TicketResults
from app.classroom.paces import pool_of
from app.classroom.planning import lesson_of
from app.classroom.pool import Pool
from app.classroom.typed_pool import TypedPool
from app.display.spreadsheets import Sheet, yes_or_no
from app.exports import class_data
from app.games.coins import Side
from app.games.comparison import ComparisonResult
from app.games.score import PLANS
from app.store.classes import Class
from app.store.database import Database


def sheets(db: Database, klass: Class, day: date) -> Iterator[Sheet]:
    pool, lesson = pool_of(db, klass), lesson_of(klass)
    yield _ticket(pool.ticket)
    about = (klass.title, klass.code, str(day), klass.pace, klass.steps, pool.size)
    header = ("title", "code", "date", "pace", "steps", "students", "simulated")
    yield Sheet("Class", header, [(*about, yes_or_no(klass.rehearsal))])
    yield Sheet("Votes", ("question", "answer", "right", "students", "typed"), _votes(pool, lesson))
    yield Sheet("Doors", ("step", "choice", "games", "wins", "typed"), _doors(pool, lesson))
    if isinstance(pool, TypedPool):
        for step in lesson.tallied_steps:
            names = step.subject.tally_headings
            rows = [(pair, *map(it.get, names)) for pair, it in pool.tallies(step).items()]
            yield Sheet(f"Typed tallies, {step.name}", ("pair", *names), rows)
        if pool.strategies:
            columns = ("name", "letters", "games", "wins")
            yield Sheet("Called-out strategies", columns, _strategies(pool.strategies))
        return
    if pool.coins:
        yield Sheet("Coins", ("tosses", "students", "games", *Side), _coins(pool))
    if homework.has_marks(db, klass):
        yield class_data.marks(db, klass)
        if earlier := class_data.earlier_attempts(db, klass):
            yield earlier
    yield class_data.students(db, klass)
    yield class_data.games(db, klass)


def _ticket(ticket: TicketResults) -> Sheet:
    if not ticket.handed_in:
        note = "Understanding was not measured: no exit ticket was handed in."
        return Sheet("Ticket", ["note"], [[note]])
    questions = enumerate(zip(ticket.titles, ticket.right, strict=True), start=1)
    students = [
        *((f"Students right on {at}: {title}", right) for at, (title, right) in questions),
        *(
            (f"Students who scored {score}", count)
            for score, count in sorted(ticket.scores.items())
        ),
        *(
            (f"Students with the mistake: {it.title}", count)
            for it, count in ticket.mistakes.most_common()
        ),
    ]
    rows = [("Right answers", sum(ticket.right), ticket.answers)]
    rows += [(what, count, ticket.handed_in) for what, count in students]
    return Sheet("Ticket", ("exit_ticket", "count", "out_of"), rows)


def _votes(pool: Pool, lesson: Lesson) -> Iterator[tuple[object, ...]]:
    for question in lesson.questions:
        votes = pool.votes(question)
        for answer in question.options:
            is_right = yes_or_no(answer == question.right)
            yield question.name, answer, is_right, votes[answer], yes_or_no(pool.is_typed)


def _doors(pool: Pool, lesson: Lesson) -> Iterator[tuple[object, ...]]:
    for step in lesson.tallied_steps:
        if step.subject.has_rules:
            score = pool.score(step.doors.rules)
            for plan in PLANS:
                tally = score.tally(plan)
                yield step.name, plan, tally.games, tally.wins, yes_or_no(pool.is_typed)


def _strategies(played: ComparisonResult) -> Iterator[tuple[object, ...]]:
    for (name, strategy), tally in zip(played.comparison.entries, played.tallies, strict=True):
        yield name or None, strategy.beginning, tally.games, tally.wins


def _coins(pool: Pool) -> Iterator[tuple[int, ...]]:
    for length in pool.coins:
        wins = (sum(student[side] for student in length.students) for side in Side)
        yield length.tosses, len(length.students), length.games, *wins

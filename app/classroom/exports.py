"""A class's data, to take away. Removed students are left out, as they are from the pool."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from app.classroom import roster
from app.classroom.lesson import Pace
from app.classroom.paper import TypedPool, pool_of, tallied_steps
from app.classroom.planning import lesson_of
from app.classroom.pool import Pool
from app.classroom.questions import QUESTIONS
from app.games.rules import CLASSIC, Rules
from app.games.score import Choice
from app.spreadsheet import as_text, csv_file, yes_or_no
from app.store import class_results, players
from app.store.classes import Class
from app.store.database import Database

_WHO = ("seat", "name", "real_name")
# New columns go last, for whoever reads a file by position.
_FIRST_VOTES, _LATER_VOTES = [*QUESTIONS][:4], [*QUESTIONS][4:]


def class_json(db: Database, klass: Class) -> dict[str, Any]:
    pool = Pool(db, klass)
    classic = pool.score(CLASSIC)
    return {
        "code": klass.code,
        "title": klass.title,
        "pace": klass.pace,
        "steps": klass.steps.split(),
        "simulated": klass.rehearsal,
        "students": pool_of(db, klass).size,
        "stay": asdict(classic.tally(Choice.STAY)),
        "switch": asdict(classic.tally(Choice.SWITCH)),
        "votes": {name: pool.votes(question) for name, question in QUESTIONS.items()},
        **({"typed": _typed(TypedPool(db, klass), klass)} if klass.pace == Pace.UNPLUGGED else {}),
    }


def _typed(pool: TypedPool, klass: Class) -> dict[str, Any]:
    lesson = lesson_of(klass)
    return {
        "hands": {question.name: pool.votes(question) for question in lesson.questions},
        "tallies": {
            step.name: [{"pair": pair, **counts} for pair, counts in pool.tallies(step).items()]
            for step in tallied_steps(lesson)
        },
    }


def students_csv(db: Database, klass: Class) -> Iterator[str]:
    played = ("stay_games", "stay_wins", "switch_games", "switch_wins")
    others = ("strategy_runs", "rounds_hosted", "coin_tournaments")
    rows = (
        (
            entry.student.seat,
            entry.student.nickname,
            as_text(entry.student.real_name),
            *map(entry.votes.get, _FIRST_VOTES),
            *(entry.stay.games, entry.stay.wins, entry.switch.games, entry.switch.wins),
            *(entry.strategies, entry.hosted, entry.tournaments),
            yes_or_no(klass.rehearsal),
            *map(entry.votes.get, _LATER_VOTES),
        )
        for entry in roster.entries(db, klass, players.students(db, klass.id))
        if not entry.student.removed
    )
    return csv_file((*_WHO, *_FIRST_VOTES, *played, *others, "simulated", *_LATER_VOTES), rows)


def games_csv(db: Database, klass: Class) -> Iterator[str]:
    header = (
        *(*_WHO, "time_utc", "doors", "opened", "host"),
        *("gold", "first_pick", "host_opened", "final_pick", "choice", "won", "simulated"),
    )
    return csv_file(header, _games(db, klass))


def _games(db: Database, klass: Class) -> Iterator[tuple[object, ...]]:
    for student in players.students(db, klass.id):
        for game in () if student.removed else class_results.games(db, student.id):
            rules = Rules.from_key(game.rules)
            yield (
                *(student.seat, student.nickname, as_text(student.real_name)),
                game.played_at.isoformat(" ", "seconds"),
                *(rules.doors, rules.opened, rules.host.name),
                *(game.gold, game.first_pick, game.opened, game.final_pick, game.choice),
                *(yes_or_no(game.won), yes_or_no(klass.rehearsal)),
            )

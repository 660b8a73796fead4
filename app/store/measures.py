"""Numbers that say how much a student has done.

Each is one SQL expression, so the same measure serves one student, a page of the class list,
or a count over the whole class.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Executable, Table, bindparam, func, select

from app.games.rules import Rules
from app.games.score import Choice
from app.store.class_results import IN_POOL
from app.store.database import Database
from app.store.tables import answers, coin_runs, players, scores


@dataclass(frozen=True, eq=False)
class Measure:
    expression: ColumnElement[Any]


Done = Mapping[Measure, int]  # By one student.


@cache
def games(rules: Rules, choice: Choice, *, won: bool = False) -> Measure:
    """Rounds played by hand, including those that a reset has cleared."""
    total = select(func.coalesce(func.sum(scores.c.games), 0))
    total = total.filter_by(player_id=players.c.id, rules=rules.key, choice=choice)
    return Measure((total.where(scores.c.won) if won else total).scalar_subquery())


@cache
def rows_in(table: Table) -> Measure:
    return Measure(select(func.count()).where(table.c.player_id == players.c.id).scalar_subquery())


@cache
def answered(*questions: str) -> Measure:
    """How many of these questions have been answered or closed."""
    mine = select(func.count()).where(answers.c.player_id == players.c.id)
    return Measure(mine.where(answers.c.question.in_(questions)).scalar_subquery())


@cache
def length_of(question: str) -> Measure:
    """How many characters its answer has."""
    length = select(func.length(answers.c.given)).filter_by(player_id=players.c.id)
    return Measure(func.coalesce(length.filter_by(question=question).scalar_subquery(), 0))


@cache
def coin_lengths(least_games: int, lengths: tuple[int, ...]) -> Measure:
    """How many of these lengths of game have had a tournament of so many games.

    Format 0007 gave the answer ``coins_done`` to those who had met an earlier, looser task.
    """
    runs = coin_runs.c
    played = select(func.count(runs.tosses.distinct())).where(
        runs.player_id == players.c.id, runs.games >= least_games, runs.tosses.in_(lengths)
    )
    return Measure(played.scalar_subquery() + answered("coins_done").expression * len(lengths))


def of_player(db: Database, player_id: int, *wanted: Measure) -> Done:
    row = db.first(_for_player(wanted), player=player_id)
    return dict(zip(wanted, row[1:], strict=True)) if row else dict.fromkeys(wanted, 0)


def students_reaching(db: Database, class_id: int, least: Iterable[tuple[Measure, int]]) -> int:
    return int(db.all(_count_reaching(tuple(least)), class_id=class_id)[0][0])


@cache
def _count_reaching(least: tuple[tuple[Measure, int], ...]) -> Executable:
    return select(func.count()).where(IN_POOL, *(it.expression >= number for it, number in least))


@cache
def _for_player(columns: tuple[Measure, ...]) -> Executable:
    query = select(players.c.id, *(measure.expression for measure in columns))
    return query.where(players.c.id == bindparam("player"))

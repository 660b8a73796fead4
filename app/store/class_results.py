"""Read-only queries over everything that a class has played."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product
from typing import Any

from sqlalchemy import ColumnElement, Select, Table, bindparam, func, select

from app.games.coins import Side
from app.games.rules import CLASSIC, Rules
from app.games.score import Choice, Outcome, Score
from app.games.tally import Tally
from app.store.database import AnyRow, Database
from app.store.host_rounds import FORCED
from app.store.rounds import IS_FINISHED
from app.store.tables import coin_runs, host_rounds, players, rounds, strategy_runs

Query = Select[*tuple[Any, ...]]
ByChoice = dict[Choice, Tally]

_IN_CLASS = players.c.class_id == bindparam("class_id")
_IN_POOL = _IN_CLASS & ~players.c.removed


def _from(table: Table, *columns: Any) -> Query:
    return select(*columns).join_from(players, table)


def _seated(seats: range) -> ColumnElement[bool]:
    return _IN_CLASS & players.c.seat.between(seats.start, seats.stop - 1)


def size(db: Database, class_id: int) -> int:
    return int(db.all(select(func.count()).where(_IN_POOL), class_id=class_id)[0][0])


def answers(db: Database, class_id: int, *questions: str) -> Counter[tuple[str, ...]]:
    """How many students gave each combination of answers to these questions."""
    columns = [players.c[question] for question in questions]
    answered = [column.is_not(None) for column in columns]
    query = select(*columns, func.count()).where(_IN_POOL, *answered).group_by(*columns)
    return Counter({tuple(given): count for *given, count in db.all(query, class_id=class_id)})


def classic_score(db: Database, class_id: int) -> Score:
    """Classic games played by hand. Filters, unlike GROUP BY, need no sorting."""
    kinds = list(product((Choice.STAY, Choice.SWITCH), (False, True), (False, True)))
    picked_right = rounds.c.first_pick == rounds.c.gold
    counts = [
        func.count().filter(rounds.c.won == won, picked_right == right, rounds.c.choice == choice)
        for choice, won, right in kinds
    ]
    query = _from(rounds, *counts).where(_IN_POOL, IS_FINISHED, rounds.c.rules == CLASSIC.key)
    outcomes = (Outcome(*kind, shown=None) for kind in kinds)
    return Score(zip(outcomes, db.all(query, class_id=class_id)[0], strict=True))


def other_rules_played(db: Database, class_id: int) -> list[Rules]:
    query = _from(rounds, rounds.c.rules).where(_IN_POOL, rounds.c.rules != CLASSIC.key)
    rows = db.all(query.where(IS_FINISHED).distinct(), class_id=class_id)
    return [Rules.from_key(key) for (key,) in rows]


def hand_tallies(db: Database, class_id: int, seats: range | None = None) -> dict[int, ByChoice]:
    """Each student's classic games played by hand, by seat: the pool's, or else these seats'."""
    counts = [
        func.count().filter(rounds.c.choice == choice, *won)
        for choice in (Choice.STAY, Choice.SWITCH)
        for won in ([], [rounds.c.won])
    ]
    query = _from(rounds, players.c.seat, *counts).where(
        _IN_POOL if seats is None else _seated(seats), IS_FINISHED, rounds.c.rules == CLASSIC.key
    )
    rows = db.all(query.group_by(players.c.seat), class_id=class_id)
    return {seat: _by_choice(*counted) for seat, *counted in rows}


def simulated_tallies(db: Database, class_id: int) -> dict[Rules, list[ByChoice]]:
    """Each student's strategy games, kept apart by their rules."""
    runs = strategy_runs.c
    sums = map(func.sum, runs["stay_games", "stay_wins", "switch_games", "switch_wins"])
    query = _from(strategy_runs, runs.rules, *sums).where(_IN_POOL)
    by_rules = defaultdict(list)
    for key, *counted in db.all(query.group_by(players.c.seat, runs.rules), class_id=class_id):
        by_rules[key].append(_by_choice(*counted))
    return {Rules.from_key(key): students for key, students in sorted(by_rules.items())}


def coin_wins(db: Database, class_id: int) -> dict[int, list[dict[Side, int]]]:
    """Each student's coin games won by each side, kept apart by tosses per game."""
    tosses = coin_runs.c.tosses
    query = _from(coin_runs, tosses, *(func.sum(coin_runs.c[side]) for side in Side))
    query = query.where(_IN_POOL).group_by(players.c.seat, tosses)
    by_length = defaultdict(list)
    for length, *wins in db.all(query, class_id=class_id):
        by_length[length].append(dict(zip(Side, wins, strict=True)))
    return by_length


def forced_hands(db: Database, class_id: int) -> Tally:
    return Tally(*db.all(_from(host_rounds, *FORCED).where(_IN_POOL), class_id=class_id)[0])


def progress(db: Database, class_id: int, seats: range) -> dict[str, Counter[int]]:
    """How many times each seat has done each activity other than playing by hand."""
    done = {}
    for table in (strategy_runs, host_rounds, coin_runs):
        query = _from(table, players.c.seat, func.count()).where(_seated(seats))
        rows = db.all(query.group_by(players.c.seat), class_id=class_id)
        done[table.name] = Counter({row[0]: row[1] for row in rows})
    return done


def games(db: Database, class_id: int) -> Sequence[AnyRow]:
    """Every finished round in the pool, in order of seat and then of play."""
    columns = rounds.c["rules", "gold", "first_pick", "opened", "final_pick", "choice", "won"]
    query = _from(rounds, players.c["seat", "nickname", "real_name"], columns, rounds.c.played_at)
    query = query.where(_IN_POOL, IS_FINISHED).order_by(players.c.seat, rounds.c.number)
    return db.all(query, class_id=class_id)


def _by_choice(stays: int, stay_wins: int, switches: int, switch_wins: int) -> ByChoice:
    return {Choice.STAY: Tally(stays, stay_wins), Choice.SWITCH: Tally(switches, switch_wins)}

"""Read-only queries over a class's students, and everything that they have played."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Select, Table, bindparam, func, select

from app.games.coins import Side
from app.games.monty_hall import Hosting
from app.games.rules import CLASSIC, Rules
from app.games.score import PLANS, Score
from app.games.strategy import Strategy
from app.games.tally import Tally
from app.store.database import AnyRow, Database
from app.store.players import COLUMNS, IS_STUDENT, Player
from app.store.scores import OUTCOME, read_score
from app.store.tables import answers, coin_runs, host_rounds, players, rounds, scores, strategy_runs

Query = Select[*tuple[Any, ...]]

_IN_CLASS = players.c.class_id == bindparam("class_id")
IN_POOL = _IN_CLASS & players.c.seat.is_not(None) & ~players.c.removed
# The seats are written into the statement, since SQLite before 3.32 binds only 999 values.
IN_SEATS = _IN_CLASS & players.c.seat.in_(bindparam("seats", literal_execute=True))
_BY_RULES = scores.c.rules == bindparam("key")


def _from(table: Table, *columns: Any) -> Query:
    return select(*columns).join_from(players, table)


_GAMES_AND_WINS = (
    func.coalesce(func.sum(scores.c.games).filter(scores.c.choice == plan, *won), 0).label(name)
    for plan in PLANS
    for name, won in ((f"{plan}_games", []), (f"{plan}_wins", [scores.c.won]))
)
_TALLIES = _from(scores, *_GAMES_AND_WINS).where(IN_POOL, _BY_RULES).group_by(players.c.seat)
_GIVEN = _from(answers, players.c.seat, *answers.c["question", "given"]).where(
    answers.c.given.is_not(None)
)
_GIVEN_BY_SEATS = _GIVEN.where(IN_SEATS)
_COUNT = select(func.count(), func.count().filter(~players.c.removed)).where(IS_STUDENT)
_SHARED_IDS = (
    select(players.c.plain_id)
    .where(IN_POOL, players.c.plain_id.is_not(None))
    .group_by(players.c.plain_id)
    .having(func.count() > 1)
    .correlate(None)
)
_SHARES_AN_ID = players.c.plain_id.in_(_SHARED_IDS) & ~players.c.removed
_KNOWN_AS = func.coalesce(players.c.plain_name, players.c.plain_id, func.lower(players.c.nickname))
_BY_NAME = select(_SHARES_AN_ID, *COLUMNS).where(IS_STUDENT).order_by(_KNOWN_AS, players.c.seat)


def shut_out_of(db: Database, class_id: int, questions: list[str]) -> int:
    """How many students had not answered when one of these was closed."""
    query = _from(answers, func.count(players.c.id.distinct())).where(
        IN_POOL, answers.c.question.in_(questions), answers.c.given.is_(None)
    )
    return int(db.all(query, class_id=class_id)[0][0])


def answers_of_seats(db: Database, class_id: int, seats: list[int]) -> dict[int, dict[str, str]]:
    """All that these students have answered, by seat and question."""
    return _by_seat(db.all(_GIVEN_BY_SEATS, class_id=class_id, seats=seats))


def answers_to(db: Database, class_id: int, *questions: str) -> dict[int, dict[str, str]]:
    """The whole class's answers to these questions, by seat and question."""
    query = _GIVEN.where(IN_POOL, answers.c.question.in_(questions)).order_by(players.c.seat)
    return _by_seat(db.all(query, class_id=class_id))


def answers_in_order(db: Database, class_id: int, *questions: str) -> list[dict[str, str]]:
    """Each student's answers to these questions, in the order that they gave their last."""
    query = _GIVEN.where(IN_POOL, answers.c.question.in_(questions))
    newest_first = query.order_by(answers.c.played_at.desc(), players.c.seat.desc())
    return list(_by_seat(db.all(newest_first, class_id=class_id)).values())[::-1]


def _by_seat(rows: Iterable[AnyRow]) -> dict[int, dict[str, str]]:
    by_seat: dict[int, dict[str, str]] = defaultdict(dict)
    for seat, question, given in rows:
        by_seat[seat][question] = given
    return by_seat


def score(db: Database, class_id: int, rules: Rules) -> Score:
    """The whole class's games played by hand."""
    query = _from(scores, *OUTCOME, func.sum(scores.c.games)).where(IN_POOL, _BY_RULES)
    return read_score(db.all(query.group_by(*OUTCOME), class_id=class_id, key=rules.key))


def rules_played(db: Database, class_id: int) -> set[Rules]:
    query = _from(scores, scores.c.rules).where(IN_POOL).distinct()
    return {Rules.from_key(key) for (key,) in db.all(query, class_id=class_id)}


def hand_tallies(db: Database, class_id: int, rules: Rules) -> list[dict[str, int]]:
    """Each student's games and wins with each choice, played by hand."""
    return [row._asdict() for row in db.all(_TALLIES, class_id=class_id, key=rules.key)]


def latest_strategies(db: Database, class_id: int) -> list[tuple[Strategy, Tally]]:
    """Each student's latest strategy under the classic rules, and how it did."""
    runs = strategy_runs.c
    age = func.row_number().over(partition_by=runs.player_id, order_by=runs.played_at.desc())
    ranked = _from(strategy_runs, runs.id, players.c.seat, age.label("age"))
    latest = ranked.where(IN_POOL, runs.rules == CLASSIC.key).subquery()
    games, wins = runs.stay_games + runs.switch_games, runs.stay_wins + runs.switch_wins
    query = select(runs.detail["strategy"], games, wins).join(latest, latest.c.id == runs.id)
    rows = db.all(query.where(latest.c.age == 1).order_by(latest.c.seat), class_id=class_id)
    return [(Strategy(**strategy), Tally(*counts)) for strategy, *counts in rows]


def coin_wins(db: Database, class_id: int) -> dict[int, list[dict[Side, int]]]:
    """Each student's coin games won by each side, kept apart by tosses per game."""
    tosses = coin_runs.c.tosses
    query = _from(coin_runs, tosses, *(func.sum(coin_runs.c[side]) for side in Side))
    query = query.where(IN_POOL).group_by(players.c.seat, tosses)
    by_length = defaultdict(list)
    for length, *wins in db.all(query, class_id=class_id):
        by_length[length].append(dict(zip(Side, wins, strict=True)))
    return by_length


def hosting(db: Database, class_id: int) -> Hosting:
    query = _from(host_rounds, func.count(), func.count().filter(host_rounds.c.forced))
    return Hosting(*db.all(query.where(IN_POOL), class_id=class_id)[0])


def games(db: Database, player_id: int) -> Sequence[AnyRow]:
    """A student's finished rounds, in order of play."""
    query = select(rounds).filter_by(player_id=player_id).where(rounds.c.choice.is_not(None))
    return db.all(query.order_by(rounds.c.number))


def count_seats(db: Database, class_id: int) -> tuple[int, int]:
    """How many students have joined, and how many of those have not been removed."""
    ((seats, pooled),) = db.all(_COUNT, class_id=class_id)
    return seats, pooled


def by_name(
    db: Database, class_id: int, skip: int = 0, most: int | None = None
) -> tuple[list[Player], set[int]]:
    """Students in order of name, and the seats among them whose id is also another's."""
    rows = db.all(_BY_NAME.offset(skip).limit(most), class_id=class_id)
    sharing = {row.seat for row in rows if row[0]}
    return [Player(*row[1:]) for row in rows], sharing

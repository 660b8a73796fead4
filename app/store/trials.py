"""How often each player has had each outcome of an experiment. One table serves them all."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from sqlalchemy import Executable, delete, func, select

from app.store.class_results import IN_POOL
from app.store.database import Database
from app.store.measures import Measure
from app.store.tables import now, players, trials

TURNS = "turns"  # Kept beside the outcomes of an experiment that is played in numbered turns.


def add(db: Database, player_id: int, experiment: str, counts: Mapping[str, int]) -> None:
    db.change(_adding(db, player_id, experiment, counts))


def add_turn(
    db: Database, player_id: int, experiment: str, number: int, counts: Mapping[str, int]
) -> bool:
    """Add a turn's counts if it is the player's next turn, and say whether it was."""
    taken = select(trials.c.times).filter_by(player_id=player_id, experiment=experiment)
    with db.write() as connection:
        connection.execute(select(players.c.id).filter_by(id=player_id).with_for_update())
        if number != (connection.scalar(taken.filter_by(outcome=TURNS)) or 0) + 1:
            return False
        connection.execute(_adding(db, player_id, experiment, {**counts, TURNS: 1}))
    return True


def clear(db: Database, player_id: int, experiment: str) -> None:
    db.change(delete(trials).filter_by(player_id=player_id, experiment=experiment))


def _adding(db: Database, player_id: int, experiment: str, counts: Mapping[str, int]) -> Executable:
    owner = {"player_id": player_id, "experiment": experiment}
    rows = [owner | {"outcome": outcome, "times": times} for outcome, times in counts.items()]
    statement = db.insert(trials).values(rows)
    more = {"times": trials.c.times + statement.excluded.times, "played_at": now()}
    return statement.on_conflict_do_update(index_elements=list(trials.primary_key), set_=more)


def of_player(db: Database, player_id: int, experiment: str) -> dict[str, int]:
    """A player's counts by outcome, with the latest outcome first."""
    query = select(trials).filter_by(player_id=player_id, experiment=experiment)
    return {row.outcome: row.times for row in db.all(query.order_by(trials.c.played_at.desc()))}


def of_class(db: Database, class_id: int, experiment: str) -> list[dict[str, int]]:
    """Each student's counts by outcome."""
    query = select(trials).join(players).where(IN_POOL, trials.c.experiment == experiment)
    by_player: dict[int, dict[str, int]] = defaultdict(dict)
    for row in db.all(query, class_id=class_id):
        by_player[row.player_id][row.outcome] = row.times
    return list(by_player.values())


@cache
def measure(experiment: str, outcome: str | None = None) -> Measure:
    """A student's tries, or only those with this outcome."""
    total = select(func.coalesce(func.sum(trials.c.times), 0))
    total = total.filter_by(player_id=players.c.id, experiment=experiment)
    return Measure((total.filter_by(outcome=outcome) if outcome else total).scalar_subquery())

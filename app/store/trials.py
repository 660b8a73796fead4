"""How often each player has had each outcome of an experiment. One table serves them all."""

from collections import defaultdict
from functools import cache

from sqlalchemy import func, select

from app.store.class_results import IN_POOL
from app.store.database import Database
from app.store.measures import Measure
from app.store.tables import now, players, trials


def add(db: Database, player_id: int, experiment: str, outcome: str, times: int = 1) -> None:
    row = {"player_id": player_id, "experiment": experiment, "outcome": outcome, "times": times}
    more = {"times": trials.c.times + times, "played_at": now()}
    statement = db.insert(trials).values(row)
    db.change(statement.on_conflict_do_update(index_elements=list(trials.primary_key), set_=more))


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

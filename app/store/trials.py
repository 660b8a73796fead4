"""How often each player has had each outcome of an experiment. One table serves them all."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from sqlalchemy import Executable, bindparam, delete, func, select

from app.store.class_results import IN_POOL
from app.store.database import Database, Insert
from app.store.measures import Measure
from app.store.tables import players, trials

TURNS = "turns"  # Kept beside the outcomes of an experiment that is played in numbered turns.

_LOCK_PLAYER = select(players.c.id).filter_by(id=bindparam("player")).with_for_update()
_MINE = (
    select(*trials.c["outcome", "times"])
    .filter_by(player_id=bindparam("player"), experiment=bindparam("experiment"))
    .order_by(trials.c.played_at.desc())
)


def add(db: Database, player_id: int, experiment: str, counts: Mapping[str, int]) -> None:
    with db.write() as connection:
        connection.execute(_adding(db.insert), _rows(player_id, experiment, counts))


def add_next(
    db: Database, player_id: int, experiment: str, counts: Mapping[str, int], so_far: int | None
) -> bool:
    """Add one turn or try, unless ``so_far`` is given and is no longer how many there have been."""
    with db.write() as connection:
        connection.execute(_LOCK_PLAYER, {"player": player_id})
        found = connection.execute(_MINE, {"player": player_id, "experiment": experiment})
        had = {row.outcome: row.times for row in found}
        if so_far not in (None, had.get(TURNS, sum(had.values()))):
            return False
        connection.execute(_adding(db.insert), _rows(player_id, experiment, counts))
    return True


def clear(db: Database, player_id: int, experiment: str) -> None:
    db.change(delete(trials).filter_by(player_id=player_id, experiment=experiment))


def _rows(player_id: int, experiment: str, counts: Mapping[str, int]) -> list[dict[str, object]]:
    owner = {"player_id": player_id, "experiment": experiment}
    return [owner | {"outcome": outcome, "times": times} for outcome, times in counts.items()]


@cache
def _adding(insert: Insert) -> Executable:
    new = insert(trials)
    more = {"times": trials.c.times + new.excluded.times, "played_at": new.excluded.played_at}
    return new.on_conflict_do_update(index_elements=list(trials.primary_key), set_=more)


def of_player(db: Database, player_id: int, experiment: str) -> dict[str, int]:
    """A player's counts by outcome, with the latest outcome first."""
    found = db.all(_MINE, player=player_id, experiment=experiment)
    return {row.outcome: row.times for row in found}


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

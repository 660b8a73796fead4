"""Rounds played from the host's seat."""

from random import Random

from sqlalchemy import bindparam, select

from app.games.monty_hall import Hosting, Round, is_forced, open_as_host, seat_contestant
from app.games.rules import CLASSIC
from app.store.database import Database
from app.store.tables import host_rounds

_LATEST = (
    select(*host_rounds.c["number", "forced_so_far"])
    .filter_by(player_id=bindparam("player"))
    .order_by(host_rounds.c.number.desc())
    .limit(1)
)


def waiting(browser: str, number: int) -> Round:
    """The round that awaits this host.

    A host sees the gold anyway, so the deal needs no storing: it follows from the browser's
    random id, and a refresh shows the same one.
    """
    return seat_contestant(Random(f"{browser}/{number}"))


def add(db: Database, player_id: int, earlier: Hosting, game: Round) -> bool:
    """Store the round that follows the earlier ones, unless another request just has."""
    hosting = earlier.after(game)
    added = db.change(
        db.insert_if_new(host_rounds),
        player_id=player_id,
        number=hosting.rounds,
        gold=game.gold,
        first_pick=game.first_pick,
        opened=game.opened[0],
        forced=is_forced(game),
        forced_so_far=hosting.forced,
    )
    return bool(added)


def finished(db: Database, player_id: int, number: int) -> Round | None:
    if not (row := db.first(select(host_rounds).filter_by(player_id=player_id, number=number))):
        return None
    game = Round(CLASSIC, row.gold)
    game.pick(row.first_pick)
    open_as_host(game, row.opened)
    return game


def so_far(db: Database, player_id: int) -> Hosting:
    return Hosting(*db.first(_LATEST, player=player_id) or ())

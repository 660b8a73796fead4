"""Rounds played from the host's seat."""

from random import Random

from sqlalchemy import func, select

from app.games.host_seat import is_forced, open_as_host, seat_contestant
from app.games.monty_hall import Round
from app.games.rules import CLASSIC
from app.games.tally import Tally
from app.store.database import Database
from app.store.tables import host_rounds

FORCED = (func.count(), func.count().filter(host_rounds.c.forced))


def waiting(browser: str, number: int) -> Round:
    """The round that awaits this host.

    A host sees the gold anyway, so the deal needs no storing: it follows from the browser's
    random id, and a refresh shows the same one.
    """
    return seat_contestant(Random(f"{browser}/{number}"))


def add(db: Database, player_id: int, number: int, game: Round) -> None:
    db.change(
        db.insert_if_new(host_rounds),
        player_id=player_id,
        number=number,
        gold=game.gold,
        first_pick=game.first_pick,
        opened=game.opened[0],
        forced=is_forced(game),
    )


def finished(db: Database, player_id: int, number: int) -> Round | None:
    if not (row := db.first(select(host_rounds).filter_by(player_id=player_id, number=number))):
        return None
    game = Round(CLASSIC, row.gold)
    game.pick(row.first_pick)
    open_as_host(game, row.opened)
    return game


def forced(db: Database, player_id: int) -> Tally:
    """Rounds hosted, and in how many the host had only one door to open."""
    return Tally(*db.all(select(*FORCED).where(host_rounds.c.player_id == player_id))[0])

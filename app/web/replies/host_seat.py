"""The visitor in the host's seat, on its own page or on the tour."""

from collections.abc import Callable
from typing import Any, NamedTuple

from flask import request

from app.display import stage
from app.games.monty_hall import Door, Hosting, IllegalMoveError, Round, is_forced, open_as_host
from app.reading.numbers import read_position
from app.store import host_rounds
from app.translations.messages import gettext
from app.web.auth import visitor
from app.web.auth.visitor import me, stored_me
from app.web.services import db


class Seat(NamedTuple):
    game: Round
    hosting: Hosting
    tried: int = 0  # A door that the host was not allowed to open.

    def as_values(self) -> dict[str, Any]:
        labels = {door.number: _describe(door, self.game) for door in self.game.doors}
        return {"seat": self, "labels": labels, "is_forced": is_forced(self.game)}


Dealer = Callable[[int], Round]  # Gives the round with this number.


def _at_random(number: int) -> Round:
    return host_rounds.waiting(visitor.browser_id(), number)


def asked_for(deal: Dealer = _at_random) -> Seat:
    """The waiting round, or with ``?done=`` a finished one."""
    seat = find(deal, done=read_position(request.args.get("done")))
    return seat._replace(tried=read_position(request.args.get("tried")))


def open_door(deal: Dealer = _at_random) -> tuple[Seat, dict[str, Any]]:
    """Make the form's move. Also gives the query with which ``asked_for`` finds the result."""
    game, hosting, _ = find(deal)
    number = hosting.rounds + 1
    seen = read_position(request.form.get("round", str(number)))
    door = read_position(request.form.get("door"))
    if seen == number:
        try:
            open_as_host(game, door)
        except IllegalMoveError:
            return Seat(game, hosting, tried=door), {"tried": door}
        if host_rounds.add(db(), stored_me().player.id, hosting, game):
            return Seat(game, hosting.after(game)), {"done": seen}
    return find(deal, done=seen), {"done": seen}


def find(deal: Dealer, done: int = 0) -> Seat:
    hosting = host_rounds.so_far(db(), me().player.id)
    game = host_rounds.finished(db(), me().player.id, done) if done else None
    return Seat(game or deal(hosting.rounds + 1), hosting)


def _describe(door: Door, game: Round) -> str:
    """A door's label for the host, who sees through every door."""
    if door.number in game.opened:
        return gettext("Door %(number)s: a goat, opened", number=door.number)
    if door.number != game.first_pick:
        return stage.describe(door.number, "gold" if door.is_winner() else "goat")
    if door.is_winner():
        return gettext("Door %(number)s: the gold, picked", number=door.number)
    return gettext("Door %(number)s: a goat, picked", number=door.number)

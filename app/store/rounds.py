"""Rounds played by hand. A player's current round is the one with the highest number.

Every move is one conditional statement, so of any number of simultaneous or repeated
requests exactly one takes effect.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from sqlalchemy import bindparam, func, insert, select, update

from app.games.monty_hall import IllegalMoveError, Phase, Round
from app.games.rules import CLASSIC, Rules
from app.games.score import Choice, Outcome, Score, Shown
from app.store.database import Database
from app.store.tables import now, players, rounds


class Current(NamedTuple):
    number: int
    game: Round


_PICKED_RIGHT = (rounds.c.first_pick == rounds.c.gold).label("first_pick_right")
IS_FINISHED = rounds.c.choice.is_not(None)

_OUTCOME = (rounds.c.choice, rounds.c.won, _PICKED_RIGHT, rounds.c.shown)
_MINE = rounds.c.player_id == bindparam("player")
_LATEST = (
    select(*rounds.c["number", "rules", "gold", "first_pick", "opened", "final_pick"])
    .where(_MINE)
    .order_by(rounds.c.number.desc())
    .limit(1)
)
_ADVANCE = update(rounds).where(
    _MINE, rounds.c.number == bindparam("current"), rounds.c.phase == bindparam("before")
)
_SCORE = (
    select(*_OUTCOME, func.count())
    .where(_MINE, rounds.c.rules == bindparam("key"), IS_FINISHED, ~rounds.c.cleared)
    .group_by(*_OUTCOME)
)


def current(db: Database, player_id: int, rng: Random) -> Current:
    """The round in play. A first round is stored only once a door is picked."""
    row = db.first(_LATEST, player=player_id)
    return _restore(*row) if row else Current(1, Round.deal(CLASSIC, rng))


def move(
    db: Database, player_id: int, number: int, rng: Random, play: Callable[[Round], None]
) -> None:
    """Make a move in the given round. A stale or illegal move changes nothing."""
    latest, game = current(db, player_id, rng)
    if latest != number:
        return
    before = game.phase
    with suppress(IllegalMoveError):
        play(game)
        values = _values(game)
        changed = db.change(_ADVANCE, player=player_id, current=number, before=before, **values)
        if not changed and (number, before) == (1, Phase.PICK):
            _add(db, player_id, number, game)


def deal_next(db: Database, player_id: int, number: int, rng: Random) -> int:
    """Follow the given round, if it is over, with a new one. Return the current number."""
    latest, game = current(db, player_id, rng)
    if latest != number or game.phase is not Phase.OVER:
        return latest
    _add(db, player_id, number + 1, Round.deal(game.rules, rng))
    return number + 1


def change_rules(db: Database, player_id: int, rules: Rules, rng: Random) -> int:
    """Play under these rules from now on. Return the current number.

    An unfinished round is taken up again when its rules are, so it cannot be dealt afresh.
    """
    latest, game = current(db, player_id, rng)
    if game.rules == rules:
        return latest
    with db.write() as connection:
        connection.execute(select(players.c.id).filter_by(id=player_id).with_for_update())
        last = connection.execute(_LATEST, {"player": player_id}).first()
        number = (last.number if last else latest) + 1
        unfinished = select(rounds.c.number).filter_by(
            player_id=player_id, rules=rules.key, choice=None
        )
        if waiting := connection.scalar(unfinished):
            resume = update(rounds).filter_by(player_id=player_id, number=waiting)
            connection.execute(resume.values(number=number))
        else:
            values = {"player_id": player_id, "number": number, **_values(Round.deal(rules, rng))}
            connection.execute(db.insert_if_new(rounds), values)
    return number


def add_finished(db: Database, player_id: int, games: Iterable[Round]) -> None:
    """Store many rounds at once for a player who has none."""
    rows = [
        {"player_id": player_id, "number": number, **_values(game)}
        for number, game in enumerate(games, start=1)
    ]
    with db.write() as connection:
        connection.execute(insert(rounds), rows)


def score(db: Database, player_id: int, rules: Rules) -> Score:
    return read_score(db.all(_SCORE, player=player_id, key=rules.key))


def clear_score(db: Database, player_id: int, rules: Rules) -> None:
    """Start the player's own score again. Their class keeps the games."""
    mine = update(rounds).filter_by(player_id=player_id, rules=rules.key, cleared=False)
    db.change(mine.where(IS_FINISHED).values(cleared=True))


def read_score(rows: Iterable[Iterable[Any]]) -> Score:
    """Make a score from rows of the four parts of an ``Outcome`` and a count."""
    return Score(
        (Outcome(Choice(choice), bool(won), bool(right), shown and Shown(shown)), games)
        for choice, won, right, shown, games in rows
    )


def _add(db: Database, player_id: int, number: int, game: Round) -> None:
    db.change(db.insert_if_new(rounds), player_id=player_id, number=number, **_values(game))


def _values(game: Round) -> dict[str, Any]:
    outcome = game.outcome if game.phase is Phase.OVER else None
    return {
        "rules": game.rules.key,
        "gold": game.gold,
        "phase": game.phase,
        "first_pick": game.first_pick,
        "opened": " ".join(map(str, game.opened)),
        "final_pick": game.final_pick,
        "choice": outcome and outcome.choice,
        "won": outcome and outcome.won,
        "shown": outcome and outcome.shown,
        "played_at": now(),
    }


def _restore(
    number: int, rules: str, gold: int, first_pick: int | None, opened: str, final_pick: int | None
) -> Current:
    game = Round(Rules.from_key(rules), gold)
    if first_pick:
        game.pick(first_pick)
    if opened:
        game.host_opens([int(door) for door in opened.split()])
    if final_pick and game.phase is Phase.DECIDE:
        game.decide(final_pick)
    return Current(number, game)

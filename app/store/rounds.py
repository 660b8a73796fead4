"""Rounds played by hand. A player's current round is the one with the highest number.

Every move is one conditional statement, so of any number of simultaneous or repeated
requests exactly one takes effect.

Two of a round's four clicks choose nothing, so a page may show their results without asking.
It is then one phase ahead of the stored round, and its next move says which phase it passed.
The host's doors are stored with the pick, so that every page shows the same ones.
"""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import Any, NamedTuple

from sqlalchemy import Executable, bindparam, insert, select, update

from app.games.monty_hall import IllegalMoveError, Phase, Round
from app.games.rules import CLASSIC, Rules
from app.games.score import Choice, Outcome
from app.store.database import Database, Insert
from app.store.players import Player
from app.store.tables import ROUND_STATE, now, players, rounds


class Current(NamedTuple):
    number: int
    game: Round
    moved: bool = False  # Whether this very request brought the round here.
    passed: Phase | None = None  # The stored phase, if this is one click ahead of it.


_MINE = rounds.c.player_id == bindparam("player")
_LATEST = select(*ROUND_STATE).where(_MINE).order_by(rounds.c.number.desc()).limit(1)
_ADVANCE = update(rounds).where(
    _MINE, rounds.c.number == bindparam("current"), rounds.c.phase == bindparam("before")
)
# Whoever gives a round its number first locks the player's row. (SQLite has only one writer.)
_LOCK_PLAYER = (
    select(players.c.id).filter_by(id=bindparam("player")).with_for_update(key_share=True)
)
# It looks back only so far, however long the player has been under other rules.
_RECENT = (
    select(*rounds.c["choice", "won"], rounds.c.first_pick == rounds.c.gold)
    .where(_MINE, rounds.c.number > bindparam("current") - 200)
    .where(rounds.c.rules == bindparam("key"), rounds.c.choice.is_not(None))
    .order_by(rounds.c.number.desc())
    .limit(bindparam("most"))
)


def current(player: Player, rng: Random) -> Current:
    """The round that was in play when the player was found."""
    return _or_first(player.latest_round, rng)


def ahead(stored: Current, rng: Random) -> Current | None:
    """The round after its next click, if that chooses nothing and cannot show the gold."""
    number, game = stored.number, stored.game
    if game.phase is Phase.OVER:
        return Current(number + 1, Round.deal(game.rules, rng), passed=Phase.OVER)
    # With other hosts, whether there is anything to send would itself tell where the gold is.
    if game.phase is Phase.REVEAL and game.planned and game.rules.host.always_offers:
        assert game.first_pick is not None
        revealed = Round(game.rules, game.gold)
        revealed.pick(game.first_pick)
        revealed.host_opens(game.planned)
        return Current(number, revealed, passed=Phase.REVEAL)
    return None


def as_shown(player: Player, number: int, passed: str | None, rng: Random) -> Current:
    """The round in play, for a page that shows this round and may have passed a phase."""
    stored = current(player, rng)
    shown = ahead(stored, rng) if passed == stored.game.phase else None
    return shown if shown and shown.number == number else stored


def current_rules(player: Player) -> Rules:
    """The rules of that round, without the work of bringing it back."""
    if not player.latest_round:
        return CLASSIC
    _number, key, *_ = player.latest_round
    return Rules.from_key(key)


def recent(db: Database, player_id: int, current: Current, most: int) -> list[Outcome]:
    """How the last rounds under the current rules ended, the oldest first."""
    rules = current.game.rules.key
    rows = db.all(_RECENT, player=player_id, current=current.number, key=rules, most=most)
    return [Outcome(Choice(choice), won, right, None) for choice, won, right in reversed(rows)]


def move(
    db: Database,
    player: Player,
    number: int,
    rng: Random,
    play: Callable[[Round], None],
    passed: str | None = None,
) -> Current:
    """Make a move in the given round. A stale or illegal move changes nothing."""
    found = as_shown(player, number, passed, rng)
    if found.number != number:
        return found
    game, before = found.game, found.passed or found.game.phase
    try:
        play(game)
    except IllegalMoveError:
        return found
    if game.phase is Phase.REVEAL:
        game.plan(rng)
    if before is Phase.OVER or (number, before) == (1, Phase.PICK):
        moved = _add(db, player.id, number, game)
    else:
        moved = _advance(db, player.id, number, game, before)
    return Current(number, game, moved=True) if moved else read_again(db, player.id, rng)


def deal_next(db: Database, player: Player, number: int, rng: Random) -> Current:
    """Follow the given round, if it is over, with a new one."""
    found = current(player, rng)
    if found.number != number or found.game.phase is not Phase.OVER:
        return found
    game = Round.deal(found.game.rules, rng)
    if _add(db, player.id, number + 1, game):
        return Current(number + 1, game, moved=True)
    return read_again(db, player.id, rng)


def take_turn(
    db: Database, player: Player, number: int, phase: str, door: int, rng: Random
) -> None:
    """Make whichever move a page in that phase offers, for a stage that has only one route."""

    def play(game: Round) -> None:
        if phase == Phase.PICK:
            game.pick(door)
        elif phase == Phase.REVEAL:
            game.reveal(rng)
        else:
            game.decide(door)

    if phase == Phase.OVER:
        deal_next(db, player, number, rng)
    else:
        move(db, player, number, rng, play)


def change_rules(db: Database, player_id: int, rules: Rules, rng: Random) -> Current:
    """Play under these rules from now on.

    An unfinished round is taken up again when its rules are, so it cannot be dealt afresh.
    """
    with db.write() as connection:
        connection.execute(_LOCK_PLAYER, {"player": player_id})
        last = connection.execute(_LATEST, {"player": player_id}).first()
        if rules.key != (last.rules if last else CLASSIC.key):
            # After a finished round, a page may already show the next number under the old rules.
            number = last.number + (2 if last.phase == Phase.OVER else 1) if last else 2
            unfinished = update(rounds).filter_by(player_id=player_id, rules=rules.key, choice=None)
            if not connection.execute(unfinished.values(number=number)).rowcount:
                connection.execute(insert(rounds), _row(player_id, number, Round.deal(rules, rng)))
    return read_again(db, player_id, rng)


def add_finished(db: Database, player_id: int, games: Sequence[Round]) -> None:
    """Store many rounds at once, for a simulated player."""
    with db.write() as connection:
        numbered = enumerate(games, (connection.scalar(_LATEST, {"player": player_id}) or 0) + 1)
        connection.execute(insert(rounds), [_row(player_id, *each) for each in numbered])


def _add(db: Database, player_id: int, number: int, game: Round) -> bool:
    """Store a round, unless its number is taken or these rules have an unfinished one."""
    return bool(db.change(_deal(db.insert), player=player_id, **_row(player_id, number, game)))


@cache
def _deal(insert: Insert) -> Executable:
    values = (bindparam(column.name, type_=column.type) for column in rounds.c)
    statement = insert(rounds).from_select(
        list(rounds.c), _LOCK_PLAYER.with_only_columns(*values).select_from(players)
    )
    return statement.on_conflict_do_nothing().execution_options(preserve_rowcount=True)


def _advance(db: Database, player_id: int, number: int, game: Round, before: Phase) -> bool:
    where = {"player": player_id, "current": number, "before": before}
    return bool(db.change(_ADVANCE, **where, **_progress(game)))


def _row(player_id: int, number: int, game: Round) -> dict[str, Any]:
    dealt = {"player_id": player_id, "number": number, "rules": game.rules.key, "gold": game.gold}
    return dealt | _progress(game)


def _progress(game: Round) -> dict[str, Any]:
    outcome = game.outcome if game.phase is Phase.OVER else None
    return {
        "phase": game.phase,
        "first_pick": game.first_pick,
        "opened": " ".join(map(str, game.opened or game.planned)),
        "final_pick": game.final_pick,
        "choice": outcome and outcome.choice,
        "won": outcome and outcome.won,
        "shown": outcome and outcome.shown,
        "played_at": now(),
    }


def read_again(db: Database, player_id: int, rng: Random) -> Current:
    return _or_first(db.first(_LATEST, player=player_id), rng)


def _or_first(state: Sequence[Any] | None, rng: Random) -> Current:
    """The stored round, or else a first one, which is stored only once a door is picked."""
    return _restore(*state) if state else Current(1, Round.deal(CLASSIC, rng))


def _restore(
    number: int,
    rules: str,
    gold: int,
    phase: str,
    first_pick: int | None,
    opened: str,
    final_pick: int | None,
) -> Current:
    game, doors = Round(Rules.from_key(rules), gold), tuple(map(int, opened.split()))
    if first_pick:
        game.pick(first_pick)
    if phase == Phase.REVEAL:
        game.planned = doors
    elif doors:
        game.host_opens(doors)
    if final_pick and game.phase is Phase.DECIDE:
        game.decide(final_pick)
    return Current(number, game)

"""How each player's rounds have ended, counted as they end, so that no page reads them all."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import bindparam, select, update

from app.games.rules import Rules
from app.games.score import Choice, Outcome, Score, Shown
from app.store.database import Database
from app.store.tables import scores

OUTCOME = scores.c["choice", "won", "first_pick_right", "shown"]
_MINE = (scores.c.player_id == bindparam("player")) & (scores.c.rules == bindparam("key"))
_SINCE_RESET = scores.c.games - scores.c.cleared
_SCORE = select(*OUTCOME, _SINCE_RESET, scores.c.undoable, scores.c.games).where(_MINE)
# A second reset, with nothing to clear, must leave the first one's undo alone.
_CLEAR = (
    update(scores)
    .where(_MINE, select(scores.c.games).where(_MINE, _SINCE_RESET > 0).correlate(None).exists())
    .values(cleared=scores.c.games, undoable=_SINCE_RESET)
)
_RESTORE = (
    update(scores).where(_MINE).values(cleared=scores.c.cleared - scores.c.undoable, undoable=0)
)


class SinceReset:
    def __init__(self, rows: Sequence[Sequence[Any]]) -> None:
        self._rows = rows
        self.score = read_score(row[:-2] for row in rows)
        self.undoable = 0  # The rounds that undoing the last reset would bring back.
        self.ever = Counter[str]()  # Rounds by choice, cleared or not.
        for choice, *_, cleared_last, games in rows:
            self.ever[choice] += games
            self.undoable += cleared_last

    @property
    def whole(self) -> Score:
        """The score as a class counts it, with the rounds that were cleared."""
        return read_score((*outcome, games) for *outcome, _, _, games in self._rows)


def since_reset(db: Database, player_id: int, rules: Rules) -> SinceReset:
    return SinceReset(db.all(_SCORE, player=player_id, key=rules.key))


def clear(db: Database, player_id: int, rules: Rules) -> None:
    """Start the player's own score again. Their class keeps the games."""
    db.change(_CLEAR, player=player_id, key=rules.key)


def restore(db: Database, player_id: int, rules: Rules) -> None:
    """Undo the last reset, keeping whatever was played since."""
    db.change(_RESTORE, player=player_id, key=rules.key)


def read_score(rows: Iterable[Iterable[Any]]) -> Score:
    """Make a score from rows of the four parts of an ``Outcome`` and a count."""
    return Score(
        (Outcome(Choice(choice), bool(won), bool(right), Shown(shown) if shown else None), games)
        for choice, won, right, shown, games in rows
    )

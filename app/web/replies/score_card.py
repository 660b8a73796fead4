"""The score beside the game, with its recent rounds and what they prove."""

from typing import NamedTuple

from app.classroom.activities.doors import Doors
from app.classroom.questions import GUESS
from app.display.stage import other_choice
from app.games.evidence import Evidence, would_switching_win
from app.games.odds import Odds
from app.games.rules import CLASSIC, Rules
from app.games.score import Choice, Outcome, Score
from app.store import rounds
from app.store.rounds import Current
from app.translations.messages import gettext
from app.web.auth.visitor import me
from app.web.services import db

STRIP_ROUNDS = 12
_UNDO_LASTS_ROUNDS = 3
_MARKS = {True: "gold", False: "goat", None: "unknown"}


class Recent(NamedTuple):
    """One round of the strip. Each choice's mark is ``gold``, ``goat``, ``unknown`` or ``none``."""

    stay: str
    switch: str
    words: str


class ScoreCard(NamedTuple):
    rules: Rules
    score: Score
    recent: list[Recent]
    undoable: int
    was_stale: bool  # Reset or Undo was pressed beside an older score, and did nothing.
    guess: str | None
    offers_theory: bool
    odds: Odds | None
    evidence: Evidence | None

    @property
    def by_opened_door(self) -> bool:
        return self.rules.doors == 3 and bool(self.odds or self.rules != CLASSIC)


def score_card(current: Current, *, wants_theory: bool, was_stale: bool) -> ScoreCard:
    rules, player = current.game.rules, me()
    score, undoable = player.score(rules).score, player.score(rules).undoable
    games = score.tally().games
    last = rounds.recent(db(), player.player.id, current, min(games, STRIP_ROUNDS)) if games else []
    kinds = {outcome: _recent(outcome, rules) for outcome in set(last)}
    offers_theory = player.may_see_odds(Doors(rules))
    theory = wants_theory and offers_theory
    return ScoreCard(
        rules,
        score,
        [kinds[outcome] for outcome in last],
        undoable=undoable if games < _UNDO_LASTS_ROUNDS else 0,
        was_stale=was_stale,
        guess=player.answer_to(GUESS) if rules == CLASSIC else None,
        offers_theory=offers_theory,
        odds=Odds(rules) if theory else None,
        evidence=Evidence.of(score, rules) if theory else None,
    )


def _recent(outcome: Outcome, rules: Rules) -> Recent:
    if outcome.choice is Choice.NONE:
        return Recent("none", "none", gettext("You had no choice."))
    stay, switch = _MARKS[outcome.first_pick_right], _MARKS[would_switching_win(outcome, rules)]
    other = other_choice(outcome, rules)
    if outcome.choice is Choice.STAY:
        made = gettext("You stayed and won.") if outcome.won else gettext("You stayed and lost.")
        return Recent(f"{stay} made", switch, f"{made} {other}")
    made = gettext("You switched and won.") if outcome.won else gettext("You switched and lost.")
    return Recent(stay, f"{switch} made", f"{made} {other}")

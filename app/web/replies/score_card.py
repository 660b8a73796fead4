"""The score beside the game, with its recent rounds and what they prove."""

from typing import NamedTuple

from app.classroom.activities.doors import Doors
from app.classroom.questions import GUESS
from app.display.stage import other_choice
from app.games.evidence import Evidence, would_switching_win
from app.games.odds import Odds
from app.games.rules import CLASSIC, Rules
from app.games.score import PLANS, Choice, Outcome, Score
from app.store import rounds
from app.store.rounds import Current
from app.translations.messages import gettext
from app.web.auth.visitor import me
from app.web.services import db

STRIP_ROUNDS = 12
_UNDO_LASTS_ROUNDS = 3
_RESULTS = {True: "gold", False: "goat", None: "unknown"}


class Recent(NamedTuple):
    """One round of the strip. A result is ``gold``, ``goat``, ``unknown`` or ``none``."""

    choice: Choice
    results: dict[Choice, str]
    words: str


class ScoreCard(NamedTuple):
    rules: Rules
    score: Score
    recent: list[Recent]
    undoable: int
    refused_reset: bool
    guess: str | None
    offers_theory: bool
    odds: Odds | None
    evidence: Evidence | None

    @property
    def by_opened_door(self) -> bool:
        return self.rules.doors == 3 and bool(self.odds or self.rules != CLASSIC)


def score_card(current: Current, *, wants_theory: bool, refused_reset: bool) -> ScoreCard:
    rules, player_id = current.game.rules, me().player.id
    score, undoable, _ = me().score(rules)
    games = score.tally().games
    recent = rounds.recent(db(), player_id, current, min(games, STRIP_ROUNDS)) if games else []
    offers_theory = me().may_see_odds(Doors(rules))
    theory = wants_theory and offers_theory
    return ScoreCard(
        rules,
        score,
        [_recent(outcome, rules) for outcome in recent],
        undoable=undoable if games < _UNDO_LASTS_ROUNDS else 0,
        refused_reset=refused_reset,
        guess=me().answer_to(GUESS) if rules == CLASSIC else None,
        offers_theory=offers_theory,
        odds=Odds(rules) if theory else None,
        evidence=Evidence.of(score, rules) if theory else None,
    )


def _recent(outcome: Outcome, rules: Rules) -> Recent:
    if outcome.choice is Choice.NONE:
        results = dict.fromkeys(PLANS, "none")
        return Recent(outcome.choice, results, gettext("You had no choice."))
    results = {
        Choice.STAY: _RESULTS[outcome.first_pick_right],
        Choice.SWITCH: _RESULTS[would_switching_win(outcome, rules)],
    }
    if outcome.choice is Choice.STAY:
        made = gettext("You stayed and won.") if outcome.won else gettext("You stayed and lost.")
    else:
        made = (
            gettext("You switched and won.") if outcome.won else gettext("You switched and lost.")
        )
    return Recent(outcome.choice, results, f"{made} {other_choice(outcome, rules)}")

"""The doors in five minutes: a round of three doors, one of 100, and then 300 played at once."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from app.classroom.model.activities import Figure
from app.classroom.model.lessons import Task, Tour
from app.classroom.model.trials import Experiment, Playing
from app.display import stage
from app.games.draws import fresh_seed
from app.games.evidence import race
from app.games.monty_hall import Phase
from app.games.rules import CLASSIC, HUNDRED_DOORS, Rules
from app.games.score import PLANS
from app.lessons.doors import problems
from app.lessons.doors.stories import GAMES, TREE
from app.reading.numbers import read_position
from app.store import rounds
from app.translations import N_


@dataclass(frozen=True)
class OneRound(Experiment):
    """A round of the site's own game, which counts in the visitor's score."""

    rules: Rules

    template = "lessons/doors/tour.html"

    def show(self, at: Playing, asked: Mapping[str, str]) -> dict[str, Any]:
        if rounds.current_rules(at.player) != self.rules:
            rounds.change_rules(at.db, at.player.id, self.rules, at.rng)
        number, game, *_ = rounds.read_again(at.db, at.player.id, at.rng)
        shown, is_done = stage.show(game), game.phase is Phase.OVER
        shown = shown._replace(onward=None) if is_done else shown
        return {"shown": shown, "number": number, "is_done": is_done}

    def move(self, at: Playing, sent: Mapping[str, str]) -> dict[str, str]:
        number, door = (read_position(sent.get(name)) for name in ("round", "door"))
        rounds.take_turn(at.db, at.player, number, sent.get("phase", ""), door, at.rng)
        return {}

    def start_again(self, at: Playing) -> None:
        rounds.deal_next(at.db, at.player, rounds.current(at.player, at.rng).number, at.rng)


def _evidence(at: Playing) -> Figure:
    """Many games of three doors. The visitor's own game goes back to three doors too."""
    if rounds.current_rules(at.player) == HUNDRED_DOORS:
        rounds.change_rules(at.db, at.player.id, CLASSIC, at.rng)
    winners = race(CLASSIC, GAMES, fresh_seed(at.rng))
    values = {"games": GAMES, "wins": {plan: winners.count(plan) for plan in PLANS}}
    return Figure(OneRound.template, "many_games", values, N_("Three doors again, many times"))


TOUR = Tour(
    tasks=(
        Task("tour.play", N_("Play one round."), N_("Play"), OneRound(CLASSIC)),
        Task("tour.play", N_("Now play with 100 doors."), N_("Play"), OneRound(HUNDRED_DOORS)),
    ),
    evidence=_evidence,
    tree=TREE,
    problem=problems.switching(9),
    links={"play.index": N_("Play some more"), "host.index": N_("Be the host")},
)

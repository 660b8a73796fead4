"""Playing the doors by hand, under one set of rules."""

from dataclasses import dataclass
from functools import partial
from random import Random

from app.classroom.activities.base import Activity, Column, Goal
from app.display.formats import NOTHING
from app.games.monty_hall import Round
from app.games.rules import CLASSIC, Rules
from app.games.score import PLANS, Choice
from app.store import measures, rounds
from app.store.database import Database
from app.store.measures import Done, Measure
from app.store.players import Player
from app.store.typed_counts import Counts
from app.translations import N_
from app.translations.messages import gettext


@dataclass(frozen=True)
class Doors(Activity):
    rules: Rules

    blueprints = ("play",)
    template = "activities/doors.html"
    has_rules = True
    tally_headings = {
        "stay_games": N_("Stay games"),
        "stay_wins": N_("Stay wins"),
        "switch_games": N_("Switch games"),
        "switch_wins": N_("Switch wins"),
    }

    @property
    def variant_of(self) -> Activity | None:  # type: ignore[override]
        return None if self == DOORS else DOORS

    @property
    def needs_cards(self) -> bool:  # type: ignore[override]
        return self.rules.doors == CLASSIC.doors

    @property
    def exported(self) -> dict[str, Measure]:
        played = {f"{plan}_games": measures.games(self.rules, plan) for plan in PLANS}
        return played | {f"{it}_wins": measures.games(self.rules, it, won=True) for it in PLANS}

    @property
    def columns(self) -> list[Column]:
        headings = zip(PLANS, (N_("Wins staying"), N_("Wins switching")), strict=True)
        return [Column(plan, heading, partial(self._wins, plan)) for plan, heading in headings]

    def goals(self, times: int) -> list[Goal]:
        def words(plan: Choice, done: int) -> str:
            if plan is Choice.STAY:
                return gettext("%(done)s of %(num)s staying", done=done, num=times)
            return gettext("%(done)s of %(num)s switching", done=done, num=times)

        return [Goal(it, measures.games(self.rules, it), times, partial(words, it)) for it in PLANS]

    def summary(self, done: Done) -> str:
        return gettext(
            "Staying won %(stay_wins)s of %(stay_games)s, "
            "and switching %(switch_wins)s of %(switch_games)s",
            **{name: done[measure] for name, measure in self.exported.items()},
        )

    def gives_away(self, other: Activity) -> bool:
        """True for the classic game, the same doors and kind of host, or any two who guess."""
        if not isinstance(other, Doors) or other == DOORS:
            return other == DOORS
        ours, theirs = self.rules, other.rules
        is_same_size = (ours.doors, ours.opened) == (theirs.doors, theirs.opened)
        return ours.host.knows == theirs.host.knows and (is_same_size or not ours.host.knows)

    def set_up(self, db: Database, player: Player, rng: Random) -> int | None:
        if rounds.current_rules(player) == self.rules:
            return None
        return rounds.change_rules(db, player.id, self.rules, rng).number

    def simulate(self, db: Database, player_id: int, times: int, rng: Random) -> None:
        games = [game for plan in PLANS for game in self._play(plan, times, rng)]
        rounds.add_finished(db, player_id, games)

    def simulate_pair(self, times: int, rng: Random) -> Counts:
        counts: Counts = {}
        for plan in PLANS:
            wins = sum(game.outcome.won for game in self._play(plan, times, rng))
            counts |= {f"{plan}_games": times, f"{plan}_wins": wins}
        return counts

    def check_tally(self, counts: Counts) -> None:
        for plan in PLANS:
            games, wins = counts.get(f"{plan}_games"), counts.get(f"{plan}_wins")
            if plan is Choice.STAY:
                half = N_("For staying, give both the games and the wins.")
                too_many = N_("Staying cannot win %(wins)s of %(games)s.")
            else:
                half = N_("For switching, give both the games and the wins.")
                too_many = N_("Switching cannot win %(wins)s of %(games)s.")
            if (games is None) != (wins is None) and games != 0:
                raise ValueError(gettext(half))
            if (wins or 0) > (games or 0):
                raise ValueError(gettext(too_many, wins=wins, games=games))

    def _wins(self, plan: Choice, done: Done) -> str:
        games, wins = (done[self.exported[f"{plan}_{count}"]] for count in ("games", "wins"))
        return gettext("%(part)s of %(whole)s", part=wins, whole=games) if games else NOTHING

    def _play(self, plan: Choice, wanted: int, rng: Random) -> list[Round]:
        """Rounds, until so many have offered the choice."""
        games = []
        while wanted:
            game = Round.deal(self.rules, rng)
            game.pick(rng.randint(1, self.rules.doors))
            game.reveal(rng)
            game.follow(plan, rng)
            games.append(game)
            wanted -= game.outcome.choice is plan
        return games


DOORS = Doors(CLASSIC)

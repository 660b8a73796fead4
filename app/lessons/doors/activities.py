"""What students do in this lesson: play, host and test strategies."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from random import Random

from app.classroom.model.activities import Activity, Column, Goal, Read, Repeated
from app.classroom.model.lessons import Step
from app.display.formats import NOTHING
from app.games.comparison import Entry
from app.games.draws import fresh_seed
from app.games.monty_hall import Hosting, Round, open_as_host, seat_contestant
from app.games.rules import CLASSIC, Rules
from app.games.score import PLANS, Choice
from app.games.strategy import Strategy, play_strategy
from app.lessons.doors.strategies import call_out
from app.reading.tallies import Counts
from app.store import class_results, host_rounds, measures, rounds, runs, scores, tables
from app.store.classes import StoredClass
from app.store.database import Database
from app.store.measures import Done, Measure
from app.store.players import Player
from app.translations import N_, Nn_
from app.translations.messages import gettext


@dataclass(frozen=True)
class Doors(Activity):
    """Playing the doors by hand, under one set of rules. A task's ``times`` is for each way."""

    rules: Rules

    blueprints = ("play",)
    template = "lessons/doors/doors.html"
    needs_setting_up = True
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
    def has_cut_outs(self) -> bool:  # type: ignore[override]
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

    def progress(self, read: Read, goals: list[Goal]) -> Done:
        """Read from the score, which the game's own page needs anyway."""
        played = read(scores.since_reset, self.rules).ever
        return {goal.measure: played[goal.name] for goal in goals}

    def summary(self, done: Done) -> str:
        return gettext(
            "Staying won %(stay_wins)s of %(stay_games)s, "
            "and switching %(switch_wins)s of %(switch_games)s",
            **{name: done[measure] for name, measure in self.exported.items()},
        )

    def gives_away(self, other: Activity) -> bool:
        """True for the classic game, the same doors and kind of host, or two hosts who guess."""
        if not isinstance(other, Doors) or other == DOORS:
            return other == DOORS
        ours, theirs = self.rules, other.rules
        is_same_size = (ours.doors, ours.opened) == (theirs.doors, theirs.opened)
        return ours.host.knows == theirs.host.knows and (is_same_size or not ours.host.knows)

    def helps_with(self, marked: Iterable[Activity]) -> bool:
        """True if a question has as many doors, unless these are the classic rules."""
        sizes = (each.rules.doors for each in marked if isinstance(each, Doors))
        return self != DOORS and self.rules.doors in sizes

    def as_played_by(self, player: Player) -> Activity:
        return Doors(rounds.current_rules(player))

    def set_up(self, db: Database, player: Player, rng: Random) -> dict[str, object]:
        if rounds.current_rules(player) == self.rules:
            return {}
        return {"round": rounds.change_rules(db, player.id, self.rules, rng).number}

    def counts_by_student(self, db: Database, class_id: int) -> list[Counts]:
        return class_results.hand_tallies(db, class_id, self.rules)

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


class HostSeat(Repeated):
    """Playing from the host's seat."""

    name, heading = "rounds_hosted", N_("Rounds as host")
    measure = measures.rows_in(tables.host_rounds)
    toward = Nn_("%(done)s of %(num)s round", "%(done)s of %(num)s rounds")
    in_all = Nn_("%(num)s round hosted", "%(num)s rounds hosted")
    blueprints = ("host",)
    template, has_cut_outs = Doors.template, True
    variant_of = DOORS

    def simulate(self, db: Database, player_id: int, times: int, rng: Random) -> None:
        hosting = Hosting()
        for _ in range(times):
            game = seat_contestant(rng)
            open_as_host(game, rng.choice(game.candidates))
            host_rounds.add(db, player_id, hosting, game)
            hosting = hosting.after(game)


class Strategies(Repeated):
    """Testing a strategy of S and W."""

    name, heading = "strategy_runs", N_("Strategies")
    measure = measures.rows_in(tables.strategy_runs)
    toward = Nn_("%(done)s of %(num)s strategy", "%(done)s of %(num)s strategies")
    in_all = Nn_("%(num)s strategy", "%(num)s strategies")
    blueprints = ("strategy", "compare")
    typing_page = "paper.strategies", N_("Called-out strategies")
    variant_of = DOORS

    def simulate(self, db: Database, player_id: int, times: int, rng: Random) -> None:
        played = play_strategy(self._make_up(rng), CLASSIC, fresh_seed(rng))
        runs.save_strategy(db, runs.Origin(player_id), played)

    def simulate_typing(self, db: Database, klass: StoredClass, rng: Random) -> None:
        call_out(db, klass, [Entry("", self._make_up(rng)) for _ in range(8)], fresh_seed(rng))

    def _make_up(self, rng: Random) -> Strategy:
        liking = rng.random()
        letters = rng.choices("SW", (liking, 1 - liking), k=rng.randint(5, 9))
        return Strategy.from_letters("".join(letters))


HOST = HostSeat()
STRATEGY = Strategies()


def doors_in(step: Step) -> Doors:
    """The game of doors that is usual during a step."""
    return step.subject if isinstance(step.subject, Doors) else DOORS

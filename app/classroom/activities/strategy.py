"""Testing a strategy of S and W."""

from random import Random

from app.classroom.activities.base import Counted
from app.classroom.activities.doors import DOORS
from app.games.draws import fresh_seed
from app.games.rules import CLASSIC
from app.games.strategy import Strategy, play_strategy
from app.store import measures, runs, tables
from app.store.database import Database
from app.store.measures import Done
from app.translations import N_
from app.translations.messages import ngettext


class Strategies(Counted):
    name, heading, measure = (
        "strategy_runs",
        N_("Strategies"),
        measures.rows_in(tables.strategy_runs),
    )
    blueprints = ("strategy", "compare")
    is_called_out = True
    variant_of = DOORS

    def toward(self, wanted: int, done: int) -> str:
        return ngettext(
            "%(done)s of %(num)s strategy", "%(done)s of %(num)s strategies", wanted, done=done
        )

    def summary(self, done: Done) -> str:
        return ngettext("%(num)s strategy", "%(num)s strategies", done[self.measure])

    def simulate(self, db: Database, player_id: int, times: int, rng: Random) -> None:
        played = play_strategy(self.make_up(rng), CLASSIC, fresh_seed(rng))
        runs.save_strategy(db, runs.Origin(player_id), played)

    def make_up(self, rng: Random) -> Strategy:
        liking = rng.random()
        letters = rng.choices("SW", (liking, 1 - liking), k=rng.randint(5, 9))
        return Strategy.from_letters("".join(letters))


STRATEGY = Strategies()

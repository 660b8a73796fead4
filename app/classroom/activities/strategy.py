"""Testing a strategy of S and W."""

from random import Random

from app.classroom.activities.base import Repeated
from app.classroom.activities.doors import DOORS
from app.games.draws import fresh_seed
from app.games.rules import CLASSIC
from app.games.strategy import Strategy, play_strategy
from app.store import measures, runs, tables
from app.store.database import Database
from app.translations import N_, Nn_


class Strategies(Repeated):
    name, heading = "strategy_runs", N_("Strategies")
    measure = measures.rows_in(tables.strategy_runs)
    toward = Nn_("%(done)s of %(num)s strategy", "%(done)s of %(num)s strategies")
    in_all = Nn_("%(num)s strategy", "%(num)s strategies")
    blueprints = ("strategy", "compare")
    is_called_out = True
    variant_of = DOORS

    def simulate(self, db: Database, player_id: int, times: int, rng: Random) -> None:
        played = play_strategy(self.make_up(rng), CLASSIC, fresh_seed(rng))
        runs.save_strategy(db, runs.Origin(player_id), played)

    def make_up(self, rng: Random) -> Strategy:
        liking = rng.random()
        letters = rng.choices("SW", (liking, 1 - liking), k=rng.randint(5, 9))
        return Strategy.from_letters("".join(letters))


STRATEGY = Strategies()

"""Playing from the host's seat."""

from random import Random

from app.classroom.activities.base import Repeated
from app.classroom.activities.doors import DOORS
from app.games.monty_hall import Hosting, open_as_host, seat_contestant
from app.store import host_rounds, measures, tables
from app.store.database import Database
from app.translations import N_, Nn_


class HostSeat(Repeated):
    name, heading = "rounds_hosted", N_("Rounds as host")
    measure = measures.rows_in(tables.host_rounds)
    toward = Nn_("%(done)s of %(num)s round", "%(done)s of %(num)s rounds")
    in_all = Nn_("%(num)s round hosted", "%(num)s rounds hosted")
    blueprints = ("host",)
    needs_cards = True
    variant_of = DOORS

    def simulate(self, db: Database, player_id: int, times: int, rng: Random) -> None:
        hosting = Hosting()
        for _ in range(times):
            game = seat_contestant(rng)
            open_as_host(game, rng.choice(game.candidates))
            host_rounds.add(db, player_id, hosting, game)
            hosting = hosting.after(game)


HOST = HostSeat()

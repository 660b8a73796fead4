"""Playing from the host's seat."""

from random import Random

from app.classroom.activities.base import Counted
from app.classroom.activities.doors import DOORS
from app.games.host_seat import Hosting, open_as_host, seat_contestant
from app.store import host_rounds, measures, tables
from app.store.database import Database
from app.store.measures import Done
from app.translations import N_
from app.translations.messages import ngettext


class HostSeat(Counted):
    name, heading, measure = (
        "rounds_hosted",
        N_("Rounds as host"),
        measures.rows_in(tables.host_rounds),
    )
    blueprints = ("host",)
    needs_cards = True
    variant_of = DOORS

    def toward(self, wanted: int, done: int) -> str:
        return ngettext(
            "%(done)s of %(num)s round", "%(done)s of %(num)s rounds", wanted, done=done
        )

    def summary(self, done: Done) -> str:
        return ngettext("%(num)s round hosted", "%(num)s rounds hosted", done[self.measure])

    def simulate(self, db: Database, player_id: int, times: int, rng: Random) -> None:
        hosting = Hosting()
        for _ in range(times):
            game = seat_contestant(rng)
            open_as_host(game, rng.choice(game.candidates))
            host_rounds.add(db, player_id, hosting, game)
            hosting = hosting.after(game)


HOST = HostSeat()

"""The two-coin tournament."""

from collections import Counter
from random import Random

from app.classroom.activities.base import Activity, Goal, Repeated
from app.games.coins import SCORER, Side, Tournament, play_tournament, toss
from app.games.draws import fresh_seed
from app.store import measures, runs, tables
from app.store.database import Database
from app.store.typed_counts import Counts
from app.translations import N_, Nn_
from app.translations.messages import gettext


class Coins(Repeated):
    name, heading = "coin_tournaments", N_("Tournaments")
    measure = measures.rows_in(tables.coin_runs)
    toward = Nn_("%(done)s of %(num)s tournament", "%(done)s of %(num)s tournaments")
    in_all = Nn_("%(num)s tournament", "%(num)s tournaments")
    blueprints = ("coins",)
    template = "activities/coins.html"
    tally_headings = {
        "group_a": N_("Two heads"),
        "group_b": N_("Two tails"),
        "prof": N_("One of each"),
    }
    also_needs = N_("Each pair also needs two coins.")
    tosses_per_pair = 20
    games, lengths = 100, (1, 10, 100)  # The tournaments that a task asks for.

    def goals(self, times: int) -> list[Goal]:
        asked_for = measures.coin_lengths(self.games, self.lengths)
        return [goal._replace(measure=asked_for) for goal in super().goals(times)]

    def next_length(self, db: Database, player_id: int) -> int | None:
        """The tosses per game of the first tournament that a student has yet to run."""
        played = runs.coin_lengths(db, player_id, self.games)
        return next((tosses for tosses in self.lengths if tosses not in played), None)

    def gives_away(self, other: Activity) -> bool:
        return other is self

    def simulate(self, db: Database, player_id: int, times: int, rng: Random) -> None:
        for tosses in self.lengths[:times]:
            played = play_tournament(Tournament(self.games, tosses, fresh_seed(rng)))
            runs.save_tournament(db, runs.Origin(player_id), played)

    def simulate_pair(self, times: int, rng: Random) -> Counts:
        points = Counter(SCORER[toss(rng)] for _ in range(self.tosses_per_pair))
        return {side: points[side] for side in Side}

    def check_tally(self, counts: Counts) -> None:
        if len(counts) < len(Side):
            raise ValueError(gettext("Fill in all three boxes. Type 0 for a side with no points."))


COINS = Coins()

"""What students are asked to do, and how much of it."""

from dataclasses import dataclass
from functools import cached_property

from app.classroom.activities.base import NO_ACTIVITY, Activity, Goal
from app.classroom.activities.coins import COINS
from app.classroom.activities.doors import DOORS, Doors
from app.classroom.activities.host import HOST
from app.classroom.activities.looking import LOOKING
from app.classroom.activities.strategy import STRATEGY
from app.games.rules import CLUELESS, HUNDRED_DOORS
from app.translations import N_


@dataclass(frozen=True, eq=False)
class Task:
    page: str  # Its endpoint.
    text: str
    button: str
    activity: Activity = NO_ACTIVITY
    times: int = 1  # With the doors, each way.

    @cached_property
    def goals(self) -> list[Goal]:
        return self.activity.goals(self.times)


PLAY = Task("play.index", N_("Play both ways."), N_("Play"), DOORS, 10)
PLAY_HUNDRED = Task(
    "play.index", N_("Play both ways, with 100 doors."), N_("Play"), Doors(HUNDRED_DOORS), 5
)
PLAY_CLUELESS = Task(
    "play.index", N_("Play both ways, with the clueless host."), N_("Play"), Doors(CLUELESS), 10
)
TRY = Task(
    "strategy.index", N_("Look for the strategy that wins most."), N_("Test a strategy"), STRATEGY
)
BE_THE_HOST = Task("host.index", N_("When can you choose a door?"), N_("Be the host"), HOST, 10)
READ = Task("home.why", N_("Read the explanation."), N_("Read why"))
TOURNAMENTS = Task(
    "coins.index",
    N_("Run 100 games of 1 toss, then of 10, then of 100."),
    N_("Run a tournament"),
    COINS,
    3,
)
LOOK = Task(
    "lesson.results",
    N_("See everyone's games, and the exact answer."),
    N_("See the class's result"),
    LOOKING,
)
COMPARE = Task("lesson.results", N_("Compare your games with the class's."), LOOK.button)

"""The activities that a class counts. Progress, exports and rehearsals go by this one list."""

from app.classroom.activities.base import Activity
from app.classroom.activities.coins import COINS
from app.classroom.activities.doors import DOORS, Doors
from app.classroom.activities.host import HOST
from app.classroom.activities.strategy import STRATEGY
from app.store import rounds
from app.store.players import Player

ACTIVITIES = (DOORS, STRATEGY, HOST, COINS)


def activity_on(blueprint: str | None, player: Player) -> Activity | None:
    """What this player is doing on these pages."""
    found = next((each for each in ACTIVITIES if blueprint in each.blueprints), None)
    return Doors(rounds.current_rules(player)) if found is DOORS else found

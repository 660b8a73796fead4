"""The slides that differ in a room with no devices, and their macros' arguments."""

from app.classroom.lesson import Place
from app.classroom.paper import TOSSES, TypedPool
from app.classroom.tasks import Deed
from app.games.coins import SCORER
from app.web.display import panels
from app.web.display.panels import Values
from app.web.forms.paper import hands_rows


def values(place: Place, pool: TypedPool, code: str) -> Values | None:
    """For the macros in projector/paper_slides.html. None if the slide is the usual one."""
    step = place.step
    match place.slide.shows:
        case "asking":
            return {"rows": hands_rows(place.slide.asks, pool)}
        case "playing":
            wanted = step.homework[0].goals[Deed.STAY]
            return {"code": code, "step": step, "wanted": wanted, "pairs": len(pool.tallies(step))}
        case "contest":
            return {"code": code, **panels.strategies(pool)}
        case "hosting":
            return {}
        case "tossing":
            pairs = len(pool.tallies(step))
            return {
                "code": code,
                "step": step,
                "wanted": TOSSES,
                "pairs": pairs,
                "tosses": panels.tosses(pool),
            }
        case "faces":
            return {"tosses": panels.tosses(pool), "scorer": SCORER}
    return None

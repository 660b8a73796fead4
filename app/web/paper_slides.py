"""The slides that differ in a room with no devices, and their macros' arguments."""

from app.classroom.lesson import LessonPosition
from app.classroom.typed_pool import TypedPool
from app.games.coins import SCORER
from app.web.display import panels
from app.web.display.panels import Values
from app.web.forms.counts import hands_rows


def values(position: LessonPosition, pool: TypedPool, code: str) -> Values | None:
    """For the macros in projector/paper_slides.html. None if the slide is the usual one."""
    step = position.step
    match position.slide.shows:
        case "asking":
            return {"rows": hands_rows(position.slide.asks, pool)}
        case "playing" | "tossing":
            return {"code": code, "step": step, "pairs": len(pool.tallies(step))}
        case "contest":
            return {"code": code, **panels.strategies(pool)}
        case "hosting":
            return {}
        case "coin_shares":
            return {"chart": panels.tosses(pool)["chart"]}
        case "faces":
            return {"tosses": panels.tosses(pool), "scorer": SCORER}
    return None

"""Reveal: the class's games, each student's dot, and the exact answer."""

from dataclasses import replace

from app.classroom.activities.doors import DOORS
from app.classroom.activities.looking import LOOKING
from app.classroom.lesson import LessonPosition, Screen, Slide, Step, Task, Values
from app.classroom.pool import Pool
from app.classroom.questions import GUESS
from app.classroom.steps import add_step, shared
from app.display import worked_examples
from app.games.odds import Odds
from app.games.rules import CLASSIC
from app.translations import N_


def _exact(pool: Pool, _at: LessonPosition) -> Values:
    cases = worked_examples.three_places()
    return {"cases": cases, "odds": Odds(CLASSIC), "score": pool.score(CLASSIC)}


_DOTS = replace(
    shared.dots(N_("One dot per student")), on_paper=shared.dots(N_("One dot per pair"))
)
_EXACT = Screen("steps/reveal.html", "exact", _exact, N_("You pick door 1. Where is the gold?"))
_LOOK = Task(
    "lesson.results",
    N_("See everyone's games, and the exact answer."),
    N_("See the class's result"),
    LOOKING,
)
_STEP = Step(
    "reveal",
    N_("Reveal"),
    N_("The class's result, and the exact answer."),
    order=30,
    minutes=7,
    subject=DOORS,
    needs=("play",),
    homework=(_LOOK,),
    results=(replace(_EXACT, heading=N_("The exact answer")),),
    is_in_summary=False,  # The exact answer is the same for every class.
    slides=(
        Slide(
            "totals",
            shared.TOTALS,
            N_("Show the class's result"),
            N_(
                "Read out both counts. The thin line on each bar covers the true rates that "
                "fit this result. Ask: could both bars share one true rate?"
            ),
            closes=(GUESS,),
        ),
        Slide(
            "dots",
            _DOTS,
            N_("Show everyone's dot"),
            N_(
                "Ask who did at least as well by staying. What would they have concluded alone? "
                "A few games can mislead; the whole class's rarely do."
            ),
            closes=(GUESS,),
        ),
        Slide(
            "exact",
            _EXACT,
            N_("Show the exact answer"),
            N_("Go through the three places the gold can be, and count the wins together."),
            explains=(GUESS,),
        ),
    ),
)
add_step(_STEP)

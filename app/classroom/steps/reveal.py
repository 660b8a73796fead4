"""Reveal: the class's games, each student's dot, a test of 50:50, and the exact answer."""

from dataclasses import replace
from random import Random

from app.classroom.activities.doors import DOORS
from app.classroom.activities.looking import LOOKING
from app.classroom.lesson import LessonPosition, Screen, Slide, Step, Task, Values
from app.classroom.pool import Pool
from app.classroom.questions import GUESS
from app.classroom.steps import add_step, shared
from app.display import charts, stage
from app.games.evidence import EvenOdds
from app.games.odds import Odds
from app.games.rules import CLASSIC
from app.games.score import PLANS
from app.translations import N_


def _exact(pool: Pool, _at: LessonPosition) -> Values:
    cases = stage.three_places()
    return {"cases": cases, "odds": Odds(CLASSIC), "score": pool.score(CLASSIC)}


def _claim(pool: Pool, _at: LessonPosition) -> Values:
    """Its luck is fixed by the class, so that the picture holds still."""
    stay, switch = map(pool.score(CLASSIC).tally, PLANS)
    if not (stay.games and switch.games):
        return {}
    test = EvenOdds.simulate(stay, switch, Random(pool.klass.code))
    return {"test": test, "chart": charts.gap_chart(test), "stay": stay, "switch": switch}


_CLAIM = Screen("steps/reveal.html", "claim", _claim, N_("What if it really were 50:50?"))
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
    N_("The class's result, a test of 50:50, and the exact answer."),
    order=30,
    minutes=7,
    objective=N_("Use many games, and a simulation, to test a claim about chance."),
    standards=("GCSE P5", "CCSS 7.SP.C.6", "CCSS HSS-IC.A.2"),
    subject=DOORS,
    needs=("play",),
    homework=(_LOOK,),
    results=(
        _CLAIM,
        replace(_EXACT, heading=N_("The exact answer")),
    ),
    is_in_summary=False,  # The exact answer is the same for every class.
    slides=(
        Slide(
            "totals",
            shared.TOTALS,
            N_("Show the class's result"),
            N_("Read out both counts. Ask those who voted for no difference: could this be luck?"),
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
            "claim",
            _CLAIM,
            N_("Test the claim of 50:50"),
            N_(
                "Each dot is a class that played as many games as we did, but tossed a coin for "
                "each. Ask: could our class be one of them?"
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

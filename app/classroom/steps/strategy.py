"""Strategy: the class's own strategies side by side, and again until the luck wears off."""

from app.classroom.activities.doors import DOORS
from app.classroom.activities.strategy import STRATEGY
from app.classroom.lesson import LessonPosition, Screen, Slide, Step, Task, Values
from app.classroom.pool import Pool
from app.classroom.questions import GUESS
from app.classroom.replay import replay
from app.classroom.steps import add_step
from app.display.ranking import rank
from app.games.comparison import LONG_RUN
from app.translations import N_

_TEMPLATE = "steps/strategy.html"


def _first(pool: Pool, _at: LessonPosition) -> Values:
    return {"ranking": pool.strategies and rank(pool.strategies, theory=False)}


def _called_out(pool: Pool, at: LessonPosition) -> Values:
    return _first(pool, at) | {"code": pool.klass.code}


def _replayed(pool: Pool, _at: LessonPosition) -> Values:
    if not pool.strategies:
        return {"ranking": None, "times": LONG_RUN}
    played = replay(pool.strategies, pool.klass.code, pool.kept_comparison)
    return {"ranking": rank(played, theory=True), "times": played.comparison.repeat}


_CALLED_OUT = Screen(_TEMPLATE, "called_out", _called_out, N_("Is the leader clever, or lucky?"))
_CONTEST = Screen(_TEMPLATE, "contest", _first, _CALLED_OUT.heading, on_paper=_CALLED_OUT)
_TRY = Task(
    "strategy.index",
    N_("Try a short strategy. How lucky can you get?"),
    N_("Test a strategy"),
    STRATEGY,
)
_STEP = Step(
    "strategy",
    N_("Strategy"),
    N_("Can luck make a poor strategy look good?"),
    order=40,
    minutes=7,
    objective=N_("Tell luck in a short run from a real advantage."),
    standards=("GCSE P5", "CCSS 7.SP.C.6"),
    subject=DOORS,
    homework=(_TRY,),
    results=(Screen(_TEMPLATE, "best", _first, N_("Our strategies")),),
    slides=(
        Slide(
            "strategy",
            _CONTEST,
            N_("Try strategies"),
            N_(
                "Ask everyone for a strategy of about seven letters, S to stay and W to switch, "
                "played once. Then ask: can a strategy with many S come first? "
                "Would it come first again?"
            ),
            paper_notes=N_(
                "Ask a few students to call out a strategy of about seven letters, S to stay and W "
                "to switch. Type them in, and the computer plays them. Ask: would the winner "
                "win again?"
            ),
            task=_TRY,
            closes=(GUESS,),
        ),
        Slide(
            "replay",
            Screen(_TEMPLATE, "replay", _replayed),
            N_("Play them all 1,000 times"),
            N_(
                "Watch the dots move. Where is the leader now? Ask how many games they would "
                "want to see before they trusted a result."
            ),
            task=_TRY,
            explains=(GUESS,),
        ),
    ),
)
add_step(_STEP)

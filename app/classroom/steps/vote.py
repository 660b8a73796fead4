"""Vote again: the first question once more, and a new one with four doors."""

from app.classroom.activities.doors import DOORS
from app.classroom.lesson import LessonPosition, Screen, Slide, Step, Values
from app.classroom.pool import Pool
from app.classroom.questions import GUESS, about_doors
from app.classroom.steps import add_step, shared
from app.display.charts import flows
from app.games.rules import CLASSIC, FOUR_DOORS
from app.translations import N_

_TEMPLATE = "steps/vote.html"

FINAL_GUESS = about_doors(
    "final_guess",
    N_("Second vote"),
    N_("Three doors again. The host knows where the gold is, and shows a goat. Stay, or switch?"),
    CLASSIC,
    habits=(1, 16, 3),
    is_prediction=False,
    is_repeat=True,
)
TRANSFER = about_doors(
    "transfer",
    N_("Four doors"),
    N_(
        "Now there are four doors. You pick one, and the same host opens just one goat door. "
        "Stay, or switch to one of the other two?"
    ),
    FOUR_DOORS,
    habits=(1, 6, 3),
    is_prediction=False,
    shows_reason=True,
)


def _minds(pool: Pool, _at: LessonPosition) -> Values:
    moves = None if pool.is_typed else flows(pool.moves(GUESS, FINAL_GUESS), [*GUESS.options])
    before, after = pool.votes(GUESS), pool.votes(FINAL_GUESS)
    return {"question": GUESS, "before": before, "after": after, "flows": moves}


def _transfer(pool: Pool, _at: LessonPosition) -> Values:
    return {"question": TRANSFER, "counts": pool.votes(TRANSFER), "marked": True}


def _finale(pool: Pool, at: LessonPosition) -> Values:
    return {"minds": _minds(pool, at), "transfer": _transfer(pool, at)}


_STEP = Step(
    "vote",
    N_("Vote again"),
    N_("Who changed their mind?"),
    order=90,
    minutes=5,
    subject=DOORS,
    needs=("predict",),
    results=(
        Screen(_TEMPLATE, "minds", _minds, N_("Votes before and after")),
        Screen(shared.TEMPLATE, "votes", _transfer, N_("Vote on four doors")),
    ),
    slides=(
        Slide(
            "vote",
            shared.ASKING,
            N_("Vote again"),
            N_("Ask the first question again, and one that is new to them. No talking!"),
            asks=(FINAL_GUESS, TRANSFER),
            closes=(GUESS,),
        ),
        Slide(
            "minds",
            Screen(_TEMPLATE, "finale", _finale),
            N_("Show changed minds"),
            N_(
                "Ask someone who changed their mind what changed it. Then ask someone to explain "
                "the four-door answer by counting cases."
            ),
            explains=(FINAL_GUESS, TRANSFER),
        ),
    ),
)
add_step(_STEP)

"""100 doors: the same game, with 98 goats shown."""

from app.classroom.lesson import Slide, Step, Task
from app.classroom.questions import about_doors
from app.classroom.steps import add_step, shared
from app.games.rules import HUNDRED_DOORS
from app.translations import N_

_GUESS = about_doors(
    "hundred_guess",
    N_("100 doors"),
    N_(
        "You pick one of 100 doors. The host, who knows where the gold is, opens 98 others to show "
        "goats. Is it better to stay or to switch?"
    ),
    HUNDRED_DOORS,
    habits=(1, 7, 2),
)
_PLAY = Task("play.index", N_("Play both ways, with 100 doors."), N_("Play"), _GUESS.subject, 5)
_STEP = Step(
    "hundred",
    N_("100 doors"),
    N_("Predict, play and compare, with 98 goats shown."),
    order=60,
    minutes=15,
    objective=N_("Check a reason against an extreme case."),
    subject=_GUESS.subject,
    homework=(_PLAY, shared.COMPARE),
    results=(shared.prediction_card(_GUESS.title),),
    slides=(
        Slide(
            "hundred_predict",
            shared.ASKING,
            N_("Predict 100 doors"),
            N_("Two doors are still closed. Ask for a vote, and then: how sure are you?"),
            asks=(_GUESS,),
        ),
        Slide(
            "hundred_play",
            shared.PLAYING,
            N_("Play with 100 doors"),
            N_(
                "Ask for five games staying and five switching. Visit students and ask: "
                "why did the host leave that one door closed?"
            ),
            paper_notes=N_(
                "Pairs play with a secret number from 1 to 100: five games staying, then change "
                "roles for five switching. Ask the dealers: how often could you choose the other "
                "number?"
            ),
            task=_PLAY,
        ),
        Slide(
            "hundred_pool",
            shared.VERDICT,
            N_("Show the result"),
            N_(
                "Ask who ever won by staying, and how often a first pick is right. Then have pairs "
                "work out the chances for 10 doors, and for 3."
            ),
            explains=(_GUESS,),
        ),
    ),
)
add_step(_STEP)

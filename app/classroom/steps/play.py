"""Play: everyone plays both ways, and the wins stay secret."""

from app.classroom.activities.doors import DOORS
from app.classroom.lesson import Slide, Step, Task
from app.classroom.steps import add_step, shared
from app.translations import N_

_PLAY = Task("play.index", N_("Play both ways."), N_("Play"), DOORS, 10)
_STEP = Step(
    "play",
    N_("Play"),
    N_("Ten games staying and ten switching."),
    order=20,
    minutes=8,
    objective=N_("Record the results of an experiment, and compare them."),
    standards=("GCSE P1",),
    subject=DOORS,
    homework=(_PLAY,),
    results=(shared.games_card(N_("Our games")), shared.dots(N_("Everyone's dot"))),
    slides=(
        Slide(
            "play",
            shared.PLAYING,
            N_("Start playing"),
            N_(
                "Ask for ten games staying and ten games switching. Visit students and ask: "
                "are you sure yet? Does your neighbour's score agree with yours?"
            ),
            paper_notes=N_(
                "Give each pair three cards and a tally sheet. One deals and one plays: ten games "
                "staying, then change roles for ten switching. Type in each pair's totals as they "
                "finish."
            ),
            task=_PLAY,
        ),
    ),
)
add_step(_STEP)

"""Clueless host: the same doors, with a host who only guesses."""

from dataclasses import replace

from app.classroom.lesson import Slide, Step, Task
from app.classroom.questions import about_doors
from app.classroom.steps import add_step, shared
from app.classroom.steps.tree import SAME_TREE
from app.games.rules import CLUELESS
from app.translations import N_

_GUESS = about_doors(
    "clueless_guess",
    N_("Clueless host"),
    N_(
        "You pick one of three doors. This host does not know where the gold is. He opens another "
        "door, and by luck it shows a goat. Is it better to stay or to switch?"
    ),
    CLUELESS,
    habits=(1, 6, 3),
)
_PLAY = Task(
    "play.index", N_("Play both ways, with the clueless host."), N_("Play"), _GUESS.subject, 10
)
_STEP = Step(
    "clueless",
    N_("Clueless host"),
    N_("Predict, play and compare, with a host who guesses."),
    order=70,
    minutes=20,
    objective=N_("Explain why a chance depends on how the evidence came about."),
    subject=_GUESS.subject,
    homework=(_PLAY, shared.COMPARE),
    results=(shared.prediction_card(_GUESS.title),),
    slides=(
        Slide(
            "clueless_predict",
            shared.ASKING,
            N_("Predict the clueless host"),
            N_(
                "The doors look the same as before, but this host was only lucky to show a goat. "
                "Ask for a vote, and for a reason from each side."
            ),
            asks=(_GUESS,),
        ),
        Slide(
            "clueless_play",
            shared.PLAYING,
            N_("Play with the clueless host"),
            N_(
                "Ask for ten games staying and ten switching. When the host shows the gold, there "
                "is no choice, so that game is neither. Ask: how often does that happen?"
            ),
            paper_notes=N_(
                "Now the dealer does not look at the cards. If the Winner turns up, there is no "
                "choice, so they start again. Ten games staying, then change roles for ten "
                "switching. Type in the totals."
            ),
            task=_PLAY,
        ),
        Slide(
            "clueless_pool",
            shared.VERDICT,
            N_("Show the result"),
            N_(
                "Have pairs list the six cases: three places for the gold, and two doors that he "
                "may open. Which give no choice? Who would have won them, with a host who knows?"
            ),
            explains=(_GUESS,),
        ),
    ),
)
_IN_THE_TREE = Slide(
    "clueless_tree",
    SAME_TREE,
    N_("Count again"),
    N_("Set it beside the first tree. Ask which numbers have changed, and why."),
    explains=(_GUESS,),
)
add_step(replace(_STEP, beside={"tree": replace(_STEP, slides=(*_STEP.slides, _IN_THE_TREE))}))

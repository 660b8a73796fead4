"""Predict: a few rounds on the big screen, and the first vote."""

from dataclasses import replace
from random import Random

from app.classroom.activities.doors import DOORS
from app.classroom.lesson import LessonPosition, Screen, Slide, Step, Values
from app.classroom.pool import Pool
from app.classroom.questions import GUESS
from app.classroom.steps import add_step, shared
from app.display import stage
from app.store import players, rounds
from app.translations import N_

_TEMPLATE = "steps/predict.html"


def _stage(pool: Pool, _at: LessonPosition) -> Values:
    """The round that the class plays together, which no result counts."""
    current = rounds.current(players.find_screen(pool.db, pool.klass), Random())
    return {"shown": stage.show(current.game), "number": current.number, "code": pool.klass.code}


_SPLIT = Screen(shared.TEMPLATE, "votes", shared.votes, N_("What we think now"))
_STEP = Step(
    "predict",
    N_("Predict"),
    N_("Play on the big screen, and vote."),
    order=10,
    minutes=5,
    subject=DOORS,
    needs=("play", "strategy", "why", "tree", "hundred", "clueless"),
    results=(replace(_SPLIT, heading=GUESS.title),),
    slides=(
        Slide(
            "doors",
            Screen(_TEMPLATE, "stage", _stage),
            N_("Play on the big screen"),
            N_(
                "Tell the story: three doors, one pile of gold, two goats. Play two or three "
                "rounds, with the class calling out the door, and then whether to stay or switch. "
                "Click the doors, or press 1, 2, 3 and Enter. These games are not counted."
            ),
            asks=(GUESS,),
        ),
        Slide(
            "predict",
            shared.ASKING,
            N_("Ask for predictions"),
            N_(
                "Say the rule again: the host knows where the gold is, always opens another door "
                "to show a goat, and always offers a switch. Ask everyone to vote without talking."
            ),
            paper_notes=N_(
                "Say the rule again: the host knows where the gold is, always opens another door "
                "to show a goat, and always offers a switch. Count hands with eyes closed, and "
                "type it."
            ),
            asks=(GUESS,),
        ),
        Slide(
            "split",
            _SPLIT,
            N_("Show the votes"),
            N_(
                "Ask one person from each side for their reason. Do not say who is right. "
                "Then ask: how could we find out?"
            ),
        ),
    ),
)
add_step(_STEP)

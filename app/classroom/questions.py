"""What a question for a vote is, and the first one, which lone players are asked too."""

from dataclasses import dataclass

from app.classroom.activities.base import NO_ACTIVITY, Activity
from app.classroom.activities.doors import Doors
from app.games.odds import Odds
from app.games.rules import CLASSIC, Rules
from app.translations import N_

NO_DIFFERENCE = "same"


@dataclass(frozen=True, eq=False)
class Question:
    name: str  # Stored with each answer.
    title: str
    text: str
    options: dict[str, str]
    right: str
    habits: tuple[int, ...]  # How often simulated students choose each option. They are made up.
    template: str  # With the macros ``picture`` and ``reason``.
    subject: Activity = NO_ACTIVITY  # The game whose exact odds answer it, if there is one.
    is_prediction: bool = True  # It is offered to whoever goes on to play without answering.
    is_repeat: bool = False  # Its answer is no secret by the time that it is asked.
    shows_reason: bool = False  # On the student's ballot, once they may know the answer.


def about_doors(
    name: str, title: str, text: str, rules: Rules, habits: tuple[int, ...], **flags: bool
) -> Question:
    options = {"stay": N_("Stay"), "switch": N_("Switch"), NO_DIFFERENCE: N_("No difference")}
    right = Odds(rules).better or NO_DIFFERENCE
    return Question(
        name, title, text, options, right, habits, Doors.template, Doors(rules), **flags
    )


GUESS = about_doors(
    "guess",
    N_("First vote"),
    N_(
        "You pick one of three doors. The host, who knows where the gold is, opens another to show "
        "a goat. Is it better to stay or to switch, or does it not matter?"
    ),
    CLASSIC,
    habits=(3, 2, 5),
)

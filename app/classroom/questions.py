"""The questions that people vote on."""

from dataclasses import dataclass

from app.classroom.activities.base import NO_ACTIVITY, Activity
from app.classroom.activities.coins import COINS
from app.classroom.activities.doors import Doors
from app.games.coin_odds import toss_chance
from app.games.coins import Side
from app.games.odds import Odds
from app.games.rules import CLASSIC, CLUELESS, FOUR_DOORS, HUNDRED_DOORS, Rules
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
HUNDRED_GUESS = about_doors(
    "hundred_guess",
    N_("100 doors"),
    N_(
        "You pick one of 100 doors. The host, who knows where the gold is, opens 98 others to show "
        "goats. Is it better to stay or to switch?"
    ),
    HUNDRED_DOORS,
    habits=(1, 7, 2),
)
CLUELESS_GUESS = about_doors(
    "clueless_guess",
    N_("Clueless host"),
    N_(
        "You pick one of three doors. This host does not know where the gold is. He opens another "
        "door, and by luck it shows a goat. Is it better to stay or to switch?"
    ),
    CLUELESS,
    habits=(1, 6, 3),
)
COIN_GUESS = Question(
    "coin_guess",
    N_("Coins"),
    N_(
        "Two heads scores for Group A, two tails for Group B, and one of each for the Prof. "
        "Who will win the most games?"
    ),
    {
        Side.GROUP_A: N_("Group A"),
        Side.GROUP_B: N_("Group B"),
        Side.PROF: N_("Prof"),
        NO_DIFFERENCE: N_("All the same"),
    },
    right=max(Side, key=toss_chance),
    habits=(1, 1, 3, 5),
    template=COINS.template,
    subject=COINS,
)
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
# In the order of their columns in students.csv, so a new one goes last.
QUESTIONS = {
    question.name: question
    for question in (GUESS, COIN_GUESS, FINAL_GUESS, TRANSFER, HUNDRED_GUESS, CLUELESS_GUESS)
}

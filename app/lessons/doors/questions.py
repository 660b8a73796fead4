"""The questions that a class votes on. Lone players are asked the first one too."""

from typing import Any

from app.classroom.model.lessons import NO_DIFFERENCE, Question
from app.games.coins import Side, toss_chance
from app.games.odds import Odds
from app.games.rules import CLASSIC, CLUELESS, FOUR_DOORS, HUNDRED_DOORS, Rules
from app.lessons.doors.activities import Doors
from app.lessons.tournaments import COINS
from app.translations import N_


def _about_doors(
    name: str, title: str, text: str, rules: Rules, habits: tuple[int, ...], **flags: Any
) -> Question:
    options = {"stay": N_("Stay"), "switch": N_("Switch"), NO_DIFFERENCE: N_("No difference")}
    right = Odds(rules).better or NO_DIFFERENCE
    return Question(
        name, title, options, text, right, habits, Doors.template, Doors(rules), **flags
    )


GUESS = _about_doors(
    "guess",
    N_("First vote"),
    N_(
        "You pick one of three doors. The host, who knows where the gold is, opens another to show "
        "a goat. Is it better to stay or to switch, or does it not matter?"
    ),
    CLASSIC,
    habits=(3, 2, 5),
)
HUNDRED_GUESS = _about_doors(
    "hundred_guess",
    N_("100 doors"),
    N_(
        "You pick one of 100 doors. The host, who knows where the gold is, opens 98 others to show "
        "goats. Is it better to stay or to switch?"
    ),
    HUNDRED_DOORS,
    habits=(1, 7, 2),
)
CLUELESS_GUESS = _about_doors(
    "clueless_guess",
    N_("Clueless host"),
    N_(
        "You pick one of three doors. This host does not know where the gold is. He opens another "
        "door, and by luck it shows a goat. Is it better to stay or to switch?"
    ),
    CLUELESS,
    habits=(1, 6, 3),
)
FINAL_GUESS = _about_doors(
    "final_guess",
    N_("Second vote"),
    N_("Three doors again. The host knows where the gold is, and shows a goat. Stay, or switch?"),
    CLASSIC,
    habits=(1, 16, 3),
    is_prediction=False,
    is_repeat=True,
)
TRANSFER = _about_doors(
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
COIN_GUESS = Question(
    "coin_guess",
    N_("Coins"),
    {
        Side.GROUP_A: N_("Group A"),
        Side.GROUP_B: N_("Group B"),
        Side.PROF: N_("Prof"),
        NO_DIFFERENCE: N_("All the same"),
    },
    N_(
        "Two heads scores for Group A, two tails for Group B, and one of each for the Prof. "
        "Who will win the most games?"
    ),
    right=max(Side, key=toss_chance),
    habits=(1, 1, 3, 5),
    template=COINS.template,
    subject=COINS,
    colours=("green", "pink", "purple", "grey"),
)

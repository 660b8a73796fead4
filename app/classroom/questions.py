"""The questions that people vote on."""

from dataclasses import dataclass

from app.classroom.lesson import SLIDES
from app.games.coins import Side
from app.games.odds import Odds
from app.games.rules import CLASSIC, Rules
from app.translations import N_

TRANSFER_RULES = Rules(doors=4, opened=1, host=CLASSIC.host)
NO_DIFFERENCE = "same"


@dataclass(frozen=True)
class Question:
    name: str  # Stored with each answer.
    text: str
    options: dict[str, str]
    asked_at: str
    settled_at: str | None  # The slide that gives the answer away, so latecomers cannot vote.


def right_answer(rules: Rules) -> str:
    return Odds(rules).better or NO_DIFFERENCE


_DOORS = {"stay": N_("Stay"), "switch": N_("Switch"), NO_DIFFERENCE: N_("No difference")}

GUESS = Question(
    "guess",
    N_(
        "You pick one of three doors. The host, who knows where the gold is, opens another to show "
        "a goat. Is it better to stay or to switch, or does it not matter?"
    ),
    _DOORS,
    asked_at="predict",
    settled_at="exact",
)
COIN_GUESS = Question(
    "coin_guess",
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
    asked_at="coin_predict",
    settled_at="coin_exact",
)
FINAL_GUESS = Question(
    "final_guess",
    N_("Three doors again, and the host shows you a goat. What do you think now?"),
    _DOORS,
    asked_at="vote",
    settled_at=None,
)
TRANSFER = Question(
    "transfer",
    N_(
        "Now there are four doors. You pick one, and the same host opens just one goat door. "
        "Stay, or switch to one of the other two?"
    ),
    _DOORS,
    asked_at="vote",
    settled_at="minds",
)
QUESTIONS = {question.name: question for question in (GUESS, COIN_GUESS, FINAL_GUESS, TRANSFER)}


def asked_in_step(step: int) -> list[Question]:
    return [question for question in QUESTIONS.values() if SLIDES[question.asked_at].step == step]

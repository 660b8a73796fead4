"""The questions that people vote on."""

from dataclasses import dataclass

from app.classroom.lesson import SLIDES
from app.games.coins import Side
from app.games.odds import Odds
from app.games.rules import CLASSIC, Rules

TRANSFER_RULES = Rules(doors=4, opened=1, host=CLASSIC.host)
NO_DIFFERENCE = "same"


@dataclass(frozen=True)
class Question:
    name: str  # Also the player's column that holds the answer.
    text: str
    options: dict[str, str]
    asked_at: str
    settled_at: str | None  # The slide that gives the answer away, so latecomers cannot vote.


def right_answer(rules: Rules) -> str:
    return Odds(rules).better or NO_DIFFERENCE


_DOORS = {"stay": "Stay", "switch": "Switch", NO_DIFFERENCE: "No difference"}

GUESS = Question(
    "guess",
    "You pick one of three doors. The host, who knows where the gold is, opens another to show "
    "a goat. Is it better to stay or to switch, or does it not matter?",
    _DOORS,
    asked_at="predict",
    settled_at="exact",
)
COIN_GUESS = Question(
    "coin_guess",
    "Two heads scores for Group A, two tails for Group B, and one of each for the Prof. "
    "Who will win the most games?",
    {side.value: side.label for side in Side} | {NO_DIFFERENCE: "All the same"},
    asked_at="coin_predict",
    settled_at="coin_exact",
)
FINAL_GUESS = Question(
    "final_guess",
    "Three doors again, and the host shows you a goat. What do you think now?",
    _DOORS,
    asked_at="vote",
    settled_at=None,
)
TRANSFER = Question(
    "transfer",
    "Now there are four doors. You pick one, and the same host opens just one goat door. "
    "Stay, or switch to one of the other two?",
    _DOORS,
    asked_at="vote",
    settled_at="minds",
)
QUESTIONS = {question.name: question for question in (GUESS, COIN_GUESS, FINAL_GUESS, TRANSFER)}


def asked_in_step(step: int) -> list[Question]:
    return [question for question in QUESTIONS.values() if SLIDES[question.asked_at].step == step]

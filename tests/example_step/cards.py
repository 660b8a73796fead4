"""Three cards: a whole step, written outside the app. It needs only cards.html beside it."""

from fractions import Fraction

from app.classroom.lesson import Screen, Slide, Step
from app.classroom.questions import Question
from app.classroom.steps import add_step, shared

_CARDS = ["GG", "GS", "SS"]  # Gold or silver, on each side.
_BACKS = [card[1 - up] for card in _CARDS for up in (0, 1) if card[up] == "G"]
_CHANCE = Fraction(_BACKS.count("G"), len(_BACKS))

_BACK = Question(
    "card_back",
    "Three cards",
    "One card is gold on both sides, one is silver on both, and one has a side of each. "
    "You draw one, and its top is gold. What is its back more likely to be?",
    {"gold": "Gold", "silver": "Silver", "same": "No difference"},
    right="gold" if _CHANCE * 2 > 1 else "silver" if _CHANCE * 2 < 1 else "same",
    habits=(2, 1, 7),
    template="cards.html",
    shows_reason=True,
)


def _answer(pool, at):
    return shared.votes(pool, at) | {"chance": _CHANCE}


_ANSWER = Screen("cards.html", "answer", _answer, "Count sides, not cards")

add_step(
    Step(
        "cards",
        "Three cards",
        "Is the back gold too?",
        order=85,
        minutes=4,
        results=(_ANSWER,),
        slides=(
            Slide("cards_vote", shared.ASKING, "Ask", "Ask for a vote.", asks=(_BACK,)),
            Slide("cards_answer", _ANSWER, "Explain", "Count the gold sides.", explains=(_BACK,)),
        ),
    )
)

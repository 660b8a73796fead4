"""Can you fake luck? Real flips have long runs, and no run changes the next flip."""

from app.classroom.model.lessons import Preset, Topic
from app.classroom.screens import TICKET_STEP
from app.lessons import tournaments
from app.lessons.luck import kinds, screens, steps, ticket
from app.lessons.luck.questions import RUN_GUESS
from app.lessons.luck.tour import TOUR
from app.translations import N_

_SHORT = ["predict", "play", "reveal", "tree"]

TOPIC = Topic(
    "luck",
    N_("Luck"),
    N_("Can you fake luck?"),
    question=RUN_GUESS,
    steps=(steps.PREDICT, steps.PLAY, steps.REVEAL, steps.AFTER_A_RUN, steps.COINS, TICKET_STEP),
    presets={
        "short": Preset(N_("Short"), _SHORT),
        "full": Preset(N_("Full"), [*_SHORT, "coins", "ticket"]),
    },
    problem_sets=(ticket.first_set,),
    prompt=lambda _lesson: ticket.PROMPT,
    kinds=kinds.KINDS,
    untaught=kinds.UNTAUGHT,
    picture="lesson-luck",
    tour=TOUR,
    compared={"before": (RUN_GUESS, N_("Right on the first vote"))},
    sheets=tournaments.sheets,
    games=screens.every_string,
)

"""The Monty Hall lesson, with strategies and the two coins as optional steps."""

from dataclasses import replace

from app.classroom.model.lessons import Preset, Topic
from app.classroom.screens import TICKET_STEP
from app.lessons.doors import extra_steps, kinds, results, steps, ticket
from app.lessons.doors.questions import FINAL_GUESS, GUESS, TRANSFER
from app.lessons.doors.tour import TOUR
from app.translations import N_

_FULL = ["predict", "play", "reveal", "why", "tree", "ticket"]

TOPIC = Topic(
    "doors",
    N_("Doors"),
    N_("Should you switch, or stay?"),
    question=GUESS,
    steps=(
        steps.PREDICT,
        steps.PLAY,
        steps.REVEAL,
        extra_steps.STRATEGIES,
        steps.WHY,
        steps.COUNT,
        extra_steps.HUNDRED,
        extra_steps.CLUELESS_HOST,
        extra_steps.TWO_COINS,
        steps.VOTE_AGAIN,
        replace(TICKET_STEP, needs=(*steps.PREDICT.needs, "coins")),
    ),
    presets={
        "short": Preset(N_("Short"), ["predict", "play", "reveal", "vote"]),
        "full": Preset(N_("Full"), _FULL),
        "double": Preset(N_("Double"), [*_FULL, "strategy", "hundred", "coins", "vote"]),
    },
    problem_sets=(ticket.first_set, ticket.second_set, ticket.third_set),
    prompt=ticket.prompt,
    kinds=(*kinds.OF_DOORS, kinds.HEADS),
    untaught=kinds.UNTAUGHT,
    picture="lesson-doors",
    tour=TOUR,
    compared={
        "before": (GUESS, N_("Voted to switch at first")),
        "after": (FINAL_GUESS, N_("Voted to switch later")),
        "transfer": (TRANSFER, N_("Voted to switch, with four doors")),
    },
    totals=results.totals,
    sheets=results.sheets,
    games=results.games,
)

"""The test says yes. Is it true? A vet's test raises more false alarms than true ones."""

from app.classroom.model.lessons import Preset, Topic
from app.classroom.screens import TICKET_STEP
from app.lessons.alarms import kinds, steps, ticket
from app.lessons.alarms.tour import TOUR
from app.translations import N_

_SHORT = ["predict", "play", "reveal", "tree"]

TOPIC = Topic(
    "alarms",
    N_("False alarms"),
    N_("The test says yes. Is it true?"),
    question=steps.SICK_GUESS,
    steps=(steps.PREDICT, steps.PLAY, steps.REVEAL, steps.COUNT, steps.TWIST, TICKET_STEP),
    presets={
        "short": Preset(N_("Short"), _SHORT),
        "full": Preset(N_("Full"), [*_SHORT, "twist", "ticket"]),
    },
    problem_sets=(ticket.first_set,),
    prompt=lambda _lesson: ticket.PROMPT,
    kinds=kinds.KINDS,
    untaught=kinds.UNTAUGHT,
    picture="lesson-alarms",
    tour=TOUR,
    compared={"before": (steps.SICK_GUESS, N_("Right on the first vote"))},
)

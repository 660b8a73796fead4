"""The alarms' kinds of question, with their numbers for checks and for practice."""

from app.classroom.model.tickets import Kind
from app.lessons.alarms import ticket
from app.translations import N_

_BOTH_GROUPS = N_(
    "Turn the story into a tree of counts. Before dividing, add up the cases that fit from both "
    "groups."
)

KINDS = (
    Kind(
        "lamps",
        ticket.lamps,
        to_check=(
            *((300, 20, 18, 32), (100, 10, 8, 27), (400, 40, 35, 55)),
            *((200, 30, 27, 18), (500, 25, 20, 100)),
        ),
        to_practise=(
            *((100, 20, 18, 12), (200, 10, 9, 21), (50, 10, 8, 12)),
            *((300, 30, 25, 50), (100, 4, 3, 21), (400, 20, 15, 40)),
        ),
        teach_again=_BOTH_GROUPS,
    ),
    Kind(
        "bags",
        ticket.bags,
        to_check=((10, 80, 10), (20, 90, 40), (5, 60, 10), (2, 50, 20), (10, 60, 40)),
        to_practise=(
            *((20, 80, 10), (10, 90, 20), (5, 80, 20)),
            *((20, 70, 30), (10, 50, 20), (25, 80, 20)),
        ),
        teach_again=_BOTH_GROUPS,
    ),
    Kind(
        "days",
        ticket.days,
        to_check=(
            *((100, 20, 16, 32), (80, 20, 13, 21), (60, 12, 10, 20)),
            *((200, 50, 44, 60), (50, 20, 11, 9)),
        ),
        to_practise=(
            *((100, 30, 21, 14), (40, 8, 7, 10), (90, 30, 24, 16)),
            *((60, 20, 17, 12), (100, 40, 25, 15), (30, 5, 3, 6)),
        ),
        teach_again=N_("Before any counting, ask what is known. Divide only by those cases."),
    ),
)
UNTAUGHT = Kind(
    "buses",
    ticket.buses,
    to_check=((20, 70, 10), (10, 70, 20), (30, 70, 10), (20, 30, 10), (40, 30, 5)),
    teach_again=_BOTH_GROUPS,
)

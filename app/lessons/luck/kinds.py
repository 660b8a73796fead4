"""Luck's kinds of question, with their numbers for checks and for practice."""

from app.classroom.model.tickets import Kind
from app.lessons.luck import ticket
from app.translations import N_

_INDEPENDENT = N_(
    "Go back to the class's own flips after a run. Ask what could make the next try different."
)

KINDS = (
    Kind(
        "spinner",
        ticket.spinner,
        to_check=((3, 7), (5, 2), (1, 9), (4, 5), (7, 1)),
        to_practise=((1, 4), (4, 2), (2, 6), (5, 1), (6, 4), (2, 4)),
        teach_again=_INDEPENDENT,
    ),
    Kind(
        "dice",
        ticket.dice,
        to_check=((6, 4), (4, 6), (5, 4), (7, 4), (4, 4)),
        to_practise=((7, 5), (3, 6), (8, 5), (13, 8), (5, 5), (12, 6)),
        teach_again=N_("Draw a table with one die along each side. Count the cells that fit."),
    ),
    Kind(
        "births",
        ticket.births,
        to_check=((2, 2), (6, 4), (4, 2), (6, 6), (8, 7)),
        to_practise=((3, 1), (5, 2), (2, 1), (7, 7), (4, 1), (7, 6)),
        teach_again=N_(
            "List every way that four goats can be born. Ask how many ways are not half and half."
        ),
    ),
)
UNTAUGHT = Kind(
    "raffle",
    ticket.raffle,
    to_check=((9, 2), (12, 5), (20, 3), (5, 2), (11, 4)),
    teach_again=_INDEPENDENT,
)

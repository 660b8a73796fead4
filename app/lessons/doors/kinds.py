"""The doors' kinds of question, with their numbers for checks and for practice."""

from functools import partial

from app.classroom.model.tickets import Kind, Problem
from app.games.hosts import Host
from app.games.rules import CLASSIC, CLUELESS, Rules
from app.games.score import Choice
from app.lessons.doors import problems
from app.translations import N_

_TREE = N_(
    "Draw the question's tree with the class. Cross out the cases that do not fit what was seen, "
    "and count only the rest."
)
_FIRST_PICK = N_(
    "Ask how often the first pick is right. A host who knows cannot change that, so the rest of "
    "the chance is on what he leaves closed."
)


def _doors(host: Host, choice: Choice, doors: int, opened: int) -> Problem:
    return problems.doors(Rules(doors, opened, host), choice)


HEADS = Kind(
    "heads",
    problems.exactly,
    to_check=((4, 1), (5, 2), (4, 2), (5, 1), (4, 4)),
    to_practise=((3, 3), (3, 1), (2, 2), (4, 3), (5, 4), (6, 1)),
    teach_again=N_("List every way that the coins can land, in order. Count the ways that fit."),
)
OF_DOORS = (
    Kind(
        "habit",
        problems.habit,
        to_check=(80, 15, 70, 35, 45),
        to_practise=(65, 5, 85, 55, 95, 12),
        teach_again=N_(
            "Go back to the tree of 300 games. Change only the games in which the host can "
            "choose, and count again."
        ),
    ),
    Kind(
        "uneven",
        problems.uneven,
        to_check=((20, 30), (50, 30), (10, 70), (60, 20), (20, 70)),
        to_practise=((30, 20), (10, 30), (50, 20), (40, 10), (50, 40), (70, 10)),
        teach_again=_TREE,
    ),
    Kind(
        "cards",
        problems.cards,
        to_check=((3, 2, 2), (1, 6, 1), (3, 1, 2), (2, 6, 1), (5, 3, 1)),
        to_practise=((4, 1, 2), (1, 7, 2), (5, 2, 1), (4, 2, 3), (1, 8, 1), (4, 6, 1)),
        teach_again=N_(
            "Lay out real cards. Count the gold sides that could be on top, and not the cards."
        ),
    ),
    Kind(
        "several_left",
        partial(_doors, CLASSIC.host, Choice.SWITCH),
        to_check=((6, 3), (6, 2), (8, 5), (9, 4), (7, 1)),
        to_practise=((9, 6), (8, 4), (10, 6), (7, 2), (6, 1), (11, 8)),
        teach_again=_FIRST_PICK,
    ),
    Kind(
        "several_picks",
        problems.several_picks,
        to_check=((8, 2), (7, 4), (10, 2), (12, 5), (8, 5)),
        to_practise=((12, 2), (10, 4), (9, 5), (10, 6), (11, 2), (20, 3)),
        teach_again=_FIRST_PICK,
    ),
    Kind(
        "cups",
        problems.cups,
        to_check=(5, 8, 12, 6, 20),
        to_practise=(7, 10, 50, 9, 15, 16),
        teach_again=_FIRST_PICK,
    ),
    # Only classes that were made before the third set have had these three.
    Kind(
        "switching",
        problems.switching,
        to_check=(4, 11, 16, 25, 50),
        to_practise=(13, 30, 14, 40, 17, 60),
        teach_again=_FIRST_PICK,
    ),
    Kind(
        "staying",
        partial(_doors, CLASSIC.host, Choice.STAY),
        to_check=((12, 9), (20, 15), (4, 2), (25, 20), (15, 10)),
        to_practise=((13, 9), (30, 25), (14, 10), (16, 12), (50, 40), (18, 10)),
        teach_again=_FIRST_PICK,
    ),
    Kind(
        "staying_by_luck",
        partial(_doors, CLUELESS.host, Choice.STAY),
        to_check=((11, 7), (15, 10), (21, 9), (16, 8), (26, 6)),
        to_practise=((12, 6), (16, 6), (13, 9), (14, 7), (20, 9), (21, 6)),
        teach_again=_TREE,
    ),
)
UNTAUGHT = Kind(
    "jars",
    problems.jars,
    to_check=((3, 7), (10, 4), (2, 7), (7, 5), (4, 6)),
    teach_again=_TREE,
)

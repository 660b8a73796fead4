"""The two trees that students fill in: for a common illness, and for a rare one."""

from dataclasses import replace

from app.classroom.model.activities import Figure
from app.classroom.model.trees import CAUSES, COUNTING, SIGNS, TreeExercise
from app.classroom.screens import term
from app.games.screening import NO, THERE
from app.lessons.alarms.activities import GOATS, RARE_GOATS
from app.lessons.doors import stories as doors
from app.translations import N_


def _hint(cause: str, sign: str | None) -> str:
    if not sign:
        return N_("Find how many of the goats are sick. All the others are healthy.")
    if sign == NO:
        return N_("The test says no for the rest of these goats.")
    if cause == THERE:
        return N_("Take only the sick goats. The test says yes for 8 in every 10 of them.")
    return N_("Take only the healthy goats. The test says yes for 2 in every 10 of them.")


TREE = TreeExercise(
    slug="tree",
    title=N_("Imagine 1,000 goats"),
    story=N_(
        "1 goat in 10 is sick. The test says yes for 8 in 10 sick goats, and for 2 in 10 healthy "
        "goats."
    ),
    tree=GOATS.tree,
    questions={
        CAUSES: N_("How many goats are sick, and how many are healthy?"),
        SIGNS: N_("What does the test say for each group?"),
        COUNTING: N_("Now count only the goats with a yes."),
    },
    hint=_hint,
    totals=(
        N_("For how many goats does the test say yes?"),
        N_("How many of those goats are sick?"),
    ),
    conclusion=N_("That is the chance that an alarm is true."),
    subject=GOATS,
    afterwards=(term("conditional", GOATS.tree),),
)
BESIDE_THE_DOORS = Figure(
    "lessons/alarms/results.html",
    "side_by_side",
    {"alarms": RARE_GOATS.tree, "doors": doors.TREE.tree},
    N_("The three doors have the same kind of tree"),
)
RARE_TREE = replace(
    TREE,
    slug="twist",
    title=N_("Imagine 1,000 goats, and a rare illness"),
    story=N_(
        "Now 1 goat in 100 is sick. The test still says yes for 8 in 10 sick goats, and for 2 in "
        "10 healthy goats."
    ),
    tree=RARE_GOATS.tree,
    subject=RARE_GOATS,
    afterwards=(term("bayes", RARE_GOATS.tree), BESIDE_THE_DOORS),
)

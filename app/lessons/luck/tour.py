"""Luck in five minutes: fake 50 flips, flip 50, and see where both stand."""

from app.classroom.model.activities import Figure
from app.classroom.model.lessons import Tour
from app.classroom.model.trials import Playing
from app.lessons.luck import screens, ticket
from app.lessons.luck.activities import Strings
from app.lessons.luck.questions import RUN_GUESS, TREE
from app.lessons.luck.steps import FAKE_AND_FLIP
from app.translations import N_


def _evidence(at: Playing) -> Figure:
    rows = screens.marked(Strings.of_player(at.db, at.player.id))
    chart = screens.longest_runs({row["kind"]: [row["run"].length] for row in rows} or {"real": []})
    values = {"rows": rows, "chart": chart, "question": RUN_GUESS}
    return Figure(screens.LONGEST.template, "own_runs", values, N_("Real flips have long runs"))


TOUR = Tour(
    tasks=(FAKE_AND_FLIP,),
    evidence=_evidence,
    tree=TREE,
    problem=ticket.spinner(1, 2),
    links={"coins.index": N_("Toss two coins")},
)

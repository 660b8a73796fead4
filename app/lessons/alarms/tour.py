"""False alarms in five minutes: three bets, and then 1,000 goats tested at once."""

from collections import Counter
from dataclasses import replace

from app.classroom.model.activities import Figure
from app.classroom.model.lessons import Tour
from app.classroom.model.trials import Playing
from app.lessons.alarms import screens, ticket
from app.lessons.alarms.activities import GOATS, HERD
from app.lessons.alarms.steps import SCREEN_GOATS
from app.lessons.alarms.stories import TREE
from app.translations import N_


def _evidence(at: Playing) -> Figure:
    tested = GOATS.sort(Counter(GOATS.draw(at.rng) for _ in range(HERD)))
    values = {"tested": tested, "exact": GOATS.tree.answer}
    return Figure(screens.ALARMS.template, "many_goats", values, N_("Most alarms are false"))


TOUR = Tour(
    tasks=(replace(SCREEN_GOATS, times=3),),
    evidence=_evidence,
    tree=TREE,
    problem=ticket.lamps(100, 5, 4, 16),
    links={"own_tree.index": N_("A tree of your own")},
)

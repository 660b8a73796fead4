"""What this lesson's slides and cards show. Each function gives the arguments of one macro."""

from app.classroom.model.lessons import Position, Screen, Values
from app.classroom.people.participant import Participant
from app.classroom.results.pools import Pool
from app.lessons.alarms.activities import GOATS
from app.store import trials
from app.translations import N_

_RESULTS = "lessons/alarms/results.html"


def _ours(pool: Pool, _at: Position) -> Values:
    counts = pool.total(GOATS)
    return {"ours": GOATS.sort(counts), "bets_sick": counts["bets_sick"], "source": pool.source}


def _alarms(pool: Pool, _at: Position) -> Values:
    ours, question = GOATS.sort(pool.total(GOATS)), pool.klass.lesson.topic.question
    return {"ours": ours, "question": question, "votes": pool.votes(question)}


def _own(me: Participant, _at: Position) -> Values:
    return {"own": GOATS.sort(me.read(trials.of_player, GOATS.slug))}


TABLE = Screen(_RESULTS, "our_table", _ours, N_("All our goats together"))
ALARMS = Screen(_RESULTS, "our_alarms", _alarms, N_("Only the goats with an alarm"))
OWN_GOATS = Screen(_RESULTS, "own_goats", _own)

"""What this lesson's slides and cards show. Each function gives the arguments of one macro."""

from collections import Counter

from app.classroom.model.lessons import Position, Screen, Values
from app.classroom.people.participant import Participant
from app.classroom.results.pools import Pool
from app.lessons.alarms.activities import GOATS
from app.store import trials
from app.translations import N_

_RESULTS = "lessons/alarms/results.html"


def _ours(pool: Pool, _at: Position) -> Values:
    counts = sum(map(Counter, pool.counts(GOATS)), Counter[str]())
    return {"ours": GOATS.sort(counts), "bets_sick": counts["bets_sick"], "source": pool.source}


def _alarms(pool: Pool, at: Position) -> Values:
    question = pool.klass.lesson.topic.question
    return {"ours": _ours(pool, at)["ours"], "question": question, "votes": pool.votes(question)}


def _own(me: Participant, _at: Position) -> Values:
    return {"own": GOATS.sort(me.read(trials.of_player, GOATS.slug))}


TABLE = Screen(_RESULTS, "our_table", _ours, N_("All our goats together"))
ALARMS = Screen(_RESULTS, "our_alarms", _alarms, N_("Only the goats with an alarm"))
OWN_GOATS = Screen(_RESULTS, "own_goats", _own)

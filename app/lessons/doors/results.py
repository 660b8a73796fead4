"""A class's door games, put together for its slides and its downloads."""

from collections.abc import Iterator
from dataclasses import asdict, astuple

from app.classroom.model.classes import Class
from app.classroom.model.lessons import Values
from app.classroom.people.participant import Participant
from app.classroom.results.pools import Pool
from app.display.spreadsheets import Sheet, yes_or_no
from app.games.rules import CLASSIC, Rules
from app.games.score import PLANS, Choice, Outcome, Score
from app.games.tally import Tally
from app.lessons import tournaments
from app.lessons.doors import strategies
from app.lessons.doors.activities import Doors
from app.reading.tallies import Counts
from app.store import class_results, players, scores
from app.store.database import Database


def tallies(counts: Counts) -> dict[Choice, Tally]:
    """One student's or pair's games and wins."""
    return {plan: Tally(counts[f"{plan}_games"], counts[f"{plan}_wins"]) for plan in PLANS}


def dealt(pool: Pool, rules: Rules) -> Score:
    """The games that students played on the app. A class with no devices has none."""
    return class_results.score(pool.db, pool.klass.id, rules)


def score(pool: Pool, rules: Rules) -> Score:
    """The class's games, dealt or typed. With one door to switch to, a win tells the first pick."""
    if not (pairs := pool.pairs(Doors(rules))):
        return dealt(pool, rules)
    return Score(
        (Outcome(plan, won, won == (plan is Choice.STAY), None), games)
        for pair in pairs
        for plan, tally in tallies(pair).items()
        for won, games in ((True, tally.wins), (False, tally.losses))
    )


def own_games(me: Participant, rules: Rules) -> Score:
    """One visitor's games. A student's include those that they have reset, as the class's do."""
    played = me.read(scores.since_reset, rules)
    return played.whole if me.in_pool else played.score


def totals(pool: Pool) -> Values:
    classic = dealt(pool, CLASSIC)
    return {plan.value: asdict(classic.tally(plan)) for plan in PLANS}


def sheets(pool: Pool) -> Iterator[Sheet]:
    yield Sheet("Doors", ("step", "choice", "games", "wins", "typed"), _door_rows(pool))
    yield from tournaments.sheets(pool)
    if not pool.klass.pace.uses_devices and (played := strategies.called_out(pool)):
        lines = zip(played.comparison.entries, played.tallies, strict=True)
        rows = [(name or None, it.beginning, *astuple(tally)) for (name, it), tally in lines]
        yield Sheet("Called-out strategies", ("name", "letters", "games", "wins"), rows)


def _door_rows(pool: Pool) -> Iterator[tuple[object, ...]]:
    is_typed = yes_or_no(not pool.klass.pace.uses_devices)
    for step in pool.klass.lesson.tallied_steps:
        if isinstance(step.subject, Doors):
            played = score(pool, step.subject.rules)
            yield from ((step.name, it, *astuple(played.tally(it)), is_typed) for it in PLANS)


def games(db: Database, klass: Class) -> Sheet:
    header = (
        *("seat", "name", "real_name", "time_utc", "doors", "opened", "host"),
        *("gold", "first_pick", "host_opened", "final_pick", "choice", "won", "simulated"),
    )
    return Sheet("Games", header, _games(db, klass))


def _games(db: Database, klass: Class) -> Iterator[tuple[object, ...]]:
    for student in players.in_pool(db, klass.id):
        for game in class_results.games(db, student.id):
            rules = Rules.from_key(game.rules)
            yield (
                *(student.seat, student.nickname, student.real_name),
                *(
                    game.played_at.replace(microsecond=0),
                    rules.doors,
                    rules.opened,
                    rules.host.name,
                ),
                *(game.gold, game.first_pick, game.opened, game.final_pick, game.choice),
                *(yes_or_no(game.won), yes_or_no(klass.rehearsal)),
            )

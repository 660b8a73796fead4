"""What this lesson's slides and cards show. Each function gives the arguments of one macro."""

from functools import partial
from itertools import accumulate
from math import ceil
from random import Random

from app.classroom.model.activities import Figure
from app.classroom.model.classes import Class
from app.classroom.model.lessons import Position, Screen, Values
from app.classroom.people.participant import Participant
from app.classroom.results.pools import Pool
from app.classroom.screens import TEXTBOOK_WORDS
from app.display import charts, dot_plots
from app.display.spreadsheets import Sheet, yes_or_no
from app.games.coins import SCORER, Side, heads_chance, toss, toss_chance
from app.games.runs import longest_run, longest_run_chances, runs
from app.games.tally import Tally
from app.lessons.luck.activities import FAKE, FLIPS, LENGTH, REAL, Strings
from app.lessons.luck.questions import LENGTH_GUESS, NEXT_GUESS, RUN_GUESS
from app.store import class_results, players
from app.store.database import Database
from app.translations import N_

_RUNS = "lessons/luck/runs.html"
_LONGEST_PLOTTED = 10  # Longer runs share its column.
_SINCERE = range(15, 42)  # The runs in a fake that is not one key held down, or two in turn.
_LONG_GAME = 1000


def _pair(pool: Pool, _at: Position, *, is_told: bool) -> Values:
    """The first student's strings to be finished, so that they stay while others finish."""
    rng, finished = Random(pool.klass.code), FLIPS.finished(pool.db, pool.klass.id)
    ours = next((it for it in finished if len(runs(it.fake)) in _SINCERE), None)
    is_fake_first = rng.random() < 0.5
    rows = marked(ours or _typical(rng))
    return {
        "rows": rows if is_fake_first else rows[::-1],
        "is_ours": bool(ours),
        "is_told": is_told,
    }


def _typical(rng: Random) -> Strings:
    """An example for a class with no strings of its own, in which the real run is the longer."""
    while True:
        fake, real = strings = Strings.simulate(rng)
        if longest_run(real).length > longest_run(fake).length + 1:
            return strings


def marked(strings: Strings) -> list[Values]:
    """The strings that have been started, each with its kind and its longest run."""
    kinds = strings._asdict().items()
    return [{"kind": kind, "flips": it, "run": longest_run(it)} for kind, it in kinds if it]


def longest_runs(lengths: dict[str, list[int]]) -> dot_plots.DotChart:
    return dot_plots.count_chart(lengths, longest_run_chances(LENGTH), _LONGEST_PLOTTED)


def _longest(pool: Pool, _at: Position) -> Values:
    counts = pool.counts(FLIPS)
    chart = longest_runs({kind: [it[f"{kind}_run"] for it in counts] for kind in Strings._fields})
    return {"chart": chart, "question": RUN_GUESS, "votes": pool.votes(RUN_GUESS)}


def _own(me: Participant, _at: Position) -> Values:
    return {"rows": marked(me.read(Strings.of_player)) if me.may_know(RUN_GUESS) else []}


def _after_a_run(pool: Pool, _at: Position) -> Values:
    return {"counts": pool.total(FLIPS), "question": NEXT_GUESS, "votes": pool.votes(NEXT_GUESS)}


def _settling(pool: Pool, _at: Position) -> Values:
    """One long game that is really tossed. The class fixes its luck, so the picture holds still."""
    rng = Random(pool.klass.code)
    scorers = [SCORER[toss(rng)] for _ in range(_LONG_GAME)]
    sides = (Side.PROF, Side.GROUP_A)
    points = {side: accumulate([int(it is side) for it in scorers]) for side in sides}
    running = {side: [Tally(*it) for it in enumerate(points[side], start=1)] for side in sides}
    chart = charts.running_rates(running, {side: toss_chance(side) for side in sides}, first=2)
    return {"chart": chart, "question": LENGTH_GUESS}


_WHICH = N_("Which of these is fake?")
WHICH_IS_FAKE = Screen(_RUNS, "pair", partial(_pair, is_told=False), _WHICH)
THE_FAKE = Screen(_RUNS, "pair", partial(_pair, is_told=True), _WHICH)
GUESS_ALONE = Screen(_RUNS, "pair_and_answer", THE_FAKE.lay_out, _WHICH, is_in_summary=False)
LONGEST = Screen(_RUNS, "longest", _longest, N_("Everyone's longest runs"))
OWN_FLIPS = Screen(_RUNS, "own_flips", _own)
NEXT_FLIPS = Screen(
    NEXT_GUESS.template,
    "after_a_run",
    _after_a_run,
    N_("What came after three heads, or three tails?"),
)
SETTLING = Screen(
    LENGTH_GUESS.template,
    "settling",
    _settling,
    N_("One long game, toss by toss"),
    is_in_summary=False,
)
LARGE_NUMBERS = Figure(
    LENGTH_GUESS.template,
    "large_numbers",
    {"chances": {it: heads_chance(it, range(ceil(it * 3 / 4), it + 1)) for it in (4, 8, 20, 100)}},
    TEXTBOOK_WORDS,
)


def every_string(db: Database, klass: Class) -> Sheet:
    """Each student's two strings, as far as they have got."""
    given = class_results.answers_to(db, klass.id, FAKE, REAL)
    rows = (
        (
            it.seat,
            it.nickname,
            it.real_name,
            kind,
            flips,
            longest_run(flips).length,
            yes_or_no(klass.rehearsal),
        )
        for it in players.in_pool(db, klass.id)
        for kind, name in zip(Strings._fields, (FAKE, REAL), strict=True)
        if (flips := given.get(it.seat, {}).get(name))
    )
    return Sheet(
        "Games", ("seat", "name", "real_name", "kind", "flips", "longest_run", "simulated"), rows
    )

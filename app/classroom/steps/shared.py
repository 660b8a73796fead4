"""The screens and tasks that several steps use."""

from functools import partial

from app.classroom.lesson import LessonPosition, Screen, Task, Values
from app.classroom.pool import Pool
from app.classroom.typed_pool import TypedPool
from app.display import charts
from app.games.odds import Odds
from app.games.rules import CLASSIC
from app.games.score import PLANS
from app.translations import N_

TEMPLATE = "steps/shared.html"


def votes(pool: Pool, at: LessonPosition) -> Values:
    return {"question": at.step.questions[0], "counts": pool.votes(at.step.questions[0])}


def _totals(pool: Pool, at: LessonPosition, *, theory: bool = True) -> Values:
    rules = at.step.doors.rules
    return {
        "score": pool.score(rules),
        "other_rules": len(pool.rules_played - {rules}) if rules == CLASSIC else 0,
        "odds": Odds(rules) if theory else None,
        "is_typed": pool.is_typed,
    }


def _verdict(pool: Pool, at: LessonPosition) -> Values:
    return _totals(pool, at) | votes(pool, at)


def _dots(pool: Pool, _at: LessonPosition) -> Values:
    spread = pool.spread(CLASSIC)
    tried_both, misled = spread.stay_did_as_well
    chart = charts.dot_chart({plan: spread.rates(plan) for plan in PLANS})
    return {"chart": chart, "tried_both": tried_both, "misled": misled, "is_typed": pool.is_typed}


def _asking(pool: Pool, at: LessonPosition) -> Values:
    answered = {question: pool.votes(question).total() for question in at.slide.asks}
    return {"answered": answered, "students": pool.size}


def _hands(pool: TypedPool, at: LessonPosition) -> Values:
    return {"rows": pool.hands_rows(at.slide.asks)}


def _playing(pool: Pool, at: LessonPosition) -> Values:
    """Games that have arrived, as marks. None says whether its game was won."""
    assert at.slide.task
    spread, wanted = pool.spread(at.step.doors.rules), at.slide.task.times
    games = {choice: spread.total(choice).games for choice in PLANS}
    finished = sum(min(it.games for it in each.values()) >= wanted for each in spread.students)
    return {
        "wanted": wanted,
        "piles": charts.piles(games, expected=pool.size * wanted),
        "finished": finished,
        "students": pool.size,
    }


def pairs_so_far(pool: TypedPool, at: LessonPosition) -> Values:
    return {"code": pool.klass.code, "step": at.step, "pairs": len(pool.tallies(at.step))}


def games_card(heading: str) -> Screen:
    return Screen(TEMPLATE, "totals", _totals, heading)


def prediction_card(heading: str) -> Screen:
    """The games beside the vote that came before them."""
    return Screen(TEMPLATE, "totals_and_votes", _verdict, heading)


def dots(heading: str) -> Screen:
    return Screen(TEMPLATE, "dots", _dots, heading)


ASKING = Screen(TEMPLATE, "asking", _asking, on_paper=Screen(TEMPLATE, "hands", _hands))
PLAYING = Screen(TEMPLATE, "playing", _playing, on_paper=Screen(TEMPLATE, "dealing", pairs_so_far))
TOTALS = Screen(TEMPLATE, "totals", partial(_totals, theory=False), N_("All our games together"))
VERDICT = Screen(TEMPLATE, "verdict", _verdict, TOTALS.heading)
COMPARE = Task(
    "lesson.results", N_("Compare your games with the class's."), N_("See the class's result")
)

"""A class's results, fetched and laid out for the macros that show them.

Each function gives the arguments of its namesake in components/class_results.html.
"""

from collections.abc import Callable
from typing import Any

from app.classroom import questions
from app.classroom.pool import Pool
from app.classroom.questions import COIN_GUESS, GUESS, TRANSFER, TRANSFER_RULES, Question
from app.games.coin_odds import game_chances
from app.games.coins import SCORER, Side
from app.games.odds import Odds
from app.games.rules import CLASSIC
from app.games.score import Choice
from app.web.display import charts, worked_examples

MOST_COIN_LENGTHS = 5

Values = dict[str, Any]


def votes(pool: Pool, question: Question) -> Values:
    return {"question": question, "counts": pool.votes(question)}


def totals(pool: Pool, *, theory: bool = False) -> Values:
    odds = Odds(CLASSIC) if theory else None
    return {"score": pool.classic, "other_rules": len(pool.other_rules_played), "odds": odds}


def dots(pool: Pool) -> Values:
    spread = pool.classic_spread
    tried_both, misled = spread.stay_did_as_well
    return {"chart": charts.dot_chart(spread), "tried_both": tried_both, "misled": misled}


def exact(pool: Pool) -> Values:
    return {"cases": worked_examples.three_places(), "odds": Odds(CLASSIC), "score": pool.classic}


def strategies(pool: Pool) -> Values:
    spread = pool.classic_strategies
    return {
        "chart": charts.dot_chart(spread),
        "stay": spread.total(Choice.STAY),
        "switch": spread.total(Choice.SWITCH),
        "other_rules": len(pool.simulated.keys() - {CLASSIC}),
    }


def sorted_games(pool: Pool) -> Values:
    return {"score": pool.classic}


def coins(pool: Pool, *, theory: bool) -> Values:
    shown = sorted(pool.coins[:MOST_COIN_LENGTHS], key=lambda length: length.tosses)
    chances = {each.tosses: game_chances(each.tosses)[Side.PROF] for each in shown if theory}
    return {"shown": shown, "lengths": len(pool.coins), "prof_chances": chances}


def minds(pool: Pool) -> Values:
    return {"options": GUESS.options, "counts": pool.before_and_after}


def for_slide(name: str, pool: Pool) -> Values:
    """The arguments of this slide's macro in reports/slides.html."""
    return _SLIDES[name](pool)


def _asking(pool: Pool, step_questions: list[Question]) -> Values:
    answered = [(question, pool.votes(question).total()) for question in step_questions]
    return {"answered": answered, "students": pool.size}


def _playing(pool: Pool) -> Values:
    return {
        "stays": pool.classic.tally(Choice.STAY).games,
        "switches": pool.classic.tally(Choice.SWITCH).games,
        "started": pool.started,
        "students": pool.size,
    }


_SLIDES: dict[str, Callable[[Pool], Values]] = {
    "predict": lambda pool: _asking(pool, [GUESS]),
    "split": lambda pool: votes(pool, GUESS),
    "play": _playing,
    "totals": totals,
    "dots": dots,
    "exact": exact,
    "strategy": strategies,
    "host": lambda pool: {"hosting": pool.hosting},
    "sorted": sorted_games,
    "coin_predict": lambda pool: _asking(pool, [COIN_GUESS]),
    "coin_play": lambda pool: {"coins": coins(pool, theory=False), **votes(pool, COIN_GUESS)},
    "coin_exact": lambda pool: {"coins": coins(pool, theory=True), "scorer": SCORER},
    "vote": lambda pool: _asking(pool, [questions.FINAL_GUESS, TRANSFER]),
    "minds": lambda pool: {
        "changed": pool.changed_minds,
        "three_doors": minds(pool),
        "four_doors": votes(pool, TRANSFER),
        "odds": Odds(TRANSFER_RULES),
    },
}

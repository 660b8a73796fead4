"""A class's results, fetched and laid out for the macros that show them.

Each function gives the arguments of its namesake in components/class_results.html.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from app.classroom.lesson import Step
from app.classroom.pool import Pool
from app.classroom.questions import FINAL_GUESS, GUESS, TRANSFER, Question
from app.classroom.typed_pool import TypedPool
from app.display import charts, worked_examples
from app.display.flows import flows
from app.display.ranking import rank
from app.games.coin_odds import game_chances, toss_chance
from app.games.coins import Side
from app.games.odds import Odds
from app.games.rules import CLASSIC, Rules
from app.games.score import PLANS, Score
from app.translations.messages import gettext

MOST_COIN_LENGTHS = 5

Values = dict[str, Any]


class Panel(NamedTuple):
    heading: str
    macro: str
    values: Values


def votes(pool: Pool, question: Question, **options: bool) -> Values:
    return {"question": question, "counts": pool.votes(question), **options}


def totals(pool: Pool, rules: Rules = CLASSIC, *, theory: bool = False) -> Values:
    return {
        "score": pool.score(rules),
        "other_rules": len(pool.rules_played - {rules}) if rules == CLASSIC else 0,
        "odds": Odds(rules) if theory else None,
        "is_typed": pool.is_typed,
    }


def dots(pool: Pool) -> Values:
    spread = pool.spread(CLASSIC)
    tried_both, misled = spread.stay_did_as_well
    chart = charts.dot_chart({plan: spread.rates(plan) for plan in PLANS})
    return {"chart": chart, "tried_both": tried_both, "misled": misled, "is_typed": pool.is_typed}


def exact(pool: Pool) -> Values:
    places = worked_examples.three_places()
    return {"cases": places, "odds": Odds(CLASSIC), "score": pool.score(CLASSIC)}


def strategies(pool: Pool, *, replayed: bool = False) -> Values:
    result = pool.replayed if replayed else pool.strategies
    return {"ranking": result and rank(result, theory=replayed)}


def sorted_games(pool: Pool) -> Values:
    """Nobody on paper wrote down their first picks, so they get the cases."""
    return {
        "score": Score() if pool.is_typed else pool.score(CLASSIC),
        "cases": worked_examples.three_places(),
    }


def coins(pool: Pool, *, theory: bool) -> Values:
    shown = sorted(pool.coins[:MOST_COIN_LENGTHS], key=lambda length: length.tosses)
    chances = {each.tosses: game_chances(each.tosses)[Side.PROF] for each in shown if theory}
    return {"shown": shown, "lengths": len(pool.coins), "prof_chances": chances}


def tosses(pool: TypedPool) -> Values:
    pairs = pool.tosses
    shares: dict[str, list[float]] = {
        side: [pair[side] / sum(pair.values()) for pair in pairs] for side in Side
    }
    return {
        "points": {side: sum(pair[side] for pair in pairs) for side in Side},
        "chances": {side: toss_chance(side) for side in Side},
        "chart": charts.dot_chart(shares, height=90),
    }


def minds(pool: Pool) -> Values:
    return {
        "question": GUESS,
        "before": pool.votes(GUESS),
        "after": pool.votes(FINAL_GUESS),
        "flows": None if pool.is_typed else flows(pool.moves(GUESS, FINAL_GUESS), [*GUESS.options]),
    }


def of_step(step: Step, pool: Pool) -> list[Panel]:
    """What a step leaves behind, for a page that shows every result at once."""

    def panel(heading: str, lay_out: Callable[..., Values], **options: Any) -> Panel:
        return Panel(heading, lay_out.__name__, lay_out(pool, **options))

    own_games = partial(panel, lay_out=totals, rules=step.doors.rules, theory=True)
    match step.name:
        case "predict":
            return [panel(gettext(GUESS.title), votes, question=GUESS)]
        case "play":
            return [own_games(gettext("Our games")), panel(gettext("Everyone's dot"), dots)]
        case "reveal":
            return [panel(gettext("The exact answer"), exact)]
        case "strategy":
            return [panel(gettext("Our strategies"), strategies)]
        case "why":
            return [panel(gettext("The reason"), sorted_games)]
        case "coins" if pool.is_typed:
            return [panel(gettext(step.title), tosses)]
        case "coins":
            return [panel(gettext(step.title), coins, theory=True)]
        case "vote":
            return [
                panel(gettext("Before and after"), minds),
                panel(gettext(TRANSFER.title), votes, question=TRANSFER, marked=True),
            ]
    return [own_games(gettext(step.title))]

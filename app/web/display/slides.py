"""The arguments of each kind of slide's macro in projector/slides.html."""

from math import ceil
from typing import NamedTuple

from app.classroom.lesson import LessonPosition
from app.classroom.pool import Pool
from app.classroom.questions import TRANSFER
from app.games.coins import SCORER
from app.games.comparison import LONG_RUN
from app.games.score import PLANS, Choice
from app.web.display import panels
from app.web.display.panels import Values

MOST_MARKS = 300


class Pile(NamedTuple):
    """Games that have arrived, as marks. None says whether its game was won."""

    choice: Choice
    games: int
    marks: int


def values(position: LessonPosition, pool: Pool) -> Values:
    slide, step = position.slide, position.step
    rules = step.doors.rules
    match slide.shows:
        case "asking":
            answered = [(question, pool.votes(question).total()) for question in slide.asks]
            return {"answered": answered, "students": pool.size}
        case "split":
            return panels.votes(pool, *step.questions)
        case "playing":
            return _playing(position, pool)
        case "totals":
            return panels.totals(pool)
        case "dots":
            return panels.dots(pool)
        case "exact":
            return panels.exact(pool)
        case "contest":
            return panels.strategies(pool)
        case "replay":
            times = pool.replayed.comparison.repeat if pool.replayed else LONG_RUN
            return {"times": times, **panels.strategies(pool, replayed=True)}
        case "hosting":
            return {"hosting": pool.hosting}
        case "sorted_games":
            return panels.sorted_games(pool)
        case "verdict":
            totals = panels.totals(pool, rules, theory=True)
            return {"totals": totals, **panels.votes(pool, *step.questions)}
        case "tossing":
            return {"shown": panels.coins(pool, theory=False)["shown"]}
        case "coin_shares":
            coins = panels.coins(pool, theory=False)
            return {"coins": coins, **panels.votes(pool, *step.questions)}
        case "faces":
            return {"coins": panels.coins(pool, theory=True), "scorer": SCORER}
        case "finale":
            return {"minds": panels.minds(pool), "transfer": panels.votes(pool, TRANSFER)}
    raise LookupError(slide.shows)


def _playing(position: LessonPosition, pool: Pool) -> Values:
    task = position.slide.task
    assert task
    spread = pool.spread(position.step.doors.rules)
    games = {choice: spread.total(choice).games for choice in PLANS}
    wanted = task.times
    expected = max(1, pool.size) * wanted
    per_mark = ceil(max(expected, *games.values()) / MOST_MARKS)
    finished = sum(min(it.games for it in each.values()) >= wanted for each in spread.students)
    return {
        "wanted": wanted,
        "piles": [Pile(choice, count, ceil(count / per_mark)) for choice, count in games.items()],
        "per_mark": per_mark,
        "is_small": max(expected, *games.values()) <= MOST_MARKS // 3,
        "finished": finished,
        "students": pool.size,
    }

"""The arguments of each kind of slide's macro in reports/slides.html."""

from app.classroom.lesson import Place
from app.classroom.pool import Pool
from app.classroom.questions import TRANSFER
from app.games.coins import SCORER
from app.games.rules import CLASSIC
from app.games.score import Choice
from app.web.display import panels
from app.web.display.panels import Values


def values(place: Place, pool: Pool) -> Values:
    slide, step = place.slide, place.step
    rules = step.rules or CLASSIC
    match slide.shows:
        case "asking":
            answered = [(question, pool.votes(question).total()) for question in slide.asks]
            return {"answered": answered, "students": pool.size}
        case "split":
            return panels.votes(pool, *step.questions)
        case "playing":
            spread = pool.spread(rules)
            games = {choice: spread.total(choice).games for choice in (Choice.STAY, Choice.SWITCH)}
            started = len(spread.students)
            return {"task": slide.task, "games": games, "started": started, "students": pool.size}
        case "totals":
            return panels.totals(pool)
        case "dots":
            return panels.dots(pool)
        case "exact":
            return panels.exact(pool)
        case "contest":
            return panels.strategies(pool)
        case "hosting":
            return {"hosting": pool.hosting}
        case "sorted_games":
            return panels.sorted_games(pool)
        case "verdict":
            totals = panels.totals(pool, rules, theory=True)
            return {"totals": totals, **panels.votes(pool, *step.questions)}
        case "tossing":
            coins = panels.coins(pool, theory=False)
            return {"coins": coins, **panels.votes(pool, *step.questions)}
        case "faces":
            return {"coins": panels.coins(pool, theory=True), "scorer": SCORER}
        case "finale":
            return {"minds": panels.minds(pool), "transfer": panels.votes(pool, TRANSFER)}
    raise LookupError(slide.shows)

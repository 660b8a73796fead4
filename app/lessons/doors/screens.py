"""What this lesson's slides and cards show. Each function gives the arguments of one macro."""

from functools import partial
from random import Random

from app.classroom.model.lessons import Position, Screen, Values
from app.classroom.people.participant import Participant
from app.classroom.results.pools import Pool
from app.classroom.screens import VOTES, pairs_so_far, votes
from app.display import charts, dot_plots, stage
from app.display.ranking import rank
from app.games.comparison import LONG_RUN
from app.games.evidence import EvenOdds
from app.games.odds import Odds
from app.games.rules import CLASSIC
from app.games.score import PLANS, Choice
from app.lessons.doors import results, stories, strategies
from app.lessons.doors.activities import DOORS, doors_in
from app.lessons.doors.questions import FINAL_GUESS, GUESS, TRANSFER
from app.store import class_results, players, rounds
from app.translations import N_

_GAMES, _WHY = "lessons/doors/games.html", "lessons/doors/why.html"
_STRATEGIES, _MINDS = "lessons/doors/strategies.html", "lessons/doors/minds.html"


def _stage(pool: Pool, _at: Position) -> Values:
    """The round that the class plays together, which no result counts."""
    current = rounds.current(players.find_screen(pool.db, pool.klass), Random())
    return {"shown": stage.show(current.game), "number": current.number, "code": pool.klass.code}


def _playing(pool: Pool, at: Position) -> Values:
    """Games that have arrived, as marks. None says whether its game was won."""
    assert at.slide.task
    students, wanted = pool.counts(at.slide.task.activity), at.slide.task.times
    games = {plan: [student[f"{plan}_games"] for student in students] for plan in PLANS}
    return {
        "wanted": wanted,
        "piles": charts.piles({plan: sum(games[plan]) for plan in PLANS}, pool.size * wanted),
        "finished": sum(min(each) >= wanted for each in zip(*games.values(), strict=True)),
        "students": pool.size,
    }


def _totals(pool: Pool, at: Position, *, theory: bool = True) -> Values:
    rules = doors_in(at.step).rules
    played = class_results.rules_played(pool.db, pool.klass.id) if rules == CLASSIC else set()
    return {
        "score": results.score(pool, rules),
        "other_rules": len(played - {rules}),
        "odds": Odds(rules) if theory else None,
        "source": pool.source,
    }


def _totals_and_votes(pool: Pool, at: Position) -> Values:
    return _totals(pool, at) | votes(pool, at)


def _dots(pool: Pool, _at: Position) -> Values:
    """Each student's win rates, and how many did at least as well by staying."""
    tallies = map(results.tallies, pool.counts(DOORS))
    students = [
        {plan: it.wins / it.games for plan, it in each.items() if it.games} for each in tallies
    ]
    rates = {plan.value: [each[plan] for each in students if plan in each] for plan in PLANS}
    both = [each for each in students if len(each) == len(PLANS)]
    misled = sum(each[Choice.STAY] >= each[Choice.SWITCH] for each in both)
    return {"chart": dot_plots.dot_chart(rates), "tried_both": len(both), "misled": misled}


def _claim(pool: Pool, _at: Position) -> Values:
    """The test of 50:50. Its luck is fixed by the class, so that the picture holds still."""
    stay, switch = map(results.score(pool, CLASSIC).tally, PLANS)
    if not (stay.games and switch.games):
        return {}
    test = EvenOdds.simulate(stay, switch, Random(pool.klass.code))
    return {"test": test, "chart": dot_plots.gap_chart(test), "stay": stay, "switch": switch}


def _exact(pool: Pool, _at: Position) -> Values:
    score = results.score(pool, CLASSIC)
    return {"cases": stage.three_places(), "odds": Odds(CLASSIC), "score": score}


def _own_games(me: Participant, at: Position) -> Values:
    doors = doors_in(at.step)
    return {
        "score": results.own_games(me, doors.rules),
        "odds": Odds(doors.rules) if me.may_see_odds(doors) else None,
        "guess": me.answer_to(at.step.questions[0] if at.step.questions else GUESS),
    }


def dots(heading: str, for_pairs: str = "") -> Screen:
    on_paper = Screen(_GAMES, "pairs_dots", _dots, for_pairs or heading)
    return Screen(_GAMES, "dots", _dots, heading, on_paper)


def games_and_votes(heading: str) -> Screen:
    return Screen(_GAMES, "totals_and_votes", _totals_and_votes, heading)


STAGE = Screen(_GAMES, "stage", _stage)
PLAYING = Screen(_GAMES, "playing", _playing, on_paper=Screen(_GAMES, "dealing", pairs_so_far))
OUR_GAMES = Screen(_GAMES, "totals", _totals, N_("Our games"))
TOTALS = Screen(_GAMES, "totals", partial(_totals, theory=False), N_("All our games together"))
VERDICT = Screen(_GAMES, "verdict", _totals_and_votes, TOTALS.heading)
CLAIM = Screen(_GAMES, "claim", _claim, N_("What if it really were 50:50?"), is_in_summary=False)
EXACT = Screen(
    _GAMES, "exact", _exact, N_("You pick door 1. Where is the gold?"), is_in_summary=False
)
OWN_GAMES = Screen(_GAMES, "own_games", _own_games)


def _hosting(pool: Pool, at: Position) -> Values:
    assert at.slide.task
    hosting = class_results.hosting(pool.db, pool.klass.id)
    counts = {"free": hosting.rounds - hosting.forced, "forced": hosting.forced}
    return {"piles": charts.piles(counts, expected=pool.size * at.slide.task.times)}


def _sorted(pool: Pool, _at: Position) -> Values:
    """The games to sort by first pick. Tallies note none, so those classes get only the cases."""
    return {"score": results.dealt(pool, CLASSIC), "cases": stage.three_places()}


def _our_tree(pool: Pool, _at: Position) -> Values:
    """The tree, and the class's games sorted into it unless they are tallies."""
    score = results.score(pool, CLASSIC)
    ours = stories.sort_games(score) if score.counts and not pool.pairs(DOORS) else None
    return {"tree": stories.TREE.tree, "ours": ours, "score": score}


HOSTING = Screen(_WHY, "hosting", _hosting, on_paper=Screen(_WHY, "face_up"))
SORTED = Screen(_WHY, "sorted_games", _sorted)
REASON = Screen(_WHY, "reason", _sorted, N_("The reason"))
OUR_TREE = Screen(_WHY, "our_tree", _our_tree, N_("Do our own games agree?"))


def _minds(pool: Pool, _at: Position) -> Values:
    """Who changed their vote. A show of hands cannot say that, so it has only the counts."""
    flows = None
    if pool.klass.pace.uses_devices:
        flows = charts.flows(pool.moves(GUESS, FINAL_GUESS), [*GUESS.options])
    before, after = pool.votes(GUESS), pool.votes(FINAL_GUESS)
    return {"question": GUESS, "before": before, "after": after, "flows": flows}


def _transfer(pool: Pool, _at: Position) -> Values:
    return {"question": TRANSFER, "counts": pool.votes(TRANSFER), "marked": True}


def _finale(pool: Pool, at: Position) -> Values:
    return {"minds": _minds(pool, at), "transfer": _transfer(pool, at)}


MINDS = Screen(_MINDS, "minds", _minds, N_("Votes before and after"))
FOUR_DOORS_VOTES = Screen(VOTES, "votes", _transfer, N_("Vote on four doors"))
FINALE = Screen(_MINDS, "finale", _finale)


def _ranking(pool: Pool, _at: Position) -> Values:
    played = strategies.of_class(pool)
    return {"ranking": played and rank(played, theory=False)}


def _called_out(pool: Pool, at: Position) -> Values:
    return _ranking(pool, at) | {"code": pool.klass.code}


def _replayed(pool: Pool, _at: Position) -> Values:
    if not (first := strategies.of_class(pool)):
        return {"ranking": None, "times": LONG_RUN}
    played = strategies.replay(pool, first)
    return {"ranking": rank(played, theory=True), "times": played.comparison.repeat}


_CALLED_OUT = Screen(_STRATEGIES, "called_out", _called_out, N_("Is the leader clever, or lucky?"))
CONTEST = Screen(_STRATEGIES, "contest", _ranking, _CALLED_OUT.heading, on_paper=_CALLED_OUT)
REPLAY = Screen(_STRATEGIES, "replay", _replayed)
BEST = Screen(_STRATEGIES, "best", _ranking, N_("Our strategies"))

"""Coins: three sides and three results, but not three equal chances."""

from app.classroom.activities.coins import COINS
from app.classroom.lesson import LessonPosition, Screen, Slide, Step, Task, Values
from app.classroom.pool import Pool
from app.classroom.questions import NO_DIFFERENCE, Question
from app.classroom.steps import add_step, shared
from app.classroom.typed_pool import TypedPool
from app.display import charts
from app.games.coins import Side, game_chances, toss_chance
from app.translations import N_

_TEMPLATE = "steps/coins.html"
MOST_LENGTHS = 5


def _by_length(pool: Pool, _at: LessonPosition, *, theory: bool = True) -> Values:
    shown = sorted(pool.coins[:MOST_LENGTHS], key=lambda length: length.tosses)
    chances = {each.tosses: game_chances(each.tosses)[Side.PROF] for each in shown if theory}
    return {"shown": shown, "lengths": len(pool.coins), "prof_chances": chances}


def _arrived(pool: Pool, _at: LessonPosition) -> Values:
    """Games of the lengths that were asked for, with a mark for each tournament's worth."""
    games = {each.tosses: each.games for each in pool.coins}
    counts = {tosses: games.get(tosses, 0) for tosses in COINS.lengths}
    return {"piles": charts.piles(counts, pool.size * COINS.games, least_per_mark=COINS.games)}


def _shares(pool: Pool, at: LessonPosition) -> Values:
    return _by_length(pool, at, theory=False) | shared.votes(pool, at)


def _outcome(pool: Pool, at: LessonPosition) -> Values:
    return _by_length(pool, at) | shared.votes(pool, at)


def _typed_outcome(pool: TypedPool, at: LessonPosition) -> Values:
    return _points(pool, at) | shared.votes(pool, at)


def _pairs_shares(pool: TypedPool, _at: LessonPosition) -> Values:
    shares = {
        it.value: [pair[it] / sum(pair.values()) for pair in pool.pairs(COINS)] for it in Side
    }
    return {"chart": charts.dot_chart(shares, height=90)}


def _points(pool: TypedPool, _at: LessonPosition) -> Values:
    points = {side: sum(pair[side] for pair in pool.pairs(COINS)) for side in Side}
    return {"points": points, "chances": {side: toss_chance(side) for side in Side}}


_IN_PAIRS = Screen(_TEMPLATE, "in_pairs", shared.pairs_so_far, N_("In pairs, with two coins"))
_DOTS = Screen(_TEMPLATE, "dots", _pairs_shares, N_("Each pair's share of points"))
_TYPED_FACES = Screen(
    _TEMPLATE, "typed_faces", _points, N_("Two coins land in four ways, not three")
)
_POINTS = Screen(_TEMPLATE, "typed_shares", _typed_outcome, N_("Coins"))
COIN_GUESS = Question(
    "coin_guess",
    N_("Coins"),
    N_(
        "Two heads scores for Group A, two tails for Group B, and one of each for the Prof. "
        "Who will win the most games?"
    ),
    {
        Side.GROUP_A: N_("Group A"),
        Side.GROUP_B: N_("Group B"),
        Side.PROF: N_("Prof"),
        NO_DIFFERENCE: N_("All the same"),
    },
    right=max(Side, key=toss_chance),
    habits=(1, 1, 3, 5),
    template=COINS.template,
    subject=COINS,
)
_TOURNAMENTS = Task(
    "coins.index",
    N_("Run 100 games of 1 toss, then of 10, then of 100."),
    N_("Run a tournament"),
    COINS,
    len(COINS.lengths),
)
_STEP = Step(
    "coins",
    N_("Coins"),
    N_("Is the two-coin tournament fair?"),
    order=80,
    minutes=8,
    objective=N_("List the equally likely results of two events, and count them."),
    standards=("GCSE P7", "CCSS 7.SP.C.8"),
    subject=COINS,
    homework=(_TOURNAMENTS,),
    results=(Screen(_TEMPLATE, "shares", _outcome, _POINTS.heading, _POINTS),),
    slides=(
        Slide(
            "coin_predict",
            shared.ASKING,
            N_("Predict the coins"),
            N_(
                "Two coins are tossed. Two heads scores for Group A, two tails for Group B, and "
                "one of each for the Prof. Three sides, three results: is it fair? Ask for a vote."
            ),
            asks=(COIN_GUESS,),
        ),
        Slide(
            "coin_play",
            Screen(_TEMPLATE, "tossing", _arrived, on_paper=_IN_PAIRS),
            N_("Toss the coins"),
            N_(
                "Ask for 100 games of 1 toss each, then of 10 tosses, then of 100. "
                "Who gains from longer games, and why might that be?"
            ),
            paper_notes=N_(
                "Each pair tosses two coins 20 times, and tallies who scores. Type in the totals. "
                "Ask: which side does best for you?"
            ),
            task=_TOURNAMENTS,
        ),
        Slide(
            "coin_pool",
            Screen(_TEMPLATE, "shares", _shares, N_("All our tournaments together"), _DOTS),
            N_("Show the class's result"),
            N_("Compare it with the vote. Ask: is the Prof just lucky? How can two coins land?"),
            task=_TOURNAMENTS,
            closes=(COIN_GUESS,),
        ),
        Slide(
            "coin_exact",
            Screen(_TEMPLATE, "faces", _by_length, _TYPED_FACES.heading, _TYPED_FACES),
            N_("Show why"),
            N_(
                "There are four equally likely results, not three, and two are the Prof's. "
                "Cases that you can name need not be equally likely."
            ),
            task=_TOURNAMENTS,
            explains=(COIN_GUESS,),
        ),
    ),
)
add_step(_STEP)

"""Whether the points in a coin printout could have come from two fair coins."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations
from math import sqrt

import numpy as np

from app.checker.luck_range import MOST_EXACT, Trials, binomial, luck_range
from app.checker.printouts import Printout
from app.checker.reports import Gauge, Remark
from app.games.coin_odds import toss_chance
from app.games.coins import SIDES, Side

Chances = dict[Side, Fraction]
_FAIR: Chances = {side: toss_chance(side) for side in SIDES}


def check_coins(printout: Printout, risk: float) -> Remark | None:
    """Four tests. Either fault upsets the other's test a little, so the clearer one is told."""
    found = [it for it in (_check_shares(printout, risk), _check_spread(printout, risk)) if it]
    return max(found, key=lambda it: max(abs(gauge.excess) for gauge in it.gauges), default=None)


def _check_shares(printout: Printout, risk: float) -> Remark | None:
    columns = zip(*(game.counts for game in printout.games), strict=True)
    points = dict(zip(SIDES, map(sum, columns), strict=True))
    tosses = sum(points.values())

    def gauge(side: Side, chances: Chances) -> Gauge:
        return Gauge.of(side, points[side], luck_range(Trials(tosses, chances[side]), risk=risk))

    gauges = {side: gauge(side, _FAIR) for side in SIDES}
    if all(each.is_inside for each in gauges.values()):
        return None
    side = max(SIDES, key=lambda each: abs(gauges[each].excess))
    guesses = (
        name for name, chances in _mistakes() if all(gauge(it, chances).is_inside for it in SIDES)
    )
    return Remark(
        "coins.share",
        {
            **_span(printout),
            "side": side,
            "points": points[side],
            "fair": round(tosses * _FAIR[side]),
        },
        guess=next(guesses, "flip") if points[Side.PROF] else "one_coin",
        gauges=tuple(gauges.values()),
    )


def _mistakes() -> Iterator[tuple[str, Chances]]:
    """The chances that each usual mistake gives to the sides."""
    yield "three_outcomes", dict.fromkeys(SIDES, Fraction(1, len(SIDES)))
    for first, second, last in permutations(SIDES):
        again = (1 - _FAIR[first]) * _FAIR[second]
        yield "flipped_again", {first: _FAIR[first], second: again, last: 1 - _FAIR[first] - again}
        yield "mixed_sides", dict(zip((first, second, last), _FAIR.values(), strict=True))


def _check_spread(printout: Printout, risk: float) -> Remark | None:
    """Count the games in which the Prof is at least one standard deviation from his mean."""
    tosses, chance = sum(printout.games[0].counts), float(_FAIR[Side.PROF])
    if not 1 < tosses <= MOST_EXACT:
        return None
    is_far = abs(np.arange(tosses + 1) - tosses * chance) >= sqrt(tosses * chance * (1 - chance))
    far_chance = float(binomial(Trials(tosses, chance))[is_far].sum())
    far = int(is_far[[game.counts[SIDES.index(Side.PROF)] for game in printout.games]].sum())
    luck = luck_range(Trials(len(printout.games), far_chance), risk=risk)
    if (gauge := Gauge.of("far", far, luck)).is_inside:
        return None
    return Remark(
        "coins.spread",
        {**_span(printout), "far": far, "fair": luck.usual},
        guess="once_a_game" if far > luck.usual else "flip",
        gauges=(gauge,),
    )


def _span(printout: Printout) -> dict[str, int]:
    """No one line is to blame, so none is quoted."""
    return {"first_line": printout.games[0].line, "last_line": printout.games[-1].line}

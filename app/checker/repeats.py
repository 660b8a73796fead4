"""Whether the games in a coin printout repeat more often than luck allows.

Whatever came before, a fair game repeats an earlier one with at most the chance of the likeliest
score. So the repeats at any one distance are bounded by a binomial count.
"""

from collections import Counter
from itertools import product
from math import exp, lgamma, log

from app.checker.luck_range import Trials, luck_range
from app.checker.printouts import Printout
from app.checker.reports import Gauge, Remark
from app.games.coin_odds import toss_chance
from app.games.coins import SIDES

_STRETCH = 12  # So many games in a row rarely come twice by luck.
_NEARLY_ALL = 0.9

Score = tuple[int, ...]


def check_repeats(printout: Printout, risk: float) -> Remark | None:
    """The distance is chosen by looking, so the risk is shared among all distances."""
    scores = [game.counts for game in printout.games]
    chance = _likeliest_chance(sum(scores[0]))
    # Unfair coins make a score common without any repeating, and have a finding of their own.
    if (commonest := max(Counter(scores).values()) / len(scores)) < _NEARLY_ALL:
        chance = max(chance, commonest)
    for distance in (1, _usual_distance(scores)):
        pairs = zip(printout.games[distance:], scores, strict=False)
        repeated = [game for game, earlier in pairs if game.counts == earlier]
        most = luck_range(Trials(len(scores) - distance, chance), risk=risk / len(scores)).high
        if len(repeated) > most:
            return Remark(
                "repeats.next" if distance == 1 else "repeats.cycle",
                {"repeated": len(repeated), "distance": distance, "most": most},
                (repeated[0].quote,),
                "seed",
                (Gauge("repeated", len(repeated), 0, most),),
            )
    return None


def _usual_distance(scores: list[Score]) -> int:
    """How many games later a stretch of games most often comes again, or 1 if none does."""
    last_seen: dict[tuple[Score, ...], int] = {}
    distances = Counter([1])
    for at in range(len(scores) - _STRETCH + 1):
        stretch = tuple(scores[at : at + _STRETCH])
        if stretch in last_seen:
            distances[at - last_seen[stretch]] += 1
        last_seen[stretch] = at
    return distances.most_common(1)[0][0]


def _likeliest_chance(tosses: int) -> float:
    """The likeliest score gives each side its mean, to within two points."""
    chances = [float(toss_chance(side)) for side in SIDES]
    near = (range(max(0, int(tosses * it) - 2), int(tosses * it) + 3) for it in chances)
    return max(
        exp(
            lgamma(tosses + 1)
            + sum(n * log(chance) - lgamma(n + 1) for n, chance in zip(score, chances, strict=True))
        )
        for score in product(*near)
        if sum(score) == tosses
    )

"""Whether a coin printout's wins add up, and follow from its games with ties shared fairly."""

from collections import Counter
from fractions import Fraction

from app.checker.luck_range import LuckRange, Trials, luck_range
from app.checker.printouts import Printout
from app.checker.reports import Gauge, Remark
from app.games.coins import SIDES, Side

_HALF, _THIRD = Fraction(1, 2), Fraction(1, 3)
_MISSED = 1 / 20  # With the fewest ties that count as looking for a bug, how often it passes.


class Leads:
    """Who led each game, counted by the sides that shared the lead."""

    def __init__(self, printout: Printout) -> None:
        self.by_leaders: Counter[tuple[Side, ...]] = Counter()
        self.level = 0  # Games in which any two sides had the same points.
        for counts, games in Counter(game.counts for game in printout.games).items():
            points = dict(zip(SIDES, counts, strict=True))
            self.by_leaders[tuple(it for it in SIDES if points[it] == max(counts))] += games
            self.level += games * (len(set(counts)) < len(counts))

    def shared_by(self, sides: int, among: Side | None = None) -> int:
        """The games that so many sides led, or only those in which one of them was this side."""
        return sum(
            games
            for leaders, games in self.by_leaders.items()
            if len(leaders) == sides and among in (None, *leaders)
        )

    def ties(self, among: Side | None = None) -> int:
        return self.shared_by(2, among) + self.shared_by(3, among)

    def alone(self, side: Side) -> int:
        return self.shared_by(1, side)

    def fair_wins(self, side: Side, risk: float) -> LuckRange:
        return LuckRange(*(self.alone(side) + won for won in self._ties_won(side, risk)))

    def would_show_a_side_behind(self, risk: float) -> bool:
        """Whether these ties would expose a tie-break among all three sides, leaders or not."""
        faulty = luck_range(Trials(self.ties(), _THIRD), risk=2 * _MISSED)
        return any(_are_apart(faulty, self._ties_won(side, risk)) for side in SIDES)

    def would_show_a_favourite_of_three(self, risk: float) -> bool:
        """Whether they would expose any one side getting half of the three-way ties."""
        return all(
            _are_apart(self._ties_won(side, 2 * _MISSED, _HALF), self._ties_won(side, risk))
            for side in SIDES
        )

    def _ties_won(self, side: Side, risk: float, of_three: Fraction = _THIRD) -> LuckRange:
        ties = Trials(self.shared_by(2, side), _HALF), Trials(self.shared_by(3), of_three)
        return luck_range(*ties, risk=risk)


def _are_apart(one: LuckRange, other: LuckRange) -> bool:
    return one.high < other.low or other.high < one.low


def check_total(printout: Printout, leads: Leads) -> Remark | None:
    wins, games = dict(zip(SIDES, printout.wins.counts, strict=True)), len(printout.games)
    if (total := sum(wins.values())) == games:
        return None
    if all(wins[side] == leads.alone(side) for side in SIDES):
        guess = "ties_to_nobody"
    elif all(wins[side] == leads.alone(side) + leads.ties(side) for side in SIDES):
        guess = "ties_to_everybody"
    elif total == 1 and games > 2:
        guess = "wins_reset"
    else:
        guess = "no_winner" if total < games else "two_winners"
    return Remark(
        "total.wrong",
        {"total": total, "games": games, "ties": leads.ties()},
        (printout.wins.quote,),
        guess,
        (Gauge("wins", total, games, games),),
    )


def check_ties(printout: Printout, leads: Leads, risk: float) -> Remark | None:
    """One test for each side. It takes the games as they are, so unfair coins cannot fail it."""
    wins = dict(zip(SIDES, printout.wins.counts, strict=True))
    fair = {side: leads.fair_wins(side, risk) for side in SIDES}
    gauges = {side: Gauge.of(side, wins[side], fair[side]) for side in SIDES}
    if not (outside := [side for side in SIDES if not gauges[side].is_inside]):
        return None

    robbed = [side for side in outside if wins[side] < leads.alone(side)]
    side = max(robbed or outside, key=lambda each: gauges[each].excess)
    name, guess = "ties.share", "level"
    if any(abs(wins[each] - leads.alone(each)) > leads.level for each in SIDES):
        name, guess = "wins.wrong", "winner"
    elif robbed:
        guess = "second_place"
    elif wins[side] >= leads.alone(side) + leads.ties(side):
        guess = "every_tie"
    return Remark(
        name,
        {"side": side, "wins": wins[side], "alone": leads.alone(side), "fair": fair[side].usual},
        (printout.wins.quote,),
        guess,
        tuple(gauges.values()),
    )

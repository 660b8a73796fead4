"""The check of a strategy program, by what it wins with three strings."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from app.checker.luck_range import LuckRange, Trials, luck_range
from app.checker.output import Quote
from app.checker.reports import Gauge, Remark, Report
from app.checker.typed_wins import Wins
from app.checker.variation import check_variation
from app.games.odds import Odds
from app.games.rules import CLASSIC
from app.games.score import Choice

GAMES = 1000


class Rates(NamedTuple):
    stay: Fraction
    switch: Fraction


class Probe(NamedTuple):
    """A string to give the program, and the risk that a right one fails with it in any run."""

    name: str
    stays: int
    risk: float

    @property
    def switches(self) -> int:
        return GAMES - self.stays

    @property
    def letters(self) -> str:
        return "S" * self.stays + "W" * self.switches

    @property
    def in_words(self) -> str:
        return f"{self.stays} S and {self.switches} W"

    def trials(self, rates: Rates) -> tuple[Trials, Trials]:
        return Trials(self.stays, rates.stay), Trials(self.switches, rates.switch)

    def luck(self, rates: Rates, runs: int = 1) -> LuckRange:
        """The range for each of so many runs. They share the risk, so they need not differ."""
        return luck_range(*self.trials(rates), risk=self.risk / runs)

    def gauge(self, wins: Wins, rates: Rates, runs: int = 1) -> Gauge:
        """The range is widened by whatever rounding may have hidden."""
        low, _, high = self.luck(rates, runs)
        seen = wins.nearest
        return Gauge(self.name, seen, low + seen - wins.most, high + seen - wins.least)


# The mixed string gets most of the risk, because it has the smallest gap to find: that of a
# program which plays its last letter in every game.
PROBES = ALL_STAY, ALL_SWITCH, MIXED = (
    Probe("all_stay", GAMES, risk=1 / 20_000),
    Probe("all_switch", 0, risk=1 / 20_000),
    Probe("mixed", GAMES // 4, risk=1 / 2000),
)

_RIGHT = Rates(Odds(CLASSIC).win(Choice.STAY), Odds(CLASSIC).win(Choice.SWITCH))
_EITHER = (_RIGHT.stay + _RIGHT.switch) / 2
_MISTAKES = {
    "one_letter": _RIGHT,  # Only the mixed string is out.
    "swapped_letters": Rates(_RIGHT.switch, _RIGHT.stay),
    "turned_card": Rates(_RIGHT.stay, _RIGHT.stay),
    "either_card": Rates(_RIGHT.stay, _EITHER),
    "dealt_again": Rates(_EITHER, _EITHER),
    "always_switches": Rates(_RIGHT.switch, _RIGHT.switch),
}


class Played(NamedTuple):
    """One run: its string, what it won, and the line that says so if there is one."""

    probe: Probe
    wins: Wins
    quote: Quote | None = None


def verify_strategy(runs: Sequence[Played]) -> Report:
    """Judge at least one run of each string. Its least likely run stands for a string."""
    worst = [_worst([run for run in runs if run.probe == probe]) for probe in PROBES]
    gauges = tuple(gauge for _, gauge in worst)
    facts = {gauge.name: gauge.seen / GAMES for gauge in gauges}
    facts |= {f"fair_{probe.name}": probe.luck(_RIGHT).usual / GAMES for probe in PROBES}
    # The line of the first string that is out comes first, as the finding's own.
    ordered = sorted(worst, key=lambda pair: pair[1].is_inside)
    quotes = tuple(run.quote for run, _ in ordered if run.quote)
    if not all(gauge.is_inside for gauge in gauges):
        guess = _guess({run.probe: run.wins for run, _ in worst})
        return Report([Remark("rates.wrong", facts, quotes, guess, gauges)])
    mixed = [run.wins for run in runs if run.probe == MIXED]
    needs_luck = len(mixed) > 1 or all(_is_the_odds(run) for run in runs if run.probe != MIXED)
    report = check_variation(mixed, MIXED.trials(_RIGHT)) if needs_luck else Report()
    report.passed.insert(0, Remark("rates.passed", facts, quotes, gauges=gauges))
    return report


def _is_the_odds(run: Played) -> bool:
    """Whether it won what a program would print if it worked the chance out without playing."""
    expected = sum(part.number * part.chance for part in run.probe.trials(_RIGHT))
    return run.wins.least - 1 < expected < run.wins.most + 1


def _worst(runs: list[Played]) -> tuple[Played, Gauge]:
    gauged = [(run, run.probe.gauge(run.wins, _RIGHT, len(runs))) for run in runs]
    return max(gauged, key=lambda pair: abs(pair[1].excess))


def _guess(wins: Mapping[Probe, Wins]) -> str:
    most = max(each.nearest for each in wins.values())
    for name, limit in (("never_wins", 0), ("wins_reset", 1), ("not_times_100", GAMES // 100)):
        if most <= limit:
            return name
    if most > GAMES:
        return "percent_formula"
    if all(wins[probe].nearest in (0, GAMES) for probe in (ALL_STAY, ALL_SWITCH)):
        return "seed"
    for name, rates in _MISTAKES.items():
        if all(probe.gauge(wins[probe], rates).is_inside for probe in (ALL_STAY, ALL_SWITCH)):
            return name
    return "by_hand"

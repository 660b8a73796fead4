"""Judging a strategy program by its wins with three strings, as typed or as it printed them."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from app.checker.luck_range import LuckRange, Trials, chance_within, luck_range
from app.checker.reports import Gauge, Quote, Remark, Report, wrong_games
from app.checker.strategy_output import GAMES, Figure, Figures, Wins, find_figures
from app.games.odds import Odds
from app.games.rules import CLASSIC
from app.games.score import Choice

_TOO_CLOSE = 1 / 2000  # The risk that a right program is unsure because its runs are so alike.
_LEAST_RUNS = 3
_MOST_QUOTED = 4

Rates = tuple[Fraction, Fraction]  # The chances of winning with S and with W.
_RIGHT = _STAY, _SWITCH = Odds(CLASSIC).win(Choice.STAY), Odds(CLASSIC).win(Choice.SWITCH)
_EITHER = (_STAY + _SWITCH) / 2
_MISTAKES = {
    "one_letter": _RIGHT,  # Only the mixed string is out.
    "swapped_letters": (_SWITCH, _STAY),
    "turned_card": (_STAY, _STAY),
    "either_card": (_STAY, _EITHER),
    "dealt_again": (_EITHER, _EITHER),
    "always_switches": (_SWITCH, _SWITCH),
}


class Probe(NamedTuple):
    """A string to give the program, and the risk that a right one fails with it in any run."""

    name: str
    stays: int
    switches: int
    risk: float

    @property
    def letters(self) -> str:
        return "S" * self.stays + "W" * self.switches

    def __str__(self) -> str:
        return f"{self.stays} S and {self.switches} W"

    def trials(self, rates: Rates = _RIGHT) -> list[Trials]:
        return list(map(Trials, (self.stays, self.switches), rates))

    def luck(self, rates: Rates = _RIGHT, runs: int = 1) -> LuckRange:
        """The range for each of so many runs. They share the risk, so they need not differ."""
        return luck_range(*self.trials(rates), risk=self.risk / runs)

    def gauge(self, wins: Wins, rates: Rates = _RIGHT, runs: int = 1) -> Gauge:
        """The wins beside their range, which is widened by whatever rounding may have hidden."""
        (low, _, high), seen = self.luck(rates, runs), wins.nearest
        return Gauge(self.name, seen, low + seen - wins.most, high + seen - wins.least)


# The mixed string gets most of the risk, because it has the smallest gap to find: that of a
# program which plays its last letter in every game.
PROBES = ALL_STAY, ALL_SWITCH, MIXED = (
    Probe("all_stay", GAMES, 0, risk=1 / 20_000),
    Probe("all_switch", 0, GAMES, risk=1 / 20_000),
    Probe("mixed", GAMES // 4, GAMES * 3 // 4, risk=1 / 2000),
)


class Played(NamedTuple):
    """One run: its string, what it won, and the line that says so if there is one."""

    probe: Probe
    wins: Wins
    quote: Quote | None = None


def verify_strategy(runs: Sequence[Played]) -> Report:
    """Judge at least one run of each string. A string is judged by its least likely run."""
    worst = [_least_likely([run for run in runs if run.probe == probe]) for probe in PROBES]
    gauges = tuple(gauge for _, gauge in worst)
    facts = {gauge.name: gauge.seen / GAMES for gauge in gauges}
    facts |= {f"fair_{probe.name}": probe.luck().usual / GAMES for probe in PROBES}
    # A finding's line is that of its first quote, so the strings that are out come first.
    ordered = sorted(worst, key=lambda pair: pair[1].is_inside)
    quotes = tuple(run.quote for run, _ in ordered if run.quote)
    if not all(gauge.is_inside for gauge in gauges):
        guess = _guess({run.probe: run.wins for run, _ in worst})
        return Report([Remark("rates.wrong", facts, quotes, guess, gauges)])
    mixed = [run.wins for run in runs if run.probe == MIXED]
    must_vary = len(mixed) > 1 or all(_is_the_odds(run) for run in runs if run.probe != MIXED)
    report = _check_variation(mixed) if must_vary else Report()
    report.passed.insert(0, Remark("rates.passed", facts, quotes, gauges=gauges))
    return report


def _least_likely(runs: list[Played]) -> tuple[Played, Gauge]:
    gauged = [(run, run.probe.gauge(run.wins, runs=len(runs))) for run in runs]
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


def _is_the_odds(run: Played) -> bool:
    """Whether it won what a program would print if it worked the chance out without playing."""
    expected = sum(number * chance for number, chance in run.probe.trials())
    return run.wins.least - 1 < expected < run.wins.most + 1


def _check_variation(runs: Sequence[Wins]) -> Report:
    """Check that the mixed string's wins vary. If not, it may be a fixed seed, which is no bug."""
    if len(runs) < _LEAST_RUNS:
        return Report(doubts=[Remark("luck.few_runs")])
    counts = [wins.nearest for wins in runs]
    facts = {"lowest": min(counts) / GAMES, "highest": max(counts) / GAMES}
    if min(counts) == max(counts):
        return Report(doubts=[Remark("luck.fixed", facts)])
    widest = max(wins.most for wins in runs) - min(wins.least for wins in runs)
    if chance_within(widest, len(runs), MIXED.trials()) <= _TOO_CLOSE:
        return Report(doubts=[Remark("luck.narrow", facts)])
    return Report(passed=[Remark("luck.passed", facts)])


def verify_output(printed: Sequence[tuple[Probe, str]]) -> Report:
    """Judge what a program printed for each string, in whatever layout."""
    found = [(probe, find_figures(text)) for probe, text in printed]
    # A line that is the same in every run is a banner, unless nothing else gives the wins.
    banners = set.intersection(*(_possible_banners(figures) for _, figures in found))
    runs, lacking = [], set()
    for probe, figures in found:
        wins = _trusted([it for it in figures.wins if it.quote.text not in banners] or figures.wins)
        given = {"given": str(probe)}
        if not wins:
            return Report(doubts=[Remark("unreadable.no_wins", given)])
        best = min(wins, key=lambda it: (it.is_rate, it.wins.most - it.wins.least))
        others = [it for it in wins if not it.wins.least <= best.wins.nearest <= it.wins.most]
        if finding := _check_games(figures) or _check_percent(best, others):
            return Report([finding]).with_facts(**given)
        if others:
            lines = tuple(dict.fromkeys(it.quote for it in wins))[-_MOST_QUOTED:]
            return Report(doubts=[Remark("unreadable.several", given, lines)])
        if GAMES not in figures.games:
            lacking.add("unreadable.no_games")
        if not any(it.is_rate for it in figures.wins):
            lacking.add("unreadable.no_percent")
        runs.append(Played(probe, best.wins, best.quote))
    report = verify_strategy(runs)
    report.doubts += map(Remark, sorted(lacking))
    return report


def _possible_banners(figures: Figures) -> set[str]:
    """The lines with figures, except a percentage of zero, which is a bug if it never changes."""
    return {it.quote.text for it in figures.wins if it.number or not it.is_rate}


def _trusted(figures: list[Figure]) -> list[Figure]:
    """The figures without any unlabelled percentage, if another percentage is called the wins."""
    has_named_rate = any(it.is_rate and it.is_named for it in figures)
    return [it for it in figures if it.is_named or not has_named_rate]


def _check_games(figures: Figures) -> Remark | None:
    if len(figures.games) != 1 or GAMES in figures.games:
        return None
    ((played, line),) = figures.games.items()
    return wrong_games(played, GAMES, line, "line_end" if played == GAMES + 1 else "loop_ends")


def _check_percent(count: Figure, disagreeing: list[Figure]) -> Remark | None:
    """Find a percentage that is 0, or 100 times too small. Any other gap may be a misreading."""
    if count.is_rate or len(disagreeing) != 1 or not (rate := disagreeing[0]).is_rate:
        return None
    part, printed = count.wins.nearest, f"{rate.number.normalize():f}"
    if rate.wins.nearest and abs(rate.wins.nearest - part / 100) > 1:
        return None
    facts = {"printed": printed, "part": part, "whole": GAMES, "rate": part / GAMES, "lines": 1}
    quotes = (rate.quote, count.quote) if rate.quote != count.quote else (rate.quote,)
    guess = "not_times_100" if rate.number else "integer_division"
    return Remark("percent.wrong", facts, quotes, guess)

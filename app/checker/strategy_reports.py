"""The check of a strategy program by its own reports, in whatever layout they have."""

from collections.abc import Sequence

from app.checker.reports import Remark, Report
from app.checker.strategy import GAMES, Played, Probe, verify_strategy
from app.checker.strategy_output import Figure, Figures, find_figures
from app.checker.sums import wrong_games

_MOST_QUOTED = 4


def verify_reports(printed: Sequence[tuple[Probe, str]]) -> Report:
    """A line that is the same in every run is a banner, unless nothing else gives the wins."""
    found = [(probe, find_figures(text, GAMES)) for probe, text in printed]
    banners = set.intersection(*(_possible_banners(figures) for _, figures in found))
    runs, lacking = [], set()
    for probe, figures in found:
        wins = _trusted([it for it in figures.wins if it.quote.text not in banners] or figures.wins)
        given = {"given": probe.in_words}
        if not wins:
            return Report(doubts=[Remark("unreadable.no_wins", given)])
        best = min(wins, key=lambda it: (it.is_rate, it.wins.most - it.wins.least))
        others = [it for it in wins if not it.wins.least <= best.wins.nearest <= it.wins.most]
        if finding := _check_games(figures) or _check_percent(best, others):
            return Report([finding.with_facts(given)])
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
    """A percentage that is always zero is no banner, but a bug."""
    return {it.quote.text for it in figures.wins if it.number or not it.is_rate}


def _trusted(figures: list[Figure]) -> list[Figure]:
    """A percentage with no word for what it is counts only if no other has one."""
    has_named_rate = any(it.is_rate and it.is_named for it in figures)
    return [it for it in figures if it.is_named or not has_named_rate]


def _check_games(figures: Figures) -> Remark | None:
    if len(figures.games) != 1 or GAMES in figures.games:
        return None
    ((played, line),) = figures.games.items()
    guess = "line_end" if played == GAMES + 1 else "loop_ends"
    return wrong_games(played, GAMES, line, guess)


def _check_percent(count: Figure, disagreeing: list[Figure]) -> Remark | None:
    """Only the two usual slips are clear. Any other disagreement may be a misreading."""
    if count.is_rate or len(disagreeing) != 1 or not (rate := disagreeing[0]).is_rate:
        return None
    part = count.wins.nearest
    if rate.wins.nearest and abs(rate.wins.nearest - part / 100) > 1:
        return None
    facts = {"part": part, "whole": GAMES, "rate": part / GAMES, "lines": 1}
    return Remark(
        "percent.wrong",
        facts | {"printed": f"{rate.number.normalize():f}"},
        (rate.quote, count.quote) if rate.quote != count.quote else (rate.quote,),
        "not_times_100" if rate.number else "integer_division",
    )

"""Marking one submission: a printout in a file, or a program that is run and answered."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from app.cli.running import Ending, Ran
from app.reading.output import MAX_BYTES, quote
from app.reading.printouts import Printout, PrintoutError, Size, read_printout
from app.reading.strategy_output import Figure, find_figures
from app.verifying.coins import verify_coins
from app.verifying.reports import Remark, Report, Verdict
from app.verifying.strategy import GAMES, PROBES, verify_strategy

T = TypeVar("T")
Run = Callable[[str], Ran]

# With three tosses every tie is three-way, so no other kind hides a bias there.
COIN_SIZES = (Size(games=2000, tosses=6), Size(games=2000, tosses=3))
_MOST_QUOTED = 4
_OUT_OF_INPUT = re.compile("EOFError|NoSuchElementException")  # Python's and Java's.
_MEGABYTES = {"megabytes": MAX_BYTES >> 20}


class _UnmarkedError(Exception):
    """Why a run could not be checked in the usual way."""

    def __init__(self, remark: Remark, *, is_wrong: bool = False) -> None:
        self.report = Report(findings=[remark]) if is_wrong else Report(doubts=[remark])


def mark_printout(file: Path) -> Report:
    try:
        if file.stat().st_size > MAX_BYTES:
            return Report(doubts=[Remark("unreadable.size", _MEGABYTES)])
        return verify_coins(_printout(file.read_bytes().decode(errors="replace")))
    except _UnmarkedError as error:
        return error.report


def mark_coin_program(run: Run) -> Report:
    """The report of its first run that is not right, or else of its first."""
    reports = []
    for size in COIN_SIZES:
        given = f"{size.games} games of {size.tosses} tosses"
        try:
            printout = _output(run(f"{size.games}\n{size.tosses}\n"), _printout)
            reports.append(verify_coins(replace(printout, asked=size)))
        except _UnmarkedError as error:
            reports.append(error.report)
        if reports[-1].verdict is not Verdict.RIGHT:
            return _noting(given, reports[-1])
    return reports[0]


def mark_strategy_program(run: Run) -> Report:
    figures = {}
    for probe in PROBES:
        try:
            figures[probe] = _output(run(f"{probe.letters}\n"), _wins)
        except _UnmarkedError as error:
            return _noting(f"{probe.stays} S and {probe.switches} W", error.report)
    wins = {probe: figure.wins for probe, figure in figures.items()}
    return verify_strategy(wins, tuple(figure.quote for figure in figures.values()))


def _output(ran: Ran, read: Callable[[str], T]) -> T:
    """A program that only wanted one more answer, as for "Play again?", is still marked."""
    if ran.ending is Ending.TOO_SLOW:
        raise _UnmarkedError(
            Remark("timeout.stopped", {"seconds": f"{ran.seconds:g}"}), is_wrong=True
        )
    if ran.ending is Ending.TOO_LONG:
        raise _UnmarkedError(Remark("endless.stopped", _MEGABYTES), is_wrong=True)
    if not ran.status:
        return read(ran.printed)
    if _OUT_OF_INPUT.search(ran.errors):
        with suppress(_UnmarkedError):
            return read(ran.printed)
        raise _UnmarkedError(Remark("questions.more"))
    last_words = quote(0, ran.errors.strip().rpartition("\n")[2]).text or "none"
    raise _UnmarkedError(
        Remark("crash.status", {"status": str(ran.status), "error": last_words}), is_wrong=True
    )


def _printout(printed: str) -> Printout:
    if not printed.strip():
        raise _UnmarkedError(Remark("unreadable.empty"))
    try:
        return read_printout(printed)
    except PrintoutError as error:
        raise _UnmarkedError(
            Remark("unreadable.line", {"first_line": error.line, "why": str(error)})
        ) from None


def _wins(printed: str) -> Figure:
    """The most exact figure, if all that seem to be the wins agree."""
    wins, games = find_figures(printed, GAMES)
    if not wins:
        raise _UnmarkedError(Remark("unreadable.no_wins"))
    if len(games) == 1 and GAMES not in games:
        ((played, line),) = games.items()
        raise _UnmarkedError(
            Remark("inputs.games", {"asked": GAMES, "games": played}, (line,), "loop_ends"),
            is_wrong=True,
        )
    best = min(wins, key=lambda figure: figure.wins.most - figure.wins.least)
    if not all(it.wins.least <= best.wins.nearest <= it.wins.most for it in wins):
        lines = tuple(dict.fromkeys(figure.quote for figure in wins))
        raise _UnmarkedError(Remark("unreadable.several", quotes=lines[-_MOST_QUOTED:]))
    return best


def _noting(given: str, report: Report) -> Report:
    """Say what the program was given, so that its author can see the same."""
    findings, doubts = (
        [replace(remark, facts=remark.facts | {"given": given}) for remark in remarks]
        for remarks in (report.findings, report.doubts)
    )
    return Report(findings, doubts, report.passed)

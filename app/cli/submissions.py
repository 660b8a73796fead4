"""Marking one submission: a printout in a file, or a program that is run and answered."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from app.cli.running import Ending, Ran
from app.reading.output import MAX_BYTES, quote
from app.reading.printouts import PrintoutError, Size, read_printout
from app.verifying.coins import ADVISED, HARDER_SIZES, verify_coins
from app.verifying.reports import Remark, Report, Verdict
from app.verifying.strategy import PROBES
from app.verifying.strategy_reports import verify_reports

Run = Callable[[str], Ran]

COIN_SIZES = (Size(2 * ADVISED.games, ADVISED.tosses), *HARDER_SIZES)
_OUT_OF_INPUT = re.compile("EOFError|NoSuchElementException")  # Python's and Java's.
_MEGABYTES = {"megabytes": MAX_BYTES >> 20}


def mark_printout(file: Path) -> Report:
    if file.stat().st_size > MAX_BYTES:
        return Report(doubts=[Remark("unreadable.size", _MEGABYTES)])
    return _verify_printout(file.read_bytes().decode(errors="replace"), asked=None)


def mark_coin_program(run: Run) -> Report:
    """The report of its first run that is not right, or else of its first."""
    reports = []
    for size in COIN_SIZES:
        ran = run(f"{size.games}\n{size.tosses}\n")
        report = _failure(ran) or _unless_it_asked_more(_verify_printout(ran.printed, size), ran)
        if report.verdict is not Verdict.RIGHT:
            return _noting(f"{size.games} games of {size.tosses} tosses", report)
        reports.append(report)
    return reports[0]


def mark_strategy_program(run: Run) -> Report:
    printed = {}
    for probe in PROBES:
        ran = run(f"{probe.letters}\n")
        if failure := _failure(ran):
            return _noting(probe.in_words, failure)
        printed[probe] = ran.printed
    return _unless_it_asked_more(verify_reports(printed), ran)


def _failure(ran: Ran) -> Report | None:
    """A program that only wanted one more answer, as for "Play again?", has not failed."""
    if ran.ending is Ending.TOO_SLOW:
        return Report([Remark("timeout.stopped", {"seconds": f"{ran.seconds:g}"})])
    if ran.ending is Ending.TOO_LONG:
        return Report([Remark("endless.stopped", _MEGABYTES)])
    if ran.status and not _OUT_OF_INPUT.search(ran.errors):
        last_words = quote(0, ran.errors.strip().rpartition("\n")[2]).text or "none"
        return Report([Remark("crash.status", {"status": str(ran.status), "error": last_words})])
    return None


def _unless_it_asked_more(report: Report, ran: Ran) -> Report:
    return Report(doubts=[Remark("questions.more")]) if ran.status and report.doubts else report


def _verify_printout(printed: str, asked: Size | None) -> Report:
    if not printed.strip():
        return Report(doubts=[Remark("unreadable.empty")])
    try:
        printout = read_printout(printed)
    except PrintoutError as error:
        facts = {"first_line": error.line, "why": str(error)}
        return Report(doubts=[Remark("unreadable.line", facts)])
    return verify_coins(replace(printout, asked=asked or printout.asked))


def _noting(given: str, report: Report) -> Report:
    """Say what the program was given, so that its author can see the same."""
    findings, doubts = (
        [remark.with_facts({"given": given}) for remark in remarks]
        for remarks in (report.findings, report.doubts)
    )
    return Report(findings, doubts, report.passed)

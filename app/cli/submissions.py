"""Marking one submission: a printout in a file, or a program that is run and answered."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from time import sleep

from app.cli.running import Ending, Ran
from app.reading.output import MAX_BYTES, quote
from app.reading.printouts import Printout, PrintoutError, Size, read_printout
from app.verifying.coins import ADVISED, verify_coins
from app.verifying.reports import Remark, Report
from app.verifying.strategy import MIXED, PROBES, Probe
from app.verifying.strategy_reports import verify_reports

Run = Callable[[str], Ran]

COIN_SIZES = (Size(games=2000, tosses=6), *ADVISED)
STRATEGY_RUNS = (*PROBES, *[MIXED] * 5)
PAUSE = 1.05  # Seconds between them, since many programs take their seed from the clock.
_OUT_OF_INPUT = re.compile("EOFError|NoSuchElementException")  # Python's and Java's.
_MEGABYTES = {"megabytes": MAX_BYTES >> 20}


def mark_printout(file: Path) -> Report:
    if file.stat().st_size > MAX_BYTES:
        return Report(doubts=[Remark("unreadable.size", _MEGABYTES)])
    read = _read(file.read_bytes().decode(errors="replace"))
    return read if isinstance(read, Report) else verify_coins(read)


def mark_coin_program(run: Run) -> Report:
    printouts = []
    for size in COIN_SIZES:
        ran = run(f"{size.games}\n{size.tosses}\n")
        read = _failure(ran) or _read(ran.printed)
        if isinstance(read, Report):
            given = f"{size.games} games of {size.tosses} tosses"
            return _unless_it_asked_more(read, ran).with_facts({"given": given})
        printouts.append(replace(read, asked=size))
    return verify_coins(*printouts)


def mark_strategy_program(run: Run) -> Report:
    printed: list[tuple[Probe, str]] = []
    for probe in STRATEGY_RUNS:
        sleep(PAUSE if printed else 0)
        ran = run(f"{probe.letters}\n")
        if failure := _failure(ran):
            return failure.with_facts({"given": probe.in_words})
        printed.append((probe, ran.printed))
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


def _read(printed: str) -> Printout | Report:
    """The printout, or else a report of why it is none."""
    if not printed.strip():
        return Report(doubts=[Remark("unreadable.empty")])
    try:
        return read_printout(printed)
    except PrintoutError as error:
        facts = {"first_line": error.line, "why": str(error)}
        return Report(doubts=[Remark("unreadable.line", facts)])

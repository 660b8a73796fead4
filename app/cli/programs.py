"""Answering students' programs, and judging what they then print."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from time import monotonic, sleep

from app.cli.running import Ending, Ran
from app.reading.output import MAX_BYTES, quote
from app.reading.printouts import Printout, PrintoutError, Size, read_printout
from app.verifying.coins import ADVISED, verify_coins
from app.verifying.reports import Program, Remark, Report
from app.verifying.strategy import MIXED, PROBES
from app.verifying.strategy_reports import verify_reports

COIN_SIZES = (Size(games=2000, tosses=6), *ADVISED)
STRATEGY_RUNS = (*PROBES, *[MIXED] * 5)

_OUT_OF_INPUT = re.compile("EOFError|NoSuchElementException")  # Python's and Java's.


class Trial:
    """The runs of one program so far. ``run`` starts it with some text as its input."""

    def __init__(self, run: Callable[[str], Ran]) -> None:
        self._run = run
        self.runs: list[Ran] = []
        self.failure: Report | None = None
        self._free_at = 0.0

    def play(self, answers: str, given: str, pause: float = 0) -> None:
        """Run it, unless it has failed. ``given`` is the answers in words."""
        if self.failure:
            return
        sleep(max(0, self._free_at - monotonic()))
        self.runs.append(ran := self._run(answers))
        self._free_at = monotonic() + pause
        if failure := _failure(ran):
            self.failure = failure.with_facts({"given": given})


def mark_programs(program: Program, trials: Sequence[Trial], pause: float = 1.05) -> list[Report]:
    """Run them one at a time, in turns, so that one's pause is spent on the others.

    A strategy program pauses for over a second, because many take their seed from the clock.
    """
    if program is Program.COINS:
        for size in COIN_SIZES:
            for trial in trials:
                trial.play(f"{size.games}\n{size.tosses}\n", _in_words(size))
        return [trial.failure or _judge_coins(trial.runs) for trial in trials]
    for probe in STRATEGY_RUNS:
        for trial in trials:
            trial.play(f"{probe.letters}\n", probe.in_words, pause)
    return [trial.failure or _judge_strategy(trial.runs) for trial in trials]


def read_or_report(printed: str) -> Printout | Report:
    """The printout, or else a report of why it is none."""
    try:
        return read_printout(printed)
    except PrintoutError as error:
        facts = {"first_line": error.line, "why": str(error)}
        name = "unreadable.line" if printed.strip() else "unreadable.empty"
        return Report(doubts=[Remark(name, facts)])


def _judge_coins(runs: Sequence[Ran]) -> Report:
    printouts = []
    for size, ran in zip(COIN_SIZES, runs, strict=True):
        if isinstance(read := read_or_report(ran.printed), Report):
            return _unless_it_asked_more(read, ran).with_facts({"given": _in_words(size)})
        printouts.append(replace(read, asked=size))
    return verify_coins(*printouts)


def _judge_strategy(runs: Sequence[Ran]) -> Report:
    printed = [(probe, ran.printed) for probe, ran in zip(STRATEGY_RUNS, runs, strict=True)]
    return _unless_it_asked_more(verify_reports(printed), runs[-1])


def _in_words(size: Size) -> str:
    return f"{size.games} games of {size.tosses} tosses"


def _failure(ran: Ran) -> Report | None:
    """A program that only wanted one more answer, as for "Play again?", has not failed."""
    if ran.ending is Ending.TOO_SLOW:
        return Report([Remark("timeout.stopped", {"seconds": f"{ran.seconds:g}"})])
    if ran.ending is Ending.TOO_LONG:
        return Report([Remark("endless.stopped", {"megabytes": MAX_BYTES >> 20})])
    if ran.ending is Ending.NOT_STARTED:
        return Report(doubts=[Remark("start.failed", {"error": ran.errors})])
    if ran.status and not _OUT_OF_INPUT.search(ran.errors):
        last_words = quote(0, ran.errors.strip().rpartition("\n")[2]).text or "none"
        return Report([Remark("crash.status", {"status": str(ran.status), "error": last_words})])
    if not (ran.status or ran.printed.strip()):
        return Report(doubts=[Remark("unreadable.empty")])
    return None


def _unless_it_asked_more(report: Report, ran: Ran) -> Report:
    """Running out of input explains a report that has no results in it."""
    is_bare = not (report.findings or report.passed)
    return Report(doubts=[Remark("questions.more")]) if ran.status and is_bare else report

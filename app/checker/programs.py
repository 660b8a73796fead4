"""Answering students' programs, and judging what they then print."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from time import monotonic, sleep

from app.checker.coins import ADVISED, verify_coins
from app.checker.output import MAX_BYTES, quote
from app.checker.printouts import Printout, PrintoutError, Size, read_printout
from app.checker.reports import Program, Remark, Report
from app.checker.running import MAX_MEMORY, Ending, Ran
from app.checker.strategy import MIXED, PROBES
from app.checker.strategy_reports import verify_reports

COIN_SIZES = (Size(games=2000, tosses=6), *ADVISED)
STRATEGY_RUNS = (*PROBES, *[MIXED] * 5)

_OUT_OF_INPUT = re.compile("EOFError|NoSuchElementException")  # Python's and Java's.
_ASKS_MORE = re.compile(r"\b(?:again|another|replay|continue|quit|exit|invalid)\b", re.IGNORECASE)
_YES_OR_NO = re.compile(r"\by(?:es)?\W{1,3}(?:or\W{1,2})?(no?)\b", re.IGNORECASE)
_REFUSALS = ("n", "no", "N", "No", "q", "quit", "0")
_RAISED = re.compile(r"^(?:Traceback|Exception in thread)", re.MULTILINE)
_WRONG_SETUP = re.compile(
    "SyntaxError|IndentationError|TabError|ImportError|ModuleNotFoundError|Cannot find module"
    "|NoClassDefFoundError|UnsupportedClassVersionError|TclError|HeadlessException"
    # Python 2 under Python 3, and then the reverse, whose input() runs what is typed.
    "|name '(?:raw_input|xrange|long|unicode|reduce)' is not defined"
    "|'str' object cannot be interpreted as an integer|for %: 'NoneType'"
    "|between instances of 'int' and 'str'|name '[SW]{20}"
)
_ERROR_LINE = re.compile(r"^(?![ \t]).*(?:error|exception).*", re.IGNORECASE | re.MULTILINE)


class Trial:
    """The runs of one program so far. ``run`` starts it with some text as its input."""

    def __init__(self, run: Callable[[str], Ran]) -> None:
        self._run = run
        self.runs: list[Ran] = []
        self.failure: Report | None = None
        self._free_at = 0.0
        self._refusals = ""  # Its answers to "Play again?", once it is known to need them.

    def play(self, answers: str, given: str, pause: float = 0) -> None:
        """Run it, unless it has failed. ``given`` is the answers in words."""
        if self.failure:
            return
        sleep(max(0, self._free_at - monotonic()))
        first = ran = self._run(answers + self._refusals)
        # These are not given at first, because some programs take all their input as one answer.
        if not self.runs and _has_failed(ran) and (refusals := _refusals_for(ran.printed)):
            self._refusals, ran = refusals, self._run(answers + refusals)
        self.runs.append(ran)
        self._free_at = monotonic() + pause
        if _has_failed(ran):
            # Unless it crashed the same way twice, it may want an answer that it was not given.
            is_asking = ran is not first and (_is_stuck(first) or ran.errors != first.errors)
            failure = Report(doubts=[Remark("questions.more")]) if is_asking else _failure(ran)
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


def _has_failed(ran: Ran) -> bool:
    """A program that ended only because it wanted one more answer has not failed."""
    if ran.ending is not Ending.FINISHED:
        return True
    return not _OUT_OF_INPUT.search(ran.errors) if ran.status else not ran.printed.strip()


def _is_stuck(ran: Ran) -> bool:
    return ran.ending in (Ending.TOO_SLOW, Ending.TOO_LONG)


def _refusals_for(printed: str) -> str:
    """Ways to say no, its own first, if it seems to have asked whether to play again."""
    own = _YES_OR_NO.search(printed)
    if not (own or _ASKS_MORE.search(printed)):
        return ""
    return "\n".join([own[1], *_REFUSALS] if own else _REFUSALS) + "\n"


def _failure(ran: Ran) -> Report:
    if ran.ending is Ending.TOO_SLOW:
        return Report([Remark("timeout.stopped", {"seconds": f"{ran.seconds:g}"})])
    if ran.ending is Ending.TOO_LONG:
        return Report([Remark("endless.stopped", {"megabytes": MAX_BYTES >> 20})])
    if ran.ending is Ending.TOO_BIG:
        return Report([Remark("memory.stopped", {"megabytes": MAX_MEMORY >> 20})])
    if not ran.status:
        return Report(doubts=[Remark("unreadable.empty")])
    last_words = (_ERROR_LINE.findall(ran.errors) or ran.errors.strip().split("\n"))[-1]
    facts = {"status": str(ran.status), "error": quote(0, last_words).text.rstrip(".") or "none"}
    # A compiler or an interpreter that gives up says why, before any input is read.
    was_refused = not ran.has_read and ran.errors.strip() and not _RAISED.search(ran.errors)
    if was_refused or _WRONG_SETUP.search(ran.errors):
        return Report(doubts=[Remark("start.failed", facts)])
    return Report([Remark("crash.status", facts)])


def _unless_it_asked_more(report: Report, ran: Ran) -> Report:
    """Running out of input explains a report that has no results in it."""
    is_bare = not (report.findings or report.passed)
    return Report(doubts=[Remark("questions.more")]) if ran.status and is_bare else report

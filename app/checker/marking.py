"""Marking submissions, by running their programs or reading their printouts."""

import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from app.checker import running
from app.checker.coin_checks import ADVISED, verify_coins
from app.checker.printouts import Printout, PrintoutError, Size, read_printout
from app.checker.report_files import Row
from app.checker.reports import Program, Remark, Report, Verdict
from app.checker.running import MAX_BYTES, Ran, Trial
from app.checker.strategy_checks import MIXED, PROBES, verify_output
from app.checker.submissions import SOURCES, Files, Submission, SubmissionError, suffix, suffixes

# The words that start a program, by its extension, such as ".py". Those for "" take the rest.
Commands = Mapping[str, Sequence[str]]

COIN_SIZES = (Size(games=2000, tosses=6), *ADVISED)
STRATEGY_RUNS = (*PROBES, *[MIXED] * 5)
_BATCH = 10  # So many submissions are copied at a time, and take turns to run.
_MOST_PROGRAMS = 10  # In one submission.
_MOST_NAMED = 5  # Of the files that get no row.

# Under Python 2, this runs a file with Python 3's division, print and input. Otherwise it ends.
_AS_PYTHON_3 = """\
from __future__ import division, print_function
import sys
if sys.version_info[0] == 2:
    names = dict(__name__="__main__", input=raw_input, raw_input=None, xrange=None)
    exec(open(__file__[: -len(".py")], "U").read(), names)
"""


class _Marked(NamedTuple):
    started: Path
    trial: Trial
    report: Report


def mark_programs(program: Program, trials: Sequence[Trial], pause: float = 1.05) -> list[Report]:
    """Run the programs one at a time, in turns, so that one's pause is spent on the others.

    A strategy program pauses for over a second, because many take their seed from the clock.
    """
    if program is Program.COINS:
        for size in COIN_SIZES:
            for trial in trials:
                trial.play(f"{size.games}\n{size.tosses}\n", str(size))
        return [trial.failure or _judge_coins(trial.runs) for trial in trials]
    for probe in STRATEGY_RUNS:
        for trial in trials:
            trial.play(f"{probe.letters}\n", str(probe), pause)
    return [trial.failure or _judge_strategy(trial.runs) for trial in trials]


def _judge_coins(runs: Sequence[Ran]) -> Report:
    printouts = []
    for size, ran in zip(COIN_SIZES, runs, strict=True):
        if isinstance(read := _read_or_report(ran.printed), Report):
            return _unless_it_asked_more(read, ran).with_facts(given=str(size))
        printouts.append(replace(read, asked=size))
    return verify_coins(*printouts)


def _judge_strategy(runs: Sequence[Ran]) -> Report:
    printed = [(probe, ran.printed) for probe, ran in zip(STRATEGY_RUNS, runs, strict=True)]
    return _unless_it_asked_more(verify_output(printed), runs[-1])


def _unless_it_asked_more(report: Report, ran: Ran) -> Report:
    """The report, or a better explanation if it is empty because the input ran out."""
    is_empty = not (report.findings or report.passed)
    return Report(doubts=[Remark("questions.more")]) if ran.status and is_empty else report


def run_submissions(
    program: Program, submissions: Sequence[Submission], commands: Commands, seconds: float
) -> Iterator[list[Row]]:
    """Each submission's rows: one, unless it holds several programs."""
    mark = partial(_mark, program, commands, seconds)
    for start in range(0, len(submissions), _BATCH):
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            copied: list[Row | tuple[Files, list[Path]]] = []
            for submission in submissions[start : start + _BATCH]:
                try:
                    files = submission.copy_to(Path(mkdtemp(dir=scratch)))
                    copied.append((files, _likely_programs(files, program, commands)))
                except (SubmissionError, OSError) as error:
                    copied.append(_unusable(submission, error))
            groups = [it[1] for it in copied if not isinstance(it, Row)]
            marked = _mark_with_retries(mark, groups, scratch)
        yield from ([it] if isinstance(it, Row) else _rows(*it, marked) for it in copied)


def _likely_programs(files: Files, program: Program, commands: Commands) -> list[Path]:
    """The files likeliest to be the program: code, not the other assignment, nearest the top."""
    usual = SOURCES | {".exe", ".out", ".jar"} | (set(commands) - {""})
    if "{}" in commands.get("", [""])[0]:
        usual.add("")  # What a compiler makes, outside Windows.
    own, other = ("coin", "strateg") if program is Program.COINS else ("strateg", "coin")

    def rank(file: Path) -> tuple[bool, bool, int]:
        name = file.name.lower()
        return suffix(file) not in usual, other in name and own not in name, len(file.parts)

    if not (runnable := [file for file in files if suffix(file) in commands or "" in commands]):
        raise SubmissionError(f"There is no --run for {suffixes(files)}")
    best = min(map(rank, runnable))
    if len(programs := [file for file in runnable if rank(file) == best]) > _MOST_PROGRAMS:
        raise SubmissionError(
            f"{len(programs)} files could be the program. If it is a whole class, name it by itself"
        )
    for file in programs:
        file.chmod(0o700)  # A zip forgets that a file may be run.
    return programs


def _mark(
    program: Program, commands: Commands, seconds: float, started: Mapping[Path, Path]
) -> dict[Path, _Marked]:
    """Mark each file, by starting the one that it is mapped to."""
    trials = []
    for file in started.values():
        command = [it.replace("{}", str(file)) for it in commands.get(suffix(file)) or commands[""]]
        trials.append(Trial(partial(running.run, command, file.parent, seconds=seconds)))
    results = map(_Marked, started.values(), trials, mark_programs(program, trials))
    return dict(zip(started, results, strict=True))


def _mark_with_retries(
    mark: Callable[[dict[Path, Path]], dict[Path, _Marked]], groups: list[list[Path]], scratch: str
) -> dict[Path, _Marked]:
    """Mark files so that neither a neighbouring file nor the wrong Python decides a verdict.

    A group is the files in one submission that could each be the program. They may really be
    classmates', so each is started by itself, and among the others only if that fails.
    """
    crowded = [file for group in groups if len(group) > 1 for file in group]
    alone = {file: Path(shutil.copy(file, mkdtemp(dir=scratch))) for file in crowded}
    marked = mark({file: alone.get(file, file) for group in groups for file in group})

    for file, together in mark({it: it for it in crowded if marked[it].trial.failure}).items():
        could_not_start = any(it.kind == "start" for it in marked[file].report.doubts)
        if could_not_start or not together.trial.failure:
            marked[file] = together

    wrong = [it for it in marked if suffix(it) == ".py" and marked[it].report.findings]
    for file, again in mark({it: _as_python_3(marked[it].started) for it in wrong}).items():
        if again.report.verdict is Verdict.RIGHT:
            marked[file] = again._replace(report=Report(doubts=[Remark("start.python_3")]))
    return marked


def _as_python_3(file: Path) -> Path:
    """Write a starter for the file. The teacher's own command runs it, as that may be a sandbox."""
    starter = file.with_name(f"{file.name}.py")
    with suppress(OSError):  # The program may have removed its folder.
        starter.write_text(_AS_PYTHON_3)
    return starter


def _rows(files: Files, programs: list[Path], marked: dict[Path, _Marked]) -> list[Row]:
    """A row for the one file that reads input, or else for each that did anything at all."""
    first = {file: marked[file].trial.runs[0] for file in programs}
    if len(chosen := [file for file, ran in first.items() if ran.has_read]) != 1:
        chosen = [file for file, ran in first.items() if ran.has_read or ran.status or ran.printed]
    chosen = chosen or programs
    rows = [Row(files[file], marked[file].report) for file in chosen]
    code = [file for file in files if file in programs or suffix(file) in SOURCES]
    _note_others(rows[0].report, [files[file] for file in code if file not in chosen])
    return rows


def read_submissions(submissions: Sequence[Submission]) -> Iterator[list[Row]]:
    """One row for each submission, whose printouts are taken as runs of one program."""
    for submission in submissions:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            try:
                yield [_printouts_row(submission.copy_to(Path(folder)))]
            except (SubmissionError, OSError) as error:
                yield [_unusable(submission, error)]


def _printouts_row(files: Files) -> Row:
    texts = {name: _read_file(file) for file, name in files.items() if suffix(file) not in SOURCES}
    if not texts:
        return Row(min(files.values()), Report(doubts=[Remark("unreadable.source")]))
    if not (printouts := {name: it for name, it in texts.items() if isinstance(it, Printout)}):
        return next(Row(name, it) for name, it in texts.items() if isinstance(it, Report))
    report = verify_coins(*printouts.values())
    _note_others(report, [name for name in texts if name not in printouts])
    return Row(" + ".join(printouts), report)


def _read_file(file: Path) -> Printout | Report:
    if file.stat().st_size > MAX_BYTES:
        return Report(doubts=[Remark("unreadable.size", {"megabytes": MAX_BYTES >> 20})])
    return _read_or_report(file.read_bytes().decode(errors="replace"))


def _read_or_report(printed: str) -> Printout | Report:
    """The printout, or else a report of why it could not be read."""
    try:
        return read_printout(printed)
    except PrintoutError as error:
        name = "unreadable.line" if printed.strip() else "unreadable.empty"
        return Report(doubts=[Remark(name, {"first_line": error.line, "why": str(error)})])


def _note_others(report: Report, names: list[str]) -> None:
    if len(names) > _MOST_NAMED:
        names = [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"]
    if names:
        report.passed.append(Remark("files.others", {"names": ", ".join(names)}))


def _unusable(submission: Submission, error: SubmissionError | OSError) -> Row:
    why = error.strerror if isinstance(error, OSError) else str(error)
    return Row(str(submission.parts[0]), Report(doubts=[Remark("unreadable.file", {"why": why})]))

"""Marking submissions, each in a copy of its own: which of its files to mark, and their rows."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from app.cli import running
from app.cli.programs import Trial, mark_programs, read_or_report
from app.cli.submissions import Submission, SubmissionError
from app.exports.verifications import Row
from app.reading.output import MAX_BYTES
from app.reading.printouts import Printout
from app.verifying.coins import verify_coins
from app.verifying.reports import Program, Remark, Report

Commands = Mapping[
    str, Sequence[str]
]  # By extension, such as ".py". The one for "" takes the rest.
Files = dict[Path, str]  # Copies, each with the name to show for it.

SOURCES = {".py", ".java", ".c", ".cc", ".cpp", ".cs", ".js", ".ts", ".go", ".rb", ".rs", ".r"}
SOURCES |= {".kt", ".swift", ".php", ".pl", ".lua", ".jl", ".m", ".sh", ".vb", ".ipynb"}
_DOCUMENTS = {".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".xlsx", ".pptx", ".png", ".jpg"}
_DOCUMENTS |= {".jpeg", ".gif", ".heic", ".mp4", ".mov", ".zip", ".rar", ".7z", ".gz", ".tar"}
_BUILT = {".exe", ".out", ".jar"}
_WORDS = {Program.COINS: "coin", Program.STRATEGY: "strateg"}
_MOST_PROGRAMS = 10  # In one submission.
_IN_TURNS = 10  # So many submissions are copied at a time, and take turns to run.


def run_submissions(
    program: Program, submissions: Sequence[Submission], commands: Commands, seconds: float
) -> Iterator[list[Row]]:
    """Each submission's rows: one, unless it holds several programs."""
    for start in range(0, len(submissions), _IN_TURNS):
        with ExitStack() as copies:
            prepared: list[list[Row] | dict[str, Trial]] = []
            for submission in submissions[start : start + _IN_TURNS]:
                try:
                    files = _programs(_copy(submission, copies), program, commands)
                    prepared.append({files[it]: _trial(it, commands, seconds) for it in files})
                except (SubmissionError, OSError) as error:
                    prepared.append([_unusable(submission, error)])
            trials = [it for each in prepared if isinstance(each, dict) for it in each.values()]
            reports = dict(zip(trials, mark_programs(program, trials), strict=True))
        yield from (_rows(it, reports) if isinstance(it, dict) else it for it in prepared)


def read_submissions(submissions: Sequence[Submission]) -> Iterator[list[Row]]:
    """One row for each submission, whose printouts are taken as runs of one program."""
    for submission in submissions:
        with ExitStack() as copies:
            try:
                yield [_printouts_row(_copy(submission, copies))]
            except (SubmissionError, OSError) as error:
                yield [_unusable(submission, error)]


def printable(path: Path) -> str:
    return "".join(filter(str.isprintable, click.format_filename(path)))


def _copy(submission: Submission, copies: ExitStack) -> Files:
    """The files that might be marked. Any others are copied too, for those to use."""
    folder = Path(copies.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
    files = {copy: printable(shown) for copy, shown in submission.copy_to(folder).items()}
    if submission.program:
        files = {copy: files[copy] for copy in files if copy == folder / submission.program}
    if not files:
        raise SubmissionError("It is empty")
    if usable := {copy: files[copy] for copy in files if _extension(copy) not in _DOCUMENTS}:
        return usable
    raise SubmissionError(f"It holds no program and no text, only {_extensions(files)}")


def _programs(files: Files, program: Program, commands: Commands) -> Files:
    """The likeliest to be the program: code, not the other assignment, and nearest the top."""
    usual = SOURCES | _BUILT | (set(commands) - {""})
    if "{}" in commands.get("", [""])[0]:
        usual.add("")  # What a compiler makes, outside Windows.

    def rank(file: Path) -> tuple[bool, bool, int]:
        named = {it for it, word in _WORDS.items() if word in file.name.lower()}
        return _extension(file) not in usual, bool(named) and program not in named, len(file.parts)

    if not (ranks := {it: rank(it) for it in files if {_extension(it), ""} & set(commands)}):
        raise SubmissionError(f"There is no --run for {_extensions(files)}")
    best = min(ranks.values())
    if len(programs := {it: files[it] for it in ranks if ranks[it] == best}) > _MOST_PROGRAMS:
        raise SubmissionError(
            f"{len(programs)} files could be the program. If it is a whole class, name it by itself"
        )
    return programs


def _trial(file: Path, commands: Commands, seconds: float) -> Trial:
    words = commands.get(_extension(file)) or commands[""]
    file.chmod(0o700)  # A zip forgets that a file may be run.
    command = [word.replace("{}", str(file)) for word in words]
    return Trial(partial(running.run, command, file.parent, seconds=seconds))


def _rows(trials: dict[str, Trial], reports: dict[Trial, Report]) -> list[Row]:
    """A helper module reads no input, so it gets no row if another file does, or if one fails."""
    first = {name: trial.runs[0] for name, trial in trials.items()}
    names = [name for name, ran in first.items() if ran.has_read]
    names = names or [name for name, ran in first.items() if ran.status or ran.printed]
    rows = [Row(name, reports[trials[name]]) for name in names or first]
    _note_others(rows[0].report, [name for name in first if name not in (names or first)])
    return rows


def _printouts_row(files: Files) -> Row:
    texts = {name: _read(file) for file, name in files.items() if _extension(file) not in SOURCES}
    if not texts:
        return Row(min(files.values()), Report(doubts=[Remark("unreadable.source")]))
    if not (printouts := {name: it for name, it in texts.items() if isinstance(it, Printout)}):
        return next(Row(name, it) for name, it in texts.items() if isinstance(it, Report))
    report = verify_coins(*printouts.values())
    _note_others(report, [name for name in texts if name not in printouts])
    return Row(" + ".join(printouts), report)


def _read(file: Path) -> Printout | Report:
    if file.stat().st_size > MAX_BYTES:
        return Report(doubts=[Remark("unreadable.size", {"megabytes": MAX_BYTES >> 20})])
    return read_or_report(file.read_bytes().decode(errors="replace"))


def _note_others(report: Report, names: list[str]) -> None:
    if names:
        report.passed.append(Remark("files.others", {"names": ", ".join(names)}))


def _unusable(submission: Submission, error: SubmissionError | OSError) -> Row:
    why = error.strerror if isinstance(error, OSError) else str(error)
    report = Report(doubts=[Remark("unreadable.file", {"why": why})])
    return Row(printable(submission.parts[0].shown), report)


def _extension(file: Path) -> str:
    return file.suffix.lower()


def _extensions(files: Files) -> str:
    return ", ".join(sorted({_extension(file) or "files with no extension" for file in files}))

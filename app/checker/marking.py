"""Marking submissions, each in a copy of its own: which of its files to mark, and their rows."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from app.checker.coins import verify_coins
from app.checker.exports import Row
from app.checker.output import MAX_BYTES
from app.checker.printouts import Printout
from app.checker.programs import read_or_report
from app.checker.reports import Program, Remark, Report
from app.checker.starting import Commands, Marked, mark_files
from app.checker.submissions import Submission, SubmissionError

Files = dict[Path, str]  # Copies, each with the name to show for it.

SOURCES = {".py", ".java", ".c", ".cc", ".cpp", ".cs", ".js", ".ts", ".go", ".rb", ".rs", ".r"}
SOURCES |= {".kt", ".swift", ".php", ".pl", ".lua", ".jl", ".m", ".sh", ".vb", ".ipynb"}
_DOCUMENTS = {".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".xlsx", ".pptx", ".png", ".jpg"}
_DOCUMENTS |= {".jpeg", ".gif", ".heic", ".mp4", ".mov", ".zip", ".rar", ".7z", ".gz", ".tar"}
_BUILT = {".exe", ".out", ".jar"}
_WORDS = {Program.COINS: "coin", Program.STRATEGY: "strateg"}
_MOST_PROGRAMS = 10  # In one submission.
_MOST_NAMED = 5  # Of the files that get no row.
_IN_TURNS = 10  # So many submissions are copied at a time, and take turns to run.


def run_submissions(
    program: Program, submissions: Sequence[Submission], commands: Commands, seconds: float
) -> Iterator[list[Row]]:
    """Each submission's rows: one, unless it holds several programs."""
    for start in range(0, len(submissions), _IN_TURNS):
        with ExitStack() as copies:
            prepared: list[Row | tuple[Files, list[Path]]] = []
            for submission in submissions[start : start + _IN_TURNS]:
                try:
                    files = _copy(submission, copies)
                    prepared.append((files, _programs(files, program, commands)))
                except (SubmissionError, OSError) as error:
                    prepared.append(_unusable(submission, error))
            groups = [it[1] for it in prepared if not isinstance(it, Row)]
            marked = mark_files(program, groups, commands, seconds)
        yield from ([it] if isinstance(it, Row) else _rows(*it, marked) for it in prepared)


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


def _programs(files: Files, program: Program, commands: Commands) -> list[Path]:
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
    if len(programs := [it for it in ranks if ranks[it] == best]) > _MOST_PROGRAMS:
        raise SubmissionError(
            f"{len(programs)} files could be the program. If it is a whole class, name it by itself"
        )
    for file in programs:
        file.chmod(0o700)  # A zip forgets that a file may be run.
    return programs


def _rows(files: Files, programs: list[Path], marked: dict[Path, Marked]) -> list[Row]:
    """If just one file reads input, the rest are its helpers. Otherwise only silent ones are."""
    first = {file: marked[file].trial.runs[0] for file in programs}
    if len(chosen := [file for file, ran in first.items() if ran.has_read]) != 1:
        chosen = [file for file, ran in first.items() if ran.has_read or ran.status or ran.printed]
    chosen = chosen or programs
    rows = [Row(files[file], marked[file].report) for file in chosen]
    code = [file for file in files if file in programs or _extension(file) in SOURCES]
    _note_others(rows[0].report, [files[file] for file in code if file not in chosen])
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
        more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
        named = ", ".join(names[:_MOST_NAMED] + more)
        report.passed.append(Remark("files.others", {"names": named}))


def _unusable(submission: Submission, error: SubmissionError | OSError) -> Row:
    why = error.strerror if isinstance(error, OSError) else str(error)
    report = Report(doubts=[Remark("unreadable.file", {"why": why})])
    return Row(printable(submission.parts[0].shown), report)


def _extension(file: Path) -> str:
    return file.suffix.lower()


def _extensions(files: Files) -> str:
    return ", ".join(sorted({_extension(file) or "files with no extension" for file in files}))

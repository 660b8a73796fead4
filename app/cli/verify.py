"""`switch-or-stay verify`: marking a folder of students' programs, or of their printouts."""

import os
import re
import shlex
import shutil
import signal
import sys
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from app.checker.marking import Commands, read_submissions, run_submissions
from app.checker.report_files import Row, feedback_text, gradescope_file, marks_file
from app.checker.reports import Program, Verdict
from app.checker.running import MAX_BYTES, MAX_MEMORY
from app.checker.submissions import SOURCES, Submission, find_submissions, suffix

_FOR_EXTENSION = re.compile(r"\*?\.?(\w+)=(.*)", re.DOTALL)
_LONGEST_NAME = 200  # In bytes, which leaves room for an ending in any file system.
_HELP = f"""Find the bugs in students' own programs.

A FILE is a coin tournament's printout, or with --run a program in any language. A folder or a zip
is a class's work, with a file, a folder or a zip for each student, as Canvas, Moodle or Brightspace
gives it. Each is right, wrong or unsure, and the exit status is 0 only if all are right.

--run runs the programs with your own rights. They can read, change and send anything that you can,
so read them first, or use a spare account. Each runs alone, in a temporary copy. It is stopped,
with its children, at the timeout, after printing {MAX_BYTES >> 20} MB, or on using
{MAX_MEMORY >> 30} GB of memory.
"""


@click.command(help=_HELP)
@click.argument("program", type=click.Choice(Program, case_sensitive=False))
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, readable=False, path_type=Path),
)
@click.option(
    "--run",
    "runs",
    metavar="[.EXT=]COMMAND",
    multiple=True,
    help='How to start a program, with {} for its file, like "python3 {}". No shell is used. '
    'For a mix of languages, give one for each extension, like ".java=java {}".',
)
@click.option(
    "--one-student",
    is_flag=True,
    help="Take each folder or zip that is named as one student's work, and not as a class's.",
)
@click.option(
    "--timeout",
    metavar="SECONDS",
    type=click.FloatRange(0, min_open=True),
    default=10,
    show_default=True,
    help="How long each run may take.",
)
@click.option(
    "--feedback",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    help="A new folder, in which to write each student's findings to a file of their own.",
)
@click.option(
    "--format",
    "kind",
    type=click.Choice(["txt", "csv", "json", "gradescope"], case_sensitive=False),
    default="txt",
    show_default=True,
    help="gradescope is that service's results.json, for one student's folder.",
)
@click.option(
    "--points",
    type=click.IntRange(1, 10**6),
    default=1,
    show_default=True,
    help="Gradescope's score for a right program.",
)
def verify(
    program: Program,
    files: tuple[Path, ...],
    runs: tuple[str, ...],
    one_student: bool,
    timeout: float,
    feedback: Path | None,
    kind: str,
    points: int,
) -> None:
    if not runs and program != Program.COINS:
        raise click.UsageError(
            'A strategy program has no fixed report, so it must be run. Add --run "python3 {}".'
        )
    if (for_gradescope := kind == "gradescope") and len(files) > 1:
        raise click.UsageError("Gradescope takes one student's results. Name only that folder.")
    try:
        commands = _read_commands(runs)
    except ValueError as error:
        raise click.BadParameter(f"{error}.", param_hint="--run") from None
    _interrupt_on_signals()
    scratch = click.get_current_context().with_resource(TemporaryDirectory())
    try:
        submissions = _find(files, Path(scratch), one_student or for_gradescope)
        if not (commands or for_gradescope):
            _refuse_only_source(submissions)
    except OSError as error:
        raise click.BadParameter(f"{error}.", param_hint="FILE") from None
    if feedback:
        _make_empty_folder(feedback)
    click.echo(f"Submissions to mark: {len(submissions)}", err=True)
    if commands:
        marks = run_submissions(program, submissions, commands, timeout)
    else:
        marks = read_submissions(submissions)

    rows: list[Row] = []
    for number, (submission, found) in enumerate(zip(submissions, marks, strict=True), start=1):
        rows += found
        if feedback:
            _write_new(feedback, submission.student, feedback_text(found))
        for name, report in found:
            click.echo(f"[{number}/{len(submissions)}] {name} ... {report.verdict}", err=True)
    pieces = gradescope_file(rows, points) if for_gradescope else marks_file(rows, kind)
    sys.stdout.buffer.writelines(map(str.encode, pieces))
    sys.exit(int(any(row.report.verdict is not Verdict.RIGHT for row in rows)))


def _find(files: tuple[Path, ...], scratch: Path, one_student: bool) -> list[Submission]:
    if not one_student and all(it.is_dir() and not any(it.glob("[!.]*")) for it in files):
        raise click.BadParameter(f"There are no files in {files[0]}.", param_hint="FILE")
    submissions, left_out = find_submissions(files, scratch, each_is_one=one_student)
    for file in left_out:
        click.echo(f"{file} is the LMS's own file, and is left out.", err=True)
    if not submissions:
        raise click.BadParameter("There is no student's work in it.", param_hint="FILE")
    return submissions


def _refuse_only_source(submissions: list[Submission]) -> None:
    """Refuse to read printouts if every file is source code, since --run was then forgotten."""
    files = [it for each in submissions for part in each.parts for _, it in part.files(Path())]
    if files and all(suffix(file.path) in SOURCES for file in files):
        raise click.UsageError(
            f"{files[0]} is a program's source, and not a printout. "
            'Say how to start it, like --run "python3 {}".'
        )


def _make_empty_folder(folder: Path) -> None:
    """Make the folder. Refuse one with files, which may be students' work or have comments."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        problem = f"{folder} has files in it. Name a new folder." if any(folder.iterdir()) else ""
    except OSError as error:
        problem = f"{error}."
    if problem:
        raise click.BadParameter(problem, param_hint="--feedback")


def _write_new(folder: Path, student: str, text: str) -> None:
    """Write a student's feedback. A second student of the same name gets a number."""
    name = student.encode(errors="replace")[:_LONGEST_NAME].decode(errors="ignore")
    files = (folder / f"{name}{f' ({n})' * (n > 1)}.txt" for n in count(1))
    file = next(it for it in files if not it.exists())
    try:
        file.write_text(text, "utf-8")
    except OSError as error:
        raise click.FileError(str(file), error.strerror) from None


def _read_commands(runs: tuple[str, ...]) -> Commands:
    """Read the --run options, or raise a ``ValueError`` that says what is wrong."""
    commands = {}
    for run in runs:
        found = _FOR_EXTENSION.fullmatch(run)
        extension, command = (f".{found[1].lower()}", found[2]) if found else ("", run)
        if extension in commands:
            which = extension or "every file"
            raise ValueError(f'Two are for {which}. Start each like ".py=python3 {{}}"')
        commands[extension] = _split_command(command)
    return commands


def _split_command(command: str) -> list[str]:
    """Split it as a shell would, except that a backslash on Windows is part of a path."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    lexer.escape = "" if os.name == "nt" else "\\"
    words = list(lexer)
    if not any("{}" in word for word in words):
        raise ValueError('Put {} where the file goes, like "python3 {}"')
    if shell_words := {"|", "<", ">", "&&", ";"}.intersection(words):
        raise ValueError(f"No shell is used, so {min(shell_words)} cannot work. Put it in a script")
    if "{}" not in words[0] and not shutil.which(words[0]):
        raise ValueError(f"There is no program called {words[0]} here")
    return list(map(_absolute, words))


def _absolute(word: str) -> str:
    """Make a word absolute if it names a file here, since a program starts in another folder."""
    path = Path(word)
    with suppress(OSError):  # It is too long to be a path.
        if path.is_file() or ({"/", os.sep} & set(word) and (path.exists() or shutil.which(word))):
            return str(path.absolute())
    return word


def _interrupt_on_signals() -> None:
    """Treat a request to end, or a closed terminal, as Ctrl-C, which stops the running program."""
    for name in {"SIGTERM", "SIGHUP"} & set(signal.Signals.__members__):
        before = signal.signal(signal.Signals[name], signal.default_int_handler)
        click.get_current_context().call_on_close(
            partial(signal.signal, signal.Signals[name], before)
        )

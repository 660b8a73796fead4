"""`switch-or-stay verify`: marking a folder of students' programs, or of their printouts."""

import os
import shlex
import shutil
import signal
import sys
from functools import partial
from pathlib import Path

import click

from app.cli import running, submissions
from app.cli.options import format_option
from app.exports.verifications import marks_file
from app.reading.output import MAX_BYTES
from app.verifying.reports import Program, Remark, Report, Verdict

_MARKERS = {
    Program.COINS: submissions.mark_coin_program,
    Program.STRATEGY: submissions.mark_strategy_program,
}
_HELP = f"""Find the bugs in students' own programs.

A FILE is a coin tournament's printout, or with --run a program in any language. A folder stands
for the files in it. Each is right, wrong or unsure, and the exit status is 0 only if all are right.

--run runs the programs with your own rights. They can read, change and send anything that you can,
so read them first, or use a spare account. A program is stopped, with its children, at the timeout
or after printing {MAX_BYTES >> 20} MB.
"""


@click.command(help=_HELP)
@click.argument("program", type=click.Choice([it.value for it in Program], case_sensitive=False))
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, readable=False, path_type=Path),
)
@click.option(
    "--run",
    "command",
    metavar="COMMAND",
    help='How to start a program, with {} for its file, like "python3 {}". No shell is used.',
)
@click.option(
    "--timeout",
    metavar="SECONDS",
    type=click.FloatRange(0, min_open=True),
    default=10,
    show_default=True,
    help="How long each run may take.",
)
@format_option
def verify(
    program: str, files: tuple[Path, ...], command: str | None, timeout: float, kind: str
) -> None:
    if command is None and program != Program.COINS:
        raise click.UsageError(
            'A strategy program has no fixed report, so it must be run. Add --run "python3 {}".'
        )
    words = None if command is None else _read_command(command)
    found = [file for path in files for file in _files_at(path)]
    _end_politely()
    marked = []
    for number, file in enumerate(found, start=1):
        name = "".join(filter(str.isprintable, click.format_filename(file)))
        click.echo(f"[{number}/{len(found)}] {name} ... ", err=True, nl=False)
        report = _mark(Program(program), file, words, timeout)
        click.echo(report.verdict, err=True)
        marked.append((name, report))
    sys.stdout.buffer.writelines(map(str.encode, marks_file(marked, kind)))
    sys.exit(int(any(report.verdict is not Verdict.RIGHT for _, report in marked)))


def _read_command(command: str) -> list[str]:
    """Split it as a shell would, except that a backslash on Windows is part of a path."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    lexer.escape = "" if os.name == "nt" else "\\"
    try:
        words = list(lexer)
    except ValueError as error:
        raise click.BadParameter(f"{error}.", param_hint="--run") from None
    if not any("{}" in word for word in words):
        problem = 'Put {} where the file goes, like "python3 {}".'
    elif shell_words := {"|", "<", ">", "&&", ";"}.intersection(words):
        problem = f"No shell is used, so {min(shell_words)} cannot work. Put it in a script."
    elif "{}" not in words[0] and not shutil.which(words[0]):
        problem = f"There is no program called {words[0]} here."
    else:
        return words
    raise click.BadParameter(problem, param_hint="--run")


def _files_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if files := sorted(it for it in path.glob("[!.]*") if it.is_file()):
        return files
    raise click.BadParameter(f"There are no files in {path}.", param_hint="FILE")


def _end_politely() -> None:
    """Treat a request to end, or a closed terminal, as Ctrl-C, which stops the running program."""
    for name in {"SIGTERM", "SIGHUP"} & set(signal.Signals.__members__):
        before = signal.signal(signal.Signals[name], signal.default_int_handler)
        click.get_current_context().call_on_close(
            partial(signal.signal, signal.Signals[name], before)
        )


def _mark(program: Program, file: Path, words: list[str] | None, timeout: float) -> Report:
    try:
        if words is None:
            return submissions.mark_printout(file)
        command = [word.replace("{}", str(file.absolute())) for word in words]
        return _MARKERS[program](partial(running.run, command, seconds=timeout))
    except OSError as error:
        return Report(doubts=[Remark("unreadable.file", {"why": error.strerror})])

"""Starting each file so that neither a neighbour nor the wrong Python decides its verdict."""

import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from app.checker import running
from app.checker.programs import Trial, mark_programs
from app.checker.reports import Program, Remark, Report, Verdict

# By extension, such as ".py". The one for "" takes the rest.
Commands = Mapping[str, Sequence[str]]

# Under Python 2, this runs a file with Python 3's division, print and input. Otherwise it ends.
_AS_PYTHON_3 = """\
from __future__ import division, print_function
import sys
if sys.version_info[0] == 2:
    names = dict(__name__="__main__", input=raw_input, raw_input=None, xrange=None)
    exec(open(__file__[: -len(".py")], "U").read(), names)
"""


class Marked(NamedTuple):
    copy: Path  # The one that was started.
    trial: Trial
    report: Report


def mark_files(
    program: Program, groups: Sequence[Sequence[Path]], commands: Commands, seconds: float
) -> dict[Path, Marked]:
    """A group is the files in one submission that could each be the program.

    They may be classmates', if the folder was really a section's. So each is started with nothing
    beside it, and among the others only if that fails.
    """
    mark = partial(_mark, program, commands, seconds)
    crowded = [file for group in groups if len(group) > 1 for file in group]
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        alone = {file: Path(shutil.copy(file, mkdtemp(dir=scratch))) for file in crowded}
        marked = mark({file: alone.get(file, file) for group in groups for file in group})

        for file, together in mark({it: it for it in crowded if marked[it].trial.failure}).items():
            could_not_start = any(it.kind == "start" for it in marked[file].report.doubts)
            if could_not_start or not together.trial.failure:
                marked[file] = together

        wrong = [it for it in marked if it.suffix.lower() == ".py" and marked[it].report.findings]
        for file, again in mark({it: _as_python_3(marked[it].copy) for it in wrong}).items():
            if again.report.verdict is Verdict.RIGHT:
                marked[file] = again._replace(report=Report(doubts=[Remark("start.python_3")]))
    return marked


def _mark(
    program: Program, commands: Commands, seconds: float, copies: dict[Path, Path]
) -> dict[Path, Marked]:
    trials = [_trial(copy, commands, seconds) for copy in copies.values()]
    results = map(Marked, copies.values(), trials, mark_programs(program, trials))
    return dict(zip(copies, results, strict=True))


def _trial(copy: Path, commands: Commands, seconds: float) -> Trial:
    words = commands.get(copy.suffix.lower()) or commands[""]
    command = [word.replace("{}", str(copy)) for word in words]
    return Trial(partial(running.run, command, copy.parent, seconds=seconds))


def _as_python_3(copy: Path) -> Path:
    """A file that the marker's own command can start, since that command may be a sandbox."""
    starter = copy.with_name(f"{copy.name}.py")
    with suppress(OSError):  # The program may have removed its folder.
        starter.write_text(_AS_PYTHON_3)
    return starter

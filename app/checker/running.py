"""Running a student's program, within limits of time, output and memory. It is no sandbox."""

import os
import re
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from mmap import ACCESS_READ, mmap
from pathlib import Path
from tempfile import TemporaryFile
from time import monotonic, sleep
from typing import IO, Any, NamedTuple

import psutil

from app.checker.reports import Remark, Report, quote

MAX_BYTES = 10 * 1024**2
MAX_MEMORY = 1024**3
_POLL_SECONDS = 0.03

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


class Ran(NamedTuple):
    status: int
    printed: str
    errors: str = ""
    has_read: bool = True  # Whether it took any of its input.
    stopped: Remark | None = None  # The limit that it passed.

    @property
    def has_failed(self) -> bool:
        """Whether it was stopped, crashed or printed nothing. Running out of input is no crash."""
        if self.stopped:
            return True
        return not _OUT_OF_INPUT.search(self.errors) if self.status else not self.printed.strip()


class Trial:
    """The runs of one program so far. ``run`` starts it with some text as its input."""

    def __init__(self, run: Callable[[str], Ran]) -> None:
        self._run = run
        self.runs: list[Ran] = []
        self.failure: Report | None = None
        self._free_at = 0.0
        self._refusals = ""  # Its answers to "Play again?", once it is known to need them.

    def play(self, answers: str, in_words: str, pause: float = 0) -> None:
        """Run it with these answers, unless it has failed. Its next run waits for the pause."""
        if self.failure:
            return
        sleep(max(0, self._free_at - monotonic()))
        first = ran = self._run(answers + self._refusals)
        # These are not given at first, because some programs take all their input as one answer.
        if not self.runs and ran.has_failed and (refusals := _refusals_for(ran.printed)):
            self._refusals, ran = refusals, self._run(answers + refusals)
        self.runs.append(ran)
        self._free_at = monotonic() + pause
        if ran.has_failed:
            # Unless it crashed the same way twice, it may want an answer that it was not given.
            was_stuck = first.stopped and first.stopped.kind != "memory"
            is_asking = ran is not first and (was_stuck or ran.errors != first.errors)
            failure = Report(doubts=[Remark("questions.more")]) if is_asking else _failure(ran)
            self.failure = failure.with_facts(given=in_words)


def _refusals_for(printed: str) -> str:
    """Ways to say no, its own first, if it seems to have asked whether to play again."""
    own = _YES_OR_NO.search(printed)
    if not (own or _ASKS_MORE.search(printed)):
        return ""
    return "\n".join([own[1], *_REFUSALS] if own else _REFUSALS) + "\n"


def _failure(ran: Ran) -> Report:
    """Why a run failed. It is only a doubt if the program may never have started."""
    if ran.stopped:
        return Report([ran.stopped])
    if not ran.status:
        return Report(doubts=[Remark("unreadable.empty")])
    last_words = (_ERROR_LINE.findall(ran.errors) or ran.errors.strip().split("\n"))[-1]
    facts = {"status": str(ran.status), "error": quote(0, last_words).text.rstrip(".") or "none"}
    # A compiler or an interpreter that gives up says why, before any input is read.
    was_refused = not ran.has_read and ran.errors.strip() and not _RAISED.search(ran.errors)
    if was_refused or _WRONG_SETUP.search(ran.errors):
        return Report(doubts=[Remark("start.failed", facts)])
    return Report([Remark("crash.status", facts)])


def run(command: Sequence[str], folder: Path, answers: str, seconds: float) -> Ran:
    """Run a command. Its streams are files, so that no child that it leaves can block a read."""
    with TemporaryFile() as typed, TemporaryFile() as printed, TemporaryFile() as errors:
        typed.write(answers.encode())
        typed.seek(0)
        # Python on Windows would otherwise crash on printing a tick to a file.
        environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
        streams = {"stdin": typed, "stdout": printed, "stderr": errors}
        try:
            with _start(command, cwd=folder, env=environment, **streams) as process:
                stopped = _watch(process, [printed, errors], seconds)
        except OSError as error:
            return Ran(1, "", str(error.strerror), has_read=False)
        has_read = os.lseek(typed.fileno(), 0, os.SEEK_CUR) > 0
        said = _read(errors).replace(f"{folder}{os.sep}", "")
        return Ran(process.returncode, _read(printed), said, has_read, stopped)


def _watch(
    process: subprocess.Popen[bytes], files: list[IO[bytes]], seconds: float
) -> Remark | None:
    """Wait for it to end, or return the first limit that it passes."""
    deadline = monotonic() + seconds
    while monotonic() < deadline:
        with suppress(subprocess.TimeoutExpired):
            process.wait(_POLL_SECONDS)
        if sum(os.fstat(file.fileno()).st_size for file in files) > MAX_BYTES:
            return Remark("endless.stopped", {"megabytes": MAX_BYTES >> 20})
        if process.returncode is not None:
            return None
        if _memory(process.pid) > MAX_MEMORY:
            return Remark("memory.stopped", {"megabytes": MAX_MEMORY >> 20})
    return Remark("timeout.stopped", {"seconds": f"{seconds:g}"})


def _memory(pid: int) -> int:
    """The bytes in use by a process and its children. Java, Node and Go reserve far more."""
    used = 0
    with suppress(psutil.Error):
        parent = psutil.Process(pid)
        for process in (parent, *parent.children(recursive=True)):
            used += process.memory_info().rss
    return used


def _read(file: IO[bytes]) -> str:
    """Read a file without seeking, since a child that is still writing shares its position."""
    if not (size := min(MAX_BYTES, os.fstat(file.fileno()).st_size)):
        return ""
    with mmap(file.fileno(), size, access=ACCESS_READ) as written:
        return written[:].decode(errors="replace")


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _kernel, _native = ctypes.WinDLL("kernel32"), ctypes.WinDLL("ntdll")
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE
    _SUSPENDED, _ALL_ACCESS = 0x4, 0x1FFFFF

    @contextmanager
    def _start(command: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        """Start a process in a job object, and afterwards end it with all that it started."""
        with subprocess.Popen(command, creationflags=_SUSPENDED, **options) as process:
            job = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
            handle = wintypes.HANDLE(_kernel.OpenProcess(_ALL_ACCESS, False, process.pid))
            try:
                _kernel.AssignProcessToJobObject(job, handle)
                _native.NtResumeProcess(handle)
                yield process
            finally:
                _kernel.TerminateJobObject(job, 1)
                process.kill()
                _kernel.CloseHandle(handle)
                _kernel.CloseHandle(job)

else:

    @contextmanager
    def _start(command: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        """Start a process in a new group, and afterwards end all that are still in the group."""
        with subprocess.Popen(command, start_new_session=True, **options) as process:
            try:
                yield process
            finally:
                # macOS gives the second error for a group whose members have all just ended.
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)

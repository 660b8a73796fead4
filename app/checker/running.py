"""Running someone else's program, within limits of time, output and memory. It is no sandbox."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from enum import Enum, auto
from mmap import ACCESS_READ, mmap
from pathlib import Path
from tempfile import TemporaryFile
from time import monotonic
from typing import IO, Any, NamedTuple

import psutil

from app.checker.output import MAX_BYTES

MAX_MEMORY = 1024**3
_LOOK_SECONDS = 0.03


class Ending(Enum):
    FINISHED = auto()
    TOO_SLOW = auto()
    TOO_LONG = auto()
    TOO_BIG = auto()


class Ran(NamedTuple):
    ending: Ending
    status: int
    printed: str
    errors: str
    has_read: bool  # Whether it took any of its input.
    seconds: float  # How long it was allowed.


def run(command: Sequence[str], folder: Path, answers: str, seconds: float) -> Ran:
    """Its streams are files, so that neither it nor a child that it leaves can block a read."""
    with TemporaryFile() as typed, TemporaryFile() as printed, TemporaryFile() as errors:
        typed.write(answers.encode())
        typed.seek(0)
        # Python on Windows would otherwise crash on printing a tick to a file.
        environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
        streams = {"stdin": typed, "stdout": printed, "stderr": errors}
        try:
            with _family(command, cwd=folder, env=environment, **streams) as process:
                ending = _watch(process, [printed, errors], deadline=monotonic() + seconds)
        except OSError as error:
            return Ran(Ending.FINISHED, 1, "", str(error.strerror), False, seconds)
        has_read = os.lseek(typed.fileno(), 0, os.SEEK_CUR) > 0
        said = _read(errors).replace(f"{folder}{os.sep}", "")
        return Ran(ending, process.returncode, _read(printed), said, has_read, seconds)


def _watch(process: subprocess.Popen[bytes], files: list[IO[bytes]], deadline: float) -> Ending:
    while monotonic() < deadline:
        with suppress(subprocess.TimeoutExpired):
            process.wait(_LOOK_SECONDS)
        if sum(os.fstat(file.fileno()).st_size for file in files) > MAX_BYTES:
            return Ending.TOO_LONG
        if process.returncode is not None:
            return Ending.FINISHED
        if _memory(process.pid) > MAX_MEMORY:
            return Ending.TOO_BIG
    return Ending.TOO_SLOW


def _memory(pid: int) -> int:
    """What it and its children really use. Java, Node and Go reserve far more than they use."""
    used = 0
    with suppress(psutil.Error):
        parent = psutil.Process(pid)
        for process in (parent, *parent.children(recursive=True)):
            used += process.memory_info().rss
    return used


def _read(file: IO[bytes]) -> str:
    """It is mapped, because a child that is still writing shares the file's position."""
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
    def _family(command: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        """A process that ends with all that it started. It joins their job before it runs."""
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
    def _family(command: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        """A process that ends with all that it started, unless they left its group."""
        with subprocess.Popen(command, start_new_session=True, **options) as process:
            try:
                yield process
            finally:
                # macOS gives the second error for a group whose members have all just ended.
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)

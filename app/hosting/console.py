"""The terminal: handling Ctrl-C, and setting the modes of Windows' console."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _kernel = ctypes.WinDLL("kernel32")
    _kernel.GetStdHandle.restype = wintypes.HANDLE
    _INPUT, _OUTPUT = -10, -11
    _QUICK_EDIT, _EXTENDED_FLAGS = 0x40, 0x80
    _ESCAPE_CODES = 0x04
    _CTRL_C, _CTRL_BREAK = 0, 1

    @contextmanager
    def prepared() -> Iterator[bool]:
        """Stop a click from freezing whoever writes next, and say whether colours work."""
        with (
            _mode(_INPUT, on=_EXTENDED_FLAGS, off=_QUICK_EDIT),
            _mode(_OUTPUT, on=_ESCAPE_CODES) as has_colours,
        ):
            yield has_colours

    @contextmanager
    def on_ctrl_c(stop: Callable[[], None]) -> Iterator[None]:
        """Call this on Ctrl-C. Python's handler needs the main thread, which sleeps here."""

        @ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)  # type: ignore[untyped-decorator]
        def handle(event: int) -> bool:
            stop()
            return event in (_CTRL_C, _CTRL_BREAK)

        _kernel.SetConsoleCtrlHandler(handle, True)
        try:
            yield
        finally:
            _kernel.SetConsoleCtrlHandler(handle, False)

    @contextmanager
    def _mode(stream: int, *, on: int, off: int = 0) -> Iterator[bool]:
        """Change a stream's mode for a while. False if it is no console, or refuses."""
        handle, before = wintypes.HANDLE(_kernel.GetStdHandle(stream)), wintypes.DWORD()
        if not _kernel.GetConsoleMode(handle, ctypes.byref(before)):
            yield False
            return
        try:
            yield bool(_kernel.SetConsoleMode(handle, before.value & ~off | on))
        finally:
            _kernel.SetConsoleMode(handle, before)

else:
    import signal

    @contextmanager
    def prepared() -> Iterator[bool]:
        yield True

    @contextmanager
    def on_ctrl_c(stop: Callable[[], None]) -> Iterator[None]:
        """Wake the main thread each second, since only it can run the server's own handler.

        It would sleep through a Ctrl-C or SIGTERM that the system gave to another thread.
        """
        signal.signal(signal.SIGALRM, lambda *_: None)
        signal.setitimer(signal.ITIMER_REAL, 1, 1)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)

"""Hanging up on phones that have vanished.

granian has no time limit on a body and no setting for TCP keepalive, so a phone that left the
Wi-Fi in mid-upload would hold a thread for ever. Connections take the option from the socket
that accepts them. granian does not offer that socket, so it is found among the process's own.
"""

import socket
import sys
from collections.abc import Iterator
from contextlib import suppress
from time import sleep

QUIET_SECONDS = 15
PROBES, PROBE_SECONDS = 3, 5
_DESCRIPTORS = 4096  # A worker that has just started uses only low numbers.

if sys.platform == "darwin":
    _QUIET_OPTION = socket.TCP_KEEPALIVE
else:
    _QUIET_OPTION = socket.TCP_KEEPIDLE


def turn_on(port: int) -> None:
    """Wait until this process listens on the port, and have its connections probed."""
    while not any(map(_is_listening, _sockets_on(port))):
        sleep(0.01)
    for _ in range(2):  # The second time is for those that were accepted during the first.
        for each in _sockets_on(port):
            with suppress(OSError):  # It has just been closed.
                each.setsockopt(socket.IPPROTO_TCP, _QUIET_OPTION, QUIET_SECONDS)
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPINTVL, PROBE_SECONDS)
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPCNT, PROBES)
                each.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)


def _is_listening(bound: socket.socket) -> bool:
    """On Linux, a worker makes its own listener once it has loaded. Elsewhere it is given one."""
    with suppress(OSError):
        return sys.platform != "linux" or bool(
            bound.getsockopt(socket.SOL_SOCKET, socket.SO_ACCEPTCONN)
        )
    return False


def _sockets_on(port: int) -> Iterator[socket.socket]:
    for number in range(_DESCRIPTORS):
        with suppress(OSError):  # It is no socket.
            borrowed = socket.socket(fileno=number)
            try:
                if borrowed.getsockname()[1:2] == (port,):
                    yield borrowed
            finally:
                borrowed.detach()

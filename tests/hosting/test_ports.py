import errno
import socket
from contextlib import closing

import pytest

from app.hosting.claims import Reservation


def is_refused(port):
    with pytest.raises(OSError, check=lambda error: error.errno == errno.EADDRINUSE):
        Reservation("127.0.0.1", port)
    return True


def test_a_port_is_kept_while_the_server_starts():
    with closing(Reservation("127.0.0.1", 0)) as reserved:
        assert is_refused(reserved.port)
        assert not reserved.answers()
    Reservation("127.0.0.1", reserved.port).close()


def test_a_port_that_its_holder_would_share_is_refused():
    with socket.socket() as other:
        other.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        other.bind(("127.0.0.1", 0))
        other.listen()
        assert is_refused(other.getsockname()[1])


def test_a_port_that_can_be_bound_is_refused_if_something_answers_there(monkeypatch):
    monkeypatch.setattr("app.hosting.claims._probe", lambda _family, host, port: (host, port))
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert is_refused(other.getsockname()[1])

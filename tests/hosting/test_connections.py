"""What a real server does with slow, oversized and broken requests. They share one server."""

import shutil
import socket
import sys
from contextlib import ExitStack, closing

import pytest

from app.hosting import server as built_in
from app.store.database import MOST_CONNECTIONS, WAIT_SECONDS
from app.web.limits.admission import AT_ONCE, STUCK_SECONDS, Rank
from tests.people import Visitor
from tests.processes import ROOT, Servers, drop_all_packets, stall_an_upload, wait_for

pytestmark = pytest.mark.slow

THREADS = 64


def copy_with_litter(target):
    """Copy the app, and add the files that macOS and file managers leave beside others."""
    for folder in ("app", "templates", "static"):
        shutil.copytree(ROOT / folder, target / folder)
    for file in [it for it in target.rglob("*.*") if it.suffix != ".pyc"]:
        for name in (".DS_Store", f"._{file.name}"):
            file.with_name(name).write_bytes(b"\0\5\26\7\xff")
        shutil.copy(file, file.with_stem(f"{file.stem} copy"))
    return target


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server with few threads and short timeouts, which runs from a littered copy of the app."""
    script = f"""
import sys
sys.path.insert(0, {str(copy_with_litter(tmp_path_factory.mktemp("copy")))!r})
from app.hosting import children, server
children.QUIET_SECONDS = children.PROBE_SECONDS = children.PROBES = server.HEADER_SECONDS = 1
server.THREADS = {THREADS}
import app.__main__
"""
    with closing(Servers(tmp_path_factory.mktemp("data"), None)) as servers:
        yield (started := servers.start((sys.executable, "-c", script)))
        assert "Traceback" not in started.output


def test_what_a_file_manager_leaves_does_not_stop_it(server):
    assert Visitor(server.app).open("/").speak("es").language == "es"
    assert "Warning" not in server.output


def test_a_second_copy_does_not_share_the_port(server, servers):
    second = servers.launch(port=server.port)
    assert second.process.wait(60) == 1
    assert second.output == (
        f"Error: Port {server.port} is already in use. Choose another with --port.\n"
    )


def test_a_browser_can_finish_sending_too_large_a_form_and_so_sees_the_refusal(server):
    visitor = Visitor(server.app)
    assert "up to 1 MB" in visitor.post("/strategy", strategy="S" * 20_000_000).text
    visitor.open("/verify").press("#coins .primary", printout="a" * 9_000_000)
    assert "Send a long one as a file" in visitor.text


def test_a_chunked_form_is_read(server):
    visitor = Visitor(server.app)
    chunks = iter([f"csrf_token={visitor.token}".encode(), b"&games=1&tosses=2"])
    headers = {
        "Cookie": f"{visitor.cookie.key}={visitor.cookie.value}",
        "Content-Type": "application/x-www-form-urlencoded",
    }
    with closing(server.connect()) as connection:
        connection.request("POST", "/coins", chunks, headers)
        assert visitor.open(connection.getresponse().getheader("Location")).json()["tosses"] == 2


def test_oversized_headers_are_refused(server):
    with closing(server.connect()) as connection:
        connection.request("GET", "/", headers={"X-Padding": "a" * built_in.HEADER_BYTES * 2})
        assert connection.getresponse().status == 431


def test_unfinished_headers_are_given_up(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost: x")
        assert connection.recv(1) == b""


def test_a_cookie_that_granian_cannot_read_is_named_and_costs_no_session(server):
    ours = Visitor(server.app).play("stay").cookie
    with closing(server.connect()) as connection:
        cookies = f"ville=Orléans; {ours.key}={ours.value}".encode()
        connection.request("GET", "/play", headers={"Cookie": cookies})
        reply = connection.getresponse()
        assert (reply.status, reply.getheader("Set-Cookie")) == (400, None)
        assert b"a cookie with an accent" in reply.read()


@pytest.mark.skipif(sys.platform != "linux", reason="It uses a socket filter.")
def test_a_phone_that_vanishes_in_mid_upload_gives_its_place_back(server):
    def is_busy():
        """Those with no cookie share 32 places."""
        return Visitor(server.app).send("POST", "/play/pick").status_code == 503

    wait_for(lambda: not is_busy(), seconds=30)
    with ExitStack() as held:
        phones = [held.enter_context(stall_an_upload(server)) for _ in range(40)]
        while not is_busy():  # Asking takes a place too, which the last phones may have missed.
            assert len(phones) < 200
            phones.append(held.enter_context(stall_an_upload(server)))
        for phone in phones:
            drop_all_packets(phone)
        wait_for(lambda: not is_busy(), seconds=30)


def test_more_stalled_uploads_than_threads_stop_nobody(server):
    with ExitStack() as stalled:
        for _ in range(THREADS + 50):
            stalled.enter_context(stall_an_upload(server))
        assert Visitor(server.app).play("stay").score["stay"][0] == 1


def test_whatever_can_wait_leaves_threads_for_the_rest(services):
    slots = (services.uploads, services.downloads, services.queue)
    in_line = max(rank.longest_line for rank in Rank)
    at_a_stuck_database = AT_ONCE / STUCK_SECONDS * WAIT_SECONDS + MOST_CONNECTIONS
    assert sum(each.in_all for each in slots) + in_line + at_a_stuck_database < built_in.THREADS

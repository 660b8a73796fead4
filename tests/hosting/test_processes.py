"""The app as real server processes."""

import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException
from threading import Semaphore

import pytest

from app.hosting.bridge import THREADS
from app.web.forms.receiving import MAX_REQUEST_BYTES
from tests.people import Teacher, Visitor, totals_seen_by
from tests.processes import free_port

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="These send POSIX signals.")


def stall_an_upload(server):
    connection = socket.create_connection(("127.0.0.1", server.port))
    connection.sendall(b"POST /strategy HTTP/1.1\r\nHost: x\r\nContent-Length: 999\r\n\r\nS")
    return connection


@pytest.mark.both_databases
def test_a_kill_in_mid_lesson_loses_no_acknowledged_game(servers):
    server = servers.start()
    teacher = Teacher(server.app).create_class().show("play")
    waiting, *players = teacher.students(5)
    goats = waiting.reach_the_choice().doors("goat")
    finished = Semaphore(0)

    def play_on(student):
        with suppress(OSError, HTTPException):
            for _ in range(500):
                student.play("switch")
                finished.release()

    with ThreadPoolExecutor(len(players)) as threads:
        playing = threads.map(play_on, players)
        assert all(finished.acquire(timeout=30) for _ in range(20))
        server.process.kill()
        list(playing)

    servers.start(port=server.port)
    for student in players:
        # One more game may have been stored as the server died, before it could say so.
        stored, _ = student.open("/play").score.get("switch", (0, 0))
        assert stored - student.seen.total() in (0, 1)
    assert waiting.open("/play").doors("goat") == goats
    assert teacher.totals()["stay"] == {"games": 0, "wins": 0}
    waiting.decide("stay")
    assert teacher.totals()["stay"] == totals_seen_by(waiting)["stay"]


@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM"])
def test_it_stops_cleanly_and_has_logged_no_secret(servers, data_dir, how):
    server = servers.start()
    with stall_an_upload(server):
        teacher = Teacher(server.app).create_class(ask_names="y")
        Visitor(server.app).join(teacher.code, name="Zebedee").play("stay")
        server.process.send_signal(signal.Signals[how])
        assert server.process.wait(30) == 0
    assert f"running at http://127.0.0.1:{server.port}" in server.output
    assert not any(text in server.output for text in ("Traceback", "Zebedee", teacher.link))
    assert not list(data_dir.glob("*-wal"))


@pytest.mark.both_databases
def test_servers_that_start_together_share_one_schema_one_key_and_one_class(servers):
    apps = [server.wait_until_up().app for server in [servers.launch() for _ in range(3)]]
    teacher = Teacher(apps[0]).create_class().show("play")
    students = [Visitor(app).join(teacher.code) for app in apps]
    for student in students:
        for choice in ("stay", "switch"):
            student.on(apps[0]).reach_the_choice().on(apps[1]).decide(choice)
    assert teacher.on(apps[2]).totals().items() >= totals_seen_by(*students).items()
    assert teacher.totals()["students"] == 3


def test_gunicorn_serves_it_through_wsgi_py(servers):
    port = free_port()
    options = f"--workers 3 --bind 127.0.0.1:{port} --no-control-socket wsgi:application"
    server = servers.start((sys.executable, "-m", "gunicorn", *options.split()), port)
    assert Visitor(server.app).play(*["switch"] * 4).score["switch"][0] == 4


def test_stalled_oversized_and_chunked_uploads(servers):
    server = servers.start()
    stalled = [stall_an_upload(server) for _ in range(THREADS * 2)]
    visitor = Visitor(server.app)
    assert visitor.submit("/strategy", strategy="SW" * 100_000).json()["games"] == 200_000
    assert "10 MB" in visitor.post("/strategy", strategy="S" * (MAX_REQUEST_BYTES * 2)).text

    headers = {
        "Cookie": f"session={visitor.client.get_cookie('session', 'lan.test').value}",
        "Content-Type": "application/x-www-form-urlencoded",
    }
    with closing(server.connect()) as connection:
        chunks = iter([f"csrf_token={visitor.token}".encode(), b"&games=1&tosses=2"])
        connection.request("POST", "/coins", chunks, headers)
        assert visitor.open(connection.getresponse().getheader("Location")).json()["tosses"] == 2
    for connection in stalled:
        connection.close()
    assert "Traceback" not in server.output

"""The app as real server processes."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPException
from threading import Semaphore

import psutil
import pytest

from app.hosting import server as built_in
from app.store.database import MOST_WAITING
from tests.checker.test_terminal_verify import RUN, START, wait_for_the_child_to_end, with_a_child
from tests.people import Teacher, Visitor, totals_seen_by
from tests.processes import COMMAND, ROOT, drop_all_packets, free_port, wait_for

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="These send POSIX signals.")


def stall_an_upload(server, path="/strategy"):
    connection = socket.create_connection(("127.0.0.1", server.port))
    connection.sendall(f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Length: 999\r\n\r\nS".encode())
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


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lets a signal name a thread.")
@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM"])
def test_it_stops_whichever_thread_is_given_the_signal(servers, how):
    server = servers.start().wait_to_say("Press Ctrl-C")
    newest = max(thread.id for thread in psutil.Process(server.process.pid).threads())
    os.kill(newest, signal.Signals[how])
    assert server.process.wait(30) == 0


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
    stalled = [stall_an_upload(server) for _ in range(100)]
    visitor = Visitor(server.app)
    assert visitor.submit("/strategy", strategy="SW" * 100_000).json()["games"] == 200_000
    assert "1 MB" in visitor.post("/strategy", strategy="S" * 20_000_000).text

    headers = {
        "Cookie": f"{visitor.cookie.key}={visitor.cookie.value}",
        "Content-Type": "application/x-www-form-urlencoded",
    }
    with closing(server.connect()) as connection:
        chunks = iter([f"csrf_token={visitor.token}".encode(), b"&games=1&tosses=2"])
        connection.request("POST", "/coins", chunks, headers)
        assert visitor.open(connection.getresponse().getheader("Location")).json()["tosses"] == 2
    for connection in stalled:
        connection.close()
    assert "Traceback" not in server.output


def workers_of(server):
    family = psutil.Process(server.process.pid).children()
    return [child for child in family if "resource_tracker" not in " ".join(child.cmdline())]


def has_ended(process):
    """It is a zombie once its first thread ends, but holds its sockets until the last has."""
    try:
        gone = not process.is_running()
        return gone or (process.status(), process.num_threads()) == ("zombie", 1)
    except psutil.NoSuchProcess:
        return True


def assert_all_end(processes):
    wait_for(
        lambda: all(map(has_ended, processes)), lambda: "A worker outlived the server.", seconds=30
    )


def started_by(method):
    """macOS and Windows spawn their workers, where Linux forks them."""
    script = f"""
import multiprocessing, signal
signal.signal(signal.SIGHUP, signal.SIG_DFL)  # As in a terminal, even if pytest is under nohup.
multiprocessing.set_start_method({method!r})
import app.__main__
"""
    return sys.executable, "-c", script


@pytest.mark.parametrize("method", ["fork", "spawn"])
@pytest.mark.parametrize("how", ["SIGKILL", "SIGHUP"])
def test_ending_the_parent_leaves_nothing_holding_the_port(servers, method, how):
    server = servers.start((*started_by(method), "--workers", "3"))
    assert Visitor(server.app).play("stay").status == 200
    workers = workers_of(server)
    assert len(workers) == 3
    server.process.send_signal(signal.Signals[how])
    assert server.process.wait(30) == -signal.Signals[how]
    assert_all_end(workers)
    socket.create_server(("127.0.0.1", server.port)).close()


@pytest.mark.slow
def test_any_free_port_answers_once_announced_and_ctrl_c_is_quiet():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "--port", "0"], cwd=ROOT, process_group=0, **pipes) as process:
        try:
            port = re.fullmatch(r".* running at .*:(\d+)\n", process.stdout.readline())[1]
            socket.create_connection(("127.0.0.1", port)).close()
        finally:
            os.killpg(process.pid, signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (0, "")


def test_a_second_copy_does_not_share_the_port(servers):
    first = servers.start()
    second = servers.launch(port=first.port)
    assert second.process.wait(60) == 1
    assert second.output == (
        f"Error: Port {first.port} is already in use. Choose another with --port.\n"
    )


def test_a_worker_is_replaced_however_often_it_dies(servers):
    server = servers.start(SWITCH_OR_STAY_WORKERS="1")
    visitor = Visitor(server.app).reach_the_choice()
    for _ in range(3):
        wait_for(lambda: workers_of(server), lambda: server.output, seconds=30)
        (worker,) = workers_of(server)
        worker.kill()
        wait_for(lambda dead=worker: not dead.is_running(), seconds=30)
    server.wait_until_up()
    assert visitor.decide("stay").score["stay"][0] == 1
    assert server.stop() == 0


def test_workers_that_cannot_load_are_not_started_for_ever(servers):
    script = "from app.hosting import children; children.gc = None; import app.__main__"
    server = servers.launch((sys.executable, "-c", script), SWITCH_OR_STAY_WORKERS="1")
    assert server.process.wait(90) == 1
    assert "could not start" in server.output


def test_oversized_headers_are_refused(servers):
    with closing(servers.start().connect()) as connection:
        connection.request("GET", "/", headers={"X-Padding": "a" * built_in.HEADER_BYTES * 2})
        assert connection.getresponse().status == 431


def test_unfinished_headers_are_given_up(servers):
    script = "from app.hosting import server; server.HEADER_SECONDS = 1; import app.__main__"
    server = servers.start((sys.executable, "-c", script))
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost: x")
        assert connection.recv(1) == b""


@pytest.mark.parametrize("path", ["/strategy", "/play/pick"])
def test_more_stalled_uploads_than_threads_stop_nobody(servers, path):
    server = servers.start(SWITCH_OR_STAY_WORKERS="1")
    with ExitStack() as stalled:
        for _ in range(built_in.THREADS + 50):
            stalled.enter_context(stall_an_upload(server, path))
        assert Visitor(server.app).play("stay").score["stay"][0] == 1


def test_whatever_can_wait_leaves_threads_for_the_rest(services):
    slots = (services.uploads, services.downloads, services.queue)
    assert sum(each.in_all for each in slots) + 2 * MOST_WAITING < built_in.THREADS


def test_what_a_file_manager_leaves_does_not_stop_it(servers, tmp_path):
    for folder in ("app", "templates", "static"):
        shutil.copytree(ROOT / folder, tmp_path / "copy" / folder)
    for file in list((tmp_path / "copy").rglob("*.*")):
        for name in (".DS_Store", f"._{file.name}"):
            file.with_name(name).write_bytes(b"\0\5\26\7\xff")
        shutil.copy(file, file.with_stem(f"{file.stem} copy"))
    script = f"import sys; sys.path.insert(0, {str(tmp_path / 'copy')!r}); import app.__main__"
    server = servers.start((sys.executable, "-c", script))
    assert Visitor(server.app).open("/").speak("es").language == "es"
    assert "Warning" not in server.output


@pytest.mark.skipif(sys.platform != "linux", reason="It uses a socket filter.")
def test_a_phone_that_vanishes_in_mid_upload_gives_its_place_back(servers):
    script = """
from app.hosting import children
children.QUIET_SECONDS = children.PROBE_SECONDS = children.PROBES = 1
import app.__main__
"""
    server = servers.start((sys.executable, "-c", script), SWITCH_OR_STAY_WORKERS="1")

    def is_busy():
        """Those with no cookie share 32 places."""
        return Visitor(server.app).send("POST", "/play/pick").status_code == 503

    with ExitStack() as held:
        phones = [held.enter_context(stall_an_upload(server)) for _ in range(40)]
        wait_for(is_busy, seconds=30)
        for phone in phones:
            drop_all_packets(phone)
        wait_for(lambda: not is_busy(), seconds=30)


def test_a_cookie_that_granian_cannot_read_is_named_and_costs_no_session(servers):
    server = servers.start()
    ours = Visitor(server.app).play("stay").cookie
    with closing(server.connect()) as connection:
        cookies = f"ville=Orléans; {ours.key}={ours.value}".encode()
        connection.request("GET", "/play", headers={"Cookie": cookies})
        reply = connection.getresponse()
        assert (reply.status, reply.getheader("Set-Cookie")) == (400, None)
        assert b"a cookie with an accent" in reply.read()


@pytest.mark.slow
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_ending_the_marking_ends_the_program_that_it_was_running(tmp_path, ending):
    (program := tmp_path / "hanging.py").write_text(
        f"{START}{with_a_child(tmp_path)}time.sleep(300)"
    )
    command = [sys.executable, "-m", "app", "verify", "coins", program, "--run", RUN]
    with subprocess.Popen([*command, "--timeout", "60"], cwd=ROOT) as marking:
        wait_for(lambda: any(file.read_text() for file in tmp_path.glob("*.pid")))
        marking.send_signal(ending)
    wait_for_the_child_to_end(tmp_path)


def test_a_worker_starts_without_the_libraries_that_only_a_gradebook_needs():
    loaded = subprocess.check_output(
        [sys.executable, "-c", "import sys, app.factory; print(*sys.modules)"], cwd=ROOT, text=True
    ).split()
    assert "flask" in loaded
    assert not {"charset_normalizer", "openpyxl", "rapidfuzz"} & set(loaded)

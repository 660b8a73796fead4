"""Starting, stopping and killing real server processes."""

import os
import re
import runpy
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from threading import Semaphore

import psutil
import pytest

from tests.checker.test_terminal_verify import RUN, START, wait_for_the_child_to_end, with_a_child
from tests.people import Teacher, Visitor, totals_seen_by
from tests.processes import ROOT, free_port, stall_an_upload, sweep, wait_for

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="These send POSIX signals.")


def command_with(change=""):
    """The command after one change to its code. It compiles only the templates that it uses."""
    script = f"""
from app.hosting import children, server
children._is_template = lambda _: False
{change}
import app.__main__
"""
    return sys.executable, "-c", script


@pytest.mark.both_databases
def test_a_kill_in_mid_lesson_loses_no_acknowledged_game(servers):
    server = servers.start(command_with())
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
        assert all(finished.acquire(timeout=30) for _ in range(8))
        server.process.kill()
        list(playing)

    servers.start(command_with(), server.port)
    for student in players:
        # One more game may have been stored as the server died, before it could say so.
        stored, _ = student.open("/play").score.get("switch", (0, 0))
        assert stored - student.seen.total() in (0, 1)
    assert waiting.open("/play").doors("goat") == goats
    assert teacher.totals()["stay"] == {"games": 0, "wins": 0}
    waiting.decide("stay")
    assert teacher.totals()["stay"] == totals_seen_by(waiting)["stay"]


@pytest.mark.parametrize("how", ["SIGTERM", sweep("SIGINT")])
def test_it_stops_cleanly_and_has_logged_no_secret(servers, data_dir, how):
    server = servers.start(command_with("server.STOP_SECONDS = 1")).wait_to_say("Press Ctrl-C")
    target = server.process.pid
    if sys.platform == "linux":  # The system may give a signal to any thread. Here we can choose.
        target = max(thread.id for thread in psutil.Process(target).threads())
    with stall_an_upload(server):
        teacher = Teacher(server.app).create_class(ask_names="y")
        Visitor(server.app).join(teacher.code, name="Zebedee").play("stay")
        os.kill(target, signal.Signals[how])
        assert server.process.wait(30) == 0
    assert f"running at http://127.0.0.1:{server.port}" in server.output
    assert not any(text in server.output for text in ("Traceback", "Zebedee", teacher.link))
    assert not list(data_dir.glob("*-wal"))


@pytest.mark.sweep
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


def test_wsgi_py_gives_other_servers_the_app(prepare):
    app = prepare(runpy.run_path(str(ROOT / "wsgi.py"))["application"])
    assert Visitor(app).download("/healthz").json == {"status": "ok"}


@pytest.mark.sweep
def test_gunicorn_serves_it_through_wsgi_py(servers):
    port = free_port()
    options = f"--workers 3 --bind 127.0.0.1:{port} --no-control-socket wsgi:application"
    server = servers.start((sys.executable, "-m", "gunicorn", *options.split()), port)
    assert Visitor(server.app).play(*["switch"] * 4).score["switch"][0] == 4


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


@pytest.mark.parametrize(
    ("method", "how"),
    [
        ("spawn", "SIGHUP"),
        sweep("fork", "SIGHUP"),
        sweep("spawn", "SIGKILL"),
        sweep("fork", "SIGKILL"),
    ],
)
def test_ending_the_parent_leaves_nothing_holding_the_port(servers, method, how):
    server = servers.start((*started_by(method), "--workers", "2"))
    assert Visitor(server.app).play("stay").status == 200
    workers = workers_of(server)
    assert len(workers) == 2
    server.process.send_signal(signal.Signals[how])
    assert server.process.wait(30) == -signal.Signals[how]
    assert_all_end(workers)
    socket.create_server(("127.0.0.1", server.port)).close()


@pytest.mark.slow
def test_any_free_port_answers_once_announced_and_ctrl_c_is_quiet():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [*command_with(), "--port", "0", "--workers", "1"]
    with subprocess.Popen(command, cwd=ROOT, process_group=0, **pipes) as process:
        try:
            port = re.fullmatch(r".* running at .*:(\d+)\n", process.stdout.readline())[1]
            socket.create_connection(("127.0.0.1", port)).close()
        finally:
            os.killpg(process.pid, signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (0, "")


def test_a_worker_is_replaced_however_often_it_dies(servers):
    server = servers.start(command_with())
    visitor = Visitor(server.app).reach_the_choice()
    for _ in range(2):  # granian itself gives up at the second.
        wait_for(lambda: workers_of(server), lambda: server.output, seconds=30)
        (worker,) = workers_of(server)
        worker.kill()
        wait_for(lambda dead=worker: not dead.is_running(), seconds=30)
    server.wait_until_up()
    assert visitor.decide("stay").score["stay"][0] == 1
    assert server.stop() == 0


def test_workers_that_cannot_load_are_not_started_for_ever(servers):
    server = servers.launch(command_with("children.gc = None"))
    assert server.process.wait(90) == 1
    assert "could not start" in server.output


@pytest.mark.slow
@pytest.mark.parametrize("ending", [signal.SIGTERM, sweep(signal.SIGHUP)])
def test_ending_the_marking_ends_the_program_that_it_was_running(tmp_path, ending):
    (program := tmp_path / "hanging.py").write_text(
        f"{START}{with_a_child(tmp_path)}time.sleep(300)"
    )
    command = [sys.executable, "-m", "app", "verify", "coins", program, "--run", RUN]
    with subprocess.Popen([*command, "--timeout", "60"], cwd=ROOT) as marking:
        wait_for(lambda: any(file.read_text() for file in tmp_path.glob("*.pid")))
        marking.send_signal(ending)
    wait_for_the_child_to_end(tmp_path)


@pytest.mark.slow
def test_a_worker_starts_without_the_libraries_that_few_requests_need():
    loaded = subprocess.check_output(
        [sys.executable, "-c", "import sys, app.factory; print(*sys.modules)"], cwd=ROOT, text=True
    ).split()
    assert "flask" in loaded
    assert not {"charset_normalizer", "numpy", "openpyxl", "rapidfuzz", "xlsxwriter"} & set(loaded)

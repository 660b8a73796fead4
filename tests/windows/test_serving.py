import errno
import shutil
import socket
import struct
import subprocess
from pathlib import Path

import pytest

from app.hosting.claims import Reservation
from app.store.location import FILE_NAME
from tests.people import Teacher, totals_seen_by
from tests.processes import wait_for
from tests.windows.conftest import RUN_PY


def is_listening(port):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", port)) == 0


def run(*arguments):
    return subprocess.run([*RUN_PY, *arguments], capture_output=True, check=True).stdout


def test_a_class_is_played_killed_and_resumed(servers):
    server = servers.start(RUN_PY)
    teacher = Teacher(server.app).create_class().show("play")
    waiting, *others = teacher.students(3)
    for student in others:
        student.play("stay", "switch", "switch")
    goats = waiting.reach_the_choice().doors("goat")

    server.process.kill()
    wait_for(lambda: not is_listening(server.port), lambda: "The server outlived run.py.")
    servers.start(RUN_PY, server.port)
    assert waiting.open("/play").doors("goat") == goats
    waiting.decide("stay")
    assert teacher.totals().items() >= totals_seen_by(waiting, *others).items()


def test_fifty_reset_connections_stop_nothing(servers):
    server = servers.start(RUN_PY)
    teacher = Teacher(server.app).create_class()
    half_sent = [
        b"",
        b"GET /play HT",
        b"POST /coins HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n",
    ]
    for count in range(50):
        with socket.create_connection(("127.0.0.1", server.port)) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("HH", 1, 0))
            phone.sendall(half_sent[count % 3])
    assert teacher.students(1)[0].play("switch").score["switch"][0] == 1
    assert "Traceback" not in server.output


@pytest.mark.parametrize("is_shared", [False, True], ids=["local", "unc"])
def test_a_class_in_play_is_backed_up_and_restored(
    servers, make_app, data_dir, tmp_path, is_shared
):
    folder = (
        Path(rf"\\localhost\{data_dir.drive[0]}$", *data_dir.parts[1:]) if is_shared else data_dir
    )
    teacher = Teacher(servers.start((*RUN_PY, "--data-dir", folder)).app).create_class(title="李明")
    teacher.students(1)[0].play("stay")
    run("backup", folder / "my copy", "--data-dir", folder)
    assert teacher.code.encode() in run("teacher-link", "--data-dir", folder)

    totals = teacher.totals()
    shutil.copy(data_dir / "my copy", tmp_path / FILE_NAME)
    assert teacher.on(make_app(data_dir=tmp_path)).totals() == totals


def test_a_second_server_does_not_share_the_port(servers):
    first = servers.start(RUN_PY)
    second = servers.launch(RUN_PY, first.port)
    assert second.process.wait(120) == 1
    assert f"Port {first.port} is already in use" in second.output
    with pytest.raises(OSError, check=lambda error: error.errno == errno.EADDRINUSE):
        Reservation("0.0.0.0", first.port)

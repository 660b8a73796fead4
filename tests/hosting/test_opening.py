"""`--open`, as the launchers use it. Here it listens on loopback only."""

import os
import socket

from app.cli import serving
from portable.start import teach
from tests.people import Teacher
from tests.processes import COMMAND, free_port


def test_it_opens_the_teacher_s_page_and_says_to_leave_the_window_open(
    servers, opened_addresses, data_dir
):
    server = servers.launch((*COMMAND, "--open"))
    assert opened_addresses(1) == [f"http://127.0.0.1:{server.port}/teach"]
    assert Teacher(server.app).create_class().status == 200
    for words in ("Leave this window open", "To stop, close this window", str(data_dir)):
        assert words in server.output


def test_a_second_start_opens_the_copy_that_is_running(servers, opened_addresses):
    first = servers.start()
    second = servers.launch((*COMMAND, "--open"))
    assert second.process.wait(60) == 0
    assert f"already running at http://127.0.0.1:{first.port}" in second.output
    assert opened_addresses(1) == [f"http://127.0.0.1:{first.port}/teach"]


def test_two_starts_at_once_make_one_server(servers, opened_addresses):
    port = free_port()
    both = [servers.launch((*COMMAND, "--open"), port) for _ in range(2)]
    assert opened_addresses(2) == [f"http://127.0.0.1:{port}/teach"] * 2
    assert sorted("already running" in each.output for each in both) == [False, True]


def test_a_copy_that_was_killed_is_not_taken_for_a_running_one(servers, opened_addresses):
    first = servers.launch((*COMMAND, "--open"))
    opened_addresses(1)
    first.process.kill()
    first.process.wait()
    second = servers.launch((*COMMAND, "--open"))
    assert opened_addresses(2)[1] == f"http://127.0.0.1:{second.port}/teach"


def test_it_moves_off_a_port_that_another_program_has_and_says_so(servers, opened_addresses):
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        server = servers.launch((*COMMAND, "--open"), taken)
        (address,) = opened_addresses(1)
    server.port = int(address.removeprefix("http://127.0.0.1:").removesuffix("/teach"))
    assert f"Another program has port {taken}, so this uses {server.port}." in server.output
    assert Teacher(server.app).create_class().status == 200


def test_without_it_no_browser_opens(servers, opened_addresses):
    servers.start().wait_to_say("Press Ctrl-C").stop()
    assert opened_addresses(0) == []


def test_a_double_click_on_the_portable_program_is_for_the_whole_network(monkeypatch):
    served = []
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr(serving, "serve", lambda it, opening: served.append((it.host, opening)))
    teach()
    assert served == [("0.0.0.0", True)]

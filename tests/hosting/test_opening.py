"""`--open`, as the launchers use it. Here it listens on loopback only."""

import os
import socket

import pytest
from click.testing import CliRunner

from app.cli import main, serving
from portable.start import teach
from tests.people import Teacher
from tests.processes import COMMAND, free_port, wait_for


@pytest.fixture
def start(monkeypatch):
    """Runs the command around a server that ends at once. Gives its output, and what it opened."""

    def run(*arguments):
        opened = []
        monkeypatch.setattr("webbrowser.open", opened.append)
        monkeypatch.setattr(serving.server, "serve", lambda *_, when_ready: when_ready())
        return CliRunner(catch_exceptions=False).invoke(main, arguments).output, opened

    return run


def test_it_opens_the_teacher_s_page_and_says_to_leave_the_window_open(start, data_dir):
    port = free_port()
    said, opened = start("--open", "--port", str(port))
    assert opened == [f"http://127.0.0.1:{port}/teach"]
    for words in ("Leave this window open", "To stop, close this window", str(data_dir)):
        assert words in said


def test_without_it_no_browser_opens(start):
    said, opened = start("--port", "0")
    assert ("Press Ctrl-C" in said, opened) == (True, [])


def test_it_moves_off_a_port_that_another_program_has_and_says_so(start):
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        said, (address,) = start("--open", "--port", str(taken))
    port = int(address.removeprefix("http://127.0.0.1:").removesuffix("/teach"))
    assert port != taken
    assert f"Another program has port {taken}, so this uses {port}." in said


def test_two_starts_at_once_make_one_server_and_a_killed_one_is_forgotten(
    servers, opened_addresses, start
):
    port = free_port()
    both = [servers.launch((*COMMAND, "--open"), port) for _ in range(2)]
    assert opened_addresses(2) == [f"http://127.0.0.1:{port}/teach"] * 2
    assert sorted("already running" in each.output for each in both) == [False, True]
    assert Teacher(both[0].app).create_class().status == 200

    for each in both:
        each.process.kill()
    wait_for(lambda: "already running" not in start("--open", "--port", "0")[0], seconds=30)


def test_a_double_click_on_the_portable_program_is_for_the_whole_network(monkeypatch):
    served = []
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr(serving, "serve", lambda it, opening: served.append((it.host, opening)))
    teach()
    assert served == [("0.0.0.0", True)]

import os
import shutil
import subprocess

import psutil
import pytest

from tests.people import Teacher
from tests.processes import ROOT
from tests.windows.conftest import NO_PYTHON, PYTHON

LAUNCHER = ROOT / "Start on Windows.bat"
WITH_PYTHON = os.pathsep.join([str(PYTHON.parent), os.environ["PATH"]])


def double_click(servers, launcher=LAUNCHER, **variables):
    return servers.launch((launcher, "--host", "127.0.0.1"), stdin=subprocess.PIPE, **variables)


def assert_waits_to_be_read(window, words):
    window.wait_to_say(words)
    with pytest.raises(subprocess.TimeoutExpired):
        window.process.wait(3)
    window.process.communicate(b"\r\n", timeout=60)
    assert window.process.returncode == 1


def test_it_starts_the_app_and_opens_the_teacher_s_page(servers, opened_addresses):
    window = double_click(servers, PATH=WITH_PYTHON)
    try:
        assert opened_addresses(1) == [f"http://127.0.0.1:{window.port}/teach"]
        assert Teacher(window.app).create_class().status == 200
        assert "Leave this window open" in window.output
    finally:
        for child in psutil.Process(window.process.pid).children():
            child.kill()


def test_without_python_it_says_what_to_do(servers):
    assert_waits_to_be_read(double_click(servers, PATH=NO_PYTHON), "needs Python 3.11 or newer")


def test_from_inside_the_zip_it_says_to_unzip(servers, tmp_path):
    assert_waits_to_be_read(double_click(servers, shutil.copy(LAUNCHER, tmp_path)), "Extract All")


def test_an_error_stays_on_screen(servers):
    window = double_click(servers, PATH=WITH_PYTHON, SWITCH_OR_STAY_WORKERS="0")
    assert_waits_to_be_read(window, "workers must be from 1 to 1")


def test_an_arm_python_is_not_used(servers, tmp_path):
    pretend = "import sysconfig; sysconfig.get_platform = lambda: 'win-arm64'"
    (tmp_path / "sitecustomize.py").write_text(pretend)
    window = double_click(servers, PATH=WITH_PYTHON, PYTHONPATH=str(tmp_path))
    assert_waits_to_be_read(window, "even on an ARM computer")
    assert "Setting up" not in window.output

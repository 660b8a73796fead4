"""Safari's engine, in its Linux build. It is a recent one, so moves are made in place."""

import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pytest
from selenium.common.exceptions import ElementClickInterceptedException, WebDriverException
from selenium.webdriver import Remote, WebKitGTKOptions
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.common.utils import is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.layout import STAGE_FAULTS
from tests.people import Teacher
from tests.processes import free_port

pytestmark = pytest.mark.sweep

PAUSE_SECONDS = 0.7  # By then a new page or question takes presses, and none is an echo.


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("Install WebKitWebDriver (webkit2gtk-driver) and Xvfb to test in WebKit.")
    with ExitStack() as stack:
        # Xvfb finds a free display, and prints its number when it is ready.
        xvfb = ("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24")
        screen = stack.enter_context(running(*xvfb, stdout=subprocess.PIPE, text=True))
        environment = {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "HOME": str(tmp_path_factory.mktemp("webkit")),
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "NO_AT_BRIDGE": "1",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        port = free_port()
        command = ("WebKitWebDriver", "--host=127.0.0.1", f"--port={port}")
        stack.enter_context(running(*command, env=environment))
        WebDriverWait(port, 20, 0.05).until(lambda port: is_connectable(port, "127.0.0.1"))
        # Remote never runs Selenium Manager, which downloads drivers and sends statistics.
        direct = Proxy({"proxyType": ProxyType.DIRECT})
        config = ClientConfig(f"http://127.0.0.1:{port}", proxy=direct, timeout=60)
        connection = RemoteConnection(client_config=config)
        driver = stack.enter_context(Remote(connection, options=WebKitGTKOptions()))
        driver.set_window_size(500, 900)
        yield driver


class Student:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def open(self, path):
        self.driver.get(self.site + path)

    def find(self, selector, containing=""):
        """Waits for it, through any change of page."""

        def look(driver):
            element = driver.find_element("css selector", selector)
            is_loaded = driver.execute_script("return document.readyState") == "complete"
            return is_loaded and containing in element.text and element

        wait = WebDriverWait(self.driver, 20, 0.05, ignored_exceptions=[WebDriverException])
        return wait.until(look, f"No {selector} with {containing!r}.")

    def click(self, selector):
        element = self.find(selector)
        time.sleep(PAUSE_SECONDS)
        # On a busy machine, a new page's guard against stray taps lifts later.
        wait = WebDriverWait(element, 5, 0.1, [ElementClickInterceptedException])
        wait.until(lambda it: it.click() or True, f"{selector} stayed covered.")

    def submit(self, **typed):
        for name, text in typed.items():
            self.find(f"#{name}").send_keys(text)
        self.click("form.card .primary")

    def play(self, choice):
        """Returns the wins, of that one game."""
        for target in ('[data-phase=pick] .door[value="1"]', "#continue", f".door:has(.{choice})"):
            self.find(target)
            assert self.driver.execute_script(f"return ({STAGE_FAULTS})()") == []
            self.click(target)
        self.find("[data-phase=over]")
        return {"you win!": 1, "you got the goat!": 0}[self.find("#prompt").text]


@pytest.fixture
def server(servers):
    """The built-in server, in place of the thread that serves Chromium."""
    return servers.start()


@pytest.fixture
def student(webkit, server):
    yield Student(webkit, f"http://127.0.0.1:{server.port}")
    webkit.delete_all_cookies()
    webkit.get("about:blank")


def test_a_stay_and_a_switch_are_played_in_place(student):
    student.open("/play")
    page = student.find("main")
    for choice in ("stay", "switch"):
        wins = student.play(choice)
        assert f"won {wins} of 1" in student.find(f".bar.{choice}").text
        student.click("#continue")
    assert student.find("main") == page


def test_both_forms(student):
    student.open("/strategy")
    student.submit(strategy="SWSSWWW")
    assert student.find("h1", "of 7 games")
    student.open("/coins")
    student.submit(games="5", tosses="10")
    assert student.find("h1", "of 5 games")


def test_a_student_follows_a_lesson(student, server):
    teacher = Teacher(server.app).create_class(steps=["predict", "play", "reveal", "strategy"])
    student.open("/join")
    student.submit(code=teacher.code.lower())
    student.find(".class-bar.guided")

    teacher.show("predict")
    student.click("#guess-switch")
    student.find("#guess p.switch")
    assert "Switch 1 of 1" in teacher.projector("split").text

    teacher.show("play")
    wins = student.play("switch")
    assert f"Switching won {wins} of 1" in teacher.projector("totals").text
    student.find("#step", f"won {wins} of 1")

    teacher.show("strategy")
    student.submit(strategy="SWSSWWW")
    student.find("h1", "of 7 games")
    assert teacher.projector().read("tbody code") == "SWSSWWW"

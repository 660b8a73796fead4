import os
import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.processes import Servers

FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    # Browsers trust localhost specially. Students have a plain name and plain HTTP.
    *("--no-proxy-server", "--host-resolver-rules=MAP lan.test 127.0.0.1"),
]
PHONE, LAPTOP = (360, 640), (1280, 720)
ECHO_MS = 520  # After this long, a press in the same place is a new one.
NO_HOLD = """
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":root { --hold: 0s }");
    document.adoptedStyleSheets = [sheet];
"""

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    wanted = os.environ.get("TEST_CHROMIUM", "chromium-headless-shell")  # It is a quarter quicker.
    names = (wanted, "chromium", "chromium-browser", "google-chrome")
    if not (chromium := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("Install Chromium, or set TEST_CHROMIUM, to run the browser tests.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    """Shared, since a test has its own cookies and classes. One that needs more overrides it."""
    with closing(Servers(tmp_path_factory.mktemp("data"), None)) as servers:
        yield servers.start()


@pytest.fixture
def device(browser, server):
    """Opens a page with its own cookies. A script error or a blocked resource fails the test.

    To save time, a new page or question takes presses at once, unless the device ``holds``.
    """
    contexts, problems = [], []
    site = f"http://lan.test:{server.port}"

    def open_device(size=LAPTOP, *, holds=False, **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        context = browser.new_context(base_url=site, viewport=viewport, **options)
        if not holds:
            context.add_init_script(NO_HOLD)
        context.on("weberror", lambda error: problems.append(error.error))
        context.on("console", lambda line: "Policy" in line.text and problems.append(line.text))
        context.on("request", lambda sent: sent.url.startswith(site) or problems.append(sent.url))
        contexts.append(context)
        return context.new_page()

    yield open_device
    for context in contexts:
        context.close()
    assert not problems

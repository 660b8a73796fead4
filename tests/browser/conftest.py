import os
import shutil
from dataclasses import replace
from functools import partial
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug import Response
from werkzeug.serving import make_server

from tests.browser.actions import LAPTOP, take_session
from tests.lms.people import PASSWORD
from tests.lms.stand_in import TOOL_HOST, QuietHandler, over_https
from tests.people import Teacher

FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    # Without RenderDocument, a page loads a quarter quicker. This list replaces Playwright's.
    "--disable-features=RenderDocument,PaintHolding,HttpsUpgrades,Translate,MediaRouter",
    "--disable-smooth-scrolling",
    # Browsers trust localhost specially. Students have a plain name and plain HTTP.
    *("--no-proxy-server", "--host-resolver-rules=MAP *.test 127.0.0.1"),
]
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


class Site:
    """A WSGI app that passes requests on to the real one, and notes its failures."""

    def __init__(self, app):
        self.app, self.address, self.problems = app, None, []
        self.prepared = {}  # A response for each of these paths, to be sent once.

    def __call__(self, environ, start_response):
        answer = self.prepared.pop(environ["PATH_INFO"], self.app)
        try:
            # Werkzeug's server would leave a file open if the browser hung up on it.
            response = Response.from_app(answer, environ, buffered=True)
        except Exception as error:
            self.problems.append(error)
            raise
        return response(environ, start_response)


@pytest.fixture
def site(app):
    """Serves the test's own app from a thread, so that a `Visitor` can set things up in it."""
    served = Site(app)
    server = make_server("127.0.0.1", 0, served, threaded=True, request_handler=QuietHandler)
    server.daemon_threads = False  # So that closing waits for requests in progress.
    served.address = f"http://lan.test:{server.port}"
    thread = Thread(target=server.serve_forever, args=[0.02])
    thread.start()
    yield served
    server.shutdown()
    thread.join()
    assert not served.problems


@pytest.fixture
def device(browser, site):
    """Opens a page with its own cookies. A script error or a blocked resource fails the test.

    With ``of``, it takes over that `Visitor`'s session and opens the page that they are on.
    To save time, a new page or question takes presses at once, unless the device ``holds``,
    and nothing is animated, unless it has ``motion``.
    """
    contexts, note = [], site.problems.append

    def open_device(size=LAPTOP, *, of=None, holds=False, motion=False, **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        options["reduced_motion"] = "no-preference" if motion else "reduce"
        context = browser.new_context(base_url=site.address, viewport=viewport, **options)
        contexts.append(context)
        if not holds:
            context.add_init_script(NO_HOLD)
        context.on("weberror", lambda error: note(error.error))
        # The content security policy also blocks, and so reports, anything from another site.
        context.on("console", lambda line: "Policy" in line.text and note(line.text))
        page = context.new_page()
        if of:
            take_session(page, of)
            page.goto(of.path)
        return page

    yield open_device
    for context in contexts:
        context.close()


@pytest.fixture
def new_class(app, site):
    """Makes a class with the steps that a string names, and returns its `Teacher`."""

    def create(steps, **typed):
        return Teacher(app, site.address).create_class(steps=steps.split(), **typed)

    return create


@pytest.fixture
def tool(site, services):
    """The address of the same app as a school's server has it, over HTTPS."""
    services.settings = replace(services.settings, teacher_password=PASSWORD, trust_network=False)
    with over_https(site) as port:
        yield f"https://{TOOL_HOST}:{port}"
        services.sender.stop()


@pytest.fixture
def secure_device(tool, lms, device):
    """Its arguments' order closes the browsers before the servers that they are connected to."""
    return partial(device, ignore_https_errors=True)

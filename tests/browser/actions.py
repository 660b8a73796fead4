"""What teachers and students do in a real browser, and on which screens."""

from contextlib import contextmanager

import pytest

from app.translations.languages import languages

SMALL_PHONE, PHONE, LAPTOP = (320, 640), (360, 640), (1280, 720)
DOOR, SUBMIT = '.door[value="1"]', "form.card .primary"


def sweep(*values, **options):
    return pytest.param(*values, marks=pytest.mark.sweep, **options)


each_language = pytest.mark.parametrize(
    "code", [code if code == "en" else sweep(code) for code in languages()]
)


def take_session(page, visitor):
    cookie = {"name": visitor.cookie.key, "value": visitor.cookie.value}
    page.context.add_cookies([cookie | {"domain": "lan.test", "path": "/"}])


def skip_time(page, seconds=1):
    """Move the page's time on, as if its user had paused. Its timers are left alone."""
    page.wait_for_selector("body:not([data-moving])", state="attached")
    page.evaluate("ms => { const now = Date.now; Date.now = () => now() + ms }", seconds * 1000)


def poll_now(*pages):
    """Save waiting for the next poll. A page asks at once when it gets the focus."""
    for page in pages:
        page.evaluate("dispatchEvent(new Event('focus'))")


def load(page, selector=None, *, key=None):
    """Click on something, or press a key, and wait for the page that this loads."""
    page.wait_for_load_state()
    with page.expect_navigation():
        page.keyboard.press(key) if key else page.click(selector)


def fill_in(page, *forms):
    """Type into each form in turn, and send it."""
    for typed in forms:
        for name, text in typed.items():
            page.fill(f"#{name}", str(text))
        load(page, SUBMIT)


def vote(phone, question, answer):
    phone.click(f"#{question}-{answer}")
    phone.wait_for_selector(f"#{question} p.{answer}")


def reach_the_choice(page):
    page.click(f'[data-phase="pick"] {DOOR}')
    page.click("#continue")
    page.wait_for_selector('[data-phase="decide"]')


def decide(page, choice):
    """Returns the number of wins: 1 or 0."""
    page.click(f".door:has(.{choice})")
    page.wait_for_selector(".door.gold")
    return {"you win!": 1, "you got the goat!": 0}[page.inner_text("#prompt")]


def next_slide(projector):
    """As a presentation clicker does."""
    projector.wait_for_load_state()
    slide = projector.get_attribute("#next", "value")
    projector.keyboard.press("PageDown")
    projector.wait_for_selector(f'#next[value="{slide}"]', state="detached")


def paste(box, text):
    event = """(box, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        const options = {clipboardData, bubbles: true, cancelable: true};
        box.dispatchEvent(new ClipboardEvent("paste", options));
    }"""
    box.evaluate(event, text)


@contextmanager
def delaying(page, address):
    """Hold the next request for this address until the block ends.

    Playwright's ``times=1`` would stop intercepting just as the reply redirects, which can hang it.
    """
    held = []
    page.route(address, lambda route: route.continue_() if held else held.append(route))
    yield
    for _ in range(2000):
        if held:
            break
        page.wait_for_timeout(10)
    held[0].continue_()


def unfold(page):
    page.locator("main details").evaluate_all("all => all.forEach(fold => fold.open = true)")

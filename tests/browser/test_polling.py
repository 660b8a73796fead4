"""Live pages, while the server is in trouble."""

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import decide, join, reach_the_choice, start_class
from tests.browser.conftest import PHONE


@pytest.fixture
def server(browser, servers):
    """Its own, to kill."""
    return servers.start()


def test_a_lost_connection_is_said_and_mends_itself(device, server, servers):
    projector = start_class(device())
    phone = join(device(PHONE), projector.inner_text(".class-code"))
    projector.click("#step-2")
    reach_the_choice(phone)

    server.process.kill()
    server.process.wait()
    expect(projector.locator("#offline")).to_contain_text("Connection lost")
    phone.click(".door:has(.stay)")
    expect(phone.locator("#offline")).to_contain_text("Cannot reach the server")

    servers.start(port=server.port)
    decide(phone, "stay")
    expect(projector.locator("#slide")).to_contain_text("1 staying")
    expect(projector.locator("#offline")).to_be_empty()


# Each reply is a status and how long it takes. With no status, the request fails.
POLL = """async (replies) => {
    const { poll } = await import(new URL("server.js", document.querySelector("script").src));
    let answeredAt = Date.now();
    window.waits = [];
    window.fetch = async () => {
        waits.push((Date.now() - answeredAt) / 1000);
        const [status, seconds] = replies[waits.length - 1] ?? [200, 0];
        await new Promise((done) => setTimeout(done, seconds * 1000));
        answeredAt = Date.now();
        if (!status) throw new TypeError();
        return { ok: status === 200, text: async () => "" };
    };
    poll({ address: "", interval: () => 5000, offline: "follow", onReply() {} });
}"""


def test_a_poll_backs_off_while_replies_are_slow_or_fail(device):
    page = device()
    page.clock.install(time="2030-01-01T09:00Z")
    page.goto("/")
    page.clock.pause_at("2030-01-01T10:00Z")
    page.evaluate(POLL, [(200, 0), (200, 2), (503, 0), (0, 0), (0, 0), (200, 0)])
    page.clock.run_for(115_000)
    assert page.evaluate("waits") == [5, 5, 10, 20, 30, 30, 5, 5]

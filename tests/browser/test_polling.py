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

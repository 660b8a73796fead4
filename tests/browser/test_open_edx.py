"""From registration to returned marks, against a platform that this project did not write."""

import os
from functools import partial
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from app.lms.calls import call_for_json
from app.store import outbox
from tests.browser.actions import PHONE
from tests.browser.test_lms import hand_in, in_a_new_tab, log_in
from tests.lms.stand_in import authority
from tests.processes import ROOT, free_port, wait_for


@pytest.fixture
def open_edx(servers, trusted_authority, tmp_path):
    port, pem = free_port(), tmp_path / "lms.pem"
    authority().issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    script = (ROOT / "tests/lms/open_edx.py", str(port), pem, tmp_path / "open-edx.sqlite3")
    server = servers.launch((os.environ["TEST_OPEN_EDX_PYTHON"], "-P", *script), port)
    wait_for(lambda: "Serving" in server.output or server.process.poll(), lambda: server.output)
    yield f"https://127.0.0.1:{port}"
    print(server.output)  # pytest shows it if the test has failed.


def register(page, tool, open_edx):
    log_in(page, tool).click("#by-hand")
    names = ("login", "launch", "deep-linking", "keys")
    ours = {name: page.input_value(f"#our-{name}") for name in names}
    theirs = call_for_json(f"{open_edx}/studio?{urlencode(ours)}")
    for field, name in {
        **{"issuer": "issuer", "client_id": "client_id", "deployments": "deployment_id"},
        **{"login_url": "oidc_callback", "keys_url": "keyset_url", "token_url": "token_url"},
    }.items():
        page.fill(f"#{field}", theirs[name])
    page.click("main .primary")
    expect(page.locator("#platforms")).to_contain_text(theirs["client_id"])


def test_a_course_with_a_deep_linked_lesson_and_a_check(secure_device, tool, open_edx, db):
    def opens(component, user, role="student", size=PHONE):
        page = secure_device(size)
        page.goto(f"{open_edx}/course/{component}/{user}/{role}")
        return in_a_new_tab(page)

    def wait_for_grades(**wanted):
        grades = partial(call_for_json, f"{open_edx}/grades")
        wait_for(lambda: grades() == wanted, lambda: (grades(), outbox.groups(db, 1)), seconds=20)

    register(secure_device(), tool, open_edx)

    studio = secure_device()
    studio.goto(f"{open_edx}/course/first/teacher/instructor?choose")
    frame = studio.frame_locator("iframe")
    frame.locator("[name=explanations][value=yes]").check()
    for box in frame.locator("[name=steps]").all():
        box.set_checked(box.get_attribute("value") == "play")
    frame.locator("#choose").click()
    expect(frame.locator("body")).to_contain_text("saved")

    hand_in(opens("first", "ana"))
    hand_in(opens("first", "bo", role="Community TA"), wrong=1)
    teacher = opens("first", "teacher", "instructor", size=(1366, 657))
    teacher.click("#unmarked a")
    teacher.click("#points-2")
    expect(teacher.locator("#marked strong")).to_have_text("1")
    wait_for_grades(first={"ana": 1})
    teacher.keyboard.press("1")
    wait_for_grades(first={"ana": 1, "bo": 0.6})

    expect(opens("second", "ana").locator("#refusal")).to_contain_text("not set this activity up")
    colleague = opens("second", "colleague", "staff", size=(1366, 657))
    colleague.click("#a-check")
    expect(colleague.locator("[name=covers][value=doors]")).to_be_checked()
    colleague.check("[name=explanations][value=no]")
    colleague.click("#choose")
    expect(colleague.locator(".lesson-list li")).to_have_count(2)
    hand_in(opens("second", "ana"), wrong=3)
    wait_for_grades(first={"ana": 1, "bo": 0.6}, second={"ana": 0})
    colleague.reload()
    expect(colleague.locator("#delivered")).to_have_text("Sent: 1 · Waiting: 0 · Refused: 0")

"""What ties a launch to one browser, and what is loosened for an LMS and for nothing else."""

import logging
import secrets
from itertools import product
from urllib.parse import urlencode, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.web.auth import launched
from tests.lms.people import BASE, IN_A_FRAME, PASSWORD, custom
from tests.lms.stand_in import CLAIM, CLIENT, INSTRUCTOR, ISSUER
from tests.web.test_any_input import ODD

LOOSENED = {"launch.log_in", "launch.receive", "choose.index", "register.index"}


def begun(browser, user="ana", **where):
    return browser.signed(browser.log_in(), browser.lms.claims(user, custom=custom(), **where))


def test_a_launch_works_only_in_the_browser_that_began_it(person):
    own, other = person(), person()
    form = begun(own)
    assert other.arrive(form).cause == "NO_COOKIE"
    assert other.arrive(form | {"state": other.log_in()["state"]}).cause == "USED"
    assert other.arrive(form, IN_A_FRAME).cause == "NO_COOKIE_IN_FRAME"
    assert own.arrive(form).path == "/lesson"


def test_a_launch_cannot_be_sent_again_even_with_its_cookie(person):
    browser = person()
    form, cookies = begun(browser), dict(browser.client._cookies)
    assert browser.arrive(form).path == "/lesson"
    browser.client._cookies = cookies
    assert browser.arrive(form).cause == "USED"


def test_a_login_runs_out(person, monkeypatch):
    browser = person()
    form = begun(browser)
    monkeypatch.setattr(launched, "time", lambda now=launched.time: now() + 601)
    assert browser.arrive(form).cause == "NO_COOKIE"


def test_two_launches_can_be_under_way(person):
    browser = person()
    first, second = begun(browser), begun(browser, link="second")
    assert [browser.arrive(it).path for it in (second, first)] == ["/lesson"] * 2


def test_the_address_that_ends_a_launch_works_once_and_only_there(person):
    own = person()
    onward = own.send("POST", "/lti/launch", data=begun(own, role=INSTRUCTOR)).location
    assert person().open(onward).cause == "OVER"
    assert own.open(onward).has("#lesson")
    assert own.open(onward).cause == "OVER"


def test_another_site_cannot_guess_its_way_into_the_form(person):
    teacher = person().teach(custom={})
    assert teacher.post(f"/lti/choose/{secrets.token_hex(16)}", topic="luck").cause == "OVER"


@pytest.mark.parametrize("headers", [IN_A_FRAME, {}], ids=["framed", "unknown"])
def test_a_frame_gets_one_button_and_the_lms_is_not_asked_until_it_is_pressed(person, lms, headers):
    browser = person().open(f"/lti/login?iss={ISSUER}&lti_message_hint=7", headers=headers)
    (button,) = browser.page.select("main a, main button, header a")
    assert (button["target"], browser.response.headers.get("Set-Cookie")) == ("_blank", None)
    onward = browser.send("GET", button["href"]).location
    assert onward.startswith(lms.platform.login_url)
    assert "lti_message_hint=7" in onward


def test_only_deep_linking_carries_on_in_a_frame(person, lms):
    browser, claims = person(), lms.claims("teacher", INSTRUCTOR)
    for changes, page in ((lms.deep_linking, "#choose"), ({}, "[data-cause=FRAMED]")):
        login = browser.log_in(IN_A_FRAME, target_link_uri=f"{BASE}/lti/launch?to=choose")
        assert browser.arrive(browser.signed(login, claims | changes), IN_A_FRAME).has(page)


def test_nothing_is_loosened_for_any_other_route(hosted, person):
    browser, framed, unchecked = person(), set(), set()
    for rule in hosted.url_map.iter_rules():
        _, path = rule.build(dict.fromkeys(rule.arguments, "1"))
        reply = browser.send("POST" if "POST" in rule.methods else "GET", path)
        policy = reply.headers["Content-Security-Policy"]
        if "https:" in policy or "X-Frame-Options" not in reply.headers:
            framed.add(rule.endpoint)
        if "POST" in rule.methods and "That page had expired" not in reply.text:
            unchecked.add(rule.endpoint)
        for cookie in reply.headers.getlist("Set-Cookie"):
            assert "SameSite=Lax" in cookie
            assert rule.endpoint not in LOOSENED
    assert framed == LOOSENED
    assert unchecked == {"launch.log_in", "launch.receive", "choose.index"}


def test_a_launch_leaves_only_the_session_and_keeps_what_was_in_it(person):
    browser = person().play("stay")
    assert len(browser.launch("ana").client._cookies) == 1
    assert browser.post("/lesson/leave").open("/play").score["stay"][0] == 1


def test_what_an_lms_sends_in_place_of_a_launch_is_explained(person):
    assert "login_required" in person().arrive({"error": "login_required"}).read("#cause")
    assert "not 1.1" in person().arrive({"oauth_version": "1.0"}).read("#cause")
    assert person().arrive({"id_token": "x", "state": "é;\0"}).cause == "NO_COOKIE"
    assert person().launch("ana", custom=custom(note=secrets.token_hex(4000))).cause == "TOO_LARGE"


def test_what_an_lms_says_stays_text(person):
    hostile = {"name": "<b id=x>", CLAIM + "context": {"id": "1", "title": "<b id=x>"}}
    assert not person().launch("ana", hostile).has("#x")
    assert not person().launch("ana", {CLAIM + "deployment_id": "<b id=x>"}).has("#x")


def test_no_token_reaches_a_log_or_one_of_our_addresses(person, caplog):
    caplog.set_level(logging.DEBUG)
    browser = person()
    form = begun(browser)
    person().arrive(form)
    onward = browser.send("POST", "/lti/launch", data=form).location
    assert urlsplit(onward)[2:4] == (f"/lti/enter/{form['state']}", "")
    person().open("/lti/register/secret-permit?openid_configuration=x&registration_token=secret")
    assert "NO_COOKIE" in caplog.text
    assert "NO_PERMIT" in caplog.text
    assert not any(it in caplog.text for it in (*form["id_token"].split("."), "secret"))


@pytest.mark.slow
@pytest.mark.both_databases
def test_no_input_to_these_routes_gives_a_500(hosted, person, lms):
    user = person().submit("/lti", password=PASSWORD)
    names = [*lms.platform._fields, "iss", "login_hint", "state", "id_token", "tab", "error"]
    names += ["topic", "length", "steps", "covers", "ticked", "pace", "due", "due_offset"]
    names += ["language", "explanations", "openid_configuration", "target_link_uri"]
    usual = {"iss": ISSUER, **lms.platform._asdict(), "client_id": CLIENT, "other_origins": ""}
    rules = [it for it in hosted.url_map.iter_rules() if it.rule.startswith("/lti")]

    @settings(max_examples=12)
    @given(st.dictionaries(st.sampled_from(names), ODD, max_size=8), ODD)
    def check(odd, name):
        state = user.teach(custom={}, link=secrets.token_hex()).path.rpartition("/")[2]
        for rule, known in product(rules, [(state, lms.platform.id), (f"{name}x",) * 2]):
            _, path = rule.build({it: known[it == "name"] for it in rule.arguments})
            assert user.open(f"{path}?{urlencode(usual | odd)}").status < 500, rule
            assert user.post(path, **usual | odd).status < 500, rule

    check()

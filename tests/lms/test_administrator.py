from dataclasses import replace

import pytest

from app.store import platforms
from app.web.auth import launched
from tests.lms.people import BASE, PASSWORD, Launcher
from tests.lms.stand_in import CLAIM, CLIENT, ISSUER, TOOL
from tests.people import Visitor


@pytest.fixture
def administrator(hosted):
    return Visitor(hosted, BASE).submit("/lti", password=PASSWORD)


def paste(hosted, lms, address):
    """An LMS's frame has none of the administrator's cookies."""
    return Launcher(hosted, lms).paste(address)


def registration_address(administrator):
    return administrator.open("/lti").page.find(id="registration")["value"]


def by_hand(lms, **changes):
    typed = lms.platform._asdict() | {"audience": "", "deployments": "1", "other_origins": ""}
    return typed | changes


@pytest.mark.parametrize(
    "base", ["http://maths.test", "https://localhost", "https://10.0.0.2", "https://laptop.local"]
)
def test_nothing_opens_without_https_and_a_public_address(hosted, base):
    rules = [it for it in hosted.url_map.iter_rules() if it.rule.startswith("/lti")]
    visitor = Visitor(hosted, base)
    for rule in rules:
        _, path = rule.build(dict.fromkeys(rule.arguments, "1"))
        visitor.post(path) if "POST" in rule.methods else visitor.open(path)
        assert (visitor.status, "docs/lms.md" in visitor.text) == (404, True), rule
    assert len(rules) == 9


def test_a_server_with_no_password_cannot_be_registered(hosted, services):
    services.settings = replace(services.settings, teacher_password=None)
    assert "a teacher password" in Visitor(hosted, BASE).open("/lti").text


def test_every_page_asks_for_the_password_first(hosted, person, lms, db):
    stranger, own = person(), f"/lti/platform/{lms.platform.id}"
    for path in ("/lti", "/lti/add", own):
        assert stranger.open(path).status == 403
        stranger.post(path, remove="yes", password="wrong", **by_hand(lms, client_id="other"))
        assert (stranger.status, "/lti/register" in stranger.response.text) == (403, False)
    assert platforms.everything(db) == [lms.platform]


def test_pasting_one_address_registers_an_lms_once(hosted, lms, administrator, db):
    address = registration_address(administrator)
    assert Launcher(hosted, lms).open(address).cause == "NOT_PASTED"
    assert paste(hosted, lms, address).has("#close")
    assert lms.registered["initiate_login_uri"] == f"{BASE}/lti/login"
    assert lms.registered["jwks_uri"] == f"{BASE}/lti/jwks"
    assert lms.registered[TOOL]["target_link_uri"] == f"{BASE}/lti/launch"
    assert CLIENT in administrator.open("/lti").read("#platforms")
    assert Launcher(hosted, lms).launch("ana").path == "/lesson"
    assert paste(hosted, lms, address).cause == "NO_PERMIT"
    assert lms.calls["/configuration"] == 1


def test_no_other_address_makes_the_server_call_out(
    hosted, lms, administrator, services, monkeypatch
):
    address = registration_address(administrator)
    assert paste(hosted, lms, address[:-5] + "x" * 5).cause == "NO_PERMIT"
    with monkeypatch.context() as later:
        later.setattr(launched, "time", lambda now=launched.time: now() + 25 * 3600)
        assert paste(hosted, lms, address).cause == "NO_PERMIT"
    services.settings = replace(services.settings, teacher_password="another")
    assert paste(hosted, lms, address).cause == "NO_PERMIT"
    assert not lms.calls


def test_a_second_registration_cannot_take_over_the_first(hosted, lms, administrator, db):
    platforms.add(db, first := lms.platform._replace(keys_url=f"{ISSUER}/keys"))
    assert paste(hosted, lms, registration_address(administrator)).cause == "REGISTERED"
    assert "already registered" in administrator.submit("/lti/add", **by_hand(lms)).text
    assert platforms.everything(db) == [first]


def test_the_form_takes_what_is_pasted_and_is_safe_to_send_twice(lms, administrator, db):
    pasted = by_hand(lms, issuer=f" {ISSUER}\u200b\n", deployments="1, 2\r\n\r\n2")
    for _ in range(2):
        administrator.submit("/lti/add", **pasted | {"other_origins": "HTTPS://Lms.test/courses/"})
        assert administrator.read("#how-read") == "The LMS is registered."
    lists = {"deployments": ["1", "2"], "other_origins": ["https://lms.test"]}
    assert platforms.everything(db) == [lms.platform._replace(**lists)]


@pytest.mark.parametrize("name", ["login_url", "keys_url", "token_url", "other_origins"])
def test_the_form_refuses_plain_http_and_keeps_what_was_typed(lms, administrator, db, name):
    administrator.submit("/lti/add", **by_hand(lms, **{name: "http://lms.test/a"}))
    assert administrator.read(f"#{name}-error") == "http://lms.test/a is not an HTTPS address."
    assert administrator.page.find(id="client_id")["value"] == CLIENT
    assert not platforms.everything(db)


def test_a_refused_deployment_is_named_and_can_be_added(person, lms, administrator):
    other = {CLAIM + "deployment_id": "7:a"}
    refusal = person().launch("ana", other).read("#cause")
    assert "7:a" in refusal
    assert f"{BASE}/lti" in refusal
    administrator.submit(f"/lti/platform/{lms.platform.id}", deployments="1\n7:a")
    assert person().launch("ana", other).path == "/lesson"


def test_a_removed_lms_opens_nothing_and_finds_its_classes_if_it_comes_back(
    person, lms, administrator
):
    name, late = person().launch("ana").nickname, person()
    form = late.signed(late.log_in(), lms.claims("bo"))
    assert (
        not administrator.open(f"/lti/platform/{lms.platform.id}")
        .press("#remove")
        .has("#platforms")
    )
    assert late.arrive(form).status == 403
    assert late.open(f"/lti/login?iss={ISSUER}").cause == "UNKNOWN_PLATFORM"
    administrator.submit("/lti/add", **by_hand(lms))
    assert person().launch("ana").nickname == name

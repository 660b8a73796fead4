"""Each check of a launch's token, with a token that fails that check alone."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from time import sleep, time
from urllib.parse import parse_qsl, urlsplit

import jwt
import pytest
from hypothesis import given
from hypothesis import strategies as st
from werkzeug import Response

from app.lms import launches, tokens
from app.lms.refusals import Cause, LmsError
from app.lms.tokens import OwnKey, PlatformKeys
from app.store import platforms
from app.store.database import Database
from tests.lms.stand_in import CLAIM, CLIENT, DEEP_LINKING, INSTRUCTOR, ISSUER, ROLE, key
from tests.lms.test_calls import refusal


@pytest.fixture
def check(lms, db):
    """Logs in, and checks a token that has these claims changed."""
    platforms.add(db, lms.platform)
    keys = PlatformKeys()

    def checked(changes=(), sign=lms.sign):
        login, _ = launches.log_in(db, {"iss": ISSUER}, "state", "back")
        claims = lms.claims("ana") | {"nonce": login.nonce} | dict(changes)
        return launches.check(db, keys, login, sign(claims))

    return checked


def test_a_good_launch_says_who_and_where(check):
    launch = check({"name": " Ana\n Ruiz\0 "})
    assert (launch.user_id, launch.name, launch.course_title) == ("ana", "Ana Ruiz", "Maths")
    assert check({"name": None, "given_name": "Ana", "family_name": "Ruiz"}).name == "Ana Ruiz"
    assert check({"name": None}).name == ""
    assert check({"aud": [CLIENT, "another"], "azp": CLIENT, "iat": time() + 30}).is_learner


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"iss": ISSUER + "0"}, Cause.ISSUER),
        ({"iss": ISSUER[:-1]}, Cause.ISSUER),
        ({"aud": "another"}, Cause.AUDIENCE),
        ({"aud": "another", "azp": CLIENT}, Cause.AUDIENCE),
        ({"aud": [CLIENT, "another"]}, Cause.AUDIENCE),
        ({"azp": "another"}, Cause.AUDIENCE),
        ({"exp": 1}, Cause.EXPIRED),
        ({"iat": 2**33}, Cause.EXPIRED),
        ({"exp": None}, Cause.CLAIM),
        ({"nonce": "of another login"}, Cause.USED),
        ({"nonce": None}, Cause.USED),
        ({CLAIM + "deployment_id": "2"}, Cause.DEPLOYMENT),
        ({CLAIM + "message_type": "LtiSubmissionReviewRequest"}, Cause.MESSAGE_TYPE),
        ({CLAIM + "version": "1.1"}, Cause.MESSAGE_TYPE),
        ({"sub": None}, Cause.CLAIM),
        ({CLAIM + "context": None}, Cause.CLAIM),
        ({CLAIM + "resource_link": {"id": "\0"}}, Cause.CLAIM),
    ],
    ids=str,
)
def test_a_wrong_claim_is_refused_by_name(check, changes, cause):
    assert refusal(check, changes) is cause


@pytest.mark.parametrize(
    ("sign", "cause"),
    [
        (lambda claims: jwt.encode(claims, key(2), "RS256"), Cause.SIGNATURE),
        (lambda claims: jwt.encode(claims, key(1), "RS512"), Cause.ALGORITHM),
        (lambda claims: jwt.encode(claims, "k" * 32, "HS256"), Cause.ALGORITHM),
        (lambda claims: jwt.encode(claims, None, "none"), Cause.ALGORITHM),
        (lambda _claims: "", Cause.MALFORMED),
        (lambda _claims: "é.é.é", Cause.MALFORMED),
    ],
)
def test_only_the_lms_s_own_signature_is_taken(check, sign, cause):
    assert refusal(check, {}, sign) is cause


@pytest.mark.both_databases
def test_a_nonce_works_once_across_workers(lms, db):
    platforms.add(db, lms.platform)
    login, _ = launches.log_in(db, {"iss": ISSUER}, "state", "back")
    token = lms.sign(lms.claims("ana") | {"nonce": login.nonce})

    def in_another_worker(_):
        with closing(Database(db.engine.url)) as its_own, suppress(LmsError):
            return launches.check(its_own, PlatformKeys(), login, token)

    with ThreadPoolExecutor(4) as workers:
        assert sum(map(bool, workers.map(in_another_worker, range(4)))) == 1


@pytest.mark.both_databases
def test_a_registration_that_named_no_deployment_keeps_to_the_first(check, lms, db):
    platforms.change(db, lms.platform, deployments=[])
    assert refusal(check, {CLAIM + "deployment_id": "8", "exp": 1}) is Cause.EXPIRED
    assert check({CLAIM + "deployment_id": "7"}).deployment == "7"
    assert refusal(check, {CLAIM + "deployment_id": "8"}) is Cause.DEPLOYMENT


def test_schools_that_share_an_issuer_share_no_course(check, lms, db):
    first = check()
    platforms.change(db, lms.platform, deployments=["1", "2"])
    assert check({CLAIM + "deployment_id": "2"}).course != first.course
    platforms.add(db, lms.platform._replace(client_id="other"))
    assert refusal(launches.log_in, db, {"iss": ISSUER}, "", "") is Cause.UNKNOWN_PLATFORM
    asked = {"iss": ISSUER, "client_id": "other", "login_hint": "a&b"}
    login, address = launches.log_in(db, asked, "", "")
    query = dict(parse_qsl(urlsplit(address).query))
    assert (query["site"], query["client_id"], query["login_hint"]) == ("1", "other", "a&b")
    token = lms.sign(lms.claims("ana") | {"nonce": login.nonce, "aud": "other"})
    second = launches.check(db, PlatformKeys(), login, token)
    assert {first.course, first.link}.isdisjoint([second.course, second.link])


@pytest.mark.parametrize(
    "role",
    [
        *("institution/person#Instructor", "system/person#Administrator", "membership#Mentor"),
        *("membership/Instructor#TeachingAssistant", "membership#ContentDeveloper"),
    ],
)
def test_only_an_instructor_of_the_course_is_an_instructor(check, role):
    assert not check({CLAIM + "roles": [ROLE + role]}).is_instructor
    assert check({CLAIM + "roles": [ROLE + role, INSTRUCTOR]}).is_instructor


def test_deep_linking_returns_only_to_an_https_address(check, lms):
    asking = lms.deep_linking
    assert check(asking).return_url == f"{lms.address}/chosen"
    asking[DEEP_LINKING + "deep_linking_settings"]["deep_link_return_url"] = "javascript:1"
    assert refusal(check, asking) is Cause.NOT_HTTPS


def test_a_changed_key_is_fetched_and_the_old_one_then_fails(check, lms):
    check(), check()
    assert lms.calls["/keys"] == 1
    lms.key_number = 2
    assert check().user_id == "ana"
    assert refusal(check, {}, lambda it: jwt.encode(it, key(1), "RS256")) is Cause.SIGNATURE


def test_a_withdrawn_key_is_not_trusted_for_ever(check, lms, monkeypatch):
    monkeypatch.setattr(tokens, "KEY_SECONDS", 0)
    check()
    lms.key_number = 2
    assert refusal(check, {}, lambda it: jwt.encode(it, key(1), "RS256")) is Cause.SIGNATURE


def test_known_keys_go_on_working_while_their_address_is_down(check, lms):
    check()
    lms.faults["/keys"] = Response(status=503)
    assert refusal(check, {}, lambda it: jwt.encode(it, key(2), "RS256")) is Cause.STATUS
    assert check().user_id == "ana"


@pytest.mark.parametrize("body", ["{}", '{"keys": [1]}', '{"keys": [{"kty": "RSA", "n": 1}]}'])
def test_a_key_set_with_no_keys_is_named(check, lms, body):
    lms.faults["/keys"] = Response(body)
    assert refusal(check) is Cause.UNREADABLE


def test_a_hall_that_arrives_together_waits_for_one_fetch(check, lms):
    lms.faults["/keys"] = lambda _request: sleep(0.2)
    with ThreadPoolExecutor(8) as hall:
        assert len(list(hall.map(lambda _: check(), range(8)))) == 8
    assert lms.calls["/keys"] == 1


@pytest.mark.both_databases
def test_every_server_signs_with_the_key_that_the_first_made(db):
    with ThreadPoolExecutor(2) as servers:
        first, second = servers.map(lambda _: OwnKey(db).public, range(2))
    assert first == second
    assert set(first) == {"kty", "n", "e", "kid", "alg", "use"}
    assert jwt.decode(OwnKey(db).sign({"sub": "a"}), jwt.PyJWK(first))["sub"] == "a"


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(st.characters(), max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("id"), inner),
    max_leaves=3,
)


@pytest.mark.slow
def test_no_claim_of_any_shape_gives_another_error(check, lms):
    names, causes = sorted({*lms.claims("ana"), *lms.deep_linking} - {"iss"}), set()

    @given(st.dictionaries(st.sampled_from(names), JSON, min_size=1, max_size=2), st.booleans())
    def launch(changes, is_deep_linking):
        try:
            check(lms.deep_linking | changes if is_deep_linking else changes)
        except LmsError as error:
            causes.add(error.cause)

    launch()
    assert {Cause.CLAIM, Cause.MESSAGE_TYPE} <= causes

from threading import Event
from time import sleep

import pytest
import trustme
from werkzeug import Response
from werkzeug.utils import redirect

from app.lms import calls
from app.lms.refusals import Cause, LmsError
from tests.lms.stand_in import over_https
from tests.processes import free_port


def refusal(function, *arguments):
    with pytest.raises(LmsError) as raised:
        function(*arguments)
    return raised.value.cause


@pytest.mark.parametrize(
    "address",
    [
        *("http://127.0.0.1/", "file:///nowhere", "javascript:1", "//127.0.0.1/", "", None),
        *("https://user@127.0.0.1/", "https://127.0.0.1\\@x/", "https://127.0.0.1/a b"),
    ],
)
def test_only_a_plain_https_address_has_an_origin(address):
    assert refusal(calls.origin_of, address) is Cause.NOT_HTTPS


def test_one_origin_may_be_written_in_several_ways():
    written = ("https://lms.test", "HTTPS://LMS.test:443/a?b", "https://lms.test?a")
    assert set(map(calls.origin_of, written)) == {"https://lms.test"}
    assert calls.origin_of("https://lms.test:4430/") == "https://lms.test:4430"


def test_plain_http_is_not_called(lms):
    assert refusal(calls.call, lms.address.replace("https", "http")) is Cause.NOT_HTTPS


def test_a_redirect_is_not_followed(lms):
    lms.faults["/moved"] = redirect(f"{lms.address}/keys")
    assert refusal(calls.call, f"{lms.address}/moved") is Cause.REDIRECT
    assert list(lms.calls) == ["/moved"]


def test_an_answer_may_be_as_large_as_the_cap_and_no_larger(lms):
    lms.faults["/keys"] = Response("x" * calls.MOST_BYTES)
    assert len(calls.call(f"{lms.address}/keys")) == calls.MOST_BYTES
    lms.faults["/keys"] = Response("x" * (calls.MOST_BYTES + 1))
    assert refusal(calls.call, f"{lms.address}/keys") is Cause.UNREADABLE


@pytest.mark.parametrize("body", ["<html>", "[]", b"\xff", "[" * 100_000], ids=range(4))
def test_an_answer_that_is_no_json_object_is_refused(lms, body):
    lms.faults["/keys"] = Response(body)
    assert refusal(calls.call_for_json, f"{lms.address}/keys") is Cause.UNREADABLE


def test_a_silent_lms_is_given_up_on(lms, monkeypatch):
    monkeypatch.setattr(calls, "SECONDS", 0.1)
    given_up = Event()
    lms.faults["/keys"] = lambda _request: given_up.wait(5) and None
    assert refusal(calls.call, f"{lms.address}/keys") is Cause.UNREACHABLE
    given_up.set()


def test_an_lms_that_drips_its_answer_is_given_up_on(lms, monkeypatch):
    monkeypatch.setattr(calls, "SECONDS", 0.2)
    lms.faults["/keys"] = Response(sleep(0.02) or " " for _ in range(50))
    assert refusal(calls.call, f"{lms.address}/keys") is Cause.UNREACHABLE


def test_an_lms_that_is_down_is_named(lms):
    with pytest.raises(LmsError) as raised:
        calls.call(f"https://127.0.0.1:{(port := free_port())}/keys?secret")
    assert raised.value.facts == {"host": f"https://127.0.0.1:{port}"}


def test_a_certificate_from_anyone_else_is_refused(lms):
    with over_https(lms, signer=trustme.CA()) as port:
        assert refusal(calls.call, f"https://127.0.0.1:{port}/keys") is Cause.CERTIFICATE
    assert not lms.calls

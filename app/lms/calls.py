"""Requests to an LMS. Each is over HTTPS, is limited in time and size, and follows no redirect."""

import json
import re
import ssl
from collections.abc import Mapping
from functools import cache
from http.client import HTTPException, HTTPResponse
from time import monotonic
from typing import Any
from urllib.request import HTTPSHandler, OpenerDirector, ProxyHandler, Request

from app import __version__
from app.lms.refusals import Cause, LmsError
from app.store.platforms import Platform

SECONDS = 5  # For each wait on the network, and for all of an answer's body.
PATIENT_SECONDS = 20
MOST_BYTES = 256 << 10
_USUAL_HEADERS = {"Accept": "application/json", "User-Agent": f"switch-or-stay/{__version__}"}
_HTTPS = re.compile(r"(?ai)(https://[\w.-]{1,253})(?::443|(:\d{1,5}))?([/?][!-~]{0,1500})?")


def origin_of(address: object) -> str:
    """The scheme, host and port of an HTTPS address. Anything else is refused."""
    if not (found := isinstance(address, str) and _HTTPS.fullmatch(address)):
        raise LmsError(Cause.NOT_HTTPS, address=str(address).partition("?")[0])
    return found[1].lower() + (found[2] or "")


def origins_of(platform: Platform) -> list[str]:
    own = map(origin_of, (platform.login_url, platform.keys_url, platform.token_url))
    is_web = _HTTPS.fullmatch(platform.issuer)  # An issuer need not be an address.
    issuers = [origin_of(platform.issuer)] if is_web else []
    return list(dict.fromkeys([*platform.other_origins, *issuers, *own]))


def call(
    address: str, body: str | None = None, headers: Mapping[str, str] = {}, *, patient: bool = False
) -> bytes:
    """GET, or POST the body, and give the answer if its status is a success.

    A call that nobody is waiting for can be ``patient``.
    """
    host, seconds = origin_of(address), PATIENT_SECONDS if patient else SECONDS
    request = Request(address, body.encode() if body else None, {**_USUAL_HEADERS, **headers})
    try:
        with _opener().open(request, timeout=seconds) as response:
            if response.status >= 300:
                cause = Cause.REDIRECT if response.status < 400 else Cause.STATUS
                raise LmsError(cause, host=host, status=response.status)
            return _body(response, host)
    except (OSError, HTTPException, ValueError, OverflowError) as error:
        is_untrusted = isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError)
        # The error is left out, because it may quote a header.
        raise LmsError(
            Cause.CERTIFICATE if is_untrusted else Cause.UNREACHABLE, host=host
        ) from None


def call_for_json(
    address: str, body: str | None = None, headers: Mapping[str, str] = {}
) -> dict[str, Any]:
    try:
        answer = json.loads(call(address, body, headers))
    except (ValueError, RecursionError):
        answer = None
    if not isinstance(answer, dict):
        raise LmsError(Cause.UNREADABLE, host=origin_of(address))
    return answer


def _body(response: HTTPResponse, host: str) -> bytes:
    body, deadline = b"", monotonic() + SECONDS
    while piece := response.read1(MOST_BYTES):
        if len(body := body + piece) > MOST_BYTES:
            raise LmsError(Cause.UNREADABLE, host=host)
        if monotonic() > deadline:
            raise TimeoutError
    return body


@cache
def _opener() -> OpenerDirector:
    """One with no handler for plain HTTP, files or redirects."""
    opener = OpenerDirector()
    opener.add_handler(ProxyHandler())
    opener.add_handler(HTTPSHandler(context=ssl.create_default_context()))
    return opener

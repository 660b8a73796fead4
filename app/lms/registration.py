"""Dynamic registration: reading an LMS's configuration, and telling it ours."""

import json
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from app.lms.calls import call_for_json, origin_of
from app.lms.launches import SCORE_SCOPE, part_of
from app.lms.refusals import Cause, LmsError
from app.store.platforms import Platform

TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
PLATFORM = "https://purl.imsglobal.org/spec/lti-platform-configuration"
_CANVAS_PLACEMENTS = ["assignment_selection", "link_selection"]


class Addresses(NamedTuple):
    """Ours, as an LMS must know them."""

    login: str
    launch: str
    deep_linking: str
    keys: str


def register(configuration_url: str, token: str, ours: Addresses) -> Platform:
    """Register with the LMS that has this configuration, and give what must be kept of it.

    Its issuer may be on another host, since every school that Canvas hosts has the same one.
    """
    bearer = {"Authorization": f"Bearer {token}"} if token else {}
    theirs = call_for_json(configuration_url, headers=bearer)
    names = ("registration_endpoint", "authorization_endpoint", "jwks_uri", "token_endpoint")
    endpoint, login_url, keys_url, token_url = (
        _text(theirs, it, configuration_url) for it in names
    )
    issuer = _text(theirs, "issuer", configuration_url)
    for address in (login_url, keys_url, token_url):
        origin_of(address)
    family = part_of(theirs, PLATFORM).get("product_family_code")
    request = _request(ours, is_canvas=family == "canvas")
    answer = call_for_json(endpoint, request, bearer | {"Content-Type": "application/json"})
    told = answer | part_of(answer, TOOL)
    server = str(theirs.get("authorization_server"))  # Canvas gives only a host name here.
    is_audience = server.startswith("https://") and server.isprintable()
    return Platform(
        issuer=issuer,
        client_id=_text(answer, "client_id", endpoint),
        login_url=login_url,
        keys_url=keys_url,
        token_url=token_url,
        audience=server if is_audience else token_url,
        deployments=[_text(told, "deployment_id", endpoint)] if told.get("deployment_id") else [],
        other_origins=sorted({origin_of(configuration_url), origin_of(endpoint)}),
    )


def _request(ours: Addresses, *, is_canvas: bool) -> str:
    choosing = {"type": "LtiDeepLinkingRequest", "target_link_uri": ours.deep_linking}
    tool = {
        "domain": urlsplit(ours.launch).netloc,
        "target_link_uri": ours.launch,
        "claims": ["iss", "sub", "name"],
        "messages": [choosing | {"placements": _CANVAS_PLACEMENTS} if is_canvas else choosing],
        "https://canvas.instructure.com/lti/privacy_level": "name_only",
    }
    return json.dumps(
        {
            "application_type": "web",
            "client_name": "Switch or Stay",
            "response_types": ["id_token"],
            "grant_types": ["client_credentials", "implicit"],
            "token_endpoint_auth_method": "private_key_jwt",
            "initiate_login_uri": ours.login,
            "redirect_uris": [ours.launch],
            "jwks_uri": ours.keys,
            "scope": SCORE_SCOPE,
            TOOL: tool,
        }
    )


def _text(answer: dict[str, Any], name: str, address: str) -> str:
    if not (isinstance(value := answer.get(name), str) and value and value.isprintable()):
        raise LmsError(Cause.UNREADABLE, host=origin_of(address))
    return value

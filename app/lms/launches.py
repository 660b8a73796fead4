"""A launch: sending the browser to its LMS to log in, and checking what comes back."""

import unicodedata
from collections.abc import Mapping
from secrets import token_hex
from typing import Any, NamedTuple
from urllib.parse import urlencode

from app.lms.calls import origin_of
from app.lms.refusals import Cause, LmsError
from app.lms.tokens import PlatformKeys
from app.store import platforms
from app.store.classes import fingerprint
from app.store.database import Database
from app.store.platforms import Platform

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
GRADES = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
SCORE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
VERSION = "1.3.0"
# A role in the course itself. An institution's Instructor may be a student here, and Open edX
# gives the sub-role Instructor#TeachingAssistant to students who moderate its forums.
MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership#"
CUSTOM = "switch_or_stay_"  # Before the name of each of the teacher's choices.
_LONGEST_ID, _LONGEST_NAME = 255, 80


class Login(NamedTuple):
    """What the browser keeps while it is away at its LMS."""

    platform_id: str
    nonce: str


class Launch(NamedTuple):
    """What we use of a launch that has been checked."""

    platform_id: str
    client_id: str
    issuer: str
    deployment: str
    user_id: str
    name: str
    is_instructor: bool
    is_learner: bool
    course: str  # This and ``link`` are hashes, which no other LMS's ids can give.
    course_title: str
    link: str = ""
    activity: str = ""  # As ``link``, but the same under any client id and deployment.
    custom: Mapping[str, str] = {}
    line_item: str | None = None
    # Only for deep linking, which has no link yet.
    return_url: str = ""
    return_data: Any = None


def log_in(db: Database, asked: Mapping[str, str], state: str, back: str) -> tuple[Login, str]:
    """Begin the launch that an LMS has asked for, and give the address that carries it on."""
    issuer, client = asked.get("iss", ""), asked.get("client_id", "")
    found = [it for it in platforms.everything(db) if it.issuer == issuer]
    found = [it for it in found if it.client_id == client or not client]
    if len(found) != 1:
        raise LmsError(Cause.UNKNOWN_PLATFORM, issuer=issuer, client=client)
    (platform,), nonce = found, token_hex(16)
    hints = {name: asked[name] for name in ("login_hint", "lti_message_hint") if name in asked}
    query = hints | {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": platform.client_id,
        "redirect_uri": back,
        "state": state,
        "nonce": nonce,
    }
    joiner = "&" if "?" in platform.login_url else "?"
    return Login(platform.id, nonce), platform.login_url + joiner + urlencode(query)


def check(db: Database, keys: PlatformKeys, login: Login, token: str) -> Launch:
    """The launch in this token, if it answers that login and is the first to."""
    if not (platform := platforms.by_id(db, login.platform_id)):
        raise LmsError(Cause.USED)
    claims = keys.verify(token, platform)
    if not _is_for(platform.client_id, claims):
        raise LmsError(Cause.AUDIENCE, client=platform.client_id)
    if claims.get("nonce") != login.nonce or not platforms.use_up(db, login.nonce):
        raise LmsError(Cause.USED)
    launch = _read(claims, platform)
    known = platform.deployments or platforms.deployments_with_first(
        db, platform, launch.deployment
    )
    if launch.deployment not in known:
        raise LmsError(Cause.DEPLOYMENT, deployment=launch.deployment)
    return launch


def _is_for(client_id: str, claims: dict[str, Any]) -> bool:
    """A token with several audiences must name the one that it was issued to."""
    if "azp" in claims:
        return bool(claims["azp"] == client_id)
    return claims["aud"] in (client_id, [client_id])


def _read(claims: dict[str, Any], platform: Platform) -> Launch:
    kind = claims.get(CLAIM + "message_type")
    is_known = kind in ("LtiResourceLinkRequest", "LtiDeepLinkingRequest")
    if not is_known or claims.get(CLAIM + "version") != VERSION:
        raise LmsError(Cause.MESSAGE_TYPE)
    deployment = _id(claims.get(CLAIM + "deployment_id"), "deployment_id")
    context, roles = part_of(claims, CLAIM + "context"), _list(claims.get(CLAIM + "roles"))
    course = fingerprint(repr([platform.id, deployment, _id(context.get("id"), "context")]))
    parts_of_name = " ".join(_words(claims.get(it)) for it in ("given_name", "family_name"))
    launch = Launch(
        platform_id=platform.id,
        client_id=platform.client_id,
        issuer=platform.issuer,
        deployment=deployment,
        user_id=_id(claims.get("sub"), "sub"),
        name=_words(claims.get("name")) or _words(parts_of_name),
        is_instructor=MEMBERSHIP + "Instructor" in roles,
        is_learner=MEMBERSHIP + "Learner" in roles,
        course=course,
        course_title=_words(context.get("title")) or _words(context.get("label")),
    )
    if kind == "LtiDeepLinkingRequest":
        settings = part_of(claims, DEEP_LINKING + "deep_linking_settings")
        if "ltiResourceLink" not in _list(settings.get("accept_types")):
            raise LmsError(Cause.MESSAGE_TYPE)
        origin_of(back := settings.get("deep_link_return_url"))
        return launch._replace(return_url=str(back), return_data=settings.get("data"))
    link = _id(part_of(claims, CLAIM + "resource_link").get("id"), "resource_link")
    custom = part_of(claims, CLAIM + "custom").items()
    grades = part_of(claims, GRADES)
    line_item = grades.get("lineitem") if SCORE_SCOPE in _list(grades.get("scope")) else None
    return launch._replace(
        link=fingerprint(repr([course, link])),
        activity=fingerprint(repr([platform.issuer, context["id"], link])),
        custom={at.removeprefix(CUSTOM): str(it) for at, it in custom if at.startswith(CUSTOM)},
        line_item=line_item if isinstance(line_item, str) and line_item.isprintable() else None,
    )


def part_of(claims: dict[str, Any], name: str) -> dict[str, Any]:
    return part if isinstance(part := claims.get(name), dict) else {}


def _list(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _id(value: object, claim: str) -> str:
    if not (isinstance(value, str) and value.isprintable() and 0 < len(value) <= _LONGEST_ID):
        raise LmsError(Cause.CLAIM, claim=claim)
    return value


def _words(value: object) -> str:
    """A name or a title, on one line and short enough to show."""
    text = " ".join(value.split())[:_LONGEST_NAME] if isinstance(value, str) else ""
    return "".join(it for it in text if unicodedata.category(it) not in ("Cc", "Cs")).strip()

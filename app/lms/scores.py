"""Giving an LMS one score."""

import json
from datetime import UTC, datetime
from urllib.parse import urlencode

from app.classroom.marks.homework import Homework
from app.lms.calls import call, call_for_json, origin_of, origins_of
from app.lms.launches import SCORE_SCOPE
from app.lms.refusals import Cause, LmsError
from app.lms.tokens import OwnKey
from app.store.outbox import Claim
from app.store.platforms import Platform

_CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission"
# A 409 is for a score that is no later than the last, which a slow clock here would give.
_PASSING = (408, 409, 425, 429)


class Scores:
    def __init__(self, key: OwnKey) -> None:
        self._key = key
        self._access_tokens: dict[str, str] = {}

    def send(self, platform: Platform, claim: Claim, work: Homework) -> None:
        if not claim.line_item:
            raise LmsError(Cause.NO_COLUMN)
        if (host := origin_of(claim.line_item)) not in origins_of(platform):
            raise LmsError(Cause.FOREIGN_HOST, host=host)
        path, mark, query = claim.line_item.partition("?")
        address, score = f"{path.rstrip('/')}/scores{mark}{query}", _score(claim, work)
        if kept := self._access_tokens.get(platform.id):
            try:
                return _post(address, score, kept)
            except LmsError as error:
                if error.status != 401:  # Otherwise the token has run out.
                    raise
        self._access_tokens[platform.id] = fresh = self._new_access_token(platform)
        return _post(address, score, fresh)

    def _new_access_token(self, platform: Platform) -> str:
        claims = {"iss": platform.client_id, "sub": platform.client_id, "aud": platform.audience}
        asking = {
            "grant_type": "client_credentials",
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": self._key.sign(claims),
            "scope": SCORE_SCOPE,
        }
        try:
            token = call_for_json(platform.token_url, urlencode(asking)).get("access_token")
        except LmsError as error:
            raise _if_refused(error, Cause.NO_ACCESS) from None
        if not (token and isinstance(token, str)):
            raise LmsError(Cause.UNREADABLE, host=origin_of(platform.token_url))
        return token


def _score(claim: Claim, work: Homework) -> str:
    """Only a final one, because Moodle erases a grade when it is told that one is pending."""
    handed_in = _stamp(work.handed_in_at or claim.at)  # Or a late marking would make it late work.
    score = {
        "userId": claim.user_id,
        "scoreGiven": work.mark,
        "scoreMaximum": work.out_of,
        "activityProgress": "Completed",
        "gradingProgress": "FullyGraded",
        "timestamp": _stamp(claim.at),
        "submission": {"submittedAt": handed_in},
        # Canvas would count each marking as another of the student's allowed attempts.
        _CANVAS_SUBMISSION: {"submitted_at": handed_in, "new_submission": not claim.was_sent},
    }
    return json.dumps(score)


def _stamp(moment: datetime) -> str:
    return moment.replace(tzinfo=UTC).isoformat(timespec="milliseconds")


def _post(address: str, score: str, access_token: str) -> None:
    kind = "application/vnd.ims.lis.v1.score+json"
    headers = {"Content-Type": kind, "Authorization": f"Bearer {access_token}"}
    try:
        call(address, score, headers, patient=True)
    except LmsError as error:
        raise _if_refused(error, Cause.MARK_REFUSED) from None


def _if_refused(error: LmsError, cause: Cause) -> LmsError:
    """The error with this cause, if its status says that the LMS meant it."""
    is_meant = 400 <= error.status < 500 and error.status not in _PASSING
    return LmsError(cause, status=error.status) if is_meant else error

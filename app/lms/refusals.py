"""Why something was refused, in words that say what to do about it."""

import json
from enum import Enum
from typing import Self

from app.translations import N_


class Cause(Enum):
    """The outbox stores these by name. None may be given a token as a fact."""

    # Of a call to an LMS.
    NOT_HTTPS = N_("%(address)s is not an HTTPS address.")
    FOREIGN_HOST = N_(
        "%(host)s is not one of this LMS's addresses. An administrator can add it at %(page)s."
    )
    UNREACHABLE = N_("%(host)s could not be reached, or did not answer in time.")
    CERTIFICATE = N_("This server does not trust the HTTPS certificate of %(host)s.")
    REDIRECT = N_("%(host)s answered with a redirect. Register the address that it leads to.")
    STATUS = N_("%(host)s answered with error %(status)s.")
    UNREADABLE = N_(
        "The answer from %(host)s is too large, or is not what LTI 1.3 describes. "
        "Check the LMS's addresses."
    )
    # Of a launch.
    UNKNOWN_PLATFORM = N_(
        "No LMS is registered with the issuer %(issuer)s and the client id %(client)s. "
        "An administrator can register it at %(page)s."
    )
    MALFORMED = N_(
        "The LMS sent no readable LTI 1.3 token. Check that the tool is set to LTI 1.3, not 1.1."
    )
    ALGORITHM = N_("The LMS must sign its launches with RS256.")
    SIGNATURE = N_(
        "The launch was not signed with any key at %(address)s. Check the LMS's key set address."
    )
    ISSUER = N_("The launch does not come from the registered issuer, %(issuer)s.")
    AUDIENCE = N_("The launch is not addressed to the registered client id, %(client)s.")
    EXPIRED = N_(
        "The launch is too old, or is dated in the future. Open the activity again. "
        "If this keeps happening, check the clocks of the LMS and of this server."
    )
    USED = N_(
        "This launch has already been used, or belongs to another login. Open the activity again."
    )
    DEPLOYMENT = N_(
        "The deployment id %(deployment)s is not registered. "
        "An administrator can add it at %(page)s."
    )
    MESSAGE_TYPE = N_(
        "This tool takes only resource link and deep linking messages of LTI 1.3. "
        "Add it to a course as an activity."
    )
    CLAIM = N_(
        "The launch has no usable %(claim)s. It must come from a person who is logged in, "
        "inside a course."
    )
    NOT_LOGGED_IN = N_(
        "The LMS refused the login, with the error %(error)s. Reload the course page, and open "
        "the activity again."
    )
    NO_COOKIE = N_(
        "The activity was opened in another browser, or took too long to open. Open it again. If "
        "this keeps happening, allow cookies for this site."
    )
    NO_COOKIE_IN_FRAME = N_(
        "This browser blocks cookies inside the LMS's page. Use another browser. Or save the "
        "activity without choosing a lesson, and choose one when you first open it."
    )
    FRAMED = N_("This activity cannot open inside a frame. Set it to open in a new window.")
    TOO_LARGE = N_("The launch is too large. Remove any long custom parameters from the activity.")
    OVER = N_("This page has expired. Open the activity again from your course.")
    NO_ROLE = N_("The LMS says that you are neither an instructor nor a student of this course.")
    NOT_INSTRUCTOR = N_("Only an instructor of this course can choose its activities.")
    TOO_MANY_LESSONS = N_("A course can have at most %(most)s of these activities.")
    # Of a mark.
    NO_COLUMN = N_(
        "This activity has no column of grades in the LMS. Set the activity to accept grades, and "
        "then open it again from your course."
    )
    NO_ACCESS = N_(
        "The LMS does not let this server send marks (error %(status)s). Its administrator can "
        "check that the tool is turned on, may send grades, and has the right key set address."
    )
    MARK_REFUSED = N_(
        "The LMS refused the mark (error %(status)s). Check that the activity is published and "
        "graded, and that the student is still in the course."
    )
    REMOVED = N_("This LMS is no longer registered. An administrator can register it at %(page)s.")
    # Of a registration.
    NOT_PASTED = N_("Paste this address into your LMS. It does nothing when it is opened directly.")
    NO_PERMIT = N_("This registration address is wrong, has already been used, or has expired.")
    REGISTERED = N_(
        "This issuer and client id are already registered. To replace them, first remove them "
        "at %(page)s."
    )


class LmsError(Exception):
    def __init__(self, cause: Cause, **facts: object) -> None:
        super().__init__(cause.name)
        self.status = status if isinstance(status := facts.get("status"), int) else 0
        self.cause, self.facts = cause, {name: _printable(it) for name, it in facts.items()}

    def as_stored(self) -> str:
        return json.dumps([self.cause.name, self.facts])

    @classmethod
    def from_stored(cls, stored: str) -> Self:
        cause, facts = json.loads(stored)
        return cls(Cause[cause], **facts)


def _printable(fact: object) -> str:
    """Enough of something that another server said, fit to store and to show."""
    return "".join(filter(str.isprintable, str(fact)[:200])) or "–"

"""Emptying the outbox, from a thread in each process, so that nobody waits for an LMS."""

import logging
import threading
from collections import Counter, defaultdict
from datetime import timedelta
from typing import NamedTuple

from app.classroom.marks import homework
from app.classroom.marks.homework import Homework
from app.classroom.model.classes import Class
from app.lessons import class_by_code
from app.lms.refusals import Cause, LmsError
from app.lms.scores import Scores
from app.lms.tokens import OwnKey
from app.store import outbox, platforms, players
from app.store.database import Database
from app.store.failures import UnavailableError
from app.store.outbox import Claim, State

LOOK_SECONDS = 1
FIRST_WAIT, LONGEST_WAIT = timedelta(seconds=10), timedelta(minutes=15)
# An LMS also refuses access while it cannot fetch our key, so that too may pass.
_LMS_IS_DOWN = (Cause.UNREACHABLE, Cause.CERTIFICATE, Cause.NO_ACCESS)
# An LMS that is being repaired may also answer with a page or a redirect.
_WORTH_RETRYING = (*_LMS_IS_DOWN, Cause.STATUS, Cause.UNREADABLE, Cause.REDIRECT)

_log = logging.getLogger(__name__)


class Sender:
    def __init__(self, db: Database, key: OwnKey) -> None:
        self._db, self._scores = db, Scores(key)
        self._thread: threading.Thread | None = None
        self._lock, self._stopped = threading.Lock(), threading.Event()

    def start(self) -> None:
        """Begin to send, unless it has begun. It ends by itself while no LMS is registered."""
        with self._lock:
            if not (self._thread and self._thread.is_alive()):
                self._thread = threading.Thread(target=self._keep_sending, daemon=True)
                self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        if self._thread:
            self._thread.join()

    def send_due(self) -> None:
        while not self._stopped.is_set() and (claim := outbox.claim(self._db)):
            try:
                outbox.settle(self._db, claim, self._send(claim), refusal=None)
            except LmsError as error:
                self._settle_failure(claim, error)

    def _keep_sending(self) -> None:
        while True:
            try:
                self.send_due()
                if not platforms.everything(self._db):
                    return
            except UnavailableError:
                pass  # Requests report it.
            except Exception:
                _log.exception("A mark could not be sent, and will be tried again.")
            if self._stopped.wait(LOOK_SECONDS):
                return

    def _send(self, claim: Claim) -> State:
        work = _work(self._db, claim)
        if not (work and work.is_handed_in):
            return State.NO_MARK
        if work.mark is None:
            return State.UNMARKED
        if not (platform := platforms.by_id(self._db, claim.platform_id)):
            raise LmsError(Cause.REMOVED)
        self._scores.send(platform, claim, work)
        return State.SENT

    def _settle_failure(self, claim: Claim, error: LmsError) -> None:
        state = State.WAITING if error.cause in _WORTH_RETRYING else State.REFUSED
        wait = min(FIRST_WAIT * 2 ** min(claim.tries, 10), LONGEST_WAIT)
        outbox.settle(self._db, claim, state, error.as_stored(), wait)
        if error.cause in _LMS_IS_DOWN:
            outbox.put_off(self._db, claim.platform_id, error.as_stored(), FIRST_WAIT)


def _work(db: Database, claim: Claim) -> Homework | None:
    """As the file to import has it, which leaves out a student who has been removed."""
    klass = class_by_code(db, claim.class_code)
    student = klass and players.in_seat(db, klass.id, claim.seat)
    if not (klass and student) or student.removed:
        return None
    return homework.of_students(db, klass, [student], counted=())[0]


class Trouble(NamedTuple):
    error: LmsError
    refused: list[str]  # The students' names. With none, it is being tried again.


class Delivery:
    """How a lesson's marks stand, for its teacher."""

    def __init__(self, db: Database, klass: Class) -> None:
        self.counts = Counter[str]()
        self.outdated: list[str] = []  # Those who have no mark now, though the LMS was sent one.
        refused: dict[str, list[str]] = defaultdict(list)
        for group in outbox.groups(db, klass.id):
            self.counts[group.state] += group.students
            names = (group.names or "").splitlines()
            if group.refusal:
                refused[group.refusal] += names
            elif group.was_sent:
                self.outdated += names
        self.troubles = [Trouble(LmsError.from_stored(it), names) for it, names in refused.items()]

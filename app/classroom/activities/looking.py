"""Looking at the class's results, which homework can ask for but no report counts."""

from app.classroom.activities.base import Activity, Goal
from app.classroom.questions import GUESS
from app.store import answers, measures
from app.store.database import Database
from app.translations.messages import gettext

_LOOKED = "looked"  # Kept as an answer, to no question.
# A guided student sees the results on the big screen. Showing them, or going past them, closes
# the first guess for everyone who is in the class, and no earlier slide does.
_SEEN = measures.answered_or_closed(_LOOKED, closed=GUESS.name)


class Looking(Activity):
    def goals(self, times: int) -> list[Goal]:
        def words(done: int) -> str:
            return gettext("Seen") if done else gettext("Not seen yet")

        return [Goal("look", _SEEN, times, words)]

    def note(self, db: Database, player_id: int) -> None:
        answers.give(db, player_id, {_LOOKED: "yes"})


LOOKING = Looking()

"""Looking at the class's results, which homework can ask for but no report counts."""

from app.classroom.activities.base import Activity, Goal
from app.store import answers, measures
from app.store.database import Database
from app.translations.messages import gettext

_LOOKED = "looked"  # Kept as an answer, to no question.


class Looking(Activity):
    def goals(self, times: int) -> list[Goal]:
        def words(done: int) -> str:
            return gettext("Seen") if done else gettext("Not seen yet")

        return [Goal("look", measures.answered(_LOOKED), times, words)]

    def note(self, db: Database, player_id: int) -> None:
        answers.give(db, player_id, {_LOOKED: "yes"})

    def note_for_class(self, db: Database, class_id: int) -> None:
        answers.close(db, class_id, _LOOKED)


LOOKING = Looking()

"""The three ways in which a class can go through its lesson."""

from dataclasses import dataclass

from app.classroom.lesson import Slide
from app.classroom.planning import lesson_of
from app.classroom.pool import Pool
from app.classroom.typed_pool import TypedPool
from app.store.classes import Class
from app.store.database import Database
from app.translations import N_


@dataclass(frozen=True, eq=False)
class Pace:
    name: str  # Stored with each class.
    label: str
    hint: str
    needs: str  # What the lesson plan says is needed.
    follows_teacher: bool = False  # Students' pages and votes go by the slide.
    is_homework: bool = False  # Each student goes alone, and hands in marked answers.
    uses_devices: bool = True  # Students join. Otherwise the teacher types their counts in.

    @property
    def alternative(self) -> "Pace | None":
        """The pace that a class can change to, with everyone keeping their work."""
        return {GUIDED: HOMEWORK, HOMEWORK: GUIDED}.get(self)

    def notes(self, slide: Slide) -> str:
        return slide.notes if self.uses_devices else slide.paper_notes or slide.notes


GUIDED = Pace(
    "guided",
    N_("With phones or computers"),
    N_("You move the class from step to step."),
    N_("You need a projector, and a phone or computer for each student or pair."),
    follows_teacher=True,
)
UNPLUGGED = Pace(
    "unplugged",
    N_("With no devices"),
    N_("Pairs play with cards, and you type in their tallies."),
    N_("You need a projector, and the sheets that your control page prints."),
    uses_devices=False,
)
HOMEWORK = Pace(
    "free",
    N_("As homework"),
    N_("At their own pace, with three questions that are marked."),
    N_("Students do these steps alone. The notes are for going over them in class."),
    is_homework=True,
)
PACES = {pace.name: pace for pace in (GUIDED, UNPLUGGED, HOMEWORK)}


def pace_of(klass: Class) -> Pace:
    return PACES[klass.pace]


def pool_of(db: Database, klass: Class) -> Pool:
    """A class's results: those that the app dealt, or else those that were typed, never both."""
    kind = Pool if pace_of(klass).uses_devices else TypedPool
    return kind(db, klass, lesson_of(klass))

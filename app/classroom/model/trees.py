"""A frequency tree that students fill in, a level at a time. It is never marked."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, Self

from app.classroom.model.activities import NO_ACTIVITY, Activity, Figure, Goal
from app.classroom.model.tickets import Problem
from app.games.trees import Tree
from app.store import answers, measures
from app.store.database import Database
from app.store.measures import Measure
from app.translations import N_
from app.translations.messages import gettext, ngettext

CAUSES, SIGNS, COUNTING = 1, 2, 3  # The levels.


class Box(NamedTuple):
    name: str
    label: str
    cases: int  # The right number.
    hint: str  # For whoever types another.
    place: str | tuple[str, str] | None = None  # Its cause or leaf, if it stands in the tree.


@dataclass(frozen=True, eq=False, kw_only=True)
class TreeExercise(Activity):
    """Only the levels that a student got right are stored."""

    slug: str = field()
    title: str
    story: str
    tree: Tree
    questions: Mapping[int, str]  # For each level that students fill in.
    hint: Callable[[str, str | None], str]  # Why a cause, or a cause and a sign, has its count.
    totals: tuple[str, str]  # Ask how many cases are left, and how many of those are wanted.
    conclusion: str = ""  # What the tree's answer means in the story.
    subject: Activity = NO_ACTIVITY  # The game whose exact odds it shows.
    link_text: str = ""  # Leads to it from the tree before, if there is one.
    picture: Figure | None = None  # Stands under the story, with what is needed to fill it in.
    afterwards: tuple[Figure, ...] = ()  # For whoever has finished, such as the textbook's words.

    @classmethod
    def of(cls, problem: Problem) -> Self:
        """Any problem's tree, with its causes given."""
        return cls(
            slug="",
            title=problem.title,
            story="",
            tree=problem.tree,
            questions={
                SIGNS: N_("Split each group into its branches."),
                COUNTING: N_("Now count the cases."),
            },
            hint=lambda _cause, _sign: N_(
                "Read the question again. How many of the group go to this branch?"
            ),
            totals=(
                N_("How many cases fit what you know?"),
                N_("How many of those does the question ask about?"),
            ),
        )

    @property
    def levels(self) -> list[int]:
        return list(self.questions)

    def boxes(self, level: int) -> list[Box]:
        tree, label = self.tree, {name: str(text) for name, text in self.tree.labels.items()}
        if level == CAUSES:
            return [
                Box(cause, label[cause], tree.cases(cause), gettext(self.hint(cause, None)), cause)
                for cause in tree.counts
            ]
        if level == SIGNS:
            return [
                Box(
                    f"{cause}-{sign}",
                    f"{label[cause]} · {label[sign]}",
                    cases,
                    gettext(self.hint(cause, sign)),
                    (cause, sign),
                )
                for cause, sign, cases, *_ in tree.leaves
            ]
        left, found = map(gettext, self.totals)
        if tree.seen:
            add = gettext("Add up only the branches that say “%(seen)s”.", seen=label[tree.seen])
        else:
            add = gettext("Nothing has been ruled out, so count all the cases.")
        take = gettext("Of those, count only “%(asked)s”.", asked=label[tree.asked])
        return [Box("left", left, tree.left, add), Box("found", found, tree.found, take)]

    def goals(self, times: int) -> list[Goal]:
        def words(done: int) -> str:
            return ngettext(
                "%(done)s of %(num)s part", "%(done)s of %(num)s parts", times, done=done
            )

        return [Goal("levels", self.measure_of(*self.levels), times, words)]

    def measure_of(self, *levels: int) -> Measure:
        return measures.answered(*map(self._key, levels))

    def next_level(self, answered: Container[str]) -> int | None:
        return next((level for level in self.levels if self._key(level) not in answered), None)

    def note(self, db: Database, player_id: int, *levels: int) -> None:
        answers.give(db, player_id, {self._key(level): "yes" for level in levels})

    def simulate(self, db: Database, player_id: int, times: int, rng: Random) -> None:
        self.note(db, player_id, *self.levels)

    def _key(self, level: int) -> str:
        return f"{self.slug}/{level}"

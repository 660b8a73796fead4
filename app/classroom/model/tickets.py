"""What tickets and checks are made of: problems of several kinds, and a prompt to explain."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, TypeVar

from app.classroom.model.activities import NO_ACTIVITY, Activity, Figure
from app.games.trees import Tree
from app.reading.chances import Chance
from app.store.answers import ATTEMPT
from app.translations import N_, Counted

_T = TypeVar("_T")
_Numbers = int | tuple[int, ...]

# A hand-in is stored as its explanation, and answers with as many of these names as it needs.
ANSWER_NAMES = tuple(f"answer_{number}" for number in range(1, 7))
ON_A_TICKET = 3  # Only a check has more problems.
EXIT_TICKET = N_("Exit ticket")


class Mistake(NamedTuple):
    """A kind of wrong answer."""

    title: str  # For the teacher.
    advice: str  # For the student.

    @property
    def is_named(self) -> bool:
        return self != OTHER_MISTAKE


EQUAL_CHANCES = Mistake(
    N_("Assumed equal chances"),
    N_("Results are not always equally likely. Count the cases for each."),
)
EVIDENCE_IGNORED = Mistake(
    N_("Did not use what was seen"), N_("That was the chance before you knew what happened.")
)
CONFUSED = Mistake(
    N_("Confused the two conditionals"),
    N_("That answers the opposite question. Start from what you know, and count only those cases."),
)
OUT_OF_ALL = Mistake(
    N_("Divided by all the cases"), N_("Divide only by the cases that fit what you know.")
)
REMEMBERED = Mistake(
    N_("Repeated the lesson's answer"),
    N_("That was the answer for another story, with other numbers."),
)
OTHER_MISTAKE = Mistake(
    N_("Another mistake"), N_("Follow the tree, and compare it with your working.")
)


@dataclass(frozen=True, eq=False)
class Problem:
    """A marked question. Its answer is read off its tree."""

    title: str
    sentences: Sequence[str | Counted]
    tree: Tree
    own_mistakes: Mapping[Fraction, Mistake] = field(default_factory=dict)
    link: str = ""  # A sentence that leads from what the tree counts to what is asked.
    subject: Activity = NO_ACTIVITY  # The game that it is about.
    picture: Figure | None = None
    too_low: Mistake = OTHER_MISTAKE  # These two name any other wrong answer.
    too_high: Mistake = OTHER_MISTAKE

    @property
    def exact(self) -> Fraction:
        return self.tree.answer

    @cached_property
    def mistakes(self) -> dict[Fraction, Mistake]:
        """The wrong answers that have a name."""
        named = {Fraction(1, 2): EQUAL_CHANCES, **self.own_mistakes}
        return {answer: mistake for answer, mistake in named.items() if answer != self.exact}

    def mistake_in(self, chance: Chance) -> Mistake | None:
        if chance.is_right_for(self.exact):
            return None
        named = (it for answer, it in self.mistakes.items() if chance.is_right_for(answer))
        return next(named, self.too_low if chance.value < self.exact else self.too_high)


@dataclass(frozen=True, eq=False)
class Kind:
    """Problems that differ only in their numbers, and so share a title.

    Its two lists hold the arguments of ``make``, and none of them is on a ticket or in the other.
    """

    name: str  # Stored with each check, and with practice.
    make: Callable[..., Problem]
    _: KW_ONLY
    to_check: Sequence[_Numbers]  # Only answers are stored, so a change here would change marks.
    to_practise: Sequence[_Numbers] = ()
    teach_again: str  # For a teacher whose class has missed it.

    @property
    def title(self) -> str:
        return self.for_check(0).title

    def for_check(self, turn: int) -> Problem:
        return self._with(pick(self.to_check, turn))

    def for_practice(self, turn: int) -> Problem:
        return self._with(pick(self.to_practise, turn))

    def _with(self, numbers: _Numbers) -> Problem:
        return self.make(*numbers) if isinstance(numbers, tuple) else self.make(numbers)


class Prompt(NamedTuple):
    """What a friend has got wrong, for the student to explain, and its marking guide."""

    text: str
    one_point: str
    two_points: str
    examples: tuple[str, ...]  # What a rehearsal's students write, from good to wrong.


def attempt_of(given: Mapping[str, str | None]) -> int:
    """Which attempt a student's answers are."""
    return int(given.get(ATTEMPT) or 1)


def pick(options: Sequence[_T], turn: int) -> _T:
    """Take the options in rotation, so that neighbouring seats get different ones."""
    return options[turn % len(options)]

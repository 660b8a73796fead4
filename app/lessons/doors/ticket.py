"""Which three questions each student gets, and what they are asked to explain."""

from app.classroom.model.lessons import Lesson
from app.classroom.model.tickets import Problem, Prompt, pick
from app.games.rules import CLASSIC, CLUELESS, Rules
from app.games.score import Choice
from app.lessons.doors import kinds, problems
from app.lessons.doors.activities import DOORS, Doors
from app.lessons.doors.stories import TREE
from app.lessons.tournaments import COINS
from app.translations import N_

# No answer is 1/2, 1/3 or 2/3, and no two of a student's are equal, even when rounded.
_SWITCHING = (5, 8, 15, 6, 10, 18, 7, 12, 20)
_STILL_CLOSED = (4, 7, 5, 8, 10, 6, 9)
_CARDS = (
    *((2, 3, 2), (1, 3, 1), (3, 4, 1), (1, 5, 2), (2, 5, 3), (3, 5, 2)),
    *((5, 4, 2), (2, 7, 1), (3, 7, 1), (4, 5, 2), (4, 3, 2)),
)
_CUPS = (25, 4, 40, 100)
_SOME_HEADS = ((problems.exactly, 3, 2), (problems.at_least, 4, 2), (problems.at_least, 4, 3))
_ANY_HEADS = ((3, 1), (5, 1), (5, 2), (4, 1), (6, 1))

_HABITS = (20, 40, 75, 10, 60, 25, 30)
_UNEVEN = ((20, 50), (10, 40), (30, 40), (20, 60), (40, 50), (10, 60), (30, 50), (10, 50))
_OTHER_CARDS = ((1, 3, 1), (3, 4, 1), (2, 7, 1), (4, 3, 2), (3, 7, 1))
_SEVERAL_LEFT = ((5, 2), (5, 1), (7, 4), (7, 3), (10, 7))
_PICKS = ((5, 2), (7, 2), (8, 3), (9, 2), (7, 3), (10, 3), (9, 4))

_FIRST_EXACTLY = [(coins, heads) for coins in (3, 4, 5) for heads in range(1, coins)]
_FIRST_AT_LEAST = [(3, 2), (4, 2), (4, 3), (5, 2), (5, 3), (5, 4), (6, 5)]
_FIRST_SEVERAL_LEFT = [(n, n - 1 - left) for left in (2, 3) for n in range(left + 3, 13)]

_SAYS_UNEQUAL = N_(
    "Says that the chances are not equal, but not why. “We tried it” gets this mark."
)
_ABOUT_DOORS = Prompt(
    N_("A friend says: “Two doors are left, so it must be 50:50.” What do you say?"),
    _SAYS_UNEQUAL,
    N_(
        "Says why the doors differ: the first pick is usually wrong, "
        "or the host knows where the gold is and never shows it."
    ),
    examples=(
        N_(
            "My first pick is usually a goat, and then he has to leave the gold closed. So "
            "switching wins more."
        ),
        N_("He knows where it is and he never opens it, so the door he skips is special."),
        N_("No, we tried it and switching won way more."),
        N_("It is 2/3 because there are three doors."),
        N_("I still think it is 50:50. There are only two doors."),
    ),
)
_ABOUT_COINS = Prompt(
    N_("A friend says: “There are three results, so it is fair.” What do you say?"),
    _SAYS_UNEQUAL,
    N_("Says why the results differ: one of each can fall in two ways, and the rest in one."),
    examples=(
        N_("One of each can be heads then tails or tails then heads, so the Prof has two ways."),
        N_("It is not fair, the Prof won nearly every time."),
        N_("It is fair because everyone has one result."),
    ),
)


def prompt(lesson: Lesson) -> Prompt:
    checks_doors = any(it.kind in kinds.OF_DOORS for it in lesson.checked)
    return _ABOUT_DOORS if DOORS in lesson.activities or checks_doors else _ABOUT_COINS


def third_set(lesson: Lesson, turn: int) -> list[Problem]:
    """Two stories with doors and one without, as far as the lesson has prepared them.

    Counting the doors that are closed answers none of them.
    """
    if lesson.number_setting(TREE):
        return [
            problems.habit(pick(_HABITS, turn)),
            problems.uneven(*pick(_UNEVEN, turn)),
            problems.cards(*pick(_OTHER_CARDS, turn)),
        ]
    *earlier, without_doors = second_set(lesson, turn)
    if DOORS not in lesson.activities:
        return [*earlier, without_doors]
    return [
        problems.doors(Rules(*pick(_SEVERAL_LEFT, turn), CLASSIC.host), Choice.SWITCH),
        problems.several_picks(*pick(_PICKS, turn)),
        without_doors,
    ]


def second_set(lesson: Lesson, turn: int) -> list[Problem]:
    """The questions of classes that were made before the third set."""
    ask, coins, heads = pick(_SOME_HEADS, turn)
    if DOORS not in lesson.activities:
        last = problems.at_least(*pick(_ANY_HEADS, turn))
        return [problems.one_of_each(3 + turn % 4), ask(coins, heads), last]
    has_tree, closed = lesson.number_setting(TREE), pick(_STILL_CLOSED, turn)
    if has_tree or Doors(CLUELESS) in lesson.subjects:
        opened = 2 + turn % 4
        staying = Rules(closed + opened, opened, CLUELESS.host)
    else:
        staying = Rules(closed + 1, 2 + turn % (closed - 2), CLASSIC.host)
    if has_tree:
        story = problems.cards(*pick(_CARDS, turn))
    else:
        story = ask(coins, heads) if COINS in lesson.subjects else problems.cups(pick(_CUPS, turn))
    return [
        problems.switching(pick(_SWITCHING, turn)),
        problems.doors(staying, Choice.STAY),
        story,
    ]


def first_set(lesson: Lesson, turn: int) -> list[Problem]:
    """The questions of classes that were made before the second set."""
    if DOORS not in lesson.activities:
        return [
            problems.one_of_each(2 + turn % 4),
            problems.exactly(*pick(_FIRST_EXACTLY, turn)),
            problems.at_least(*pick(_FIRST_AT_LEAST, turn)),
        ]
    few, host = 5 + turn % 13, (CLUELESS if Doors(CLUELESS) in lesson.subjects else CLASSIC).host
    return [
        problems.doors(Rules(few, 2 + turn % (few - 3), host), Choice.STAY),
        problems.switching(6 + turn * 3 % 17),
        problems.doors(Rules(*pick(_FIRST_SEVERAL_LEFT, turn), CLASSIC.host), Choice.SWITCH),
    ]

"""The marked questions: after a run, totals that are not equally likely, and a small sample.

A check adds a story about a run of losses.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product

from app.classroom.model.activities import Figure
from app.classroom.model.lessons import Lesson
from app.classroom.model.tickets import EQUAL_CHANCES, REMEMBERED, Mistake, Problem, Prompt, pick
from app.games.coins import heads_chance
from app.games.trees import Cause, Tree
from app.lessons.luck.activities import FLIPS, RUN
from app.lessons.luck.screens import LARGE_NUMBERS
from app.translations import N_, Counted, Nn_
from app.translations.messages import lazy_gettext

_UNCHANGED = N_("Earlier tries do not change the next one. Count only what the next try can give.")
RUN_MUST_END = Mistake(N_("Expected the run to end"), _UNCHANGED)
RUN_WILL_LAST = Mistake(N_("Expected the run to go on"), _UNCHANGED)
WHOLE_RUN = Mistake(
    N_("Gave the chance of the whole run"),
    N_("That is the chance of the whole run, before it starts. Here only the last try is left."),
)
ORDER_IGNORED = Mistake(
    N_("Counted two ways as one"),
    N_("A 3 and then a 4 is one way, and a 4 and then a 3 is another."),
)
ONE_BIRTH = Mistake(
    N_("Gave the chance for one birth"),
    N_("That is the chance for one goat. The question is about all of them together."),
)
TOO_EVEN = Mistake(
    N_("Expected a small sample to be even"),
    N_("A small sample is often far from half and half. Count the ways."),
)

# No two of these have the same answer, even when it is rounded.
_SPINNERS = ((3, 5), (3, 2), (7, 3), (2, 3), (3, 1), (5, 3), (4, 1))
_TOTALS = (10, 8, 11, 9, 7, 5)
_BIRTHS = ((5, 4), (3, 3), (6, 5), (4, 4), (5, 5))

PROMPT = Prompt(
    N_(
        "A friend says: “That was five heads in a row, so the next one must be tails.” What do "
        "you say?"
    ),
    one_point=N_(
        "Says that both sides are still equally likely, but not why. “We tried it” gets this mark."
    ),
    two_points=N_(
        "Says why: the flips are independent, so earlier ones do not change the coin or the next "
        "flip."
    ),
    examples=(
        N_(
            "The coin does not know what it did before. It is the same coin, so it is still half "
            "and half."
        ),
        N_(
            "Six heads is rare, but five heads and then tails is just as rare. The flips are "
            "independent."
        ),
        N_("No, we counted ours and it was about 50:50."),
        N_("They are right, it has to even out."),
    ),
)


def first_set(_lesson: Lesson, turn: int) -> list[Problem]:
    return [
        spinner(*pick(_SPINNERS, turn)),
        dice(pick(_TOTALS, turn)),
        births(*pick(_BIRTHS, turn)),
    ]


@cache
def spinner(red: int, blue: int) -> Problem:
    sentences: list[str | Counted] = [
        N_("A fair spinner has parts of equal size."),
        Nn_("%(num)s part is red.", "%(num)s parts are red.", red),
        Nn_("%(num)s part is blue.", "%(num)s parts are blue.", blue),
        N_(
            "It has just stopped on red three times in a row. What is the chance of red on the "
            "next spin?"
        ),
    ]
    chance = Fraction(red, red + blue)
    spin = {"next_red": chance, "next_blue": 1 - chance}
    causes = {"run": Cause(chance**RUN, spin), "no_run": Cause(1 - chance**RUN, spin)}
    labels = {
        "sets": lazy_gettext("Sets of four spins"),
        "run": lazy_gettext("Three reds first"),
        "no_run": lazy_gettext("Any other start"),
        "next_red": lazy_gettext("Last spin: red"),
        "next_blue": lazy_gettext("Last spin: blue"),
    }
    return Problem(
        N_("After a run"),
        sentences,
        Tree.imagine(1, "sets", causes, "run", "next_red", labels),
        {chance ** (RUN + 1): WHOLE_RUN, Fraction(red - 1, red + blue - 1): RUN_MUST_END},
        link=N_("That is just the share of red parts, because the spins are independent."),
        picture=Figure(FLIPS.template, "spinner", {"red": red, "parts": red + blue}),
        too_low=RUN_MUST_END,
        too_high=RUN_WILL_LAST,
    )


@cache
def dice(least: int, sides: int = 6) -> Problem:
    faces = range(1, sides + 1)
    sentences: list[str | Counted] = [
        N_("You roll two ordinary dice, and add their numbers.")
        if sides == 6
        else Nn_(
            "You roll two fair dice, each with the numbers 1 to %(num)s, and add their numbers.",
            "You roll two fair dice, each with the numbers 1 to %(num)s, and add their numbers.",
            sides,
        ),
        Nn_(
            "What is the chance that the total is %(num)s or more?",
            "What is the chance that the total is %(num)s or more?",
            least,
        ),
    ]
    ways = Counter((one == two, one + two >= least) for one, two in product(faces, repeat=2))
    counts = {
        name: {"fits": ways[is_double, True], "does_not_fit": ways[is_double, False]}
        for name, is_double in (("double", True), ("different", False))
    }
    labels = {
        "ways": lazy_gettext("Ways to land"),
        "double": lazy_gettext("The same number twice"),
        "different": lazy_gettext("Two different numbers"),
        "fits": lazy_gettext("Total high enough"),
        "does_not_fit": lazy_gettext("Total too low"),
    }
    unordered = list(map(sum, combinations_with_replacement(faces, 2)))
    mistakes = {
        Fraction(sum(total >= least for total in totals), len(totals)): mistake
        for totals, mistake in ((unordered, ORDER_IGNORED), (set(unordered), EQUAL_CHANCES))
    }
    link = N_("Two different numbers can land in two orders, so each such pair counts twice.")
    tree = Tree("ways", counts, None, "fits", labels)
    return Problem(N_("The total of two dice"), sentences, tree, mistakes, link)


@cache
def births(born: int, least: int) -> Problem:
    sentences: list[str | Counted] = [
        Nn_(
            "On a small farm, %(num)s goat is born.",
            "On a small farm, %(num)s goats are born.",
            born,
        ),
        N_("Each is equally likely to be female or male."),
        N_("What is the chance that all of them are female?")
        if least == born
        else Nn_(
            "What is the chance that %(num)s or more of them is female?",
            "What is the chance that %(num)s or more of them are female?",
            least,
        ),
    ]
    kinds = {"no_male": [born], "one_male": [born - 1], "more_males": list(range(born - 1))}
    causes = {name: _with_females(born, females, least) for name, females in kinds.items()}
    labels = {
        "ways": lazy_gettext("Ways to be born"),
        "no_male": lazy_gettext("All female"),
        "one_male": lazy_gettext("Exactly one male"),
        "more_males": lazy_gettext("Two or more males"),
        "fits": lazy_gettext("Enough females"),
        "does_not_fit": lazy_gettext("Too few females"),
    }
    mistakes = {
        LARGE_NUMBERS.values["chances"][4]: REMEMBERED,
        Fraction(0): TOO_EVEN,
        Fraction(1, 2): ONE_BIRTH,
        Fraction(born - least + 1, born + 1): EQUAL_CHANCES,
    }
    link = N_("Each birth doubles the number of ways, and any one of the goats could be the male.")
    tree = Tree.imagine(2**born, "ways", causes, None, "fits", labels)
    return Problem(N_("A small sample"), sentences, tree, mistakes, link, too_low=TOO_EVEN)


@cache
def raffle(tickets: int, winning: int) -> Problem:
    sentences: list[str | Counted] = [
        Nn_("A box holds %(num)s ticket.", "A box holds %(num)s tickets.", tickets),
        Nn_("%(num)s of them wins a prize.", "%(num)s of them win a prize.", winning),
        N_("Every week you draw one without looking, and then put it back."),
        N_("You have lost two weeks in a row. What is the chance that you win this week?"),
    ]
    chance = Fraction(winning, tickets)
    draw, lost_twice = {"wins": chance, "loses": 1 - chance}, (1 - chance) ** 2
    causes = {"run": Cause(lost_twice, draw), "no_run": Cause(1 - lost_twice, draw)}
    labels = {
        "sets": lazy_gettext("Sets of three weeks"),
        "run": lazy_gettext("Two losses first"),
        "no_run": lazy_gettext("Any other start"),
        "wins": lazy_gettext("Third week: a prize"),
        "loses": lazy_gettext("Third week: no prize"),
    }
    return Problem(
        N_("A new story: a weekly draw"),
        sentences,
        Tree.imagine(1, "sets", causes, "run", "wins", labels),
        {lost_twice * chance: WHOLE_RUN, Fraction(winning, tickets - 2): RUN_MUST_END},
        link=N_("That is just the share of winning tickets, because each ticket is put back."),
        too_low=RUN_WILL_LAST,
        too_high=RUN_MUST_END,
    )


def _with_females(born: int, females: list[int], least: int) -> Cause:
    """Having any of these numbers of females, and whether that is enough."""
    chance = heads_chance(born, females)
    enough = heads_chance(born, [it for it in females if it >= least]) / chance
    signs = {"fits": enough, "does_not_fit": 1 - enough}
    return Cause(chance, {sign: share for sign, share in signs.items() if share})

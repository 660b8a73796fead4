"""The marked questions: a story in counts, one in percentages, and one asked the other way.

A check adds a story with no test in it.
"""

from dataclasses import replace
from fractions import Fraction
from functools import cache

from app.classroom.model.lessons import Lesson
from app.classroom.model.tickets import (
    CONFUSED,
    EVIDENCE_IGNORED,
    OUT_OF_ALL,
    REMEMBERED,
    Mistake,
    Problem,
    Prompt,
    pick,
)
from app.games.screening import NO, NOT_THERE, THERE, YES, Screening
from app.games.trees import Tree
from app.lessons.alarms.activities import GOATS
from app.translations import N_, Counted, Nn_
from app.translations.messages import lazy_gettext

BASE_RATE_IGNORED = Mistake(
    N_("Ignored the base rate"),
    N_("One group is much bigger than the other, so it gives many false alarms. Count them too."),
)

# No two of these have the same answer, even when it is rounded.
_LAMPS = (
    (200, 20, 18, 27),
    (100, 10, 9, 36),
    (300, 30, 24, 30),
    (500, 20, 15, 45),
    (400, 50, 42, 32),
    (200, 10, 7, 43),
    (250, 25, 21, 35),
)
_BAGS = ((2, 90, 10), (5, 80, 40), (4, 75, 25), (10, 70, 20), (20, 60, 20), (1, 90, 20))
_DAYS = ((100, 20, 15, 24), (50, 10, 9, 16), (200, 40, 28, 48), (100, 25, 21, 30), (60, 15, 14, 18))

PROMPT = Prompt(
    N_(
        "A friend says: “The test is right for 8 goats in 10. It said yes, so my goat is almost "
        "surely sick.” What do you say?"
    ),
    one_point=N_("Says that many alarms are false, but not why. “We tried it” gets this mark."),
    two_points=N_(
        "Says why: there are many more healthy goats than sick ones, so they give most of the "
        "alarms."
    ),
    examples=(
        N_(
            "Hardly any goats are sick. So the mistakes on all the healthy ones add up to more "
            "than the real ones."
        ),
        N_("Out of 100 goats it says yes to 26 and only 8 of those are really sick."),
        N_("No, when we did it most of the alarms were false."),
        N_("The test is just bad, you cannot trust it."),
        N_("They are right, 8 out of 10 is a lot."),
    ),
)


def first_set(_lesson: Lesson, turn: int) -> list[Problem]:
    return [lamps(*pick(_LAMPS, turn)), bags(*pick(_BAGS, turn)), days(*pick(_DAYS, turn))]


@cache
def lamps(made: int, broken: int, found: int, false: int) -> Problem:
    sentences: list[str | Counted] = [
        Nn_("A factory tests %(num)s lamp.", "A factory tests %(num)s lamps.", made),
        Nn_("%(num)s of them is broken.", "%(num)s of them are broken.", broken),
        Nn_(
            "A red light shows for %(num)s of the broken lamps.",
            "A red light shows for %(num)s of the broken lamps.",
            found,
        ),
        Nn_(
            "It also shows for %(num)s of the good lamps.",
            "It also shows for %(num)s of the good lamps.",
            false,
        ),
        N_("You pick a lamp that got a red light. What is the chance that it is broken?"),
    ]
    labels = {
        "cases": lazy_gettext("Lamps"),
        THERE: lazy_gettext("Broken"),
        NOT_THERE: lazy_gettext("Good"),
        YES: lazy_gettext("Red light"),
        NO: lazy_gettext("No red light"),
    }
    tree = _counted(made, broken, found, false).tree(made, labels)
    return _after_an_alarm(N_("Lamps, in counts"), sentences, tree)


@cache
def bags(base: int, hit: int, false_alarm: int) -> Problem:
    sentences: list[str | Counted] = [
        Nn_(
            "At an airport, %(num)s%% of bags have a bottle inside.",
            "At an airport, %(num)s%% of bags have a bottle inside.",
            base,
        ),
        Nn_(
            "An alarm rings for %(num)s%% of the bags with a bottle.",
            "An alarm rings for %(num)s%% of the bags with a bottle.",
            hit,
        ),
        Nn_(
            "It also rings for %(num)s%% of the other bags.",
            "It also rings for %(num)s%% of the other bags.",
            false_alarm,
        ),
        N_(
            "You pick a bag that made the alarm ring. What is the chance that it has a bottle "
            "inside?"
        ),
    ]
    labels = {
        "cases": lazy_gettext("Bags"),
        THERE: lazy_gettext("A bottle"),
        NOT_THERE: lazy_gettext("No bottle"),
        YES: lazy_gettext("Alarm"),
        NO: lazy_gettext("No alarm"),
    }
    test = Screening(*(Fraction(rate, 100) for rate in (base, hit, false_alarm)))
    return _after_an_alarm(N_("Bags, in percentages"), sentences, test.tree(1000, labels))


@cache
def days(checked: int, wet: int, found: int, false: int) -> Problem:
    sentences: list[str | Counted] = [
        Nn_(
            "You check a weather app for %(num)s day.",
            "You check a weather app for %(num)s days.",
            checked,
        ),
        Nn_("It rains on %(num)s of them.", "It rains on %(num)s of them.", wet),
        Nn_(
            "The app says “rain” on %(num)s of the rainy days.",
            "The app says “rain” on %(num)s of the rainy days.",
            found,
        ),
        Nn_(
            "It also says “rain” on %(num)s of the dry days.",
            "It also says “rain” on %(num)s of the dry days.",
            false,
        ),
        N_("One of these days was rainy. What is the chance that the app said “rain” on that day?"),
    ]
    labels = {
        "cases": lazy_gettext("Days"),
        THERE: lazy_gettext("Rainy"),
        NOT_THERE: lazy_gettext("Dry"),
        YES: lazy_gettext("App says rain"),
        NO: lazy_gettext("App says dry"),
    }
    usual = _counted(checked, wet, found, false).tree(checked, labels)
    mistakes = {
        GOATS.tree.answer: REMEMBERED,
        Fraction(found, checked): OUT_OF_ALL,
        Fraction(found + false, checked): EVIDENCE_IGNORED,
        usual.answer: CONFUSED,
    }
    link = N_("Here you know the weather, and the question is about the app.")
    tree = replace(usual, seen=THERE, asked=YES)
    return Problem(N_("Weather, the other way round"), sentences, tree, mistakes, link)


@cache
def buses(base: int, hit: int, false_alarm: int) -> Problem:
    sentences: list[str | Counted] = [
        Nn_(
            "At a school, %(num)s%% of students come by bus, and the rest walk.",
            "At a school, %(num)s%% of students come by bus, and the rest walk.",
            base,
        ),
        Nn_(
            "Today, %(num)s%% of those who come by bus are late.",
            "Today, %(num)s%% of those who come by bus are late.",
            hit,
        ),
        Nn_(
            "Of those who walk, %(num)s%% are late.",
            "Of those who walk, %(num)s%% are late.",
            false_alarm,
        ),
        N_("You meet a student who is late. What is the chance that they came by bus?"),
    ]
    labels = {
        "cases": lazy_gettext("Students"),
        THERE: lazy_gettext("By bus"),
        NOT_THERE: lazy_gettext("On foot"),
        YES: lazy_gettext("Arrives late"),
        NO: lazy_gettext("Arrives on time"),
    }
    test = Screening(*(Fraction(rate, 100) for rate in (base, hit, false_alarm)))
    return _after_an_alarm(N_("A new story: late for school"), sentences, test.tree(1000, labels))


def _counted(cases: int, there: int, found: int, false: int) -> Screening:
    return Screening(Fraction(there, cases), Fraction(found, there), Fraction(false, cases - there))


def _after_an_alarm(title: str, sentences: list[str | Counted], tree: Tree) -> Problem:
    hit, false_alarm = (Fraction(tree.cases(it, YES), tree.cases(it)) for it in (THERE, NOT_THERE))
    mistakes = {
        GOATS.tree.answer: REMEMBERED,
        Fraction(tree.found, tree.cases()): OUT_OF_ALL,
        Fraction(tree.cases(THERE), tree.cases()): EVIDENCE_IGNORED,
        hit / (hit + false_alarm): BASE_RATE_IGNORED,
        1 - false_alarm: BASE_RATE_IGNORED,
        hit: CONFUSED,
    }
    return Problem(title, sentences, tree, mistakes)

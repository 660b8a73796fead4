"""The kinds of marked question: each one's words, its tree, and the mistakes that it invites."""

from fractions import Fraction
from functools import cache

from app.classroom.model.activities import Figure
from app.classroom.model.tickets import (
    CONFUSED,
    EQUAL_CHANCES,
    EVIDENCE_IGNORED,
    OUT_OF_ALL,
    REMEMBERED,
    Mistake,
    Problem,
)
from app.games.odds import Odds
from app.games.rules import CLASSIC, CLUELESS, Rules, most_opened
from app.games.score import PLANS, Choice
from app.lessons.doors import stories
from app.lessons.doors.activities import Doors
from app.translations import N_, Counted, Nn_

HOST_IGNORED = Mistake(N_("Did not use what the host showed"), EVIDENCE_IGNORED.advice)
# Only for questions that follow the doors. A lesson about coins may never have shown them.
_REMEMBERED = {Odds(CLASSIC).win(it): REMEMBERED for it in PLANS}


@cache
def doors(rules: Rules, choice: Choice) -> Problem:
    sentences: list[str | Counted] = [
        Nn_("There is %(num)s door.", "There are %(num)s doors.", rules.doors),
        N_("You pick one."),
        _opening(rules),
        _move(rules, choice),
        N_("What is your chance of winning?"),
    ]
    if not rules.host.knows:
        title = N_("Staying, with a host who guesses")
        link = N_("He only guessed, so all the closed doors are still equally likely.")
    elif choice is Choice.STAY:
        title = N_("Staying, with a host who knows")
        link = N_("Staying wins exactly when the first pick was right.")
    elif rules.alternatives == 1:
        title = N_("Switching, with a host who knows")
        link = N_("Switching wins exactly when the first pick was wrong.")
    else:
        title, link = N_("Switching to one of several doors"), ""
    tree = stories.many_doors(rules, choice)
    return Problem(
        title, sentences, tree, _at_the_doors(rules), link, Doors(rules), _picture(rules)
    )


def switching(count: int) -> Problem:
    """The question about switching, when a host who knows leaves one other door closed."""
    return doors(_one_left(count), Choice.SWITCH)


@cache
def habit(percent: int) -> Problem:
    sentences: list[str | Counted] = [
        N_("There are three doors, and you pick door 1."),
        N_("The host knows where the gold is, and always opens another door to show a goat."),
        Nn_(
            "When he can choose between doors 2 and 3, he opens door 3 in %(num)s%% of games.",
            "When he can choose between doors 2 and 3, he opens door 3 in %(num)s%% of games.",
            percent,
        ),
        N_("This time he opens door 3. What is the chance that switching wins?"),
    ]
    tree = stories.host_with_a_habit(Fraction(percent, 100))
    mistakes = _REMEMBERED | {Fraction(1, 3): HOST_IGNORED}
    title = N_("A host who prefers one door")
    return Problem(
        title, sentences, tree, mistakes, stories.TREE.conclusion, picture=_picture(CLASSIC)
    )


@cache
def uneven(first: int, second: int) -> Problem:
    sentences: list[str | Counted] = [
        Nn_(
            "In this show, the gold is behind door 1 in %(num)s%% of games.",
            "In this show, the gold is behind door 1 in %(num)s%% of games.",
            first,
        ),
        Nn_(
            "It is behind door 2 in %(num)s%% of games, and behind door 3 in the rest.",
            "It is behind door 2 in %(num)s%% of games, and behind door 3 in the rest.",
            second,
        ),
        N_(
            "You pick door 1. A host who does not know where the gold is opens door 2 or door 3 "
            "at random."
        ),
        N_("This time he opens door 3, and it is a goat. What is the chance that staying wins?"),
    ]
    tree = stories.uneven_doors(Fraction(first, 100), Fraction(second, 100))
    mistakes = _REMEMBERED | {Fraction(first, 100): HOST_IGNORED}
    title, link = (
        N_("A host who guesses, and uneven doors"),
        N_("That is the chance that staying wins."),
    )
    return Problem(title, sentences, tree, mistakes, link, picture=_picture(CLUELESS))


@cache
def several_picks(count: int, picks: int) -> Problem:
    sentences: list[str | Counted] = [
        Nn_("There is %(num)s door.", "There are %(num)s doors.", count),
        Nn_("You pick %(num)s of them.", "You pick %(num)s of them.", picks),
        N_(
            "The host knows where the gold is. He leaves your doors and one other door closed, "
            "and shows goats behind the rest."
        ),
        N_("What is the chance that the gold is behind that other door?"),
    ]
    mistakes = _REMEMBERED | {
        Fraction(1, picks + 1): EQUAL_CHANCES,
        Fraction(1, count): HOST_IGNORED,
    }
    link = N_(
        "If the gold is not behind one of your doors, it is behind the one that he left closed."
    )
    tree = stories.several_picks(count, picks)
    return Problem(N_("Picking several doors"), sentences, tree, mistakes, link)


@cache
def cups(count: int) -> Problem:
    sentences: list[str | Counted] = [
        Nn_("A ball is under %(num)s cup.", "A ball is under one of %(num)s cups.", count),
        N_(
            "You point at one. A friend, who knows where the ball is, lifts only empty cups, "
            "until yours and one other are left."
        ),
        N_("What is the chance that the ball is under the other cup?"),
    ]
    link = N_("It is under the other cup exactly when your first pick was wrong.")
    rules = _one_left(count)
    return Problem(N_("No doors: cups"), sentences, stories.cups(rules), _at_the_doors(rules), link)


@cache
def cards(both: int, one: int, neither: int) -> Problem:
    sentences: list[str | Counted] = [
        N_("A bag holds some cards."),
        Nn_("%(num)s is gold on both sides.", "%(num)s are gold on both sides.", both),
        Nn_(
            "%(num)s is gold on one side and white on the other.",
            "%(num)s are gold on one side and white on the other.",
            one,
        ),
        Nn_("%(num)s is white on both sides.", "%(num)s are white on both sides.", neither),
        N_("With your eyes closed, you draw one and lay it down. Its top is gold."),
        N_("What is the chance that its other side is gold too?"),
    ]
    tree = stories.cards(both, one, neither)
    mistakes = _REMEMBERED | {
        Fraction(both, both + one): EQUAL_CHANCES,  # Counting cards, and not their sides.
        Fraction(both, both + one + neither): EVIDENCE_IGNORED,
    }
    pack = zip(tree.counts, (both, one, neither), strict=True)
    drawn = tuple(kind for kind, count in pack for _ in range(count))
    link = N_("A card with one gold side shows it in only half of its draws.")
    picture = Figure(Doors.template, "pack", {"kinds": drawn})
    return Problem(N_("No doors: cards"), sentences, tree, mistakes, link, picture=picture)


@cache
def jars(first: int, second: int) -> Problem:
    sentences: list[str | Counted] = [
        Nn_("Jar A holds %(num)s sweet.", "Jar A holds %(num)s sweets.", first),
        Nn_("Jar B holds %(num)s sweet.", "Jar B holds %(num)s sweets.", second),
        N_("Each jar has exactly one red sweet."),
        N_(
            "A friend flips a fair coin to choose a jar, and takes one sweet from it without "
            "looking."
        ),
        N_("The sweet is red. What is the chance that it came from jar A?"),
    ]
    mistakes = _REMEMBERED | {Fraction(1, first): CONFUSED, Fraction(1, 2 * first): OUT_OF_ALL}
    link = N_("The jar with fewer sweets gives a red sweet more often.")
    return Problem(
        N_("A new story: two jars"), sentences, stories.jars(first, second), mistakes, link
    )


@cache
def exactly(coins: int, heads: int) -> Problem:
    asked = Nn_(
        "What is the chance that the number of heads is %(num)s?",
        "What is the chance that the number of heads is %(num)s?",
        heads,
    )
    return _heads(coins, range(heads, heads + 1), asked)


@cache
def at_least(coins: int, heads: int) -> Problem:
    asked = Nn_(
        "What is the chance of %(num)s head or more?",
        "What is the chance of %(num)s heads or more?",
        heads,
    )
    return _heads(coins, range(heads, coins + 1), asked)


@cache
def one_of_each(times: int) -> Problem:
    sentences: list[str | Counted] = [
        Nn_("You toss two coins, %(num)s time.", "You toss two coins, %(num)s times.", times),
        N_("What is the chance that every toss gives one head and one tail?"),
    ]
    mistakes = dict.fromkeys([Fraction(1, 3), Fraction(1, 3) ** times], EQUAL_CHANCES)
    return Problem(N_("Two coins, several times"), sentences, stories.one_of_each(times), mistakes)


def _heads(coins: int, wanted: range, asked: Counted) -> Problem:
    tossing = Nn_("You toss %(num)s coin.", "You toss %(num)s coins.", coins)
    mistakes = {Fraction(len(wanted), coins + 1): EQUAL_CHANCES}
    return Problem(N_("Counting heads"), [tossing, asked], stories.heads(coins, wanted), mistakes)


def _picture(rules: Rules) -> Figure:
    return Figure(Doors.template, "at_the_choice", {"rules": rules})


def _one_left(count: int) -> Rules:
    return Rules(count, most_opened(count), CLASSIC.host)


def _at_the_doors(rules: Rules) -> dict[Fraction, Mistake]:
    closed = rules.doors - rules.opened
    return _REMEMBERED | {
        Fraction(1, closed): EQUAL_CHANCES,
        Fraction(1, rules.doors): HOST_IGNORED,
    }


def _opening(rules: Rules) -> Counted:
    if rules.host.knows:
        return Nn_(
            "The host, who knows where the gold is, opens %(num)s goat door.",
            "The host, who knows where the gold is, opens %(num)s goat doors.",
            rules.opened,
        )
    return Nn_(
        "A host who does not know where the gold is opens %(num)s other, and by luck it is a goat.",
        "A host who does not know where the gold is opens %(num)s others, "
        "and by luck they are all goats.",
        rules.opened,
    )


def _move(rules: Rules, choice: Choice) -> str | Counted:
    if choice is Choice.STAY:
        return N_("You stay.")
    return Nn_(
        "You switch to the last one.",
        "You switch to one of the %(num)s others.",
        rules.alternatives,
    )

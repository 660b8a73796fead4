"""The kinds of marked question: each one's words, its tree, and the mistakes that it invites."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from fractions import Fraction
from functools import cache

from app.classroom.activities.base import NO_ACTIVITY, Activity
from app.classroom.activities.doors import Doors
from app.games import stories
from app.games.odds import Odds
from app.games.rules import CLASSIC, Rules, most_opened
from app.games.score import PLANS, Choice
from app.games.trees import Tree
from app.reading.chances import Chance
from app.translations import N_, Counted, Nn_


class Mistake(Enum):
    """A kind of wrong answer, with its name and what its maker is told."""

    EQUAL = (
        N_("Equal chances"),
        N_("Results are not always equally likely. Count the cases for each."),
    )
    REMEMBERED = N_("A remembered 2/3"), N_("That number belongs to the game with three doors.")
    IGNORED = N_("The evidence ignored"), N_("That was the chance before anything was shown.")
    OTHER = N_("Another mistake"), N_("Follow the tree, and compare it with your working.")

    def __init__(self, title: str, advice: str) -> None:
        self.title, self.advice = title, advice


# Only for questions that follow the doors. A lesson about coins may never have shown them.
_REMEMBERED = {Odds(CLASSIC).win(it): Mistake.REMEMBERED for it in PLANS}


@dataclass(frozen=True, eq=False)
class Problem:
    title: str
    sentences: list[str | Counted]
    tree: Tree
    own_mistakes: Mapping[Fraction, Mistake] = field(default_factory=dict)
    link: str = ""  # From what the tree counts to what the question asks.
    subject: Activity = NO_ACTIVITY
    cards: tuple[str, ...] = ()  # For its picture.

    @property
    def exact(self) -> Fraction:
        return self.tree.answer

    @property
    def mistakes(self) -> dict[Fraction, Mistake]:
        """The wrong answers that have a name."""
        named = {Fraction(1, 2): Mistake.EQUAL, **self.own_mistakes}
        return {answer: mistake for answer, mistake in named.items() if answer != self.exact}

    def mistake_in(self, chance: Chance) -> Mistake | None:
        if chance.is_right_for(self.exact):
            return None
        named = (it for answer, it in self.mistakes.items() if chance.is_right_for(answer))
        return next(named, Mistake.OTHER)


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
        link = N_(
            "He rules out only the doors that he opens, so the closed ones stay equally likely."
        )
    elif choice is Choice.STAY:
        title = N_("Staying, with a host who knows")
        link = N_("Staying wins exactly when the first pick was right.")
    elif rules.alternatives == 1:
        title = N_("Switching, with a host who knows")
        link = N_("Switching wins exactly when the first pick was wrong.")
    else:
        title, link = N_("Switching to one of several doors"), ""
    tree = stories.many_doors(rules, choice)
    return Problem(title, sentences, tree, _at_the_doors(rules), link, Doors(rules))


def switching(count: int) -> Problem:
    """So many doors, of which a host who knows leaves one other closed."""
    return doors(_one_left(count), Choice.SWITCH)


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
        Fraction(both, both + one): Mistake.EQUAL,  # Counting cards, and not their sides.
        Fraction(both, both + one + neither): Mistake.IGNORED,
    }
    pack = zip(tree.counts, (both, one, neither), strict=True)
    drawn = tuple(kind for kind, count in pack for _ in range(count))
    link = N_("A card with one gold side shows it in only half of its draws.")
    return Problem(N_("No doors: cards"), sentences, tree, mistakes, link, cards=drawn)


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
    mistakes = dict.fromkeys([Fraction(1, 3), Fraction(1, 3) ** times], Mistake.EQUAL)
    return Problem(N_("Two coins, several times"), sentences, stories.one_of_each(times), mistakes)


def _heads(coins: int, wanted: range, asked: Counted) -> Problem:
    tossing = Nn_("You toss %(num)s coin.", "You toss %(num)s coins.", coins)
    mistakes = {Fraction(len(wanted), coins + 1): Mistake.EQUAL}
    return Problem(N_("Counting heads"), [tossing, asked], stories.heads(coins, wanted), mistakes)


def _one_left(count: int) -> Rules:
    return Rules(count, most_opened(count), CLASSIC.host)


def _at_the_doors(rules: Rules) -> dict[Fraction, Mistake]:
    closed = rules.doors - rules.opened
    return _REMEMBERED | {
        Fraction(1, closed): Mistake.EQUAL,
        Fraction(1, rules.doors): Mistake.IGNORED,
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

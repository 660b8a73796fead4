"""The tree of each story in this lesson. Those with doors follow from the host's own rule."""

from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial

from app.classroom.model.trees import CAUSES, COUNTING, SIGNS, TreeExercise
from app.classroom.screens import term
from app.games.coins import Side, heads_chance, toss_chance
from app.games.rules import CLASSIC, CLUELESS, Rules
from app.games.score import Choice, Score, Shown
from app.games.trees import Cause, Tree
from app.lessons.doors.activities import DOORS, Doors
from app.translations import N_
from app.translations.messages import lazy_gettext

GAMES = 300
PICK, CLOSED, OPENED = 1, 2, 3  # The three doors, as they stand when the choice comes.
_EACH = 10  # Cases for each door or card, which makes the sums easy.
_HALF = Fraction(1, 2)
_LABELS = {
    "games": lazy_gettext("Games"),
    "draws": lazy_gettext("Cards drawn"),
    "ways": lazy_gettext("Ways to land"),
    "gold_1": lazy_gettext("Gold behind 1"),
    "gold_2": lazy_gettext("Gold behind 2"),
    "gold_3": lazy_gettext("Gold behind 3"),
    "goat_2": lazy_gettext("Goat shown at\xa02"),
    "goat_3": lazy_gettext("Goat shown at\xa03"),
    "gold_shown": lazy_gettext("Gold shown"),
    "pick_right": lazy_gettext("First pick right"),
    "pick_wrong": lazy_gettext("First pick wrong"),
    "gold_yours": lazy_gettext("Gold behind one of yours"),
    "gold_other": lazy_gettext("Gold behind another door"),
    "only_goats": lazy_gettext("Only goats shown"),
    "switch_wins": lazy_gettext("Switching wins"),
    "switch_loses": lazy_gettext("Switching loses"),
    "only_empty": lazy_gettext("Only empty cups lifted"),
    "ball_shown": lazy_gettext("Ball shown"),
    "both_sides": lazy_gettext("Gold on both sides"),
    "one_side": lazy_gettext("Gold on one side"),
    "neither_side": lazy_gettext("No gold"),
    "gold_top": lazy_gettext("The top is gold"),
    "white_top": lazy_gettext("The top is white"),
    "sweets": lazy_gettext("Sweets taken"),
    "jar_a": lazy_gettext("Jar A"),
    "jar_b": lazy_gettext("Jar B"),
    "red_sweet": lazy_gettext("Red"),
    "other_sweet": lazy_gettext("Not red"),
    "first_heads": lazy_gettext("First coin: heads"),
    "first_tails": lazy_gettext("First coin: tails"),
    "first_mixed": lazy_gettext("First toss: one of each"),
    "first_alike": lazy_gettext("First toss: two the same"),
    "fits": lazy_gettext("What the question asks"),
    "does_not_fit": lazy_gettext("Anything else"),
}
_imagine = partial(Tree.imagine, labels=_LABELS)


@cache
def three_doors(rules: Rules) -> Tree:
    """The tree for the gold behind door 2, when you pick 1 and he shows a goat behind 3."""
    tree = _imagine(GAMES, "games", _places(rules), f"goat_{OPENED}", f"gold_{CLOSED}")
    return replace(tree, verdicts=(N_("Switching wins"), N_("Staying wins")))


def host_with_a_habit(liking: Fraction) -> Tree:
    """The same, when a host who has a choice opens door 3 with this chance."""
    habit = {f"goat_{CLOSED}": 1 - liking, f"goat_{OPENED}": liking}
    causes = _places(CLASSIC)
    causes[f"gold_{PICK}"] = causes[f"gold_{PICK}"]._replace(signs=habit)
    return _imagine(GAMES, "games", causes, f"goat_{OPENED}", f"gold_{CLOSED}")


def uneven_doors(first: Fraction, second: Fraction) -> Tree:
    """The tree for staying, when the gold prefers some doors and a host who guesses opens 3."""
    places = zip(_places(CLUELESS).items(), (first, second, 1 - first - second), strict=True)
    causes = {name: cause._replace(chance=chance) for (name, cause), chance in places}
    return _imagine(100, "games", causes, f"goat_{OPENED}", f"gold_{PICK}")


def several_picks(doors: int, picks: int) -> Tree:
    """The tree for the last other door, when you pick several and he opens all of the rest."""
    mine, signs = Fraction(picks, doors), ("only_goats", "gold_shown")
    causes = {"gold_yours": _cause(mine, 1, *signs), "gold_other": _cause(1 - mine, 1, *signs)}
    return _imagine(_EACH * doors, "games", causes, signs[0], "gold_other")


def sort_games(score: Score) -> Tree:
    """Real classic games, sorted into the tree. Any first pick counts as door 1."""
    exact = three_doors(CLASSIC)
    counts = {cause: dict.fromkeys(row, 0) for cause, row in exact.counts.items()}
    for outcome, games in score.counts.items():
        opened, closed = (CLOSED, OPENED) if outcome.shown is Shown.LOWER else (OPENED, CLOSED)
        gold = PICK if outcome.first_pick_right else closed
        counts[f"gold_{gold}"][_sign(gold, opened)] += games
    return replace(exact, counts=counts)


def many_doors(rules: Rules, choice: Choice) -> Tree:
    """The tree for this choice winning, once the host has shown only goats."""
    right = Fraction(1, rules.doors)
    least, others = min(GAMES, _EACH * rules.doors), range(PICK + 1, rules.doors + 1)
    shown = sum(_opens(rules, gold, gold) for gold in others) / Fraction(len(others))
    if choice is Choice.SWITCH and rules.alternatives > 1:  # The switcher then picks at random.
        assert not shown, "That would take a third level."
        signs = ("switch_wins", "switch_loses")
        wins = Fraction(1, rules.alternatives)
        causes = {
            "pick_right": _cause(right, 0, *signs),
            "pick_wrong": _cause(1 - right, wins, *signs),
        }
        return _imagine(least, "games", causes, None, signs[0])
    signs = ("only_goats", "gold_shown")
    causes = {
        "pick_right": _cause(right, 1, *signs),
        "pick_wrong": _cause(1 - right, 1 - shown, *signs),
    }
    asked = "pick_right" if choice is Choice.STAY else "pick_wrong"
    return _imagine(least, "games", causes, signs[0], asked)


def cups(rules: Rules) -> Tree:
    """The tree for switching, told with a ball under cups."""
    doors = many_doors(rules, Choice.SWITCH)
    counts = {
        cause: {"only_empty": row["only_goats"], "ball_shown": row["gold_shown"]}
        for cause, row in doors.counts.items()
    }
    return replace(doors, counts=counts, seen="only_empty")


def cards(both: int, one: int, neither: int) -> Tree:
    """The tree for a gold top having a gold back. The numbers count cards by their gold sides."""
    pack = {"both_sides": (both, 2), "one_side": (one, 1), "neither_side": (neither, 0)}
    size = both + one + neither
    causes = {
        kind: _cause(Fraction(count, size), Fraction(sides, 2), "gold_top", "white_top")
        for kind, (count, sides) in pack.items()
    }
    return _imagine(_EACH * size, "draws", causes, "gold_top", "both_sides")


def jars(first: int, second: int) -> Tree:
    """The tree for a red sweet being from jar A, when jars of these sizes have one each."""
    causes = {
        jar: _cause(_HALF, Fraction(1, sweets), "red_sweet", "other_sweet")
        for jar, sweets in (("jar_a", first), ("jar_b", second))
    }
    return _imagine(_EACH * 4, "sweets", causes, "red_sweet", "jar_a")


def heads(coins: int, wanted: Collection[int]) -> Tree:
    """The tree for so many coins showing one of these numbers of heads."""
    rest = {"first_heads": [count - 1 for count in wanted if count], "first_tails": wanted}
    causes = {
        first: _cause(_HALF, heads_chance(coins - 1, counts), "fits", "does_not_fit")
        for first, counts in rest.items()
    }
    return _imagine(2**coins, "ways", causes, None, "fits")


def one_of_each(times: int) -> Tree:
    """The tree for two coins showing one of each, so many times in a row."""
    mixed, signs = toss_chance(Side.PROF), ("fits", "does_not_fit")
    causes = {
        "first_mixed": _cause(mixed, mixed ** (times - 1), *signs),
        "first_alike": _cause(1 - mixed, 0, *signs),
    }
    return _imagine(2**times, "games", causes, None, "fits")


def _places(rules: Rules) -> dict[str, Cause]:
    """Where the gold can be among three doors, and what the host then shows."""
    return {
        f"gold_{gold}": Cause(
            Fraction(1, rules.doors),
            {_sign(gold, door): _opens(rules, gold, door) for door in (CLOSED, OPENED)},
        )
        for gold in (PICK, CLOSED, OPENED)
    }


def _cause(chance: Fraction, then: Fraction | int, sign: str, otherwise: str) -> Cause:
    return Cause(chance, {sign: Fraction(then), otherwise: 1 - Fraction(then)})


def _opens(rules: Rules, gold: int, door: int) -> Fraction:
    """The chance that this door is among those that the host opens."""
    candidates = rules.host.candidates(rules.doors, rules.opened, gold, PICK)
    return Fraction(rules.opened * (door in candidates), len(candidates))


def _sign(gold: int, opened: int) -> str:
    return "gold_shown" if opened == gold else f"goat_{opened}"


def _hint(rules: Rules, cause: str, sign: str | None) -> str:
    tree = three_doors(rules)
    if not sign:
        return N_("Every door is as likely to hide the gold, so share the games equally.")
    if not tree.cases(cause, sign):
        return N_("He knows where the gold is, so he never shows it.")
    if tree.cases(cause, sign) == tree.cases(cause):
        return N_(
            "He may not open your door or show the gold, so he must open this one every time."
        )
    if rules.host.knows:
        return N_("Both doors hide goats, so he opens each in half of these games.")
    return N_("He only guesses, so he opens each door in half of these games, gold or not.")


TREE = TreeExercise(
    slug="tree",
    title=N_("Imagine 300 games"),
    story=N_("You pick door 1 every time. The host knows where the gold is, and shows a goat."),
    tree=three_doors(CLASSIC),
    questions={
        CAUSES: N_("In how many games is the gold behind each door?"),
        SIGNS: N_("What does the host do in each of those games?"),
        COUNTING: N_("He opens door 3, and it is a goat. Which games are left?"),
    },
    hint=partial(_hint, CLASSIC),
    totals=(
        N_("In how many games does he show a goat behind door 3?"),
        N_("In how many of those is the gold behind door 2?"),
    ),
    conclusion=N_("That is the chance that switching wins."),
    subject=DOORS,
    afterwards=(term("conditional", three_doors(CLASSIC)),),
)
TWIST = replace(
    TREE,
    slug="twist",
    title=N_("The same tree, with a host who guesses"),
    story=N_("A new host does not know where the gold is. He opens door 2 or door 3 at random."),
    tree=three_doors(CLUELESS),
    questions={level: TREE.questions[level] for level in (SIGNS, COUNTING)},
    hint=partial(_hint, CLUELESS),
    subject=Doors(CLUELESS),
    link_text=N_("Next: a host who guesses"),
    afterwards=(),
)

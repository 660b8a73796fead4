"""The lesson's three votes, and the tree that answers the second."""

from fractions import Fraction
from itertools import product

from app.classroom.model.activities import Activity, Figure
from app.classroom.model.lessons import NO_DIFFERENCE, Question
from app.classroom.model.trees import CAUSES, COUNTING, SIGNS, TreeExercise
from app.classroom.screens import term
from app.games.coins import Side, game_chances
from app.games.runs import HEADS, SIDES, TAILS, longest_run_chances
from app.games.trees import Tree
from app.lessons.luck.activities import FLIPS, LENGTH, RUN
from app.lessons.tournaments import Coins
from app.translations import N_
from app.translations.messages import lazy_gettext

_RUNS = {2: N_("About 2"), 4: N_("About 4"), 6: N_("About 6")}
_CHANCES = longest_run_chances(LENGTH)
_AVERAGE_RUN = float(sum(length * chance for length, chance in _CHANCES.items()))
RUN_GUESS = Question(
    "run_guess",
    N_("First vote"),
    {str(length): label for length, label in _RUNS.items()},
    N_(
        "A run is the same side of a coin several times in a row. You flip a coin 50 times. On "
        "average, how long is the longest run?"
    ),
    right=str(min(_RUNS, key=lambda length: abs(length - _AVERAGE_RUN))),
    habits=(2, 7, 2),
    template=FLIPS.template,
    subject=FLIPS,
    colours=("green", "blue", "purple"),
    facts={
        "average": _AVERAGE_RUN,
        "five_or_more": 1 - sum(_CHANCES[it] for it in range(1, 5)),
    },
)

_WAYS = ["".join(way) for way in product(SIDES, repeat=RUN + 1)]


def _four_flips() -> Tree:
    """The tree for heads after three heads, from listing every way."""
    counts = {start: {"next_heads": 0, "next_tails": 0} for start in ("run", "no_run")}
    for way in _WAYS:
        start = "run" if way.startswith(HEADS * RUN) else "no_run"
        counts[start]["next_tails" if way.endswith(TAILS) else "next_heads"] += 1
    labels = {
        "ways": lazy_gettext("Ways to land"),
        "run": lazy_gettext("Three heads first"),
        "no_run": lazy_gettext("Any other start"),
        "next_heads": lazy_gettext("Last flip: heads"),
        "next_tails": lazy_gettext("Last flip: tails"),
    }
    return Tree("ways", counts, "run", "next_heads", labels)


def _hint(_cause: str, sign: str | None) -> str:
    if sign:
        return N_("Take only the ways in this group, and look at the last flip of each.")
    return N_("Look at the first three flips of each way. How many start with three heads?")


ALL_WAYS = Figure(FLIPS.template, "ways", {"ways": _WAYS})
BY_HEADS = Figure(
    FLIPS.template,
    "by_heads",
    {"groups": [[it for it in _WAYS if it.count(HEADS) == heads] for heads in range(RUN + 2)]},
    N_("Some totals have more ways than others"),
)
_FOUR_FLIPS = _four_flips()
_NEXT_FLIP = Activity()  # What the tree and its vote are about.
TREE = TreeExercise(
    slug="tree",
    title=N_("Count the ways for four flips"),
    story=N_("Four flips can land in 16 ways, and all are equally likely."),
    tree=_FOUR_FLIPS,
    questions={
        CAUSES: N_("How many of the ways start with three heads?"),
        SIGNS: N_("In each group, what is the last flip?"),
        COUNTING: N_("Now count only the ways that start with three heads."),
    },
    hint=_hint,
    totals=(N_("How many ways start with three heads?"), N_("How many of those end with heads?")),
    conclusion=N_("It is the same as for any other flip."),
    subject=_NEXT_FLIP,
    picture=ALL_WAYS,
    afterwards=(term("independent", _FOUR_FLIPS), BY_HEADS),
)
_LEAN = _FOUR_FLIPS.answer - Fraction(1, 2)
NEXT_GUESS = Question(
    "next_guess",
    N_("After a run"),
    {"heads": N_("Heads"), "tails": N_("Tails"), NO_DIFFERENCE: N_("No difference")},
    N_(
        "A fair coin has just landed on heads three times in a row. Which side is more likely on "
        "the next flip?"
    ),
    right="heads" if _LEAN > 0 else "tails" if _LEAN < 0 else NO_DIFFERENCE,
    habits=(1, 5, 4),
    template="lessons/luck/next_flip.html",
    subject=_NEXT_FLIP,
    facts={"chance": _FOUR_FLIPS.answer},
)

SHORT_OR_LONG = Coins(lengths=(2, 100))
_WINS = {tosses: game_chances(tosses)[Side.GROUP_A] for tosses in SHORT_OR_LONG.lengths}
LENGTH_GUESS = Question(
    "length_guess",
    N_("Short or long"),
    {"2": N_("2 tosses"), "100": N_("100 tosses"), NO_DIFFERENCE: N_("No difference")},
    N_(
        "You are Group A. Each toss of two coins gives one team a point, and the team with the "
        "most points wins. Would you rather play the Prof in a game of 2 tosses, or of 100?"
    ),
    right=str(max(_WINS, key=_WINS.__getitem__)),
    habits=(2, 4, 4),
    template="lessons/luck/long_games.html",
    subject=SHORT_OR_LONG,
    facts={"short": _WINS[2], "long": _WINS[100]},
)

"""Tree: students count 300 imagined games, and then again with a host who guesses."""

from dataclasses import replace
from functools import partial

from app.classroom.activities.doors import DOORS
from app.classroom.activities.tree import TREE, TWIST, Filling
from app.classroom.lesson import LessonPosition, Screen, Slide, Step, Task, Values
from app.classroom.pool import Pool
from app.classroom.questions import GUESS
from app.classroom.steps import add_step
from app.classroom.tree_levels import CAUSES, COUNTING, QUESTIONS, SIGNS, boxes
from app.games import stories
from app.games.rules import CLASSIC
from app.store import measures
from app.translations import N_

_TEMPLATE = "steps/tree.html"


def _growing(filling: Filling, level: int, pool: Pool, _at: LessonPosition) -> Values:
    values = {"filling": filling, "level": level, "question": QUESTIONS[level]}
    if pool.is_typed:
        return values
    right = measures.students_reaching(pool.db, pool.klass.id, [(filling.measure_of(level), 1)])
    return values | {"right": right, "students": pool.size}


def _asking(filling: Filling, level: int, heading: str) -> Screen:
    """The tree as far as the level that is being filled in."""
    return Screen(_TEMPLATE, "growing", partial(_growing, filling, level), heading)


def _counted(pool: Pool, _at: LessonPosition) -> Values:
    """The class's games go beside it, sorted unless they are tallies, which name no door."""
    score = pool.score(CLASSIC)
    ours = None if pool.is_typed or not score.counts else stories.sort_games(score)
    return {"tree": TREE.tree, "ours": ours, "score": score}


def _sheet(pool: Pool, _at: LessonPosition) -> Values:
    set_here = (each for each in (TREE, TWIST) if pool.lesson.number_setting(each))
    counting = {it: boxes(it.tree, it.rules.host, COUNTING) for it in set_here}
    return {"counting": counting, "questions": QUESTIONS}


_IMAGINE, _GUESSES = N_("Imagine 300 games"), N_("The same tree, with a host who guesses")
SAME_TREE = Screen(_TEMPLATE, "even", lambda _pool, _at: {"tree": TWIST.tree}, _GUESSES)
_FILL = Task("tree.index", N_("Fill in the tree."), N_("Fill in the tree"), TREE, len(TREE.levels))
_AGAIN = Task(
    "tree.twist",
    N_("Fill it in again, for a host who guesses."),
    _FILL.button,
    TWIST,
    len(TWIST.levels),
)
_TREE_SLIDES = (
    Slide(
        "tree",
        _asking(TREE, CAUSES, _IMAGINE),
        N_("Start the tree"),
        N_(
            "Everyone fills in the tree on their own screen, which says what is wrong and why. "
            "Move on when most have a level right. Ask: why the same number for each door?"
        ),
        paper_notes=N_(
            "Give out the tree sheet. Pairs fill in one level, and then you show it. "
            "Ask: why the same number for each door?"
        ),
        task=_FILL,
        closes=(GUESS,),
    ),
    Slide(
        "tree_gold",
        _asking(TREE, SIGNS, _IMAGINE),
        N_("Split by the gold"),
        N_(
            "This is the hard level. Have them think as the host: in which games can he choose "
            "a door, and in which has he only one?"
        ),
        task=_FILL,
        closes=(GUESS,),
    ),
    Slide(
        "tree_host",
        _asking(TREE, COUNTING, _IMAGINE),
        N_("Split by the host"),
        N_(
            "Four branches have games in them. Ask: are they equally likely? "
            "Then say that he opens door 3, and ask which branches did not happen."
        ),
        task=_FILL,
        closes=(GUESS,),
    ),
    Slide(
        "tree_count",
        Screen(_TEMPLATE, "counted", _counted, N_("Count what is left")),
        N_("Count what is left"),
        N_(
            "Two doors are left, but one has twice as many games. Have a student say why. "
            "Do our own games agree? Then ask what would change with five doors and three opened."
        ),
        task=_FILL,
        explains=(GUESS,),
    ),
)
_TWIST_SLIDES = (
    Slide(
        "twist",
        _asking(TWIST, SIGNS, _GUESSES),
        N_("Change the host"),
        N_("Take three minutes for this. Ask first: which numbers will change?"),
        task=_AGAIN,
    ),
    Slide(
        "twist_count",
        SAME_TREE,
        N_("Count again"),
        N_(
            "The doors look the same, and now it is 50:50. Ask where the other 50 games went. "
            "What you learn depends on how you came to see it."
        ),
        task=_AGAIN,
    ),
)
_STEP = Step(
    "tree",
    N_("Tree"),
    N_("Count 300 games, and then again with a host who guesses."),
    order=55,
    minutes=10,
    objective=N_("Find a conditional chance from a frequency tree and its two-way table."),
    standards=("GCSE P1", "GCSE P6", "GCSE P9", "CCSS 7.SP.C.8", "CCSS HSS-CP.B.6"),
    subject=DOORS,
    homework=(_FILL, _AGAIN),
    sheet=Screen(_TEMPLATE, "sheet", _sheet),
    slides=_TREE_SLIDES + _TWIST_SLIDES,
)
# The twist would answer the question that Clueless host asks, so that step shows it instead.
add_step(
    replace(_STEP, beside={"clueless": replace(_STEP, homework=(_FILL,), slides=_TREE_SLIDES)})
)

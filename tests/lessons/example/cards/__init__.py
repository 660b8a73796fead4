"""Two cards: a whole topic. Copy it, with its template, to start another."""

from fractions import Fraction
from random import Random

from app.classroom import screens
from app.classroom.model.lessons import Lesson, Preset, Question, Slide, Step, Task, Topic
from app.classroom.model.tickets import EQUAL_CHANCES, Kind, Problem, Prompt, pick
from app.classroom.model.trees import CAUSES, COUNTING, SIGNS, TreeExercise
from app.classroom.model.trials import Trials
from app.games.trees import Cause, Tree
from app.translations import N_, Nn_
from app.translations.messages import lazy_gettext

_LABELS = {
    "draws": lazy_gettext("Cards drawn"),
    "red": lazy_gettext("Red on both sides"),
    "mixed": lazy_gettext("Red on one side"),
    "red_top": lazy_gettext("The top is red"),
    "white_top": lazy_gettext("The top is white"),
}


def _tree(mixed: int) -> Tree:
    """A bag has one red card and so many mixed ones. A top is red. Is it the red card?"""
    red, half = Fraction(1, mixed + 1), Fraction(1, 2)
    causes = {
        "red": Cause(red, {"red_top": Fraction(1), "white_top": Fraction(0)}),
        "mixed": Cause(1 - red, {"red_top": half, "white_top": half}),
    }
    return Tree.imagine(40, "draws", causes, seen="red_top", asked="red", labels=_LABELS)


def _draw(rng: Random) -> str:
    while True:
        top, back = rng.sample(rng.choice([("red", "red"), ("red", "white")]), k=2)
        if top == "red":
            return back


def _problem(mixed: int) -> Problem:
    bag = Nn_("One card is red. %(num)s is mixed.", "One card is red. %(num)s are mixed.", mixed)
    asked = N_("You draw one, and its top is red. What is the chance that its back is red?")
    mistakes = {Fraction(1, mixed + 1): EQUAL_CHANCES}
    return Problem(N_("More cards"), [bag, asked], _tree(mixed), mistakes)


def _problems(_lesson: Lesson, turn: int) -> list[Problem]:
    return [_problem(pick(counts, turn)) for counts in ((3, 5, 6), (7, 8, 9, 10), (11, 12, 13))]


_RED_BACK = _tree(1).answer
DRAWING = Trials(
    slug="backs",
    outcomes={"red": N_("A red back"), "white": N_("A white back")},
    draw=_draw,
    exact={"red": _RED_BACK, "white": 1 - _RED_BACK},
    story=N_("Draw until a card's top is red, and then turn it over."),
    button=N_("Draw a card"),
    also_needs=N_("Each pair also needs the two cards and a bag."),
)
BACK = Question(
    "back",
    N_("The back"),
    options={"red": N_("Red"), "white": N_("White"), "same": N_("No difference")},
    colours=("pink", "blue", "grey"),
    text=N_("One card is red on both sides, and one on one side. A top is red. And its back?"),
    right=max(DRAWING.exact, key=DRAWING.exact.__getitem__),
    habits=(2, 1, 7),  # How often a rehearsal's students choose each option.
    template="lessons/cards/question.html",
    subject=DRAWING,
)
TREE = TreeExercise(
    slug="tree",
    title=N_("Imagine 40 draws"),
    story=N_("You draw one of the two cards, and lay it down either way up."),
    tree=_tree(1),
    questions={
        CAUSES: N_("How often do you draw each card?"),
        SIGNS: N_("Which side is on top?"),
        COUNTING: N_("The top is red. Which draws are left?"),
    },
    hint=lambda _cause, _sign: N_("Each card is as likely as the other, and so is each side."),
    totals=(N_("In how many draws is the top red?"), N_("How many of those are the red card?")),
    subject=DRAWING,
)

# A task names its page. This is the shared one for an experiment.
_DRAW = Task("trials.index", N_("Draw 20 times."), DRAWING.button, DRAWING, times=20)
_FILL = screens.filling_in(TREE)
_ANSWER = screens.outcomes(DRAWING, question=BACK)
_PLAY = Step(
    "play",
    N_("Play"),
    N_("Predict, draw and compare."),
    minutes=12,
    objective=N_("Test a prediction with an experiment."),
    subject=DRAWING,
    homework=(_DRAW, screens.COMPARE),
    results=(_ANSWER,),  # For the summary, and for homework's page of results.
    slides=(
        Slide("predict", screens.ASKING, N_("Predict"), N_("Ask for a vote."), asks=(BACK,)),
        Slide("play", screens.TRYING, N_("Play"), N_("Ask for 20 draws."), task=_DRAW),
        Slide("ours", screens.outcomes(DRAWING), N_("Pool"), N_("Is it luck?"), closes=(BACK,)),
        Slide("answer", _ANSWER, N_("Show the result"), N_("Ask why."), explains=(BACK,)),
    ),
)
_COUNT = Step(
    "tree",
    N_("Tree"),
    N_("Count 40 draws."),
    minutes=5,
    needs=("play",),  # A teacher cannot tick it alone.
    homework=(_FILL,),
    sheet=screens.TREE_SHEET,  # To print for a class with no devices.
    slides=(
        Slide("tree", screens.tree_so_far(TREE, CAUSES), N_("Count"), N_("Wait."), task=_FILL),
        Slide("whole", screens.whole_tree(TREE), N_("Show why"), N_("Count sides."), task=_FILL),
    ),
)

TOPIC = Topic(
    "cards",
    N_("Two cards"),
    N_("What is on the back?"),
    question=BACK,
    steps=(_PLAY, _COUNT, screens.TICKET_STEP),
    presets={"full": Preset(N_("Full"), ["play", "tree", "ticket"])},
    problem_sets=(_problems,),
    kinds=(
        Kind(
            "cards",
            _problem,
            to_check=(14, 15, 16, 17, 18),
            to_practise=(19, 20, 21, 22),
            teach_again=N_("Count the red sides, and not the cards."),
        ),
    ),
    prompt=lambda _lesson: Prompt(
        N_("A friend says: “It is one of two cards, so it is 50:50.” What do you say?"),
        one_point=N_("Says that red is more likely, but not why."),
        two_points=N_("Says that two of the three red sides are on the red card."),
        examples=(N_("The red card has two red sides."), N_("It is 50:50, there are two cards.")),
    ),
)

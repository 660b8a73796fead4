"""The lesson's two votes and its steps, with what the teacher says at each slide."""

from fractions import Fraction

from app.classroom import screens as shared
from app.classroom.model.lessons import Question, Slide, Step, Task
from app.classroom.model.trees import CAUSES, COUNTING, SIGNS
from app.lessons.alarms import screens
from app.lessons.alarms.activities import GOATS, RARE_GOATS, Goats
from app.lessons.alarms.stories import BESIDE_THE_DOORS, RARE_TREE, TREE
from app.translations import N_

_GUESSES = {5: N_("About 5%%"), 30: N_("About 30%%"), 50: N_("About 50%%"), 80: N_("About 80%%")}


def _about(goats: Goats, name: str, title: str, text: str, habits: tuple[int, ...]) -> Question:
    nearest = min(_GUESSES, key=lambda percent: abs(Fraction(percent, 100) - goats.tree.answer))
    options = {str(percent): label for percent, label in _GUESSES.items()}
    colours = ("green", "blue", "purple", "pink")
    return Question(
        name, title, options, text, str(nearest), habits, goats.template, goats, colours=colours
    )


SICK_GUESS = _about(
    GOATS,
    "sick_guess",
    N_("First vote"),
    N_(
        "A vet tests every goat for an illness. A “yes” is called an alarm. The test says yes for "
        "your goat. What is the chance that it is sick?"
    ),
    habits=(1, 2, 3, 9),
)
RARE_GUESS = _about(
    RARE_GOATS,
    "rare_guess",
    N_("A rare illness"),
    N_(
        "The vet uses the same test for a rare illness. For your goat, the test says yes. What is "
        "the chance that your goat is sick?"
    ),
    habits=(5, 6, 1, 2),
)

PREDICT = Step(
    "predict",
    N_("Predict"),
    N_("Meet the test, and vote."),
    minutes=4,
    subject=GOATS,
    needs=("play", "tree"),
    slides=(
        Slide(
            "predict",
            shared.ASKING,
            N_("Ask for predictions"),
            N_("Read the three facts aloud. Ask everyone to vote without talking or calculating."),
            asks=(SICK_GUESS,),
        ),
        shared.SHOW_THE_VOTES,
    ),
)

SCREEN_GOATS = Task("trials.index", N_("Bet on each alarm."), GOATS.button, GOATS, times=10)
PLAY = Step(
    "play",
    N_("Play"),
    N_("Test goats, and bet on ten alarms."),
    minutes=7,
    objective=N_("Record the results of an experiment in a two-way table."),
    standards=("GCSE P1", "CCSS HSS-CP.A.4"),
    subject=GOATS,
    homework=(SCREEN_GOATS,),
    results=(screens.TABLE,),
    slides=(
        Slide(
            "play",
            shared.TRYING,
            N_("Start testing"),
            N_(
                "Ask for ten bets. Visit students and ask: is your bet changing? Does the test "
                "seem broken to you?"
            ),
            paper_notes=N_(
                "Give each pair the ten cards and a tally sheet. Allow five minutes for 25 goats, "
                "and type in each pair's four totals as they finish."
            ),
            task=SCREEN_GOATS,
        ),
    ),
)

REVEAL = Step(
    "reveal",
    N_("Reveal"),
    N_("The class's two-way table, and the exact answer."),
    minutes=6,
    objective=N_("Estimate a conditional probability from a two-way table."),
    standards=("GCSE P9", "CCSS HSS-CP.A.4"),
    subject=GOATS,
    needs=("play",),
    homework=(shared.SEE_THE_ANSWER,),
    results=(screens.ALARMS,),
    own_results=screens.OWN_GOATS,
    slides=(
        Slide(
            "table",
            screens.TABLE,
            N_("Show the class's result"),
            N_(
                "Check together that the test works as promised, for sick goats and for healthy "
                "ones. Then ask: which column is your goat in?"
            ),
            closes=(SICK_GUESS,),
        ),
        Slide(
            "alarms",
            screens.ALARMS,
            N_("Show the exact answer"),
            N_(
                "Most alarms are false, though the test is usually right. Have pairs discuss how "
                "both can be true."
            ),
            explains=(SICK_GUESS,),
        ),
    ),
)

_FILL = shared.filling_in(TREE)
COUNT = Step(
    "tree",
    N_("Tree"),
    N_("Count 1,000 goats, and name the idea."),
    minutes=8,
    objective=N_(
        "Find a conditional probability from a frequency tree, and tell it from its reverse."
    ),
    standards=("GCSE P6", "GCSE P9", "CCSS HSS-CP.A.3", "CCSS HSS-CP.A.5"),
    subject=GOATS,
    homework=(_FILL,),
    sheet=shared.TREE_SHEET,
    slides=(
        Slide(
            "tree",
            shared.tree_so_far(TREE, CAUSES),
            N_("Start the tree"),
            N_(
                "Everyone fills in the tree on their own screen, which says what is wrong and "
                "why. Move on when most have a level right."
            ),
            paper_notes=N_(
                "Give out the tree sheet. Pairs fill in one level, and then you show it."
            ),
            task=_FILL,
            closes=(SICK_GUESS,),
        ),
        Slide(
            "tree_truth",
            shared.tree_so_far(TREE, SIGNS),
            N_("Split by the illness"),
            N_(
                "This is the hard level. Ask: 2 in 10 of which goats? How many tens are in that "
                "group?"
            ),
            task=_FILL,
            closes=(SICK_GUESS,),
        ),
        Slide(
            "tree_test",
            shared.tree_so_far(TREE, COUNTING),
            N_("Split by the test"),
            N_(
                "The vet cannot see who is sick, but only what the test says. Ask which two "
                "branches look the same to the vet."
            ),
            task=_FILL,
            closes=(SICK_GUESS,),
        ),
        Slide(
            "tree_count",
            shared.whole_tree(TREE),
            N_("Count what is left"),
            N_(
                "Have a student say why there are more false alarms than true ones. A small part "
                "of a big group can be more than most of a small group."
            ),
            task=_FILL,
            explains=(SICK_GUESS,),
        ),
        Slide(
            "tree_words",
            shared.showing(TREE.afterwards[0]),
            shared.NAME_THE_IDEA,
            N_(
                "Have pairs say both formulas in their own words. Whoever voted for 80%% gave P(B "
                "| A), when the question was P(A | B)."
            ),
            task=_FILL,
            explains=(SICK_GUESS,),
        ),
    ),
)

_AGAIN = shared.filling_in(RARE_TREE)
TWIST = Step(
    "twist",
    RARE_GUESS.title,
    N_("The same test for a rarer illness, Bayes' rule, and the doors' tree."),
    minutes=12,
    objective=N_("Explain how the base rate changes what a test result means."),
    standards=("GCSE P9", "CCSS HSS-CP.B.6", "CCSS HSS-MD.B.7"),
    subject=RARE_GOATS,
    needs=("tree",),
    homework=(_AGAIN, shared.COMPARE),
    results=(shared.answer_to(RARE_GUESS),),
    sheet=shared.TREE_SHEET,
    slides=(
        Slide(
            "rare_predict",
            shared.ASKING,
            N_("Change the illness"),
            N_(
                "Say that the test has not changed. Only the number of sick goats has. Ask for a "
                "vote."
            ),
            asks=(RARE_GUESS,),
        ),
        Slide(
            "rare_tree",
            shared.tree_so_far(RARE_TREE, CAUSES),
            N_("Start the new tree"),
            N_("Take three minutes for this. Ask first: which numbers will change?"),
            paper_notes=N_(
                "Give out this step's tree sheet. Ask first: which numbers will change?"
            ),
            task=_AGAIN,
            closes=(RARE_GUESS,),
        ),
        Slide(
            "rare_count",
            shared.whole_tree(RARE_TREE),
            N_("Count again"),
            N_(
                "The false alarms are almost as many as before. Ask what happened to the true "
                "ones, and why."
            ),
            task=_AGAIN,
            closes=(RARE_GUESS,),
        ),
        Slide(
            "rare_answer",
            shared.answer_to(RARE_GUESS),
            N_("Show the votes"),
            N_(
                "Ask what the vet should do after an alarm. Is the test useless? It has still "
                "made the illness about four times as likely."
            ),
            task=_AGAIN,
            explains=(RARE_GUESS,),
        ),
        Slide(
            "rare_words",
            shared.showing(RARE_TREE.afterwards[0]),
            shared.NAME_THE_IDEA,
            N_(
                "Have students find each number of Bayes' rule in their tree. Forgetting P(A) is "
                "called ignoring the base rate."
            ),
            task=_AGAIN,
            explains=(RARE_GUESS,),
        ),
        Slide(
            "beside",
            shared.showing(BESIDE_THE_DOORS),
            N_("Compare with the doors"),
            N_(
                "If the class has not met the three doors, tell that story first. Ask what is "
                "hidden and what is seen in each story."
            ),
            task=_AGAIN,
            explains=(RARE_GUESS,),
        ),
    ),
)

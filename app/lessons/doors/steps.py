"""The lesson's main steps, with what the teacher says at each slide."""

from dataclasses import replace

from app.classroom import screens as shared
from app.classroom.model.lessons import Slide, Step, Task
from app.classroom.model.trees import CAUSES, COUNTING, SIGNS
from app.lessons.doors import screens
from app.lessons.doors.activities import DOORS, HOST
from app.lessons.doors.questions import FINAL_GUESS, GUESS, TRANSFER
from app.lessons.doors.stories import TREE, TWIST
from app.translations import N_

PREDICT = Step(
    "predict",
    N_("Predict"),
    N_("Play on the big screen, and vote."),
    minutes=5,
    subject=DOORS,
    needs=("play", "strategy", "why", "tree", "hundred", "clueless"),
    results=(replace(shared.SHOWING_VOTES, heading=GUESS.title),),
    slides=(
        Slide(
            "doors",
            screens.STAGE,
            N_("Play on the big screen"),
            N_(
                "Tell the story: three doors, one pile of gold, two goats. Play two or three "
                "rounds, with the class calling out the door, and then whether to stay or switch. "
                "Choose a door on the screen, or press 1, 2, 3 and Enter. These games are not "
                "counted."
            ),
            asks=(GUESS,),
        ),
        Slide(
            "predict",
            shared.ASKING,
            N_("Ask for predictions"),
            N_(
                "Say the rule again: the host knows where the gold is, always opens another door "
                "to show a goat, and always offers a switch. Ask everyone to vote without talking."
            ),
            paper_notes=N_(
                "Say the rule again: the host knows where the gold is, always opens another door "
                "to show a goat, and always offers a switch. Count hands with eyes closed, and "
                "type it."
            ),
            asks=(GUESS,),
        ),
        shared.SHOW_THE_VOTES,
    ),
)

_PLAY = Task("play.index", N_("Play both ways."), N_("Play"), DOORS, 10)
PLAY = Step(
    "play",
    N_("Play"),
    N_("Ten games staying and ten switching."),
    minutes=8,
    objective=N_("Record the results of an experiment, and compare them."),
    standards=("GCSE P1",),
    subject=DOORS,
    homework=(_PLAY,),
    results=(screens.OUR_GAMES, screens.dots(N_("Everyone's dot"))),
    slides=(
        Slide(
            "play",
            screens.PLAYING,
            N_("Start playing"),
            N_(
                "Ask for ten games staying and ten games switching. Visit students and ask: "
                "are you sure yet? Does your neighbour's score agree with yours?"
            ),
            paper_notes=N_(
                "Give each pair three cards and a tally sheet. One deals and one plays: ten games "
                "staying, then change roles for ten switching. Type in each pair's totals as they "
                "finish."
            ),
            task=_PLAY,
        ),
    ),
)

REVEAL = Step(
    "reveal",
    N_("Reveal"),
    N_("The class's result, a test of 50:50, and the exact answer."),
    minutes=7,
    objective=N_("Use many games, and a simulation, to test a claim about chance."),
    standards=("GCSE P5", "CCSS 7.SP.C.6", "CCSS HSS-IC.A.2"),
    subject=DOORS,
    needs=("play",),
    homework=(shared.SEE_THE_ANSWER,),
    results=(screens.CLAIM, replace(screens.EXACT, heading=N_("The exact answer"))),
    own_results=screens.OWN_GAMES,
    slides=(
        Slide(
            "totals",
            screens.TOTALS,
            N_("Show the class's result"),
            N_("Read out both counts. Ask those who voted for no difference: could this be luck?"),
            closes=(GUESS,),
        ),
        Slide(
            "dots",
            screens.dots(N_("One dot per student"), N_("One dot per pair")),
            N_("Show everyone's dot"),
            N_(
                "Ask who did at least as well by staying. What would they have concluded alone? "
                "A few games can mislead; the whole class's rarely do."
            ),
            closes=(GUESS,),
        ),
        Slide(
            "claim",
            screens.CLAIM,
            N_("Test the claim of 50:50"),
            N_(
                "Each dot is a class that played as many games as we did, but tossed a coin for "
                "each. Ask: could our class be one of them?"
            ),
            closes=(GUESS,),
        ),
        Slide(
            "exact",
            screens.EXACT,
            N_("Show the exact answer"),
            N_("Go through the three places the gold can be, and count the wins together."),
            explains=(GUESS,),
        ),
    ),
)

_BE_THE_HOST = Task("host.index", N_("When can you choose a door?"), N_("Be the host"), HOST, 10)
_READ = Task("home.why", N_("Read the explanation."), N_("Read why"))
_WHY = Step(
    "why",
    N_("Why"),
    N_("Be the host, and see the reason."),
    minutes=7,
    objective=N_("Say what the host's choice of door tells the player."),
    subject=DOORS,
    homework=(_BE_THE_HOST, _READ),
    results=(screens.REASON,),
    slides=(
        Slide(
            "host",
            screens.HOSTING,
            N_("Be the host"),
            N_(
                "Everyone hosts ten rounds. Ask: when can you choose a door, and when may you "
                "open only one? When it is only one, what is behind the door that you leave closed?"
            ),
            paper_notes=N_(
                "Pairs deal ten rounds with the cards face up. Ask: when can the dealer choose "
                "which Loser to show? When there is no choice, what is the last card?"
            ),
            task=_BE_THE_HOST,
            closes=(GUESS,),
        ),
        Slide(
            "sorted",
            screens.SORTED,
            N_("Show the reason"),
            N_(
                "Ask for a game in which the first pick was wrong and switching lost. Then have "
                "pairs explain why there can never be one, and how often a first pick is wrong."
            ),
            paper_notes=N_(
                "Ask the dealers what the last card was whenever they had no choice. Then have "
                "pairs explain why it must be the Winner, and how often a first pick is wrong."
            ),
            task=_READ,
            explains=(GUESS,),
        ),
    ),
)
# The tree gives the reason better, and the explanation would show it already filled in.
_BEFORE_THE_TREE = replace(_WHY, homework=(_BE_THE_HOST,), slides=_WHY.slides[:1], results=())
WHY = replace(_WHY, variant_with={"tree": _BEFORE_THE_TREE})

_FILL = shared.filling_in(TREE)
_AGAIN = shared.filling_in(TWIST, N_("Fill it in again, for a host who guesses."))
_TREE_SLIDES = (
    Slide(
        "tree",
        shared.tree_so_far(TREE, CAUSES),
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
        shared.tree_so_far(TREE, SIGNS),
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
        shared.tree_so_far(TREE, COUNTING),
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
        shared.whole_tree(TREE),
        N_("Count what is left"),
        N_(
            "Two doors are left, but one has twice as many games. Have a student say why. "
            "Then ask what would change if the host liked door 2 better than door 3."
        ),
        task=_FILL,
        explains=(GUESS,),
    ),
    Slide(
        "tree_ours",
        screens.OUR_TREE,
        N_("Compare with our games"),
        N_("Show that the table holds the same counts as the tree. Ask: why are ours not exact?"),
        task=_FILL,
        explains=(GUESS,),
    ),
    Slide(
        "tree_words",
        shared.showing(TREE.afterwards[0]),
        shared.NAME_THE_IDEA,
        N_(
            "Say that they have just found a conditional probability, P(A | B). "
            "Have pairs say P(B | A) in their own words."
        ),
        task=_FILL,
        explains=(GUESS,),
    ),
)
_TWIST_SLIDES = (
    Slide(
        "twist",
        shared.tree_so_far(TWIST, SIGNS),
        N_("Change the host"),
        N_("Take three minutes for this. Ask first: which numbers will change?"),
        task=_AGAIN,
    ),
    Slide(
        "twist_count",
        shared.whole_tree(TWIST),
        N_("Count again"),
        N_(
            "The doors look the same, and now it is 50:50. Ask where the other 50 games went. "
            "What a goat tells you depends on how the host chose its door."
        ),
        task=_AGAIN,
    ),
)
_COUNT = Step(
    "tree",
    N_("Tree"),
    N_("Count 300 games, and then again with a host who guesses."),
    minutes=10,
    objective=N_("Find a conditional probability from a frequency tree and its two-way table."),
    standards=(
        "GCSE P1",
        "GCSE P6",
        "GCSE P9",
        "CCSS 7.SP.C.8",
        "CCSS HSS-CP.A.3",
        "CCSS HSS-CP.B.6",
    ),
    subject=DOORS,
    homework=(_FILL, _AGAIN),
    sheet=shared.TREE_SHEET,
    slides=_TREE_SLIDES + _TWIST_SLIDES,
)
# The twist would answer the question that Clueless host asks, so that step shows it instead.
_WITHOUT_TWIST = replace(_COUNT, homework=(_FILL,), slides=_TREE_SLIDES)
COUNT = replace(_COUNT, variant_with={"clueless": _WITHOUT_TWIST})

VOTE_AGAIN = Step(
    "vote",
    N_("Vote again"),
    N_("Who changed their mind?"),
    minutes=5,
    subject=DOORS,
    needs=("predict",),
    results=(screens.MINDS, screens.FOUR_DOORS_VOTES),
    slides=(
        Slide(
            "vote",
            shared.ASKING,
            N_("Vote again"),
            N_("Ask the first question again, and one that is new to them. No talking!"),
            asks=(FINAL_GUESS, TRANSFER),
            closes=(GUESS,),
        ),
        Slide(
            "minds",
            screens.FINALE,
            N_("Show changed minds"),
            N_(
                "Ask someone who changed their mind what changed it. Then ask someone to explain "
                "the four-door answer by counting cases."
            ),
            explains=(FINAL_GUESS, TRANSFER),
        ),
    ),
)

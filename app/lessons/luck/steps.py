"""The lesson's steps, with what the teacher says at each slide."""

from dataclasses import replace

from app.classroom import screens as shared
from app.classroom.model.activities import SeeingResults
from app.classroom.model.lessons import Slide, Step, Task
from app.classroom.model.trees import CAUSES
from app.lessons import tournaments
from app.lessons.luck import screens
from app.lessons.luck.activities import FLIPS, LENGTH
from app.lessons.luck.questions import (
    ALL_WAYS,
    BY_HEADS,
    LENGTH_GUESS,
    NEXT_GUESS,
    RUN_GUESS,
    SHORT_OR_LONG,
    TREE,
)
from app.translations import N_

PREDICT = Step(
    "predict",
    N_("Predict"),
    N_("Vote on the longest run in 50 flips."),
    minutes=3,
    subject=FLIPS,
    needs=("reveal",),
    slides=(
        Slide(
            "predict",
            shared.ASKING,
            N_("Ask for predictions"),
            N_("Show what a run is, with the picture. Ask everyone to vote without talking."),
            asks=(RUN_GUESS,),
        ),
        shared.SHOW_THE_VOTES,
    ),
)

FAKE_AND_FLIP = Task(
    "trials.index",
    N_("Invent 50 flips. Then flip a coin 50 times."),
    N_("Start flipping"),
    FLIPS,
    LENGTH,
)
PLAY = Step(
    "play",
    N_("Play"),
    N_("Type 50 fake flips, and flip 50 real ones."),
    minutes=7,
    objective=N_("Record the results of an experiment, and compare them."),
    standards=("GCSE P1", "GCSE P2"),
    subject=FLIPS,
    homework=(FAKE_AND_FLIP,),
    slides=(
        Slide(
            "play",
            shared.TRYING,
            N_("Start flipping"),
            N_(
                "Say that you will try to tell their fake flips from their real ones, so they "
                "should try to fool you. Do not say how."
            ),
            paper_notes=N_(
                "Give each pair a coin and a sheet. Say that you will try to tell their two lists "
                "apart, so they should try to fool you. Type in each pair's four numbers as they "
                "finish."
            ),
            task=FAKE_AND_FLIP,
        ),
    ),
)

REVEAL = Step(
    "reveal",
    N_("Reveal"),
    N_("Find the fake, and see everyone's longest runs."),
    minutes=6,
    objective=N_("Decide whether results fit a model of chance."),
    standards=("GCSE P2", "CCSS HSS-IC.A.2"),
    subject=FLIPS,
    needs=("play",),
    homework=(shared.SEE_THE_ANSWER,),
    results=(screens.GUESS_ALONE, screens.LONGEST),
    own_results=screens.OWN_FLIPS,
    slides=(
        Slide(
            "which",
            screens.WHICH_IS_FAKE,
            N_("Guess the fake"),
            N_("Count hands for each list. Ask one person from each side what they looked for."),
            paper_notes=N_(
                "Count hands for each list, and ask what they looked for. Then have neighbouring "
                "pairs read out one list each, and guess."
            ),
            closes=(RUN_GUESS,),
        ),
        Slide(
            "fake",
            screens.THE_FAKE,
            N_("Show the fake"),
            N_(
                "The list with the longer run is usually the real one, but not always. Ask: can "
                "one example tell us? What would be better evidence?"
            ),
            closes=(RUN_GUESS,),
        ),
        Slide(
            "runs",
            screens.LONGEST,
            N_("Show everyone's runs"),
            N_(
                "Ask which row fits the grey bars. The commonest length is 5, and the average is "
                "6. People change side too often, because a long run does not look random to "
                "them. Ask who stopped a run on purpose."
            ),
            explains=(RUN_GUESS,),
        ),
    ),
)

_FILL = shared.filling_in(TREE)
_WAYS_TO_COUNT = ALL_WAYS._replace(
    values={**ALL_WAYS.values, "asked": TREE.questions[CAUSES]}, heading=TREE.story
)
AFTER_A_RUN = Step(
    "tree",
    NEXT_GUESS.title,
    N_("Does a run change the next flip? Count our flips, and then a tree."),
    minutes=9,
    objective=N_("Test whether two events are independent, with data and by counting."),
    standards=("GCSE P8", "CCSS HSS-CP.A.3", "CCSS HSS-CP.A.5"),
    subject=TREE.subject,
    needs=("play",),
    homework=(shared.COMPARE, _FILL),
    results=(screens.NEXT_FLIPS,),
    sheet=shared.TREE_SHEET,
    slides=(
        Slide(
            "next_predict",
            shared.ASKING,
            N_("Predict the next flip"),
            N_("Ask for a vote. Then ask how the flips that they already have could answer it."),
            asks=(NEXT_GUESS,),
        ),
        Slide(
            "next_pool",
            screens.NEXT_FLIPS,
            N_("Count our flips"),
            N_(
                "Ask: does the other side ever become more likely? All the flips are added "
                "together before dividing. An average of each student's own rate would be too "
                "low."
            ),
            explains=(NEXT_GUESS,),
        ),
        Slide(
            "tree",
            shared.showing(_WAYS_TO_COUNT),
            N_("Start the tree"),
            N_(
                "Allow three minutes for the whole tree. Ask: four heads in a row is rare, so why "
                "is the fourth head not rare?"
            ),
            paper_notes=N_(
                "Give out the tree sheet, and allow three minutes. Ask: four heads in a row is "
                "rare, so why is the fourth head not rare?"
            ),
            task=_FILL,
            explains=(NEXT_GUESS,),
        ),
        Slide(
            "tree_count",
            shared.whole_tree(TREE),
            N_("Count what is left"),
            N_(
                "Four heads is 1 way in 16. But after three heads, only 2 ways are left, and they "
                "are equally likely."
            ),
            task=_FILL,
            explains=(NEXT_GUESS,),
        ),
        Slide(
            "tree_words",
            shared.showing(TREE.afterwards[0]),
            shared.NAME_THE_IDEA,
            N_(
                "The flips are independent. Ask for two events that are not, such as drawing two "
                "cards without putting the first one back."
            ),
            task=_FILL,
            explains=(NEXT_GUESS,),
        ),
    ),
)

_TOURNAMENTS = Task(
    "coins.index",
    N_("Run 100 games of 2 tosses, and then 100 games of 100."),
    N_("Run a tournament"),
    SHORT_OR_LONG,
    len(SHORT_OR_LONG.lengths),
)
_LARGE_NUMBERS = shared.showing(screens.LARGE_NUMBERS)
COINS = Step(
    "coins",
    N_("Coins"),
    N_("Play the Prof in games of 2 tosses and of 100."),
    minutes=12,
    objective=N_(
        "Count equally likely outcomes, and explain why small samples vary more than large ones."
    ),
    standards=("GCSE P5", "GCSE P7", "CCSS 7.SP.C.6", "CCSS 7.SP.C.8"),
    subject=SHORT_OR_LONG,
    homework=(_TOURNAMENTS, replace(shared.SEE_THE_ANSWER, activity=SeeingResults("looked/coins"))),
    results=(tournaments.OUR_COINS, tournaments.WAYS, screens.SETTLING, _LARGE_NUMBERS),
    slides=(
        Slide(
            "coin_predict",
            shared.ASKING,
            N_("Predict the coins"),
            N_(
                "Two coins are tossed. Two heads scores for Group A, two tails for Group B, and "
                "one of each for the Prof. A tied game goes to one of its leaders at random. Ask "
                "for a vote."
            ),
            asks=(LENGTH_GUESS,),
        ),
        Slide(
            "coin_play",
            tournaments.TOSSING,
            N_("Toss the coins"),
            N_(
                "Ask for 100 games of 2 tosses each, and then 100 games of 100 tosses. Ask: how "
                "often did Group A win?"
            ),
            paper_notes=N_(
                "Each pair tosses two coins 20 times, and tallies who scores. Stop them after 2 "
                "tosses, and count the pairs where Group A is ahead. Count again after 20, and "
                "type in the totals."
            ),
            task=_TOURNAMENTS,
        ),
        Slide(
            "coin_pool",
            tournaments.SHARES,
            N_("Show the class's result"),
            N_("Compare it with the vote. Ask: is the Prof just lucky? How can two coins land?"),
            task=_TOURNAMENTS,
            closes=(LENGTH_GUESS,),
        ),
        Slide(
            "coin_exact",
            tournaments.FACES,
            N_("Show why"),
            N_(
                "There are four equally likely results, not three. Two of them are the Prof's, so "
                "he scores on half of the tosses. Ask: with two dice, is a total of 12 as likely "
                "as 7?"
            ),
            task=_TOURNAMENTS,
            explains=(LENGTH_GUESS,),
        ),
        Slide(
            "coin_settle",
            screens.SETTLING,
            N_("Watch one long game"),
            N_(
                "Ask where the two shaded bands stop touching. Before that, Group A can easily be "
                "ahead by luck. After it, that is rare."
            ),
            task=_TOURNAMENTS,
            explains=(LENGTH_GUESS,),
        ),
        Slide(
            "coin_small",
            shared.showing(BY_HEADS),
            N_("Look at a small sample"),
            N_(
                "These are the 16 ways again. Ask why two heads is more likely than four, and how "
                "often three or more are heads."
            ),
            task=_TOURNAMENTS,
            explains=(LENGTH_GUESS,),
        ),
        Slide(
            "coin_words",
            _LARGE_NUMBERS,
            shared.NAME_THE_IDEA,
            N_(
                "Say that the coin never corrects a run. The run only becomes a small part of "
                "many flips."
            ),
            task=_TOURNAMENTS,
            explains=(LENGTH_GUESS,),
        ),
    ),
)

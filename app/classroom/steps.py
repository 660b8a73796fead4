"""Every step that a lesson can have, in the order that they are taught."""

from app.classroom import tasks
from app.classroom.activities.coins import COINS
from app.classroom.activities.doors import DOORS, Doors
from app.classroom.lesson import Slide, Step
from app.classroom.questions import (
    CLUELESS_GUESS,
    COIN_GUESS,
    FINAL_GUESS,
    GUESS,
    HUNDRED_GUESS,
    TRANSFER,
)
from app.games.rules import CLUELESS, HUNDRED_DOORS
from app.translations import N_

_PREDICT = Step(
    "predict",
    N_("Predict"),
    N_("Play on the big screen, and vote."),
    minutes=5,
    subject=DOORS,
    needs=("play", "strategy", "why", "hundred", "clueless"),
    slides=(
        Slide(
            "doors",
            "stage",
            N_("Play on the big screen"),
            N_(
                "Tell the story: three doors, one pile of gold, two goats. Play two or three "
                "rounds, with the class calling out the door, and then whether to stay or switch. "
                "Click the doors, or press 1, 2, 3 and Enter. These games are not counted."
            ),
            asks=(GUESS,),
        ),
        Slide(
            "predict",
            "asking",
            N_("Ask for predictions"),
            N_(
                "Say the rule again: the host knows where the gold is, always opens another door "
                "to show a goat, and always offers a switch. Ask everyone to vote without talking."
            ),
            on_paper=N_(
                "Say the rule again: the host knows where the gold is, always opens another door "
                "to show a goat, and always offers a switch. Count hands with eyes closed, and "
                "type it."
            ),
            asks=(GUESS,),
        ),
        Slide(
            "split",
            "split",
            N_("Show the votes"),
            N_(
                "Ask one person from each side for their reason. Do not say who is right. "
                "Then ask: how could we find out?"
            ),
        ),
    ),
)
_PLAY = Step(
    "play",
    N_("Play"),
    N_("Ten games staying and ten switching."),
    minutes=8,
    subject=DOORS,
    homework=(tasks.PLAY,),
    slides=(
        Slide(
            "play",
            "playing",
            N_("Start playing"),
            N_(
                "Ask for ten games staying and ten games switching. Visit students and ask: "
                "are you sure yet? Does your neighbour's score agree with yours?"
            ),
            on_paper=N_(
                "Give each pair three cards and a tally sheet. One deals and one plays: ten games "
                "staying, then change roles for ten switching. Type in each pair's totals as they "
                "finish."
            ),
            task=tasks.PLAY,
        ),
    ),
)
_REVEAL = Step(
    "reveal",
    N_("Reveal"),
    N_("The class's result, and the exact answer."),
    minutes=7,
    subject=DOORS,
    needs=("play",),
    homework=(tasks.LOOK,),
    slides=(
        Slide(
            "totals",
            "totals",
            N_("Show the class's result"),
            N_(
                "Read out both counts. The thin line on each bar covers the true rates that "
                "fit this result. Ask: could both bars share one true rate?"
            ),
            closes=(GUESS,),
        ),
        Slide(
            "dots",
            "dots",
            N_("Show everyone's dot"),
            N_(
                "Ask who did at least as well by staying. What would they have concluded alone? "
                "A few games can mislead; the whole class's rarely do."
            ),
            closes=(GUESS,),
        ),
        Slide(
            "exact",
            "exact",
            N_("Show the exact answer"),
            N_("Go through the three places the gold can be, and count the wins together."),
            explains=(GUESS,),
        ),
    ),
)
_STRATEGY = Step(
    "strategy",
    N_("Strategy"),
    N_("Which strategy of S and W wins most?"),
    minutes=5,
    subject=DOORS,
    homework=(tasks.TRY,),
    slides=(
        Slide(
            "strategy",
            "contest",
            N_("Try strategies"),
            N_(
                "Ask everyone for a strategy of about seven letters, S to stay and W to switch, "
                "played once. Each student's latest one is on the screen. Ask the leader for "
                "their secret."
            ),
            on_paper=N_(
                "Ask a few students to call out a strategy of about seven letters, S to stay and W "
                "to switch. Type them in, and the computer plays them. Ask the winner's secret."
            ),
            task=tasks.TRY,
            closes=(GUESS,),
        ),
        Slide(
            "replay",
            "replay",
            N_("Play them all 1,000 times"),
            N_(
                "Watch the dots move. Where is the leader now? Ask what decides a strategy's "
                "place, and whether the order of its letters matters."
            ),
            task=tasks.TRY,
            explains=(GUESS,),
        ),
    ),
)
_WHY = Step(
    "why",
    N_("Why"),
    N_("Be the host, and see the reason."),
    minutes=7,
    subject=DOORS,
    homework=(tasks.BE_THE_HOST, tasks.READ),
    slides=(
        Slide(
            "host",
            "hosting",
            N_("Be the host"),
            N_(
                "Everyone hosts ten rounds. Ask: when can you choose a door, and when may you "
                "open only one? When it is only one, what is behind the door that you leave closed?"
            ),
            on_paper=N_(
                "Pairs deal ten rounds with the cards face up. Ask: when can the dealer choose "
                "which Loser to show? When there is no choice, what is the last card?"
            ),
            task=tasks.BE_THE_HOST,
            closes=(GUESS,),
        ),
        Slide(
            "sorted",
            "sorted_games",
            N_("Show the reason"),
            N_(
                "Ask for a game in which the first pick was wrong and switching lost. Then have "
                "pairs explain why there can never be one, and how often a first pick is wrong."
            ),
            on_paper=N_(
                "Ask the dealers what the last card was whenever they had no choice. Then have "
                "pairs explain why it must be the Winner, and how often a first pick is wrong."
            ),
            task=tasks.READ,
            explains=(GUESS,),
        ),
    ),
)
_HUNDRED = Step(
    "hundred",
    N_("100 doors"),
    N_("Predict, play and compare, with 98 goats shown."),
    minutes=15,
    subject=Doors(HUNDRED_DOORS),
    homework=(tasks.PLAY_HUNDRED, tasks.COMPARE),
    slides=(
        Slide(
            "hundred_predict",
            "asking",
            N_("Predict 100 doors"),
            N_("Two doors are still closed. Ask for a vote, and then: how sure are you?"),
            asks=(HUNDRED_GUESS,),
        ),
        Slide(
            "hundred_play",
            "playing",
            N_("Play with 100 doors"),
            N_(
                "Ask for five games staying and five switching. Visit students and ask: "
                "why did the host leave that one door closed?"
            ),
            on_paper=N_(
                "Pairs play with a secret number from 1 to 100: five games staying, then change "
                "roles for five switching. Ask the dealers: how often could you choose the other "
                "number?"
            ),
            task=tasks.PLAY_HUNDRED,
        ),
        Slide(
            "hundred_pool",
            "verdict",
            N_("Show the result"),
            N_(
                "Ask who ever won by staying, and how often a first pick is right. Then have pairs "
                "work out the chances for 10 doors, and for 3."
            ),
            explains=(HUNDRED_GUESS,),
        ),
    ),
)
_CLUELESS = Step(
    "clueless",
    N_("Clueless host"),
    N_("Predict, play and compare, with a host who guesses."),
    minutes=20,
    subject=Doors(CLUELESS),
    homework=(tasks.PLAY_CLUELESS, tasks.COMPARE),
    slides=(
        Slide(
            "clueless_predict",
            "asking",
            N_("Predict the clueless host"),
            N_(
                "The doors look the same as before, but this host was only lucky to show a goat. "
                "Ask for a vote, and for a reason from each side."
            ),
            asks=(CLUELESS_GUESS,),
        ),
        Slide(
            "clueless_play",
            "playing",
            N_("Play with the clueless host"),
            N_(
                "Ask for ten games staying and ten switching. When the host shows the gold, there "
                "is no choice and the game does not count. Ask: how often does that happen?"
            ),
            on_paper=N_(
                "Now the dealer does not look at the cards. If the Winner turns up, the game does "
                "not count. Ten games staying, then change roles for ten switching. Type in the "
                "totals."
            ),
            task=tasks.PLAY_CLUELESS,
        ),
        Slide(
            "clueless_pool",
            "verdict",
            N_("Show the result"),
            N_(
                "Have pairs list the six cases: three places for the gold, and two doors that he "
                "may open. Which give no choice? Who would have won them, with a host who knows?"
            ),
            explains=(CLUELESS_GUESS,),
        ),
    ),
)
_COINS = Step(
    "coins",
    N_("Coins"),
    N_("Is the two-coin tournament fair?"),
    minutes=8,
    subject=COINS,
    homework=(tasks.TOURNAMENTS,),
    slides=(
        Slide(
            "coin_predict",
            "asking",
            N_("Predict the coins"),
            N_(
                "Two coins are tossed. Two heads scores for Group A, two tails for Group B, and "
                "one of each for the Prof. Three sides, three results: is it fair? Ask for a vote."
            ),
            asks=(COIN_GUESS,),
        ),
        Slide(
            "coin_play",
            "tossing",
            N_("Toss the coins"),
            N_(
                "Ask for 100 games of 1 toss each, then of 10 tosses, then of 100. "
                "Who gains from longer games, and why might that be?"
            ),
            on_paper=N_(
                "Each pair tosses two coins 20 times, and tallies who scores. Type in the totals. "
                "Ask: which side does best for you?"
            ),
            task=tasks.TOURNAMENTS,
        ),
        Slide(
            "coin_pool",
            "coin_shares",
            N_("Show the class's result"),
            N_("Compare it with the vote. Ask: is the Prof just lucky? How can two coins land?"),
            task=tasks.TOURNAMENTS,
            closes=(COIN_GUESS,),
        ),
        Slide(
            "coin_exact",
            "faces",
            N_("Show why"),
            N_(
                "There are four equally likely results, not three, and two are the Prof's. "
                "Cases that you can name need not be equally likely."
            ),
            task=tasks.TOURNAMENTS,
            explains=(COIN_GUESS,),
        ),
    ),
)
_VOTE = Step(
    "vote",
    N_("Vote again"),
    N_("Who changed their mind?"),
    minutes=5,
    subject=DOORS,
    needs=("predict",),
    slides=(
        Slide(
            "vote",
            "asking",
            N_("Vote again"),
            N_("Ask the first question again, and one that is new to them. No talking!"),
            asks=(FINAL_GUESS, TRANSFER),
            closes=(GUESS,),
        ),
        Slide(
            "minds",
            "finale",
            N_("Show changed minds"),
            N_(
                "Ask someone who changed their mind what changed it. Then ask someone to explain "
                "the four-door answer by counting cases."
            ),
            explains=(FINAL_GUESS, TRANSFER),
        ),
    ),
)
STEPS = {
    step.name: step
    for step in (_PREDICT, _PLAY, _REVEAL, _STRATEGY, _WHY, _HUNDRED, _CLUELESS, _COINS, _VOTE)
}

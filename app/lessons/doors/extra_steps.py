"""The steps that a longer lesson adds: strategies, 100 doors, a clueless host, and the coins."""

from dataclasses import replace

from app.classroom.model.lessons import Slide, Step, Task
from app.classroom.screens import ASKING, COMPARE, whole_tree
from app.lessons import tournaments
from app.lessons.doors import screens
from app.lessons.doors.activities import DOORS, STRATEGY
from app.lessons.doors.questions import CLUELESS_GUESS, COIN_GUESS, GUESS, HUNDRED_GUESS
from app.lessons.doors.stories import TWIST
from app.lessons.tournaments import COINS
from app.translations import N_

_TRY = Task(
    "strategy.index",
    N_("Try a short strategy. How lucky can you get?"),
    N_("Test a strategy"),
    STRATEGY,
)
STRATEGIES = Step(
    "strategy",
    N_("Strategy"),
    N_("Can luck make a poor strategy look good?"),
    minutes=7,
    objective=N_("Tell luck in a short run from a real advantage."),
    standards=("GCSE P5", "CCSS 7.SP.C.6"),
    subject=DOORS,
    homework=(_TRY,),
    results=(screens.BEST,),
    slides=(
        Slide(
            "strategy",
            screens.CONTEST,
            N_("Try strategies"),
            N_(
                "Ask everyone for a strategy of about seven letters, S to stay and W to switch, "
                "played once. Then ask: can a strategy with many S come first? "
                "Would it come first again?"
            ),
            paper_notes=N_(
                "Ask a few students to call out a strategy of about seven letters, S to stay and W "
                "to switch. Type them in, and the computer plays them. Ask: would the winner "
                "win again?"
            ),
            task=_TRY,
            closes=(GUESS,),
        ),
        Slide(
            "replay",
            screens.REPLAY,
            N_("Play them all 1,000 times"),
            N_(
                "Watch the dots move. Where is the leader now? Ask how many games they would "
                "want to see before they trusted a result."
            ),
            task=_TRY,
            explains=(GUESS,),
        ),
    ),
)

_PLAY_HUNDRED = Task(
    "play.index", N_("Play both ways, with 100 doors."), N_("Play"), HUNDRED_GUESS.subject, 5
)
HUNDRED = Step(
    "hundred",
    N_("100 doors"),
    N_("Predict, play and compare, with 98 goats shown."),
    minutes=15,
    objective=N_("Check a reason against an extreme case."),
    subject=HUNDRED_GUESS.subject,
    homework=(_PLAY_HUNDRED, COMPARE),
    results=(screens.games_and_votes(HUNDRED_GUESS.title),),
    own_results=screens.OWN_GAMES,
    slides=(
        Slide(
            "hundred_predict",
            ASKING,
            N_("Predict 100 doors"),
            N_("Two doors are still closed. Ask for a vote, and then: how sure are you?"),
            asks=(HUNDRED_GUESS,),
        ),
        Slide(
            "hundred_play",
            screens.PLAYING,
            N_("Play with 100 doors"),
            N_(
                "Ask for five games staying and five switching. Visit students and ask: "
                "why did the host leave that one door closed?"
            ),
            paper_notes=N_(
                "Pairs play with a secret number from 1 to 100: five games staying, then change "
                "roles for five switching. Ask the dealers: how often could you choose the other "
                "number?"
            ),
            task=_PLAY_HUNDRED,
        ),
        Slide(
            "hundred_pool",
            screens.VERDICT,
            N_("Show the result"),
            N_(
                "Ask who ever won by staying, and how often a first pick is right. Then have pairs "
                "work out the chances for 10 doors, and for 3."
            ),
            explains=(HUNDRED_GUESS,),
        ),
    ),
)

_PLAY_CLUELESS = Task(
    "play.index",
    N_("Play both ways, with the clueless host."),
    N_("Play"),
    CLUELESS_GUESS.subject,
    10,
)
_CLUELESS = Step(
    "clueless",
    N_("Clueless host"),
    N_("Predict, play and compare, with a host who guesses."),
    minutes=20,
    objective=N_("Explain why a chance depends on how the evidence came about."),
    subject=CLUELESS_GUESS.subject,
    homework=(_PLAY_CLUELESS, COMPARE),
    results=(screens.games_and_votes(CLUELESS_GUESS.title),),
    own_results=screens.OWN_GAMES,
    slides=(
        Slide(
            "clueless_predict",
            ASKING,
            N_("Predict the clueless host"),
            N_(
                "The doors look the same as before, but this host was only lucky to show a goat. "
                "Ask for a vote, and for a reason from each side."
            ),
            asks=(CLUELESS_GUESS,),
        ),
        Slide(
            "clueless_play",
            screens.PLAYING,
            N_("Play with the clueless host"),
            N_(
                "Ask for ten games staying and ten switching. When the host shows the gold, there "
                "is no choice, so that game is neither. Ask: how often does that happen?"
            ),
            paper_notes=N_(
                "Now the dealer does not look at the cards. If the Winner turns up, there is no "
                "choice, so they start again. Ten games staying, then change roles for ten "
                "switching. Type in the totals."
            ),
            task=_PLAY_CLUELESS,
        ),
        Slide(
            "clueless_pool",
            screens.VERDICT,
            N_("Show the result"),
            N_(
                "Have pairs list the six cases: three places for the gold, and two doors that he "
                "may open. Which give no choice? Who would have won them, with a host who knows?"
            ),
            explains=(CLUELESS_GUESS,),
        ),
    ),
)
_IN_THE_TREE = Slide(
    "clueless_tree",
    whole_tree(TWIST),
    N_("Count again"),
    N_("Set it beside the first tree. Ask which numbers have changed, and why."),
    explains=(CLUELESS_GUESS,),
)
_AFTER_THE_TREE = replace(_CLUELESS, slides=(*_CLUELESS.slides, _IN_THE_TREE))
CLUELESS_HOST = replace(_CLUELESS, variant_with={"tree": _AFTER_THE_TREE})

_TOURNAMENTS = Task(
    "coins.index",
    N_("Run 100 games of 1 toss, then of 10, then of 100."),
    N_("Run a tournament"),
    COINS,
    len(COINS.lengths),
)
TWO_COINS = Step(
    "coins",
    N_("Coins"),
    N_("Is the two-coin tournament fair?"),
    minutes=8,
    objective=N_("List the equally likely results of two events, and count them."),
    standards=("GCSE P7", "CCSS 7.SP.C.8"),
    subject=COINS,
    homework=(_TOURNAMENTS,),
    results=(tournaments.OUR_COINS,),
    slides=(
        Slide(
            "coin_predict",
            ASKING,
            N_("Predict the coins"),
            N_(
                "Two coins are tossed. Two heads scores for Group A, two tails for Group B, and "
                "one of each for the Prof. Three sides, three results: is it fair? Ask for a vote."
            ),
            asks=(COIN_GUESS,),
        ),
        Slide(
            "coin_play",
            tournaments.TOSSING,
            N_("Toss the coins"),
            N_(
                "Ask for 100 games of 1 toss each, then of 10 tosses, then of 100. "
                "Who gains from longer games, and why might that be?"
            ),
            paper_notes=N_(
                "Each pair tosses two coins 20 times, and tallies who scores. Type in the totals. "
                "Ask: which side does best for you?"
            ),
            task=_TOURNAMENTS,
        ),
        Slide(
            "coin_pool",
            tournaments.SHARES,
            N_("Show the class's result"),
            N_("Compare it with the vote. Ask: is the Prof just lucky? How can two coins land?"),
            task=_TOURNAMENTS,
            closes=(COIN_GUESS,),
        ),
        Slide(
            "coin_exact",
            tournaments.FACES,
            N_("Show why"),
            N_(
                "There are four equally likely results, not three. Two of them are the Prof's, so "
                "he scores on half of the tosses."
            ),
            task=_TOURNAMENTS,
            explains=(COIN_GUESS,),
        ),
    ),
)

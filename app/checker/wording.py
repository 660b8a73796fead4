"""The sentences for each remark, guess and gauge of a report, in the reader's language."""

from typing import Any, NamedTuple

from app.checker.coin_checks import ADVISED
from app.checker.reports import Gauge, Remark
from app.display.formats import percent
from app.games.coins import Side
from app.translations import N_, Counted, Nn_
from app.translations.messages import gettext, ngettext


class By(NamedTuple):
    """A sentence whose plural form goes by one of the facts. Each side may have its own."""

    fact: str
    message: Counted | dict[Side, Counted]


class Worded(NamedTuple):
    title: str
    text: str
    guess: str
    gauges: dict[str, Gauge]  # By label.


GAUGE_LABELS = {
    "games": N_("Games"),
    "points": N_("Points"),
    "percent": N_("Percentage"),
    "wins": N_("Games won"),
    "far": N_("Unusual games"),
    "repeated": N_("Repeated games"),
    "all_stay": N_("Wins with only S"),
    "all_switch": N_("Wins with only W"),
    "mixed": N_("Wins with the mixed string"),
    Side.GROUP_A: N_("Group A"),
    Side.GROUP_B: N_("Group B"),
    Side.PROF: N_("Prof"),
}

_GAMES = By("games", Nn_("The printout has %(num)s game.", "The printout has %(num)s games."))
_TOSSES = By("tosses", Nn_("Each has %(num)s toss.", "Each has %(num)s tosses."))
_TIES = By("ties", Nn_("%(num)s game needed a tie-break.", "%(num)s games needed a tie-break."))
_LINES = By("lines", Nn_("This happens on %(num)s line.", "This happens on %(num)s lines."))
_WON = {
    Side.GROUP_A: Nn_("Group A won %(num)s game.", "Group A won %(num)s games."),
    Side.GROUP_B: Nn_("Group B won %(num)s game.", "Group B won %(num)s games."),
    Side.PROF: Nn_("The Prof won %(num)s game.", "The Prof won %(num)s games."),
}
_SCORED = {
    Side.GROUP_A: Nn_("Group A scored %(num)s point.", "Group A scored %(num)s points."),
    Side.GROUP_B: Nn_("Group B scored %(num)s point.", "Group B scored %(num)s points."),
    Side.PROF: Nn_("The Prof scored %(num)s point.", "The Prof scored %(num)s points."),
}
_ALONE = Nn_(
    "That side was the only leader in %(num)s game.",
    "That side was the only leader in %(num)s games.",
)
_FAR = Nn_(
    "In %(num)s game, the Prof scored much more or much less than usual.",
    "In %(num)s games, the Prof scored much more or much less than usual.",
)
_SAME_AS_BEFORE = Nn_(
    "In %(num)s game, the score is the same as in the game before.",
    "In %(num)s games, the score is the same as in the game before.",
)
_COME_BACK = Nn_(
    "The same scores come back after %(num)s game.",
    "The same scores come back after %(num)s games.",
)
_WHICH_RUN = Nn_(
    "This is in the run with %(run_games)s games of %(num)s toss.",
    "This is in the run with %(run_games)s games of %(num)s tosses.",
)
_RUN_ADVISED = N_(
    "Run it with %(advised_games)s games of two tosses, and again with %(advised_games)s games of "
    "three tosses. Check the two printouts together."
)
_FEW_TIES = N_("There are too few ties, and most bugs are in the code for ties")
_FEW_OF_TWO = N_("Too few were between just two sides to check that case.")
_FEW_OF_THREE = N_("Too few were between three sides to check that case.")
_SPAN = N_("This is counted over lines %(first_line)s to %(last_line)s.")
_FAIR_TIES = N_("With a fair share of the ties, its wins would be about %(fair)s.")
_UNFAIR_WINS = By("wins", _WON), By("alone", _ALONE), _FAIR_TIES
_NEW_LUCK = N_("Each game should have new luck, which would make that at most %(most)s.")
_RATES = N_(
    "It won %(all_stay)s with only S, %(all_switch)s with only W, and %(mixed)s with the mixed "
    "string."
)
_FAIR_RATES = N_("The rules give about %(fair_all_stay)s, %(fair_all_switch)s and %(fair_mixed)s.")
_FROM_TO = N_("With the mixed string, it won from %(lowest)s to %(highest)s.")
_NEW_RUNS = N_(
    "Each run should have new luck. The program may have a fixed seed, or it may print a figure "
    "without playing. If neither is true, check it again with new runs."
)
_TIES_PASSED = N_("The wins follow from the games, and the ties are shared as luck allows.")
_ASKED_FOR = "The assignment asks for the games played and the percentage won."

# By a remark's name: its title, what was seen, and what the rules give or what to do next.
WORDINGS: dict[str, tuple[str | By, ...]] = {
    "inputs.games": (
        N_("The number of games is wrong"),
        By("games", Nn_("It played %(num)s game.", "It played %(num)s games.")),
        N_("It was asked for %(asked)s."),
    ),
    "counts.sum": (
        N_("The points do not add up"),
        N_("The points in this game add up to %(total)s."),
        _LINES,
        N_("Each toss gives exactly one point, so they should add up to %(tosses)s."),
    ),
    "counts.none": (
        N_("The points do not add up"),
        N_("Nobody scored in most games, but each toss gives exactly one point."),
    ),
    "percent.wrong": (
        N_("A percentage is wrong"),
        N_("It printed %(printed)s as the percentage for %(part)s out of %(whole)s."),
        _LINES,
        N_("The right figure is %(rate)s."),
    ),
    "total.wrong": (
        N_("The wins do not add up"),
        _GAMES,
        _TIES,
        N_("The wins add up to %(total)s."),
        N_("Every game has exactly one winner, even when sides are level."),
    ),
    "ties.share": (N_("Ties are not shared fairly"), *_UNFAIR_WINS),
    "wins.wrong": (N_("The wins do not follow from the games"), *_UNFAIR_WINS),
    "coins.share": (
        N_("The coins are not fair"),
        _SPAN,
        By("points", _SCORED),
        N_("Fair coins would make that about %(fair)s."),
    ),
    "coins.spread": (
        N_("The coins are not fair"),
        _SPAN,
        By("far", _FAR),
        N_("With fair coins, the number of such games would be about %(fair)s."),
    ),
    "repeats.next": (N_("The games repeat"), By("repeated", _SAME_AS_BEFORE), _NEW_LUCK),
    "repeats.cycle": (
        N_("The games repeat"),
        By("distance", _COME_BACK),
        By("repeated", Nn_("This happens in %(num)s game.", "This happens in %(num)s games.")),
        _NEW_LUCK,
    ),
    "rates.wrong": (N_("The win rates are wrong"), _RATES, _FAIR_RATES),
    # Doubts.
    "size.few_games": (N_("A run this short may not show a bug"), _GAMES, _TOSSES, _RUN_ADVISED),
    "size.few_ties_of_two": (_FEW_TIES, _FEW_OF_TWO, _RUN_ADVISED),
    "size.few_ties_of_three": (_FEW_TIES, _FEW_OF_THREE, _RUN_ADVISED),
    "inputs.unknown": (
        N_("Is this the size that you asked for?"),
        _GAMES,
        _TOSSES,
        N_("If you typed other numbers, your program has a bug there."),
        _RUN_ADVISED,
        N_("Include the two questions and your answers."),
    ),
    "luck.few_runs": (
        N_("More runs are needed to show that it plays the games"),
        N_("Run it three times with the mixed string."),
        N_("Type all three results, to show that they change with luck."),
    ),
    "luck.fixed": (
        N_("The result never changes"),
        N_("With the mixed string, it won %(lowest)s in every run."),
        _NEW_RUNS,
    ),
    "luck.narrow": (N_("The result changes too little"), _FROM_TO, _NEW_RUNS),
    # What passed.
    "inputs.passed": (N_("It played as many games as it was asked for."),),
    "counts.passed": (N_("The points in each game add up to its tosses."),),
    "percent.passed": (N_("Every percentage matches its count."),),
    "total.passed": (N_("The wins add up to the number of games."),),
    "repeats.passed": (N_("The games do not repeat more than luck allows."),),
    "coins.passed": (N_("The points are what two fair coins could give."),),
    "ties.passed": (_TIES_PASSED, _TIES),
    "rates.passed": (N_("All three win rates are within what luck allows."), _RATES, _FAIR_RATES),
    "luck.passed": (N_("The result changes from run to run, as luck would make it."), _FROM_TO),
    # Only stored results have these.
    "size.few_ties": (_FEW_TIES, _TIES, _RUN_ADVISED),
    "ties.passed_for_two": (_TIES_PASSED, _TIES, _FEW_OF_THREE),
    "ties.passed_for_three": (_TIES_PASSED, _TIES, _FEW_OF_TWO),
    # Only the terminal says these, and it speaks English.
    "crash.status": (
        "It crashed",
        "Its exit status was %(status)s, and its last error was: %(error)s.",
    ),
    "timeout.stopped": ("It did not finish", "It was stopped after %(seconds)s s."),
    "endless.stopped": ("It printed without end", "It was stopped after %(megabytes)s MB."),
    "memory.stopped": ("It used too much memory", "It was stopped at %(megabytes)s MB."),
    "start.failed": (
        "It could not be run",
        "The error was: %(error)s. Check that --run suits its language and version.",
        "If it needs a second file, name the student's folder with --one-student.",
    ),
    "start.python_3": (
        "It seems to be Python 3, and was run with Python 2",
        "It is right with Python 3's division, print and input, and wrong without them.",
        'If Python 3 is allowed, mark it with --run "python3 {}".',
    ),
    "files.others": ("Other files were not marked by themselves", "%(names)s."),
    "questions.more": (
        "It asks more than the assignment's questions",
        "Run it by hand, and check what it prints on the site's Check my program page.",
    ),
    "unreadable.file": ("It could not be marked", "%(why)s."),
    "unreadable.source": (
        "This is a program's source, and not a printout",
        'Mark it with --run, like --run "python3 {}".',
    ),
    "unreadable.size": ("The file is too large", "The limit is %(megabytes)s MB."),
    "unreadable.empty": ("Nothing was printed",),
    "unreadable.line": ("The printout could not be read", "%(why)s"),
    "unreadable.no_wins": ("No line gives the wins, as a count or a percentage",),
    "unreadable.no_games": ("No line seems to give the games played", _ASKED_FOR),
    "unreadable.no_percent": ("No line seems to give the percentage", _ASKED_FOR),
    "unreadable.several": ("Figures that look like the wins disagree",),
}

# Where each kind of bug usually hides. These say where to look, and never give code.
GUESSES = {
    "swapped_inputs": N_(
        "The two answers seem to be swapped. Look at where each is kept, and at the order in "
        "which they are passed on."
    ),
    "loop_ends": N_("Look at where the loop starts, where it stops, and which number it uses."),
    "never_reset": N_(
        "The points seem to carry over from game to game. Look at where they go back to zero."
    ),
    "uneven": N_(
        "Look for a toss that can score twice, or not at all. That happens if the coins are "
        "flipped again between two tests."
    ),
    "integer_division": N_(
        "The division seems to drop its remainder. Some languages, such as Python 2, do that "
        "when both numbers are whole."
    ),
    "not_times_100": N_("The share does not seem to be multiplied by 100."),
    "wrong_total": N_(
        "It seems to divide by the wrong total. Points are out of the tosses, and wins are out "
        "of the games."
    ),
    "percent_formula": N_(
        "Look at which count each percentage uses, what it is divided by, and when it is rounded."
    ),
    "ties_to_nobody": N_(
        "Tied games seem to go to nobody. Look at what happens when two sides are level."
    ),
    "ties_to_everybody": N_(
        "A tied game seems to go to every leader. Look at what happens when two sides are level."
    ),
    "no_winner": N_(
        "Some games seem to get no winner. Follow each kind of tie through your program, and see "
        "which count goes up."
    ),
    "wins_reset": N_("Only the last game seems to count. Look at where the wins are set to zero."),
    "two_winners": N_(
        "Some games seem to get two winners. Look at whether more than one test can be true, "
        "above all when two sides are level."
    ),
    "level": N_(
        "Look at what happens when two sides are level, and when all three are. Only the leaders "
        "may win, each with the same chance."
    ),
    "every_tie": N_(
        "That side seems to get every tie. Look at what happens when two sides are level."
    ),
    "second_place": N_(
        "That side lost games that it led alone. Look at whether a tie for second place is "
        "treated as a tie for the lead."
    ),
    "winner": N_(
        "Look at how the winner is chosen, and at which count is printed beside each name."
    ),
    "three_outcomes": N_(
        "The three sides seem to be equally likely. Two coins can land in four ways."
    ),
    "flipped_again": N_(
        "The coins seem to be flipped again between two tests. One toss is one flip of each coin."
    ),
    "mixed_sides": N_(
        "Two sides seem to have each other's points. Look at who scores for each result, and at "
        "the order in which they are printed."
    ),
    "one_coin": N_("The two coins never seem to differ. Look at whether each gets its own flip."),
    "once_a_game": N_(
        "One flip seems to be used for several tosses. Look at which loop the coins are flipped in."
    ),
    "flip": N_("Look at which values your random numbers can take, and at who scores for each."),
    "seed": N_(
        "The random numbers seem to start again. Look for a seed that is set inside a loop."
    ),
    "swapped_letters": N_("S and W seem to be swapped, or it is counting the losses."),
    "turned_card": N_(
        "Switching does no better than staying. Look at whether W really changes the pick, "
        "whether it can land on the card that was turned over, and whether the dealer can turn "
        "over the Winner."
    ),
    "either_card": N_(
        "A switch seems to choose between both face-down cards. It must take the one that was not "
        "picked."
    ),
    "dealt_again": N_(
        "Only two cards seem to count. Look at whether the Winner can be any of the three, and "
        "whether it is dealt again after a card is turned over."
    ),
    "always_switches": N_("Every letter seems to switch. Look at how a letter is tested."),
    "one_letter": N_(
        "Only the mixed string is wrong. Look at whether each game uses its own letter."
    ),
    "never_wins": N_(
        "No win is ever counted, or a division of whole numbers turns the percentage into zero."
    ),
    # Only the terminal says this, and it speaks English.
    "line_end": "The end of the line seems to be played as one more letter.",
    "by_hand": N_(
        "Print one game in full: the Winner, the first pick, the turned card and the last pick. "
        "Then follow it by hand."
    ),
}


def in_words(remark: Remark) -> Worded:
    """Word a remark. Among its facts, an ``int`` is a count and a ``float`` is a rate."""
    facts: dict[str, Any] = {
        name: percent(fact, 2) if isinstance(fact, float) else fact
        for name, fact in remark.facts.items()
    }
    # As text it gets no thousands mark, which a student's program would choke on.
    facts["advised_games"] = str(ADVISED[0].games)

    def say(sentence: str | By) -> str:
        if isinstance(sentence, str):
            return gettext(sentence, **facts)
        fact, message = sentence
        singular, plural, _ = message[facts["side"]] if isinstance(message, dict) else message
        return ngettext(singular, plural, facts[fact], **facts)

    title, *sentences = WORDINGS[remark.name]
    if "run_tosses" in facts:
        sentences.insert(0, By("run_tosses", _WHICH_RUN))
    guess = remark.guess and gettext(GUESSES[remark.guess])
    gauges = {gettext(GAUGE_LABELS[gauge.name]): gauge for gauge in remark.gauges}
    return Worded(say(title), " ".join(map(say, sentences)), guess, gauges)

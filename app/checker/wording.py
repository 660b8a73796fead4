"""A report's remarks in words, in the reader's language."""

from typing import Any, NamedTuple

from app.checker.coins import ADVISED
from app.checker.guesses import GUESSES
from app.checker.reports import Remark
from app.display.formats import percent
from app.games.coins import Side
from app.translations import N_, Counted, Nn_
from app.translations.messages import gettext, ngettext


class By(NamedTuple):
    """A sentence whose number is one of the facts. It may be different for each side."""

    fact: str
    message: Counted | dict[Side, Counted]


class Wording(NamedTuple):
    """What a remark says: a title, what was seen, and what the rules give or what to do next."""

    title: str
    seen: tuple[str | By, ...] = ()
    rule: tuple[str | By, ...] = ()


class Worded(NamedTuple):
    title: str
    seen: str
    rule: str
    guess: str


_GAMES = By("games", Nn_("The printout has %(num)s game.", "The printout has %(num)s games."))
_TOSSES = By("tosses", Nn_("Each has %(num)s toss.", "Each has %(num)s tosses."))
_TIES = By("ties", Nn_("%(num)s game needed a tie-break.", "%(num)s games needed a tie-break."))
_LINES = By("lines", Nn_("This happens on %(num)s line.", "This happens on %(num)s lines."))
_WON = By(
    "wins",
    {
        Side.GROUP_A: Nn_("Group A won %(num)s game.", "Group A won %(num)s games."),
        Side.GROUP_B: Nn_("Group B won %(num)s game.", "Group B won %(num)s games."),
        Side.PROF: Nn_("The Prof won %(num)s game.", "The Prof won %(num)s games."),
    },
)
_SCORED = By(
    "points",
    {
        Side.GROUP_A: Nn_("Group A scored %(num)s point.", "Group A scored %(num)s points."),
        Side.GROUP_B: Nn_("Group B scored %(num)s point.", "Group B scored %(num)s points."),
        Side.PROF: Nn_("The Prof scored %(num)s point.", "The Prof scored %(num)s points."),
    },
)
_WHICH_RUN = By(
    "run_tosses",
    Nn_(
        "This is in the run with %(run_games)s games of %(num)s toss.",
        "This is in the run with %(run_games)s games of %(num)s tosses.",
    ),
)
_RUN_ADVISED = N_(
    "Run it with %(advised_games)s games of two tosses, and again with %(advised_games)s games of "
    "three tosses. Check the two printouts together."
)
_FEW_TIES = N_("There are too few ties, which is where most bugs hide")
_FEW_OF_TWO = N_("Too few were between just two sides to check that case.")
_FEW_OF_THREE = N_("Too few were between three sides to check that case.")
_COUNTS = N_("The points do not add up")
_COINS = N_("The coins are not fair")
_REPEATS = N_("The games repeat")
_SPAN = N_("This is counted over lines %(first_line)s to %(last_line)s.")
_FAIR_TIES = (
    By(
        "alone",
        Nn_(
            "That side was the only leader in %(num)s game.",
            "That side was the only leader in %(num)s games.",
        ),
    ),
    N_("With a fair share of the ties, its wins would be about %(fair)s."),
)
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

WORDINGS = {
    "inputs.games": Wording(
        N_("The number of games is wrong"),
        (By("games", Nn_("It played %(num)s game.", "It played %(num)s games.")),),
        (N_("It was asked for %(asked)s."),),
    ),
    "counts.sum": Wording(
        _COUNTS,
        (N_("The points in this game add up to %(total)s."), _LINES),
        (N_("Each toss gives exactly one point, so they should add up to %(tosses)s."),),
    ),
    "counts.none": Wording(
        _COUNTS, (N_("Nobody scored in most games, but each toss gives exactly one point."),)
    ),
    "percent.wrong": Wording(
        N_("A percentage is wrong"),
        (N_("It printed %(printed)s as the percentage for %(part)s out of %(whole)s."), _LINES),
        (N_("The right figure is %(rate)s."),),
    ),
    "total.wrong": Wording(
        N_("The wins do not add up"),
        (_GAMES, _TIES, N_("The wins add up to %(total)s.")),
        (N_("Every game has exactly one winner, even when sides are level."),),
    ),
    "ties.share": Wording(N_("Ties are not shared fairly"), (_WON,), _FAIR_TIES),
    "wins.wrong": Wording(N_("The wins do not follow from the games"), (_WON,), _FAIR_TIES),
    "coins.share": Wording(
        _COINS, (_SPAN, _SCORED), (N_("Fair coins would make that about %(fair)s."),)
    ),
    "coins.spread": Wording(
        _COINS,
        (
            _SPAN,
            By(
                "far",
                Nn_(
                    "In %(num)s game, the Prof scored much more or much less than usual.",
                    "In %(num)s games, the Prof scored much more or much less than usual.",
                ),
            ),
        ),
        (N_("With fair coins, the number of such games would be about %(fair)s."),),
    ),
    "repeats.next": Wording(
        _REPEATS,
        (
            By(
                "repeated",
                Nn_(
                    "In %(num)s game, the score is the same as in the game before.",
                    "In %(num)s games, the score is the same as in the game before.",
                ),
            ),
        ),
        (_NEW_LUCK,),
    ),
    "repeats.cycle": Wording(
        _REPEATS,
        (
            By(
                "distance",
                Nn_(
                    "The same scores come back after %(num)s game.",
                    "The same scores come back after %(num)s games.",
                ),
            ),
            By("repeated", Nn_("This happens in %(num)s game.", "This happens in %(num)s games.")),
        ),
        (_NEW_LUCK,),
    ),
    "rates.wrong": Wording(N_("The win rates are wrong"), (_RATES,), (_FAIR_RATES,)),
    # Doubts.
    "size.few_games": Wording(
        N_("So short a run can hide a bug"), (_GAMES, _TOSSES), (_RUN_ADVISED,)
    ),
    "size.few_ties_of_two": Wording(_FEW_TIES, (_FEW_OF_TWO,), (_RUN_ADVISED,)),
    "size.few_ties_of_three": Wording(_FEW_TIES, (_FEW_OF_THREE,), (_RUN_ADVISED,)),
    "inputs.unknown": Wording(
        N_("Is this the size that you asked for?"),
        (_GAMES, _TOSSES, N_("If you typed other numbers, your program has a bug there.")),
        (_RUN_ADVISED, N_("Include the two questions and your answers.")),
    ),
    "luck.few_runs": Wording(
        N_("More runs are needed to show that it plays the games"),
        rule=(
            N_("Run it three times with the mixed string."),
            N_("Type all three results, to show that they change with luck."),
        ),
    ),
    "luck.fixed": Wording(
        N_("The result never changes"),
        (N_("With the mixed string, it won %(lowest)s in every run."),),
        (_NEW_RUNS,),
    ),
    "luck.narrow": Wording(N_("The result changes too little"), (_FROM_TO,), (_NEW_RUNS,)),
    # What passed.
    "inputs.passed": Wording(N_("It played as many games as it was asked for.")),
    "counts.passed": Wording(N_("The points in each game add up to its tosses.")),
    "percent.passed": Wording(N_("Every percentage matches its count.")),
    "total.passed": Wording(N_("The wins add up to the number of games.")),
    "repeats.passed": Wording(N_("The games do not repeat more than luck allows.")),
    "coins.passed": Wording(N_("The points are what two fair coins could give.")),
    "ties.passed": Wording(_TIES_PASSED, (_TIES,)),
    "rates.passed": Wording(
        N_("All three win rates are within what luck allows."), (_RATES,), (_FAIR_RATES,)
    ),
    "luck.passed": Wording(
        N_("The result changes from run to run, as luck would make it."), (_FROM_TO,)
    ),
    # Only stored results have these.
    "size.few_ties": Wording(_FEW_TIES, (_TIES,), (_RUN_ADVISED,)),
    "ties.passed_for_two": Wording(_TIES_PASSED, (_TIES, _FEW_OF_THREE)),
    "ties.passed_for_three": Wording(_TIES_PASSED, (_TIES, _FEW_OF_TWO)),
    # Only the terminal says these, and it speaks English.
    "crash.status": Wording(
        "It crashed", ("Its exit status was %(status)s, and its last error was: %(error)s.",)
    ),
    "timeout.stopped": Wording("It did not finish", ("It was stopped after %(seconds)s s.",)),
    "endless.stopped": Wording(
        "It printed without end", ("It was stopped after %(megabytes)s MB.",)
    ),
    "memory.stopped": Wording("It used too much memory", ("It was stopped at %(megabytes)s MB.",)),
    "start.failed": Wording(
        "It could not be run",
        ("The error was: %(error)s.",),
        (
            "Check that --run suits its language and version.",
            "If it needs a second file, name the student's folder with --one-student.",
        ),
    ),
    "start.python_3": Wording(
        "It seems to be Python 3, and was run with Python 2",
        ("It is right with Python 3's division, print and input, and wrong without them.",),
        ('If Python 3 is allowed, mark it with --run "python3 {}".',),
    ),
    "files.others": Wording("Other files were not marked by themselves", ("%(names)s.",)),
    "questions.more": Wording(
        "It asks more than the assignment's questions",
        rule=("Run it by hand, and check what it prints on the site's Check my program page.",),
    ),
    "unreadable.file": Wording("It could not be marked", ("%(why)s.",)),
    "unreadable.source": Wording(
        "This is a program's source, and not a printout",
        rule=('Mark it with --run, like --run "python3 {}".',),
    ),
    "unreadable.size": Wording("The file is too large", ("The limit is %(megabytes)s MB.",)),
    "unreadable.empty": Wording("Nothing was printed"),
    "unreadable.line": Wording("The printout could not be read", ("%(why)s",)),
    "unreadable.no_wins": Wording("No line gives the wins, as a count or a percentage"),
    "unreadable.no_games": Wording("No line seems to give the games played", rule=(_ASKED_FOR,)),
    "unreadable.no_percent": Wording("No line seems to give the percentage", rule=(_ASKED_FOR,)),
    "unreadable.several": Wording("Figures that look like the wins disagree"),
}


def in_words(remark: Remark) -> Worded:
    """Among its facts, a whole number is a count and any other number is a rate."""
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

    title, seen, rule = WORDINGS[remark.name]
    if "run_tosses" in facts:
        seen = (_WHICH_RUN, *seen)
    guess = remark.guess and gettext(GUESSES[remark.guess])
    return Worded(say(title), " ".join(map(say, seen)), " ".join(map(say, rule)), guess)

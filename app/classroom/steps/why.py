"""Why: students play the host, and the class's games are sorted by their first picks."""

from dataclasses import replace

from app.classroom.activities.doors import DOORS
from app.classroom.activities.host import HOST
from app.classroom.lesson import LessonPosition, Screen, Slide, Step, Task, Values
from app.classroom.pool import Pool
from app.classroom.questions import GUESS
from app.classroom.steps import add_step
from app.display import charts, stage
from app.games.rules import CLASSIC
from app.games.score import Score
from app.store import class_results
from app.translations import N_

_TEMPLATE = "steps/why.html"


def _hosting(pool: Pool, _at: LessonPosition) -> Values:
    hosting = class_results.hosting(pool.db, pool.klass.id)
    counts = {"free": hosting.rounds - hosting.forced, "forced": hosting.forced}
    return {"piles": charts.piles(counts, expected=pool.size * _BE_THE_HOST.times)}


def _sorted(pool: Pool, _at: LessonPosition) -> Values:
    """The class's games to sort, or only the cases on paper, where no first pick is noted."""
    score = Score() if pool.is_typed else pool.score(CLASSIC)
    return {"score": score, "cases": stage.three_places()}


_BE_THE_HOST = Task("host.index", N_("When can you choose a door?"), N_("Be the host"), HOST, 10)
_READ = Task("home.why", N_("Read the explanation."), N_("Read why"))
_STEP = Step(
    "why",
    N_("Why"),
    N_("Be the host, and see the reason."),
    order=50,
    minutes=7,
    objective=N_("Say what the host's choice of door gives away."),
    subject=DOORS,
    homework=(_BE_THE_HOST, _READ),
    results=(Screen(_TEMPLATE, "reason", _sorted, N_("The reason")),),
    slides=(
        Slide(
            "host",
            Screen(_TEMPLATE, "hosting", _hosting, on_paper=Screen(_TEMPLATE, "face_up")),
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
            Screen(_TEMPLATE, "sorted_games", _sorted),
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
_BEFORE_THE_TREE = replace(_STEP, homework=(_BE_THE_HOST,), slides=_STEP.slides[:1], results=())
add_step(replace(_STEP, beside={"tree": _BEFORE_THE_TREE}))

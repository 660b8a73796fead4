"""Exit ticket: three new questions that are marked, and an explanation."""

from app.classroom import explanations
from app.classroom.lesson import LessonPosition, Screen, Slide, Step, Task, Values
from app.classroom.marking import count_handed_in
from app.classroom.pool import Pool
from app.classroom.problem_sets import problems_for, prompt_for
from app.classroom.steps import add_step
from app.classroom.typed_pool import TICKET_COUNTS, TypedPool
from app.translations import N_

_TEMPLATE = "steps/ticket.html"
_VERSIONS = "ABC"  # Dealt along a row, they give each student two neighbours with other numbers.


def _handing_in(pool: Pool, _at: LessonPosition) -> Values:
    return {"handed_in": count_handed_in(pool.db, pool.klass), "students": pool.size}


def _versions(pool: Pool, _at: LessonPosition) -> Values:
    seats = enumerate(_VERSIONS, start=1)
    versions = {name: problems_for(pool.klass, pool.lesson, seat) for seat, name in seats}
    return {"versions": versions, "prompt": prompt_for(pool.lesson)}


def _key(pool: TypedPool, at: LessonPosition) -> Values:
    return {"versions": _versions(pool, at)["versions"], "rows": pool.hands_rows([TICKET_COUNTS])}


def _results(pool: Pool, _at: LessonPosition) -> Values:
    return {"ticket": pool.ticket}


def _chosen(pool: Pool, _at: LessonPosition) -> Values:
    chosen = list(explanations.on_screen(pool.db, pool.klass).values())
    return {
        "prompt": prompt_for(pool.lesson),
        "chosen": chosen[: explanations.MOST_ON_SCREEN],
        "longest": explanations.LONGEST_ON_SCREEN,
        "klass": pool.klass,
    }


def _aloud(pool: Pool, at: LessonPosition) -> Values:
    return _results(pool, at) | {"prompt": prompt_for(pool.lesson)}


_ALONE = N_("Three new questions. Work alone.")
_ANSWER = Task("hand_in.index", N_("Work alone."), N_("Answer them"))
_STEP = Step(
    "ticket",
    TICKET_COUNTS.title,
    N_("Three new questions that are marked, and an explanation."),
    order=100,
    minutes=8,
    objective=N_("Use the reason on new problems, and put it in their own words."),
    is_ticket=True,
    needs=("play", "strategy", "why", "tree", "hundred", "clueless", "coins"),
    sheet=Screen(_TEMPLATE, "sheet", _versions),
    slides=(
        Slide(
            "ticket",
            Screen(
                _TEMPLATE,
                "handing_in",
                _handing_in,
                _ALONE,
                Screen(_TEMPLATE, "on_paper", heading=_ALONE),
            ),
            N_("Ask the last questions"),
            N_(
                "Allow six minutes, with paper for working. Neighbours have other numbers. "
                "On handing in, each student sees their own questions worked as trees."
            ),
            paper_notes=N_(
                "Deal the versions along each row, so that neighbours have other numbers. "
                "Allow six minutes."
            ),
            task=_ANSWER,
        ),
        Slide(
            "ticket_marks",
            Screen(
                _TEMPLATE,
                "results",
                _results,
                N_("How we did"),
                Screen(_TEMPLATE, "key", _key, N_("Swap tickets, and mark them")),
            ),
            N_("Show how we did"),
            N_(
                "Take the commonest mistake, and ask why it is tempting. "
                "Anyone who is still writing can still hand in."
            ),
            paper_notes=N_(
                "Neighbours mark each other's tickets. Count hands for each question, and type "
                "them in. Your printed key has each one as a tree, and names the usual mistakes."
            ),
            task=_ANSWER,
        ),
        Slide(
            "ticket_words",
            Screen(_TEMPLATE, "chosen", _chosen, on_paper=Screen(_TEMPLATE, "aloud", _aloud)),
            N_("Discuss explanations"),
            N_(
                "On your control page, press “Read the tickets” and choose up to three. They "
                "appear without names. Ask: which would convince the friend?"
            ),
            paper_notes=N_(
                "Read out two or three explanations, without names. "
                "Ask: which would convince the friend?"
            ),
            task=_ANSWER,
        ),
    ),
)
add_step(_STEP)

"""The screens that any topic can use: for votes, experiments, trees and the exit ticket."""

from dataclasses import replace

from app.classroom.marks.marking import LONGEST_ON_SCREEN, MOST_ON_SCREEN, count_handed_in
from app.classroom.model.activities import SEEING_RESULTS, Figure
from app.classroom.model.lessons import Position, Question, Screen, Slide, Step, Task, Values
from app.classroom.model.tickets import EXIT_TICKET
from app.classroom.model.trees import TreeExercise
from app.classroom.model.trials import Trials
from app.classroom.results.pools import Pool, TypedPool
from app.games.trees import Tree
from app.store import hand_ins, measures
from app.translations import N_

VOTES, _TREE, _TICKET = "screens/votes.html", "screens/tree.html", "screens/ticket.html"
TEXTBOOK_WORDS, NAME_THE_IDEA = N_("What a textbook calls it"), N_("Name the idea")
_VERSIONS = "ABC"  # Dealt along a row, they give each student two neighbours with other numbers.


def votes(pool: Pool, at: Position) -> Values:
    """The votes on the step's first question."""
    return {"question": at.step.questions[0], "counts": pool.votes(at.step.questions[0])}


def pairs_so_far(pool: Pool, at: Position) -> Values:
    return {"code": pool.klass.code, "step": at.step, "pairs": len(pool.tallies[at.step])}


def _asking(pool: Pool, at: Position) -> Values:
    answered = {question: pool.votes(question).total() for question in at.slide.asks}
    return {"answered": answered, "students": pool.size}


def _hands(pool: TypedPool, at: Position) -> Values:
    return {"rows": pool.hands_rows(at.slide.asks)}


ASKING = Screen(VOTES, "asking", _asking, on_paper=Screen(VOTES, "hands", _hands))
SHOWING_VOTES = Screen(VOTES, "votes", votes, N_("What we think now"))
SHOW_THE_VOTES = Slide(
    "split",
    SHOWING_VOTES,
    N_("Show the votes"),
    N_(
        "Ask one person from each side for their reason. Do not say who is right. "
        "Then ask: how could we find out?"
    ),
)
SEE_THE_ANSWER = Task(
    "lesson.results",
    N_("See everyone's results, and the exact answer."),
    N_("See the class's result"),
    SEEING_RESULTS,
)
COMPARE = Task(
    "lesson.results", N_("Compare your results with the class's."), N_("See the class's result")
)


def answer_to(question: Question) -> Screen:
    """The votes with the right one marked, and its reason."""

    def lay_out(pool: Pool, _at: Position) -> Values:
        return {"question": question, "counts": pool.votes(question)}

    return Screen(VOTES, "answer", lay_out, question.title)


def _trying(pool: Pool, at: Position) -> Values:
    """How many have finished. Their outcomes are not shown yet."""
    assert at.slide.task
    finished = measures.students_reaching(pool.db, pool.klass.id, at.slide.task.requirements)
    return {"task": at.slide.task, "finished": finished, "students": pool.size}


TRYING = Screen(
    Trials.template, "trying", _trying, on_paper=Screen(Trials.template, "in_pairs", pairs_so_far)
)


def outcomes(experiment: Trials, *, question: Question | None = None) -> Screen:
    """The class's outcomes. With a question, also the exact chances, its reason and its votes."""

    def lay_out(pool: Pool, _at: Position) -> Values:
        values = {"experiment": experiment, "counts": pool.total(experiment), "source": pool.source}
        return values | {"question": question, "votes": question and pool.votes(question)}

    return Screen(Trials.template, "outcomes", lay_out, N_("All our tries together"))


def filling_in(exercise: TreeExercise, text: str = N_("Fill in the tree.")) -> Task:
    return Task("tree.index", text, N_("Fill in the tree"), exercise, len(exercise.levels))


def tree_so_far(exercise: TreeExercise, level: int) -> Screen:
    """The tree as far as the level that students are filling in, and how many have it right."""

    def on_paper(_pool: Pool, _at: Position) -> Values:
        return {"exercise": exercise, "level": level}

    def lay_out(pool: Pool, at: Position) -> Values:
        has_it = [(exercise.measure_of(level), 1)]
        right = measures.students_reaching(pool.db, pool.klass.id, has_it)
        return on_paper(pool, at) | {"right": right, "students": pool.size}

    paper = Screen(_TREE, "growing", on_paper, exercise.title)
    return replace(paper, lay_out=lay_out, on_paper=paper)


def whole_tree(exercise: TreeExercise) -> Screen:
    return Screen(_TREE, "whole", lambda _pool, _at: {"exercise": exercise}, exercise.title)


def showing(figure: Figure) -> Screen:
    template, macro, values, heading = figure
    return Screen(template, macro, lambda _pool, _at: {**values}, heading, is_in_summary=False)


def term(name: str, tree: Tree) -> Figure:
    """The textbook's words for what a tree shows: ``conditional``, ``bayes`` or ``independent``."""
    return Figure("components/terms.html", name, {"tree": tree}, TEXTBOOK_WORDS)


def _trees(pool: Pool, at: Position) -> Values:
    """Only this step's, since a later tree could answer a later vote."""
    activities = [task.activity for task in at.step.homework]
    return {"exercises": [it for it in pool.klass.lesson.trees if it in activities]}


TREE_SHEET = Screen(_TREE, "sheet", _trees)


def _handing_in(pool: Pool, _at: Position) -> Values:
    return {"handed_in": count_handed_in(pool.db, pool.klass), "students": pool.size}


def _versions(pool: Pool, _at: Position) -> Values:
    seats = enumerate(_VERSIONS, start=1)
    versions = {name: pool.klass.problems(seat) for seat, name in seats}
    return {"versions": versions, "lesson": pool.klass.lesson}


def _key(pool: TypedPool, at: Position) -> Values:
    return {
        "versions": _versions(pool, at)["versions"],
        "rows": pool.hands_rows([pool.ticket_counts]),
    }


def _results(pool: Pool, _at: Position) -> Values:
    return {"ticket": pool.ticket}


def _chosen(pool: Pool, _at: Position) -> Values:
    chosen = hand_ins.explanations(pool.db, pool.klass.id, on_screen=True).values()
    return {
        "prompt": pool.klass.lesson.prompt.text,
        "chosen": [each.text for each in chosen][:MOST_ON_SCREEN],
        "longest": LONGEST_ON_SCREEN,
        "klass": pool.klass,
    }


def _aloud(pool: Pool, at: Position) -> Values:
    return _results(pool, at) | {"prompt": pool.klass.lesson.prompt.text}


_ALONE = N_("New questions. Work alone.")
_ANSWER = Task("hand_in.index", N_("Work alone."), N_("Answer them"))
_TICKET_STEP = Step(
    "ticket",
    EXIT_TICKET,
    N_("Three new questions that are marked, and an explanation."),
    minutes=8,
    objective=N_("Use the reason on new problems, and put it in their own words."),
    is_ticket=True,
    sheet=Screen(_TICKET, "sheet", _versions),
    slides=(
        Slide(
            "ticket",
            Screen(
                _TICKET,
                "handing_in",
                _handing_in,
                _ALONE,
                Screen(_TICKET, "on_paper", heading=_ALONE),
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
                _TICKET,
                "results",
                _results,
                N_("How we did"),
                Screen(_TICKET, "key", _key, N_("Swap tickets, and mark them")),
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
            Screen(_TICKET, "chosen", _chosen, on_paper=Screen(_TICKET, "aloud", _aloud)),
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
_CHECK_STEP = replace(
    _TICKET_STEP,
    title=N_("A check"),
    about=N_("New numbers on what the class has studied, and one story that it has never seen."),
    minutes=10,
    objective=N_("Use the reasoning weeks later, with no reminder."),
    slides=(
        replace(
            _TICKET_STEP.slides[0],
            label=N_("Ask the questions"),
            notes=N_(
                "Do not go over the lessons first. Allow eight minutes, with paper for working. "
                "Neighbours have other numbers."
            ),
            paper_notes=N_(
                "Do not go over the lessons first. Deal the versions along each row, and allow "
                "eight minutes."
            ),
        ),
        *_TICKET_STEP.slides[1:],
    ),
)
TICKET_STEP = replace(_TICKET_STEP, as_check=_CHECK_STEP)

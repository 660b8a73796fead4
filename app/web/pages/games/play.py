"""The Monty Hall game, played by clicking doors."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from flask import Blueprint, abort, flash, get_flashed_messages, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from app.display import charts, stage
from app.display.stage import Stage, other_choice
from app.games import evidence
from app.games.evidence import Evidence, would_switching_win
from app.games.monty_hall import Phase, Round
from app.games.odds import Odds
from app.games.rules import CLASSIC, Rules
from app.games.score import Choice, Outcome, Score
from app.lessons.doors.activities import DOORS, Doors, doors_in
from app.lessons.doors.questions import GUESS
from app.reading.numbers import read_position
from app.store import rounds, scores
from app.store.rounds import Current
from app.translations.messages import gettext
from app.web.auth import visitor
from app.web.auth.visitor import me, stored_me
from app.web.forms.games import GUESSES, RulesForm, rules_data
from app.web.replies.rendering import (
    render_not_yet,
    render_page,
    render_regions,
    wants_ahead,
    wants_regions,
)
from app.web.replies.steps import redirect_to_step
from app.web.services import db, new_seed, services

bp = Blueprint("play", __name__, url_prefix="/play")

_MOVES = {
    Phase.PICK: "play.pick",
    Phase.REVEAL: "play.reveal",
    Phase.DECIDE: "play.decide",
    Phase.OVER: "play.next_round",
}
STRIP_ROUNDS = 12
_UNDO_LASTS_ROUNDS = 3
_MARKS = {True: "gold", False: "goat", None: "unknown"}


class ShownRound(NamedTuple):
    """The stage, and what its forms send."""

    stage: Stage
    action: str
    number: int
    passed: Phase | None
    guesses: Mapping[str, str] | None


class Recent(NamedTuple):
    """One round of the strip. Each choice's mark is ``gold``, ``goat``, ``unknown`` or ``none``."""

    stay: str
    switch: str
    words: str


class ScoreCard(NamedTuple):
    rules: Rules
    score: Score
    recent: list[Recent]
    undoable: int
    was_stale: bool  # Reset or Undo was pressed beside an older score, and did nothing.
    guess: str | None
    offers_theory: bool
    odds: Odds | None
    evidence: Evidence | None

    @property
    def by_opened_door(self) -> bool:
        return self.rules.doors == 3 and bool(self.odds or self.rules != CLASSIC)


class RulesNote(NamedTuple):
    """What the page says of the rules in play."""

    rules: Rules
    back_to: Rules | None  # The usual rules, for a player who has left them.
    in_class: bool


@bp.get("")
def index() -> str:
    return _page(_current())


@bp.get("/race")
def simulate() -> str:
    """Games played for the visitor. They are shown once, and are stored nowhere."""
    if (games := read_position(request.args.get("games"))) not in charts.RACE_LENGTHS:
        lengths = ", ".join(map(str, sorted(charts.RACE_LENGTHS)))
        abort(400, gettext("Choose one of: %(options)s.", options=lengths))
    current = _current()
    if not me().may_see_odds(Doors(current.game.rules)):  # So many games are as good as the odds.
        return render_not_yet()
    played = charts.race(evidence.race(current.game.rules, games, new_seed()))
    if wants_regions():
        return render_regions("play/race.html", race=played, note=_rules_note(current))
    return _page(current, played)


@bp.post("/start")
def start() -> ResponseReturnValue:
    """From the front page: pick a door in a classic round, unless one is still being played."""
    rng = services().rng
    current = rounds.change_rules(db(), stored_me().player.id, CLASSIC, rng)
    current = rounds.deal_next(db(), visitor.me_afresh().player, current.number, rng)
    player = visitor.me_afresh().player
    current = rounds.move(db(), player, current.number, rng, lambda game: game.pick(_door()))
    if current.number == 1 and not me().in_pool:
        session["guess_at"] = 2  # They came in past the guess, so it is offered a round later.
    if not current.moved and current.game.first_pick not in (None, _door()):
        flash("round_waiting")
    return redirect(url_for(".index"))


@bp.post("/pick")
def pick() -> ResponseReturnValue:
    if _passed() == Phase.OVER and visitor.class_has_moved_on():  # This pick would deal a round.
        return redirect_to_step()
    return _move(lambda game: game.pick(_door()))


@bp.post("/reveal")
def reveal() -> ResponseReturnValue:
    return _move(lambda game: game.reveal(services().rng))


@bp.post("/decide")
def decide() -> ResponseReturnValue:
    return _move(lambda game: game.decide(_door()))


@bp.post("/next")
def next_round() -> ResponseReturnValue:
    current = rounds.deal_next(db(), me().player, _round_seen(), services().rng)
    _remember(current)
    return redirect_to_step() if visitor.class_has_moved_on() else _reply(current)


@bp.get("/rules")
def rules() -> str:
    form = RulesForm(data=rules_data(_current().game.rules))
    return render_page("play/rules.html", form=form)


@bp.post("/rules")
def change_rules() -> ResponseReturnValue:
    form = RulesForm()
    if not form.validate():
        return render_page("play/rules.html", form=form), 400
    current = rounds.change_rules(db(), stored_me().player.id, form.rules, services().rng)
    _remember(current)
    return _reply(current)


@bp.post("/guess")
def guess() -> ResponseReturnValue:
    stored_me().answer(GUESS, request.form.get(GUESS.name, ""))
    return _reply(_current())


@bp.post("/theory")
def theory() -> ResponseReturnValue:
    visitor.remember("theory", request.form.get("show") == "yes")
    return _reply(_current())


@bp.post("/reset")
def reset() -> ResponseReturnValue:
    current = _current()
    if current.number == _round_seen():
        scores.clear(db(), me().player.id, current.game.rules)
    else:  # Its page showed another score, and perhaps other rules.
        flash("stale_score")
    return _reply(current)


@bp.post("/undo")
def undo_reset() -> ResponseReturnValue:
    current = _current()
    if "round" not in request.form or current.number == _round_seen():
        scores.restore(db(), me().player.id, current.game.rules)
    else:
        flash("stale_score")
    return _reply(current)


def _current() -> Current:
    return rounds.as_shown(me().player, _round_seen(), _passed(), services().rng)


def _move(play: Callable[[Round], None]) -> ResponseReturnValue:
    player, rng = stored_me().player, services().rng
    return _reply(rounds.move(db(), player, _round_seen(), rng, play, _passed()))


def _reply(current: Current) -> ResponseReturnValue:
    """Redirect after a move, unless a script wants the result without a second trip."""
    return _regions(current) if wants_regions() else redirect(url_for(".index"))


def _page(current: Current, played: charts.Race | None = None) -> str:
    _remember(current)
    return render_page(
        "play/index.html",
        note=_rules_note(current),
        card=_score_card(current),
        race=played,
        race_lengths=charts.RACE_LENGTHS,
        shown=_shown(current),
    )


def _regions(current: Current) -> str:
    """The stage, with the score after a last move, or everything if no move was made."""
    _remember(current)
    note = None if current.moved else _rules_note(current)
    card = _score_card(current) if note or current.game.phase is Phase.OVER else None
    ahead = _ahead(current)
    return render_regions(
        "play/regions.html",
        counted=bool(card),
        note=note,
        card=card,
        shown=_shown(current),
        ahead=ahead and _shown(ahead),
    )


def _ahead(current: Current) -> Current | None:
    """What the next click will show, if the script can use it. No round follows a step's end."""
    if not wants_ahead() or (current.game.phase is Phase.OVER and visitor.class_has_moved_on()):
        return None
    return rounds.ahead(current, services().rng)


def _remember(current: Current) -> None:
    """Note the round for requests that name none. The page's own script always names it."""
    if not wants_ahead():
        visitor.remember("round", current.number)


def _shown(current: Current) -> ShownRound:
    action = url_for(_MOVES[current.game.phase])
    shown = stage.show(current.game)
    if "round_waiting" in get_flashed_messages():
        waiting = gettext("Finish this round first.")
        shown = shown._replace(story=f"{waiting} {shown.story}")
    guesses = GUESSES if _invites_guess(current) else None
    return ShownRound(shown, action, current.number, current.passed, guesses)


def _invites_guess(current: Current) -> bool:
    """Whether to ask for a guess: only between rounds, where it is not taken for the move."""
    if current.game.phase is not Phase.PICK:
        return False
    if current.number == session.get("guess_at") and not me().in_pool:
        return me().may_answer(GUESS)
    return current.number == 1 and visitor.is_invited_to_guess()


def _rules_note(current: Current) -> RulesNote:
    rules, position, lesson = current.game.rules, me().position, me().lesson
    usual = (doors_in(position.step) if position else DOORS).rules
    is_homework = lesson and not position and Doors(rules) in lesson.subjects
    return RulesNote(rules, None if rules == usual or is_homework else usual, me().in_pool)


def _round_seen() -> int:
    """The round that this click was meant for. An older tab's form names an older round."""
    return read_position(request.form.get("round", str(session.get("round", 1))))


def _passed() -> str | None:
    """The phase that the page has clicked past without a request, if it has."""
    return request.form.get("passed")


def _door() -> int:
    return read_position(request.form.get("door"))


def _score_card(current: Current) -> ScoreCard:
    rules, player = current.game.rules, me()
    played = player.read(scores.since_reset, rules)
    score, undoable = played.score, played.undoable
    games = score.tally().games
    last = rounds.recent(db(), player.player.id, current, min(games, STRIP_ROUNDS)) if games else []
    kinds = {outcome: _recent(outcome, rules) for outcome in set(last)}
    offers_theory = player.may_see_odds(Doors(rules))
    theory = offers_theory and session.get("theory")
    return ScoreCard(
        rules,
        score,
        [kinds[outcome] for outcome in last],
        undoable=undoable if games < _UNDO_LASTS_ROUNDS else 0,
        was_stale="stale_score" in get_flashed_messages(),
        guess=player.answer_to(GUESS) if rules == CLASSIC else None,
        offers_theory=offers_theory,
        odds=Odds(rules) if theory else None,
        evidence=Evidence.of(score, rules) if theory else None,
    )


def _recent(outcome: Outcome, rules: Rules) -> Recent:
    if outcome.choice is Choice.NONE:
        return Recent("none", "none", gettext("You had no choice."))
    stay, switch = _MARKS[outcome.first_pick_right], _MARKS[would_switching_win(outcome, rules)]
    other = other_choice(outcome, rules)
    if outcome.choice is Choice.STAY:
        made = gettext("You stayed and won.") if outcome.won else gettext("You stayed and lost.")
        return Recent(f"{stay} made", switch, f"{made} {other}")
    made = gettext("You switched and won.") if outcome.won else gettext("You switched and lost.")
    return Recent(stay, f"{switch} made", f"{made} {other}")

"""A move answers with the regions that changed, and costs the same however many came before."""

from random import Random
from unittest.mock import ANY

import pytest
from sqlalchemy import event

from app.games.monty_hall import Hosting, Round, open_as_host, seat_contestant
from app.games.rules import CLASSIC
from app.games.score import Choice
from app.store import host_rounds, rounds
from tests.markup import parse
from tests.people import REGIONS, Visitor

STAGE = {"prompt", "doors", "story", "onward"}
PLAY = STAGE | {"first-guess"}


def regions(html):
    page = parse(html)
    for token in page.select("[name=csrf_token]"):
        token.attrs["value"] = ""
    return {region["id"]: " ".join(str(region).split()) for region in page.select("[data-region]")}


def send(visitor, path, **fields):
    return regions(visitor.post(path, REGIONS, **fields).response.text)


@pytest.mark.slow
@pytest.mark.parametrize("host", ["classic", "clueless", "devil"])
def test_a_page_patched_with_each_reply_is_the_page_itself(teacher, host):
    (student,) = teacher.show("play").students(1)
    shown = regions(student.submit("/play/rules", host=host).response.text)
    for move in ["theory", *["pick", "reveal", "decide", "next"] * 2, "reset", "undo"]:
        shown |= send(student, f"/play/{move}", door=2, show="yes")
        title = student.page.title.text
        assert shown == regions(student.open("/play").response.text), move
        assert student.page.title.text == title


def test_only_the_last_move_sends_the_score(visitor):
    visitor.open("/play")
    sent = [set(send(visitor, f"/play/{move}", door=1)) for move in ("pick", "reveal", "decide")]
    assert sent == [PLAY, PLAY, PLAY | {"score"}]
    assert set(send(visitor, "/play/next")) == PLAY
    assert not visitor.has("html[lang], nav, link")


def test_a_stale_tab_is_sent_everything(visitor):
    visitor.play("stay").submit("/play/rules", doors="5")
    sent = send(visitor, "/play/pick", round=1, door=1)
    assert sent | {"race": ANY} == regions(visitor.open("/play").response.text)


def test_a_guess_is_in_its_own_reply(visitor):
    assert "You guessed" in send(visitor.open("/play"), "/play/guess", guess="stay")["score"]


def test_a_move_brings_word_that_the_class_has_moved_on(teacher):
    (student,) = teacher.show("play").students(1)
    assert "class-bar" not in send(student, "/play/pick", door=1)
    teacher.show("totals")
    assert "Class has moved on" in send(student, "/play/reveal")["class-bar"]


def test_a_last_move_sends_the_task_s_count_without_the_rest_of_the_bar(teacher):
    (student,) = teacher.show("play").students(1)
    sent = send(student.reach_the_choice(), "/play/decide", door=1)
    assert ("1 of 10 staying" in sent["task"], "class-bar" in sent) == (True, False)


def test_the_host_s_seat_answers_with_regions_too(visitor):
    shown = regions(visitor.open("/host").response.text)
    for number in range(1, 4):
        goat, refused = (
            visitor.page.select_one(f'.door[aria-label$="{label}"]')["value"]
            for label in ("a goat", "picked")
        )
        assert "Not door" in send(visitor, "/host", round=number, door=refused)["story"]
        shown |= (first := send(visitor, "/host", round=number, door=goat))
        assert send(visitor, "/host", round=number, door=goat) == first
        assert shown == regions(visitor.open(f"/host?done={number}").response.text)
        following = regions(visitor.open("/host", headers=REGIONS).response.text)
        assert set(following) == STAGE
        assert shown | following == regions(visitor.open("/host").response.text)


def test_a_move_reads_its_round_once(visitor, db):
    assert visitor.play("stay").token
    statements = []
    event.listen(db.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    for move in ("next", "pick", "reveal", "decide"):
        send(visitor, f"/play/{move}", door=1)
    assert sum("rounds.opened" in statement for statement in statements) == 4


@pytest.mark.slow
def test_no_move_s_work_grows_with_the_player_s_history(app, db):
    """SQLite counts the steps of its virtual machine, which no clock can blur."""
    steps = []
    db.close()
    event.listen(
        db.engine,
        "connect",
        lambda sqlite, _: sqlite.set_progress_handler(lambda: steps.append(1), 1),
    )

    def work(player_id, history):
        visitor, rng = Visitor(app).submit("/coins", games="1", tosses="1"), Random(0)
        games = [Round.deal(CLASSIC, rng) for _ in range(history)]
        for game in games:
            game.pick(1)
            game.reveal(rng)
            game.follow(Choice.SWITCH, rng)
        rounds.add_finished(db, player_id, games)
        for earlier in range(history):
            game = seat_contestant(rng)
            open_as_host(game, game.candidates[0])
            host_rounds.add(db, player_id, Hosting(earlier), game)
        steps.clear()
        visitor.play("stay").press("#reset").submit("/play/rules", doors="4").press("#rule button")
        visitor.open("/host").press('.door[aria-label$="a goat"]')
        return len(steps)

    newcomer, veteran = work(1, history=10), work(2, history=200)
    assert 0 < veteran < newcomer * 1.2

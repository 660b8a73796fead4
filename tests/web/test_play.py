import re
from collections import Counter
from copy import copy

import pytest
from sqlalchemy import update

from app.store.tables import rounds
from tests.chance import assert_near
from tests.people import REGIONS, Visitor


def test_a_round_waits_for_a_click_at_every_step(visitor):
    visitor.open("/play")
    assert visitor.read("#prompt") == "Pick a door."
    assert visitor.doors("closed") == [1, 2, 3]

    visitor.pick(2)
    assert (visitor.doors("chosen"), visitor.doors("open")) == ([2], [])

    visitor.press("#continue")
    (goat,) = visitor.doors("goat")
    assert goat != 2
    assert visitor.has(f'.door[value="{goat}"][disabled]')
    assert sorted(tag.text for tag in visitor.page.select(".door .tag")) == ["Stay", "Switch"]

    visitor.decide("stay")
    assert visitor.doors("open") == [1, 2, 3]
    won = visitor.doors("gold") == [2]
    assert visitor.read("#prompt") == ("you win!" if won else "you got the goat!")
    assert visitor.score == {"stay": (1, won)}

    assert visitor.press("#continue").doors("closed") == [1, 2, 3]


@pytest.mark.parametrize("count", [30, pytest.param(240, marks=pytest.mark.sweep)])
def test_the_game_is_fair_by_prize_door_and_by_opened_door(visitor, count):
    """A host who always took the first goat would also give 2/3 overall, so split by door."""
    games = Counter()
    for _ in range(count):
        for move in ("next", "pick", "reveal"):
            visitor.post(f"/play/{move}", door=1, headers=REGIONS)
        (opened,) = visitor.doors("goat")
        (other,) = visitor.doors("closed")
        (gold,) = visitor.post("/play/decide", REGIONS, door=other).doors("gold")
        games[gold, opened] += 1

    assert set(games) == {(1, 2), (1, 3), (2, 3), (3, 2)}
    for gold in (1, 2, 3):
        assert_near(games[gold, 2] + games[gold, 3], count, 1 / 3)
    for opened, other in ((2, 3), (3, 2)):
        assert_near(games[other, opened], games[other, opened] + games[1, opened], 2 / 3)
    assert visitor.score == {"switch": (count, games[2, 3] + games[3, 2])}


@pytest.mark.parametrize("phase", ["reveal", "decide"])
def test_nothing_sent_depends_on_where_the_gold_is(visitor, db, phase):
    visitor.open("/play").pick(1)
    replies = set()
    for gold in (1, 2):
        opened = "3" if phase == "decide" else ""
        db.change(update(rounds).values(gold=gold, opened=opened, phase=phase))
        response = visitor.open("/play").response
        assert visitor.phase == phase
        page = re.sub('"csrf_token" value="[^"]+"', "", response.text)
        cookie = visitor.cookie.value
        replies.add((page, str(response.headers), cookie))
    assert len(replies) == 1


def test_the_cookie_holds_only_ids(app, visitor):
    visitor.reach_the_choice()
    cookie = visitor.cookie.value
    session = app.session_interface.get_signing_serializer(app).loads(cookie)
    assert set(session) == {"_permanent", "browser", "csrf_token", "round"}


def test_only_a_closed_door_can_be_the_final_choice(visitor):
    (opened,) = visitor.reach_the_choice().doors("goat")
    for door in (opened, "0", "4", "-1", "", "two", "9" * 400):
        visitor.post("/play/decide", door=door)
        assert (visitor.status, visitor.phase, visitor.score) == (200, "decide", {}), door


def test_a_repeated_move_changes_nothing(visitor):
    opened = visitor.reach_the_choice(door=2).doors("goat")
    for _ in range(3):
        visitor.post("/play/pick", door=3).post("/play/reveal").post("/play/next")
        assert (visitor.doors("chosen"), visitor.doors("goat")) == ([2], opened)


def test_a_replayed_cookie_cannot_redo_a_round(visitor):
    (other,) = visitor.reach_the_choice().doors("closed")
    before = visitor.cookie.value
    score = visitor.decide("stay").score

    visitor.client.set_cookie(visitor.cookie.key, before, domain="lan.test")
    visitor.post("/play/decide", door=other)
    assert (visitor.phase, visitor.score) == ("over", score)


def test_an_old_tab_s_click_does_not_land_on_a_newer_round(visitor):
    visitor.play("stay").reach_the_choice()
    visitor.post("/play/decide", round=1, door=1)
    assert visitor.phase == "decide"


def test_a_forged_cookie_is_a_new_visitor(visitor):
    visitor.play("stay")
    cookie = visitor.cookie.value
    visitor.client.set_cookie(visitor.cookie.key, cookie[:-5] + "AAAAA", domain="lan.test")
    assert visitor.open("/play").score == {}


def test_players_do_not_share_rounds_scores_or_tokens(app, visitor):
    visitor.play("stay")
    other = Visitor(app).open("/play")
    assert (other.phase, other.score) == ("pick", {})
    assert visitor.page.select_one("[name=csrf_token]")["value"] not in other.response.text


def test_reset_clears_the_score_and_keeps_the_round(visitor):
    visitor.play("stay", "switch").reach_the_choice().press("#reset")
    assert (visitor.score, visitor.phase) == ({}, "decide")


def test_the_theory_waits_to_be_asked_for(visitor):
    assert "2/3" not in visitor.play("switch").text
    visitor.press("#theory")
    assert "66.7% (2/3)" in visitor.text
    assert "too early to tell" in visitor.text


def test_a_guess_is_invited_once_and_later_set_beside_the_evidence(visitor):
    visitor.open("/play").guess("same")
    assert not visitor.has("[name=guess]")
    assert "You guessed no difference" in visitor.play("stay", "switch").text
    assert "You guessed no difference" in visitor.submit("/strategy", strategy="SW").text


def test_scores_under_different_rules_are_kept_apart(visitor):
    classic = visitor.play("stay").score
    visitor.submit("/play/rules", doors="100")
    assert "100 doors, and the host opens 98" in visitor.text
    assert len(visitor.reach_the_choice().doors("goat")) == 98
    assert list(visitor.decide("switch").score) == ["switch"]
    assert visitor.press("#rule button").score == classic


def test_changing_rules_and_back_does_not_deal_a_round_afresh(visitor):
    opened = visitor.reach_the_choice().doors("goat")
    visitor.submit("/play/rules", host="lazy").press("#rule button")
    assert (visitor.phase, visitor.doors("goat")) == ("decide", opened)


@pytest.mark.parametrize("host", ["clueless", "devil", "angel"])
def test_rounds_with_no_choice_are_counted_apart(visitor, host):
    visitor.submit("/play/rules", host=host)
    assert f"The {host} host" in visitor.text
    unasked = 0
    while not (unasked and visitor.seen):
        if visitor.reach_the_choice().phase == "over":
            unasked += 1
        else:
            visitor.decide("switch")
    assert visitor.score["no_choice"] == (unasked, unasked if host == "angel" else 0)
    assert visitor.score["switch"][0] == visitor.seen.total()


def test_impossible_rules_are_refused_with_what_was_typed(visitor):
    visitor.submit("/play/rules", doors="5", opened="4")
    assert visitor.status == 400
    assert visitor.read("#opened-error") == "With 5 doors, the host can open from 1 to 3."
    assert visitor.page.find(id="opened")["value"] == "4"
    assert not visitor.open("/play/rules").has("#opened-error")


@pytest.mark.both_databases
def test_a_reset_can_be_undone_and_the_undo_brings_back_only_that_one(visitor):
    visitor.play("stay", "stay").press("#reset")
    score = visitor.play("switch", "switch", "switch").score
    visitor.press("#reset").press("#reset")
    assert (visitor.score, visitor.has(".strip")) == ({}, False)
    assert "cleared 3 rounds" in visitor.text
    since = visitor.play("stay").score
    assert visitor.press("#undo").post("/play/undo").score == score | since
    assert (len(visitor.page.select(".strip li")), visitor.has("#undo")) == (4, False)


@pytest.mark.parametrize("headers", [{}, REGIONS])
def test_a_reset_from_an_older_tab_says_that_it_did_nothing(visitor, headers):
    score = visitor.play("stay", "stay").score
    assert "nothing was changed" in visitor.post("/play/reset", headers, round=1).text
    assert visitor.score == score
    assert "nothing was changed" not in visitor.open("/play").text


def test_undo_in_an_older_tab_leaves_another_game_s_score_alone(visitor):
    classic_tab = copy(visitor.play("stay").press("#reset"))
    visitor.submit("/play/rules", doors="10").play("switch").press("#reset")
    assert "nothing was changed" in classic_tab.press("#undo").text
    assert classic_tab.score == {}
    assert classic_tab.press("#undo").score["switch"][0] == 1


def test_the_guess_is_gone_once_a_door_is_picked(visitor):
    assert visitor.open("/play").has("[name=guess]")
    assert not visitor.pick().has("[name=guess]")


def test_the_front_page_s_doors_start_a_classic_round(visitor):
    assert visitor.open("/").pick(2).doors("chosen") == [2]
    visitor.press("#continue").decide("stay").press("#continue")
    assert "You guessed stay" in visitor.guess("stay").text
    visitor.play("stay").submit("/play/rules", doors="100").open("/").pick(3)
    assert (visitor.phase, visitor.doors("chosen"), visitor.doors("closed")) == (
        "reveal",
        [3],
        [1, 2],
    )


def test_the_front_page_cannot_deal_a_started_round_afresh(visitor):
    opened = visitor.reach_the_choice(door=1).doors("goat")
    visitor.open("/").pick(2)
    assert (visitor.doors("chosen"), visitor.doors("goat")) == ([1], opened)
    assert visitor.read("#story").startswith("Finish this round first.")

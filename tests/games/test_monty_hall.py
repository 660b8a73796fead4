from collections import Counter
from random import Random

import pytest

from app.games.hosts import HOSTS
from app.games.monty_hall import (
    Door,
    IllegalMoveError,
    Phase,
    Round,
    is_forced,
    open_as_host,
    seat_contestant,
)
from app.games.rules import CLASSIC, Rules
from app.games.score import Choice, Outcome, Shown
from tests.chance import assert_near


def revealed(gold, pick, rules=CLASSIC, rng=None):
    game = Round(rules, gold)
    game.pick(pick)
    game.reveal(rng or Random(1))
    return game


def test_a_door_is_a_goat_until_it_is_made_the_winner():
    door = Door(1)
    assert (door.is_winner(), door.is_selected(), door.image) == (False, False, "closed")
    door.select()
    assert door.image == "chosen"
    door.open()
    assert door.image == "goat"
    door.set_winner()
    assert door.image == "gold"


def test_a_shut_door_looks_the_same_with_or_without_the_gold():
    assert {door.image for door in Round(CLASSIC, 2).doors} == {"closed"}


def test_the_host_waits_after_the_pick():
    game = Round(CLASSIC, 2)
    game.pick(1)
    assert (game.has_picked, game.has_revealed) == (True, False)
    assert [door.image for door in game.doors] == ["chosen", "closed", "closed"]


def test_switching_from_a_goat_wins_and_opens_every_door():
    game = revealed(gold=2, pick=1)
    assert game.opened == (3,)
    game.decide(2)
    assert game.outcome == Outcome(Choice.SWITCH, True, False, Shown.HIGHER)
    assert [door.image for door in game.doors] == ["goat", "gold", "goat"]


def test_the_classic_host_chooses_evenly_between_two_goats():
    rng = Random(2)
    opened = Counter(revealed(1, 1, rng=rng).opened for _ in range(3000))
    assert set(opened) == {(2,), (3,)}
    assert_near(opened[2,], 3000, 1 / 2)


def test_the_lazy_host_opens_the_lowest_goats():
    assert revealed(gold=2, pick=4, rules=Rules(7, 3, HOSTS["lazy"])).opened == (1, 3, 5)


def test_a_clueless_host_who_shows_the_gold_ends_the_round_as_a_loss():
    game = Round(Rules(3, 1, HOSTS["clueless"]), gold=2)
    game.pick(1)
    game.host_opens([2])
    assert game.outcome[:2] == (Choice.NONE, False)


@pytest.mark.parametrize(
    ("host", "pick", "phase"),
    [
        ("devil", 1, Phase.DECIDE),
        ("devil", 2, Phase.OVER),
        ("angel", 1, Phase.OVER),
        ("angel", 2, Phase.DECIDE),
    ],
)
def test_devil_and_angel_offer_the_switch_by_the_first_pick(host, pick, phase):
    assert revealed(gold=1, pick=pick, rules=Rules(3, 1, HOSTS[host])).phase is phase


@pytest.mark.parametrize(
    "move",
    [
        lambda game: game.decide(3),
        lambda game: game.decide(0),
        lambda game: game.decide(4),
        lambda game: game.pick(2),
        lambda game: game.reveal(Random(0)),
    ],
)
def test_an_illegal_move_changes_nothing(move):
    game = revealed(gold=2, pick=1)
    with pytest.raises(IllegalMoveError):
        move(game)
    assert [door.image for door in game.doors] == ["chosen", "closed", "goat"]


@pytest.mark.parametrize(("doors", "opened"), [(2, 1), (3, 0), (3, 2), (101, 1)])
def test_impossible_rules_are_refused(doors, opened):
    with pytest.raises(ValueError, match="cannot open"):
        Rules(doors, opened, HOSTS["classic"])


def test_the_hosts_hand_is_forced_exactly_when_switching_wins():
    rng = Random(3)
    for _ in range(100):
        game = seat_contestant(rng)
        open_as_host(game, rng.choice(game.candidates))
        assert is_forced(game) == game.outcome.won


def test_a_door_can_stop_being_the_winner():
    door = Door(1)
    door.open()
    door.set_winner(True)
    assert (door.is_winner(), door.image) == (True, "gold")
    door.set_winner(False)
    assert (door.is_winner(), door.image) == (False, "goat")


def test_a_door_s_own_picture_outlasts_its_state_until_it_is_taken_away():
    door = Door(1)
    door.set_image("car")
    door.open()
    assert (door.image, door.is_winner()) == ("car", False)
    door.set_image(None)
    assert door.image == "goat"

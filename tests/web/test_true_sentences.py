"""What a page says of chances is true of the games that it names."""

import re

import pytest

from app.display import stage
from app.games.hosts import HOSTS
from app.games.monty_hall import Round
from app.games.rules import Rules
from tests.people import Teacher


@pytest.mark.parametrize("host", ["classic", "lazy", "clueless", "devil", "angel"])
def test_the_theory_and_the_race_say_which_games_they_count(visitor, host):
    visitor.submit("/play/rules", host=host).press("#theory")
    always_offers = host in ("classic", "lazy")
    assert ("in which he offers a switch" in visitor.read(".theory")) != always_offers
    assert ("Of the rest" in visitor.open("/play/race?games=100").read(".outcome")) != always_offers


def test_a_game_in_which_the_gold_is_shown_is_always_one_with_no_choice(app, visitor):
    teacher = Teacher(app).create_class(pace="unplugged", steps=["clueless"])
    pages = [teacher.open(f"/class/{teacher.code}/{name}").text for name in ("plan", "cards")]
    for text in (*pages, visitor.submit("/play/rules", host="clueless").text):
        assert "no choice" in text
        assert not re.search("you lose|not count", text)


def test_how_rare_a_result_is_is_worked_out(visitor):
    assert "about 1 time in 279." in visitor.submit("/coins", games=30, tosses=100, seed=16).text


@pytest.mark.parametrize(("host", "has_odds"), [("lazy", False), ("classic", True)])
def test_no_even_chance_is_claimed_where_the_host_s_choice_may_show_the_gold(host, has_odds):
    game = Round(Rules(5, 2, HOSTS[host]), gold=2)
    game.pick(1)
    game.host_opens([3, 4])
    game.decide(1)
    assert ("1 in 2" in stage.show(game).story) == has_odds

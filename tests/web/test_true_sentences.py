"""What a page says of chances is true of the games that it names."""

import re

import pytest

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

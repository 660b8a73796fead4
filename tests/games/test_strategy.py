import numpy as np
import pytest

from app.games.coins import Game, Side, Tournament, play_tournament
from app.games.draws import Die, word_stream
from app.games.rules import CLASSIC, Rules
from app.games.score import Choice
from app.games.strategy import Strategy, play_strategy
from app.games.tally import Tally
from tests.chance import assert_near


def test_a_seed_gives_the_same_rolls_everywhere():
    assert Die(18, word_stream(417, 0)).roll(10).tolist() == [16, 5, 15, 15, 3, 17, 4, 10, 7, 4]


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("3-1-classic", [Tally(90000, 29928), Tally(120000, 80085), Tally()]),
        ("10-4-clueless", [Tally(54029, 8968), Tally(71899, 12059), Tally(84072, 0)]),
    ],
)
def test_a_seed_gives_the_same_strategy_result_everywhere(key, expected):
    result = play_strategy(Strategy.from_letters("SWSSWWW", 30000), Rules.from_key(key), 417)
    assert [result.score.tally(choice) for choice in Choice] == expected


def test_a_seed_gives_the_same_tournament_everywhere():
    result = play_tournament(Tournament(1000, 10, seed=417))
    assert (list(result.wins.values()), result.ties) == ([128, 160, 712], 140)
    assert result.first_page[0] == Game(0, 3, 0, 7, Side.PROF, tie=False)


@pytest.mark.parametrize("sides", [2, 6, 18, 86, 100])
def test_no_side_of_a_die_is_favoured(sides):
    counts = np.bincount(Die(sides, word_stream(1)).roll(1_000_000))
    assert len(counts) == sides
    for count in counts:
        assert_near(count, 1_000_000, 1 / sides)


@pytest.mark.parametrize("key", ["3-1-lazy", "7-2-clueless"])
def test_the_chunk_size_does_not_change_a_result(key, monkeypatch):
    arguments = (Strategy.from_letters("SW", 5000), Rules.from_key(key), 8)
    expected = play_strategy(*arguments)
    monkeypatch.setattr("app.games.batches._CHUNK", 37)
    assert play_strategy(*arguments).running == expected.running


@pytest.mark.parametrize("repeat", [1, 61, 5_000_000])
def test_the_running_score_is_bounded_and_ends_at_the_total(repeat):
    result = play_strategy(Strategy.from_letters("SW", repeat), CLASSIC, seed=1)
    for plan, tallies in result.running.items():
        assert len(tallies) <= 61
        assert tallies[-1] == result.score.tally(plan)
        assert tallies[-1].games == repeat

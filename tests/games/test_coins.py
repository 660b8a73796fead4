from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from app.games import coins
from app.games.coins import (
    LONGEST_EXACT,
    SCORER,
    Side,
    Tournament,
    decide_winners,
    game_chances,
    play_tournament,
    replay,
    toss_chance,
)
from app.games.draws import word_stream
from tests.chance import assert_near


def over_every_roll(points):
    winners, ties = decide_winners(np.array([points] * 6), np.arange(6, dtype=np.uint8))
    return Counter(winners.tolist()), bool(ties.all())


def test_most_points_wins():
    points = np.array([(3, 1, 6), (6, 1, 3), (4, 1, 5), (4, 1, 5), (5, 3, 2)])
    winners, ties = decide_winners(points, np.arange(5, dtype=np.uint8))
    assert winners.tolist() == [2, 0, 2, 2, 0]
    assert not ties.any()


@pytest.mark.parametrize(
    ("points", "winners", "tie"),
    [
        ((4, 4, 2), {0: 3, 1: 3}, True),
        ((2, 4, 4), {1: 3, 2: 3}, True),
        ((1, 1, 1), {0: 2, 1: 2, 2: 2}, True),
        ((2, 2, 6), {2: 6}, False),
    ],
)
def test_a_tie_is_broken_evenly_among_the_leaders_only(points, winners, tie):
    assert over_every_roll(points) == (winners, tie)


@pytest.mark.parametrize("tosses", [1, 2, 63, 64, 65, 200])
def test_the_fast_path_equals_flipping_the_coins_one_by_one(tosses):
    streams = [word_stream(9, 2, coin) for coin in (0, 1)]
    for game in replay(Tournament(20, tosses, seed=9), range(20)):
        points = Counter()
        for toss in range(tosses):
            if toss % 64 == 0:
                words = [int(stream.random_raw()) for stream in streams]
            points[SCORER["".join("TH"[word >> toss % 64 & 1] for word in words)]] += 1
        assert [game.group_a, game.group_b, game.prof] == [points[side] for side in Side]


def test_a_later_page_shows_the_same_games_as_the_whole_run():
    tournament = Tournament(170, 66, seed=4)
    whole = list(replay(tournament, range(170)))
    pages = [game for page in (1, 2, 3, 4) for game in replay(tournament, tournament.page(page))]
    result = play_tournament(tournament)
    assert pages == whole
    assert result.first_page == whole[:50]
    assert Counter(result.wins) == Counter(game.winner for game in whole)
    assert sum(result.faces.values()) == 170 * 66


def test_the_chunk_size_does_not_change_a_result(monkeypatch):
    tournament = Tournament(7, 1000, seed=4)
    expected = play_tournament(tournament)
    monkeypatch.setattr(coins, "_CHUNK", 3)
    assert play_tournament(tournament) == expected


@pytest.mark.parametrize(
    ("tosses", "prof", "tie"),
    [
        (1, Fraction(1, 2), 0),
        (2, Fraction(1, 2), 5 / 8),
        (3, Fraction(9, 16), 3 / 16),
        (5, Fraction(79, 128), 75 / 256),
        (10, Fraction(23839, 32768), 0.123768),
        (100, pytest.approx(0.997049, abs=1e-6), 0.001095),
    ],
)
def test_known_chances_hold_exactly_and_in_play(tosses, prof, tie):
    chances = game_chances(tosses)
    assert chances[Side.PROF] == prof
    result = play_tournament(Tournament(100_000, tosses, seed=tosses))
    assert_near(result.ties, 100_000, tie)
    for side in Side:
        assert_near(result.wins[side], 100_000, chances[side])
    for count in result.faces.values():
        assert_near(count, 100_000 * tosses, 1 / 4)


@pytest.mark.parametrize("tosses", [3, 4])
def test_exact_chances_equal_an_enumeration_of_every_game(tosses):
    sixths = Counter()
    for faces in product(SCORER, repeat=tosses):
        points = Counter(SCORER[face] for face in faces)
        sixths += over_every_roll([points[side] for side in Side])[0]
    assert list(game_chances(tosses).values()) == [
        Fraction(sixths[column], 6 * 4**tosses) for column in range(3)
    ]


def test_the_longest_games_are_nearly_but_never_quite_certain():
    assert 0 < 1 - game_chances(LONGEST_EXACT)[Side.PROF] < 1e-20
    assert game_chances(10**9) == game_chances(LONGEST_EXACT)


def test_a_toss_goes_to_the_prof_half_the_time():
    assert [toss_chance(side) for side in Side] == [0.25, 0.25, 0.5]

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, prod

import pytest

from app.games.evidence import Evidence, Verdict, race, streak_chance
from app.games.odds import Odds
from app.games.rules import CLASSIC, Rules
from app.games.score import Choice
from app.games.tally import lopsided
from tests.chance import assert_near


@pytest.mark.parametrize(
    ("wins", "rounds", "chance"),
    [(14, 20, 0.115318), (15, 20, 0.041389), (40, 60, 0.013489), (10, 20, 1), (0, 1, 1)],
)
def test_a_gap_counts_either_way(wins, rounds, chance):
    for stay_wins in (wins, rounds - wins):
        assert Evidence(CLASSIC, rounds, stay_wins).chance_of_gap == pytest.approx(chance, abs=1e-6)


@pytest.mark.parametrize("hits", range(13))
def test_the_sum_of_the_tails_matches_a_count_of_every_case(hits):
    ways = (comb(12, k) * 2 ** (12 - k) for k in range(13) if abs(k - 4) >= abs(hits - 4))
    assert lopsided(hits, 12, Fraction(1, 3)) == pytest.approx(sum(ways) / 3**12)


@pytest.mark.parametrize(
    ("rules", "rounds", "stay_wins", "verdict"),
    [
        ("3-1-classic", 20, 6, Verdict.TOO_EARLY),
        ("3-1-classic", 20, 5, Verdict.CONVINCING),
        ("3-1-classic", 50_000, 16_667, Verdict.CONVINCING),
        ("3-1-classic", 10, 9, Verdict.FLUKE),
        ("3-1-devil", 10, 10, Verdict.CONVINCING),
        ("3-1-clueless", 1000, 490, Verdict.NO_DIFFERENCE),
        ("4-1-classic", 40, 10, Verdict.TOO_EARLY),
        ("4-1-classic", 400, 100, Verdict.CONVINCING),
    ],
)
def test_verdicts(rules, rounds, stay_wins, verdict):
    assert Evidence(Rules.from_key(rules), rounds, stay_wins).verdict is verdict


def test_a_streak_s_chance_matches_a_count_of_every_case():
    chances = {"L": Fraction(1, 3), "W": Fraction(2, 3)}
    cases = ("".join(case) for case in product("LW", repeat=9))
    counted = sum(prod(map(chances.get, case)) for case in cases if "LLL" in case)
    assert streak_chance(3, 9, chances["L"]) == counted


@pytest.mark.parametrize("key", ["3-1-classic", "3-1-clueless", "4-1-classic", "10-3-angel"])
def test_a_race_gives_each_choice_its_odds_over_the_same_deals(key):
    odds = Odds(Rules.from_key(key))
    winners = Counter(race(odds.rules, 6000, seed=1))
    offered = 6000 - winners[Choice.NONE]
    assert_near(offered, 6000, odds.offered)
    for choice in (Choice.STAY, Choice.SWITCH):
        assert_near(winners[choice], offered, odds.win(choice))
    assert bool(winners[None]) == (odds.rules.alternatives > 1)

"""Play, simulation and odds are three routes to the same numbers."""

from collections import Counter
from fractions import Fraction as F  # noqa: N817
from itertools import combinations, product
from random import Random

import pytest

from app.games.hosts import HOSTS
from app.games.monty_hall import Phase, Round
from app.games.odds import Odds
from app.games.rules import CLASSIC, Rules
from app.games.score import Choice, Score, Shown
from app.games.strategy import Strategy, play_strategy
from tests.chance import assert_near

PLANS = (Choice.STAY, Choice.SWITCH)


def every_game(rules, plan):
    """Each way a round can go, played through Round, with its exact chance."""

    def after_reveal(gold, pick, opened):
        game = Round(rules, gold)
        game.pick(pick)
        game.host_opens(opened)
        return game

    for gold, pick in product(range(1, rules.doors + 1), repeat=2):
        candidates = rules.host.candidates(rules.doors, rules.opened, gold, pick)
        reveals = list(combinations(candidates, rules.opened))
        for opened in reveals:
            finals = [pick]
            if plan is Choice.SWITCH:
                finals = after_reveal(gold, pick, opened).alternatives
            for final in finals:
                game = after_reveal(gold, pick, opened)
                if game.phase is Phase.DECIDE:
                    game.decide(final)
                yield game.outcome, F(1, rules.doors**2 * len(reveals) * len(finals))


@pytest.mark.parametrize(
    ("key", "offered", "stay", "switch"),
    [
        ("3-1-classic", 1, F(1, 3), F(2, 3)),
        ("3-1-clueless", F(2, 3), F(1, 2), F(1, 2)),
        ("3-1-lazy", 1, F(1, 3), F(2, 3)),
        ("3-1-devil", F(1, 3), 1, 0),
        ("3-1-angel", F(2, 3), 0, 1),
        ("4-1-classic", 1, F(1, 4), F(3, 8)),
        ("4-1-clueless", F(3, 4), F(1, 3), F(1, 3)),
        ("10-1-classic", 1, F(1, 10), F(9, 80)),
        ("10-8-classic", 1, F(1, 10), F(9, 10)),
    ],
)
def test_known_odds(key, offered, stay, switch):
    odds = Odds(Rules.from_key(key))
    assert (odds.offered, odds.win(Choice.STAY), odds.win(Choice.SWITCH)) == (offered, stay, switch)


@pytest.mark.parametrize("host", HOSTS)
@pytest.mark.parametrize(("doors", "opened"), [(3, 1), (4, 1), (4, 2), (5, 2), (6, 1), (6, 4)])
def test_odds_equal_an_enumeration_of_real_rounds(doors, opened, host):
    rules = Rules(doors, opened, HOSTS[host])
    odds = Odds(rules)
    for plan in PLANS:
        ending, winning = Counter(), Counter()
        for outcome, chance in every_game(rules, plan):
            ending[outcome.choice] += chance
            winning[outcome.choice] += chance * outcome.won
        assert ending[plan] == odds.offered
        assert {choice: winning[choice] / ending[choice] for choice in ending} == {
            choice: odds.win(choice) for choice in ending
        }
        assert winning.total() == odds.win_overall({plan: 1})


@pytest.mark.parametrize("host", HOSTS)
@pytest.mark.parametrize(("doors", "opened"), [(3, 1), (4, 1), (7, 3), (100, 98)])
def test_play_simulation_and_odds_agree(doors, opened, host):
    rules, seed = Rules(doors, opened, HOSTS[host]), doors
    odds = Odds(rules)
    rng = Random(seed)
    by_hand = Score()
    for plan in PLANS * 200:
        game = Round.deal(rules, rng)
        game.pick(rng.randint(1, rules.doors))
        game.reveal(rng)
        game.follow(plan, rng)
        by_hand.add([(game.outcome, 1)])
    simulated = play_strategy(Strategy.from_letters("SW", 100_000), rules, seed).score

    for score, games in ((by_hand, 400), (simulated, 200_000)):
        assert sum(score.tally(choice).games for choice in Choice) == games
        assert_near(score.tally(Choice.NONE).games, games, 1 - odds.offered)
        assert_near(score.tally(first_pick_right=True).games, games, odds.first_pick_right)
        for choice in Choice:
            if (tally := score.tally(choice)).games:
                assert_near(tally.wins, tally.games, odds.win(choice))


@pytest.mark.parametrize(
    ("host", "lower", "higher"), [("classic", F(2, 3), F(2, 3)), ("lazy", F(1, 2), 1)]
)
def test_only_the_lazy_host_gives_himself_away_by_the_door_he_opens(host, lower, higher):
    rules = Rules(3, 1, HOSTS[host])
    score = play_strategy(Strategy.from_letters("W", 200_000), rules, seed=5).score
    for shown, chance in ((Shown.LOWER, lower), (Shown.HIGHER, higher)):
        assert Odds(rules).win_when_shown(Choice.SWITCH, shown) == chance
        tally = score.tally(Choice.SWITCH, shown=shown)
        assert_near(tally.wins, tally.games, chance)


def test_the_example_strategy_expects_11_wins_in_21():
    strategy = Strategy.from_letters("SWSSWWW")
    assert (strategy.games, strategy.stays, strategy.switches) == (7, 3, 4)
    assert Odds(CLASSIC).win_overall(strategy.plans) == F(11, 21)


@pytest.mark.parametrize(
    ("host", "better"), [("classic", Choice.SWITCH), ("devil", Choice.STAY), ("clueless", None)]
)
def test_the_better_choice_follows_the_host(host, better):
    assert Odds(Rules(3, 1, HOSTS[host])).better is better

"""Each story's tree, against known answers and against really playing the story."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from app.games.hosts import HOSTS
from app.games.monty_hall import Round
from app.games.odds import Odds
from app.games.rules import CLASSIC, CLUELESS, Rules
from app.games.score import Choice, Score
from app.games.trees import Cause, Tree
from app.lessons.doors import stories
from tests.chance import assert_near

PLAYS = 4000


def assert_as_played(tree, play):
    """``play`` gives a cause, a sign, and whether what was asked for came about."""
    rng = Random(0)
    played = [play(rng) for _ in range(PLAYS)]
    leaves = Counter((cause, sign) for cause, sign, _ in played)
    assert set(leaves) <= {(leaf.cause, leaf.sign) for leaf in tree.leaves}
    for leaf in tree.leaves:
        assert_near(leaves[leaf.cause, leaf.sign], PLAYS, Fraction(leaf.cases, tree.cases()))
    left = [came_about for *names, came_about in played if tree.seen in (None, *names)]
    assert_near(sum(left), len(left), tree.answer)


def dealt(rules, rng, pick=1):
    game = Round.deal(rules, rng)
    game.pick(pick)
    game.reveal(rng)
    return game


@pytest.mark.parametrize(
    ("host", "found", "left"), [("classic", 100, 150), ("clueless", 50, 100), ("lazy", 100, 100)]
)
def test_three_doors(host, found, left):
    def play(rng):
        game = dealt(rules, rng)
        sign = "gold_shown" if game.gold in game.opened else f"goat_{game.opened[0]}"
        return f"gold_{game.gold}", sign, game.gold == 2

    rules = Rules(3, 1, HOSTS[host])
    tree = stories.three_doors(rules)
    assert (tree.cases(), tree.found, tree.left) == (300, found, left)
    assert_as_played(tree, play)


@pytest.mark.parametrize(
    ("rules", "choice", "answer"),
    [
        (Rules(7, 3, CLUELESS.host), Choice.STAY, "1/4"),
        (Rules(7, 3, CLASSIC.host), Choice.STAY, "1/7"),
        (Rules(10, 8, CLASSIC.host), Choice.SWITCH, "9/10"),
        (Rules(10, 8, CLUELESS.host), Choice.SWITCH, "1/2"),
        (Rules(4, 1, CLASSIC.host), Choice.SWITCH, "3/8"),
    ],
)
def test_many_doors(rules, choice, answer):
    def play(rng):
        game = dealt(rules, rng, pick=rng.randint(1, rules.doors))
        sign = "gold_shown" if game.gold in game.opened else "only_goats"
        game.follow(choice, rng)
        if not tree.seen:
            sign = "switch_wins" if game.outcome.won else "switch_loses"
        return (
            "pick_right" if game.outcome.first_pick_right else "pick_wrong",
            sign,
            game.outcome.won,
        )

    tree = stories.many_doors(rules, choice)
    assert tree.answer == Fraction(answer) == Odds(rules).win(choice)
    assert_as_played(tree, play)


def test_cups():
    def play(rng):
        ball, pick = rng.randrange(25), rng.randrange(25)
        left = ball if ball != pick else rng.choice([cup for cup in range(25) if cup != pick])
        return "pick_right" if ball == pick else "pick_wrong", "only_empty", left == ball

    assert_as_played(stories.cups(Rules(25, 23, CLASSIC.host)), play)


def test_cards():
    def play(rng):
        card = rng.choice(["GG"] * 2 + ["GW"] * 3 + ["WW"])
        top, back = rng.sample(card, 2)
        kind = ("neither_side", "one_side", "both_sides")[card.count("G")]
        return kind, "gold_top" if top == "G" else "white_top", back == "G"

    assert stories.cards(2, 3, 1).answer == Fraction(4, 7)
    assert_as_played(stories.cards(2, 3, 1), play)


@pytest.mark.parametrize(("coins", "wanted"), [(3, [2]), (5, range(2, 6)), (4, [4]), (2, [0])])
def test_heads(coins, wanted):
    def play(rng):
        faces = rng.choices("HT", k=coins)
        fits = faces.count("H") in wanted
        first = "first_heads" if faces[0] == "H" else "first_tails"
        return first, "fits" if fits else "does_not_fit", fits

    assert_as_played(stories.heads(coins, wanted), play)


def test_one_of_each():
    def play(rng):
        mixed = [rng.choice("HT") != rng.choice("HT") for _ in range(3)]
        first = "first_mixed" if mixed[0] else "first_alike"
        return first, "fits" if all(mixed) else "does_not_fit", all(mixed)

    assert_as_played(stories.one_of_each(3), play)


@pytest.mark.parametrize(
    ("tell", "answer"),
    [(lambda pair: ["H" in pair], "1/3"), (lambda pair: [it == "H" for it in pair], "1/2")],
    ids=["asked for a head", "uncovered one"],
)
def test_the_model_knows_that_how_you_learn_of_a_head_matters(tell, answer):
    def play(rng):
        pair = "".join(rng.choices("HT", k=2))
        return pair, "head" if rng.choice(tell(pair)) else "none", pair == "HH"

    heads = {it: Fraction(sum(tell(it)), len(tell(it))) for it in ("HH", "HT", "TH", "TT")}
    causes = {
        pair: Cause(Fraction(1, 4), {"head": it, "none": 1 - it}) for pair, it in heads.items()
    }
    tree = Tree.imagine(100, "ways", causes, "head", "HH", labels={})
    assert tree.answer == Fraction(answer)
    assert_as_played(tree, play)


def test_a_host_with_a_habit():
    def play(rng):
        gold = rng.randint(1, 3)
        opened = 5 - gold if gold > 1 else 3 if rng.random() < 0.2 else 2
        return f"gold_{gold}", f"goat_{opened}", gold == 2

    assert_as_played(stories.host_with_a_habit(Fraction(1, 5)), play)


def test_uneven_doors():
    def play(rng):
        (gold,), opened = rng.choices((1, 2, 3), (20, 50, 30)), rng.choice((2, 3))
        return f"gold_{gold}", "gold_shown" if gold == opened else f"goat_{opened}", gold == 1

    assert_as_played(stories.uneven_doors(Fraction(1, 5), Fraction(1, 2)), play)


def test_several_picks():
    def play(rng):
        gold, others = rng.randrange(7), range(2, 7)
        opened = rng.sample([door for door in others if door != gold], k=len(others) - 1)
        (closed,) = set(others) - set(opened)
        return "gold_other" if gold in others else "gold_yours", "only_goats", closed == gold

    assert_as_played(stories.several_picks(7, 2), play)


def test_the_model_counts_flagged_bulbs():
    def play(rng):
        bulb = rng.randrange(1000)
        is_flagged = bulb < 18 or 20 <= bulb < 20 + 49
        return "faulty" if bulb < 20 else "good", "flag" if is_flagged else "pass", bulb < 20

    counts = {"faulty": {"flag": 18, "pass": 2}, "good": {"flag": 49, "pass": 931}}
    tree = Tree("bulbs", counts, "flag", "faulty", labels={})
    assert tree.answer == Fraction(18, 67)
    assert Tree("bulbs", counts, "faulty", "flag", labels={}).answer == Fraction(18, 20)
    assert_as_played(tree, play)


def test_real_games_are_sorted_as_if_each_first_pick_were_door_1():
    rng, expected, outcomes = Random(0), Counter(), Counter()
    for _ in range(200):
        game = dealt(CLASSIC, rng, pick=rng.randint(1, 3))
        order = sorted((1, 2, 3), key=lambda door, game=game: door != game.first_pick)
        gold, opened = (order.index(door) + 1 for door in (game.gold, *game.opened))
        expected[f"gold_{gold}", f"goat_{opened}"] += 1
        game.follow(rng.choice([Choice.STAY, Choice.SWITCH]), rng)
        outcomes[game.outcome] += 1
    leaves = stories.sort_games(Score(outcomes.items())).leaves
    assert {(it.cause, it.sign): it.cases for it in leaves if it.cases} == expected

from itertools import product
from math import prod
from random import Random

import pytest

from app.checker import coins, variation
from app.checker.guesses import GUESSES
from app.checker.luck_range import Trials, binomial
from app.checker.programs import COIN_SIZES
from app.checker.strategy import GAMES, MIXED, PROBES, Played, verify_strategy
from app.checker.typed_wins import read_wins
from app.checker.wording import in_words
from benchmarks.faulty_programs import CARD_FAULTS, Cards


def typed(*figures):
    """The wins of each string in turn, and then of more runs of the last."""
    runs = zip((*PROBES, *[MIXED] * 9), figures, strict=False)
    return verify_strategy([Played(probe, read_wins(it, GAMES)) for probe, it in runs])


def played(program, seed):
    rng = Random(seed)
    return typed(*(f"{program.wins(it.letters, rng)}/{GAMES}" for it in (*PROBES, MIXED, MIXED)))


@pytest.mark.parametrize("fault", CARD_FAULTS)
def test_one_bug_is_one_finding_with_its_cause_guessed(fault):
    program, guess = CARD_FAULTS[fault]
    for seed in range(5):
        (finding,) = played(program, seed).findings
        assert (finding.kind, in_words(finding).guess) == ("rates", GUESSES[guess])


def test_a_right_program_is_right():
    assert {played(Cards(), seed).verdict for seed in range(30)} == {"right"}


@pytest.mark.parametrize(
    ("figures", "guess"),
    [
        (("0%", "0%", "0%"), "never_wins"),
        (("667", "667", "667"), "always_switches"),
        (("333", "667", "333"), "one_letter"),
        (("0", "0.1%", "0.1%"), "wins_reset"),
        (("0.33%", "0.67%", "0.58%"), "not_times_100"),
        (("1,000", "0", "250"), "seed"),
        (("110", "900", "700"), "by_hand"),
    ],
)
def test_a_rarer_bug_gets_its_own_guess(figures, guess):
    assert in_words(typed(*figures).findings[0]).guess == GUESSES[guess]


def test_rounding_is_never_held_against_a_program():
    low = int(typed("333", "667", "583").passed[0].gauges[-1].low)
    assert typed("333", "667", str(low - 1)).verdict == "wrong"
    assert low % 10
    assert typed("33%", "66%", f"{low // 10}%").findings == []


@pytest.mark.parametrize(
    ("mixed", "verdict", "name"),
    [
        ("58.3%", "unsure", "luck.few_runs"),
        ("570 590", "unsure", "luck.few_runs"),
        ("58.3% 58.3% 58.3%", "unsure", "luck.fixed"),
        ("630 630 630 630 630 630", "unsure", "luck.fixed"),
        ("583 581 585 584 582 583", "unsure", "luck.narrow"),
        ("58% 59% 58% 58% 58% 58%", "right", "luck.passed"),
        ("583 584 583", "right", "luck.passed"),
        ("583 560 667", "wrong", "rates.wrong"),
    ],
)
def test_luck_must_vary_between_runs_of_one_string(mixed, verdict, name):
    report = typed("33.3%", "66.7%", *mixed.split())
    last = (report.passed + report.doubts + report.findings)[-1]
    assert (report.verdict, last.name) == (verdict, name)
    assert in_words(last).title


@pytest.mark.parametrize("gap", [0, 1, 3, 9])
def test_the_chance_of_close_runs_is_that_of_counting_every_case(gap):
    chances = binomial(Trials(5, 0.3))
    close = (wins for wins in product(range(6), repeat=3) if max(wins) - min(wins) <= gap)
    counted = sum(prod(chances[list(wins)]) for wins in close)
    assert variation.chance_within(gap, 3, [Trials(2, 0.3), Trials(3, 0.3)]) == pytest.approx(
        counted
    )


def test_runs_of_one_string_share_its_risk():
    once, often = (typed("333", "667", *["583"] * runs).passed[0].gauges[-1] for runs in (1, 6))
    assert often.low < once.low < once.high < often.high


def test_the_risks_add_up_to_under_one_in_a_thousand():
    assert MIXED.letters == "S" * 250 + "W" * 750
    assert sum(probe.risk for probe in PROBES) < 1 / 1000
    assert len(COIN_SIZES) * 8 * coins.RISK < 1 / 1000


@pytest.mark.parametrize(
    ("wins", "verdict"),
    [("333 666 583", "unsure"), ("33% 67% 58%", "unsure"), ("321 667 590", "right")],
)
def test_one_run_of_each_string_is_enough_unless_it_gave_the_odds_themselves(wins, verdict):
    assert typed(*wins.split()).verdict == verdict

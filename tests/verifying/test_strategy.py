from random import Random

import pytest

from app.cli.submissions import COIN_SIZES
from app.reading.wins import read_wins
from app.verifying import coins
from app.verifying.guesses import GUESSES
from app.verifying.strategy import GAMES, MIXED, PROBES, verify_strategy
from app.verifying.wording import in_words
from benchmarks.faulty_programs import CARD_FAULTS, Cards


def typed(*figures):
    return verify_strategy(
        {probe: read_wins(it, GAMES) for probe, it in zip(PROBES, figures, strict=True)}
    )


def played(program, seed):
    rng = Random(seed)
    return typed(*(f"{program.wins(probe.letters, rng)}/{GAMES}" for probe in PROBES))


@pytest.mark.parametrize("fault", CARD_FAULTS)
def test_one_bug_is_one_finding_with_its_cause_guessed(fault):
    program, guess = CARD_FAULTS[fault]
    for seed in range(5):
        (finding,) = played(program, seed).findings
        assert (finding.kind, in_words(finding).guess) == ("rates", GUESSES[guess])


def test_a_right_program_is_right():
    assert {played(Cards(), seed).verdict for seed in range(60)} == {"right"}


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
    assert typed("33%", "66%", f"{low // 10}%").verdict == "right"


def test_the_risks_add_up_to_under_one_in_a_thousand():
    assert MIXED.letters == "S" * 250 + "W" * 750
    assert sum(probe.risk for probe in PROBES) < 1 / 1000
    assert len(COIN_SIZES) * 8 * coins.RISK < 1 / 1000

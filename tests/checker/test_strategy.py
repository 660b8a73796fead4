from random import Random

import pytest

from app.checker import coin_checks
from app.checker.marking import COIN_SIZES
from app.checker.strategy_checks import MIXED, PROBES, Played, verify_output, verify_strategy
from app.checker.strategy_output import GAMES, read_wins
from app.checker.wording import GUESSES, in_words
from benchmarks.faulty_programs import CARD_FAULTS, Cards


def typed(*figures):
    """The wins of each string in turn, and then of more runs of the last."""
    runs = zip((*PROBES, *[MIXED] * 9), figures, strict=False)
    return verify_strategy([Played(probe, read_wins(it)) for probe, it in runs])


def played(program, seed):
    rng = Random(seed)
    return typed(*(f"{program.wins(it.letters, rng)}/{GAMES}" for it in (*PROBES, MIXED, MIXED)))


@pytest.mark.parametrize("fault", CARD_FAULTS)
def test_one_bug_is_one_finding_with_its_cause_guessed(fault):
    program, guess = CARD_FAULTS[fault]
    (finding,) = played(program, seed=0).findings
    assert (finding.kind, in_words(finding).guess) == ("rates", GUESSES[guess])


def test_a_right_program_is_right():
    assert {played(Cards(), seed).verdict for seed in range(3)} == {"right"}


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


def test_runs_of_one_string_share_its_risk():
    once, often = (typed("333", "667", *["583"] * runs).passed[0].gauges[-1] for runs in (1, 6))
    assert often.low < once.low < once.high < often.high


def test_the_risks_add_up_to_under_one_in_a_thousand():
    assert MIXED.letters == "S" * 250 + "W" * 750
    assert sum(probe.risk for probe in PROBES) < 1 / 1000
    assert len(COIN_SIZES) * 8 * coin_checks.RISK < 1 / 1000


@pytest.mark.parametrize(
    ("wins", "verdict"),
    [("333 666 583", "unsure"), ("33% 67% 58%", "unsure"), ("321 667 590", "right")],
)
def test_one_run_of_each_string_is_enough_unless_it_gave_the_odds_themselves(wins, verdict):
    assert typed(*wins.split()).verdict == verdict


def checked(layout):
    """For a program that wins as often as it should, and prints that in this layout."""
    wins = (330, 671, 580, 562, 604)
    texts = (layout.format(n=n, percent=n / 10, share=n / 1000) for n in wins)
    return verify_output(list(zip((*PROBES, MIXED, MIXED), texts, strict=True)))


def outcome(layout):
    report = checked(layout)
    remark, *_ = report.findings + report.doubts + report.passed
    assert in_words(remark).title
    return report.verdict, remark.guess or remark.name, remark.line


@pytest.mark.parametrize(
    "layout",
    [
        "Games: 1000\nWon: {percent}%",
        "3 cards, 1 wins. You have a 33% chance!\nWon: {percent}% of 1000\nHope you win 100%!",
        "Games: 1000\nWins: {n}\nThat is {percent:.0f}%.",
        "Luck: {n}%\nWin rate: {share}\nGames: 1000",
    ],
)
def test_figures_that_agree_are_judged_and_their_line_is_quoted(layout):
    assert outcome(layout) == ("right", "rates.passed", 2)


@pytest.mark.parametrize(
    ("layout", "guess"),
    [
        ("Wins: {n}\nPercentage: 0%", "integer_division"),
        ("Games: 1000\nPercentage won: 0", "never_wins"),
        ("You won {n} of 1000 games.\nThat is {share:.2f}%.", "not_times_100"),
        ("Games: 1000\nPercentage won: {share}", "not_times_100"),
        ("Games: 1000\nWon: {n}%", "percent_formula"),
        ("Won: {percent}%\nGames: 1001", "line_end"),
    ],
)
def test_a_slip_in_the_report_itself_is_a_finding(layout, guess):
    assert outcome(layout) == ("wrong", guess, 2)


@pytest.mark.parametrize(
    "layout", ["Wins: {n}\nPercentage: {n}%", "Wins: {n}\nWins: {percent:.0f}"]
)
def test_figures_that_disagree_in_any_other_way_are_not_guessed_at(layout):
    assert outcome(layout) == ("unsure", "unreadable.several", 1)


@pytest.mark.parametrize(
    ("layout", "lacking"),
    [
        ("Wins: {n}", ["no_games", "no_percent"]),
        ("You won {n} of 1000 games", ["no_percent"]),
        ("Won: {percent}%", ["no_games"]),
    ],
)
def test_a_report_without_the_games_or_the_percentage_is_not_right(layout, lacking):
    doubts = checked(layout).doubts
    assert [doubt.name for doubt in doubts] == [f"unreadable.{name}" for name in lacking]
    assert all("The assignment asks" in in_words(doubt).text for doubt in doubts)


def test_one_count_for_every_string_is_wrong():
    assert checked("Wins: 325").verdict == "wrong"

import json
from dataclasses import asdict, replace
from functools import cache
from math import factorial
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.checker.coin_checks import ADVISED, _likeliest_chance, is_percent_of, verify_coins
from app.checker.printouts import read_printout
from app.checker.reports import Gauge, Report
from app.checker.wording import in_words
from app.exports.results import tournament_file
from app.games.coins import Tournament, play_tournament
from benchmarks.faulty_programs import (
    COIN_FAULTS,
    PROF,
    THREE_WAY_BIAS,
    TIES_TO_ANY_SIDE,
    Coins,
    fair_winner,
    ties_to,
)

TYPED = "How many games? {}\nHow many coin tosses per game? {}\n"


@cache
def printed(program, size=(1000, 6), seed=0, typed=True):
    return TYPED.format(*size) * typed + program.run(*size, Random(seed))


def advised_runs(program, **options):
    return [printed(program, size, **options) for size in ADVISED]


def verify(*texts):
    """Whatever any test here finds must also have its words."""
    report = verify_coins(*map(read_printout, texts))
    assert all(in_words(it).title for it in report.findings + report.doubts + report.passed)
    return report


def found(report):
    return [(finding.kind, finding.guess) for finding in report.findings]


def by_hand(*games, wins):
    def scores(counts, whole):
        sides = zip(("Group A", "Group B", "Prof"), counts, strict=True)
        return "; ".join(f"{side}: {count} ({100 * count / whole}%)" for side, count in sides)

    lines = [f"Game {at}:\n{scores(game, sum(game) or 1)}" for at, game in enumerate(games)]
    return verify("\n".join([*lines, f"Wins: {scores(wins, len(games))}"]))


@pytest.mark.parametrize("fault", COIN_FAULTS)
def test_one_bug_is_one_finding_with_its_cause_guessed(fault):
    program, kind, guess = COIN_FAULTS[fault]
    text = printed(program)
    report = verify(text)
    assert found(report) == [(kind, guess)]
    (finding,) = report.findings
    line = text.splitlines()[finding.line - 1].strip()
    assert [quote.text for quote in finding.quotes] == ([] if kind == "coins" else [line])
    assert not all(gauge.is_inside for gauge in finding.gauges)
    assert kind not in [remark.kind for remark in report.passed]
    assert Report.from_dict(json.loads(json.dumps(asdict(report)))) == report


@pytest.mark.parametrize(
    "fault", [name for name, (_, kind, _) in COIN_FAULTS.items() if kind in ("counts", "percent")]
)
def test_wrong_points_and_percentages_are_told_apart_without_the_typed_answers(fault):
    program, kind, guess = COIN_FAULTS[fault]
    assert found(verify(printed(program, (50, 6), typed=False))) == [(kind, guess)]


def test_swapped_inputs_are_only_a_doubt_without_the_typed_answers():
    report = verify(*advised_runs(Coins(swaps_inputs=True), typed=False))
    assert (report.verdict, report.doubts[0].name) == ("unsure", "inputs.unknown")


def test_two_bugs_are_two_findings():
    program = replace(COIN_FAULTS["the coins are flipped again"][0], winners=ties_to(PROF))
    assert found(verify(printed(program))) == [("coins", "flipped_again"), ("ties", "every_tie")]


@pytest.mark.parametrize(
    ("program", "finding"),
    [
        (Coins(toss=lambda rng: rng.randrange(2)), ("coins", "one_coin")),
        (Coins(toss=lambda rng: rng.choice([0, 1, 1, 2])), ("coins", "mixed_sides")),
        (Coins(toss=lambda rng: rng.choice([0, 1] + [2] * 7)), ("coins", "flip")),
        (Coins(percent=lambda part, whole: part / whole), ("percent", "not_times_100")),
        (Coins(percent=lambda part, whole: 50), ("percent", "percent_formula")),
        (Coins(winners=lambda it, rng: fair_winner(it, rng) * 2), ("total", "two_winners")),
        (Coins(winners=lambda it, rng: fair_winner(it, rng)[: it[0]]), ("total", "no_winner")),
        (Coins(winners=lambda it, rng: fair_winner(it[::-1], rng)), ("wins", "winner")),
        (Coins(missing_tosses=6), ("counts", "loop_ends")),
    ],
)
def test_a_rarer_bug_gets_its_own_guess(program, finding):
    assert found(verify(printed(program, (300, 6)))) == [finding]


def test_one_wrong_count_is_found_on_its_line_and_upsets_nothing_else():
    lines = printed(Coins()).splitlines()
    lines[501] = lines[501].replace("Prof: ", "Prof: 1")
    (finding,) = verify("\n".join(lines)).findings
    assert (finding.kind, finding.line, finding.facts["lines"]) == ("counts", 502, 1)


def test_a_game_too_few_is_wrong_if_the_answers_show_it_and_doubtful_if_not():
    short = printed(Coins(), (3999, 2), typed=False)
    assert found(verify(TYPED.format(4000, 2) + short)) == [("inputs", "loop_ends")]
    assert verify(short).doubts[0].name == "inputs.unknown"
    assert verify(TYPED.format(3999, 2) + short).doubts[0].kind == "size"


@pytest.mark.parametrize(("program", "tosses"), [(TIES_TO_ANY_SIDE, 2), (THREE_WAY_BIAS, 3)])
def test_a_slight_bug_in_ties_is_found_by_the_advised_runs_and_never_passes_a_short_one(
    program, tosses
):
    (finding,) = verify(*advised_runs(program)).findings
    assert finding.kind == "ties"
    assert f"the run with 4000 games of {tosses} tosses" in in_words(finding).text
    assert verify(printed(program)).verdict == "unsure"


def test_the_advised_runs_are_enough_in_either_order():
    runs = advised_runs(Coins())
    assert (verify(*runs).verdict, verify(*runs[::-1]).verdict) == ("right", "right")


def test_either_advised_run_alone_lacks_the_other_kind_of_tie():
    doubts = [verify(text).doubts[0].name for text in advised_runs(Coins())]
    assert doubts == ["size.few_ties_of_three", "size.few_ties_of_two"]


def test_more_runs_are_each_allowed_more_luck():
    def allowed(runs):
        text = printed(Coins(winners=ties_to(PROF)), (500, 2))
        return verify(*[text] * runs).findings[0].gauges[0].high

    assert allowed(1) == allowed(3) < allowed(9)


@pytest.mark.parametrize(
    ("size", "runs"), [((1000, 6), 2), ((1, 1), 5), ((5, 6), 20), ((40, 2), 10), ((9, 700), 3)]
)
def test_a_right_program_is_not_called_wrong(size, runs):
    verdicts = {verify(printed(Coins(), size, seed)).verdict for seed in range(runs)}
    assert verdicts == {"unsure"}


@pytest.mark.parametrize(
    ("games", "tosses", "last_word"),
    [
        pytest.param(15_000, 6, "ties.passed", marks=pytest.mark.slow),
        (1000, 6, "size.few_ties_of_two"),
        (3000, 1, "size.few_ties_of_two"),
        (200, 1000, "size.few_ties_of_two"),
        (99, 1000, "size.few_games"),
        (333, 6, "size.few_games"),
        (3, 10**7, "size.few_games"),
    ],
)
def test_our_own_download_passes_and_no_more_is_claimed_than_it_shows(games, tosses, last_word):
    played = play_tournament(Tournament(games, tosses, seed=1))
    report = verify("".join(tournament_file(played, "txt", theory=True)))
    assert (report.findings, (report.passed + report.doubts)[-1].name) == ([], last_word)


FIVE = [(3, 1, 6), (6, 1, 3), (4, 1, 5), (4, 1, 5), (5, 3, 2)]


def test_five_games_prove_nothing_but_five_that_do_not_add_up_are_wrong():
    report = by_hand(*FIVE, wins=(2, 0, 3))
    assert report.verdict == "unsure"
    assert [remark.kind for remark in report.passed] == ["counts", "percent", "total"]
    assert found(by_hand(*FIVE, wins=(2, 0, 2))) == [("total", "no_winner")]
    assert found(by_hand(*FIVE, wins=(1, 0, 0))) == [("total", "wins_reset")]
    assert found(by_hand(*FIVE, wins=(3, 0, 2))) == [("wins", "winner")]


@pytest.mark.parametrize(
    ("game", "may_win"), [((4, 4, 2), {0, 1}), ((1, 1, 1), {0, 1, 2}), ((2, 2, 6), {2})]
)
def test_only_a_leader_may_win_a_game(game, may_win):
    for side in range(3):
        report = by_hand(game, wins=[int(each == side) for each in range(3)])
        assert report.verdict == ("unsure" if side in may_win else "wrong")


@pytest.mark.parametrize(
    "shown", [16.666666666666664, 16.6666666667, 16.666668, 16.6667, 16.67, 16.66, 16.7, 17.0]
)
def test_a_percentage_may_have_any_number_of_places(shown):
    assert is_percent_of(shown, 1, 6)


@pytest.mark.parametrize("shown", [16.0, 20.0, 16.68, 16.5, 0.1667, 0.0])
def test_but_it_must_be_the_right_number(shown):
    assert not is_percent_of(shown, 1, 6)


@given(st.integers(1, 10**6), st.floats(0, 1), st.integers(0, 12))
def test_any_way_of_rounding_is_a_right_percentage(whole, rate, places):
    part = round(whole * rate)
    for shown in (round(100 * part / whole, places), round(part / whole, places + 2) * 100):
        assert is_percent_of(shown, part, whole)


@pytest.mark.parametrize("tosses", [1, 2, 3, 6, 7, 25])
def test_the_bound_on_repeats_uses_the_likeliest_of_all_scores(tosses):
    ways = (
        factorial(tosses)
        * 2 ** (tosses - a - b)
        / factorial(a)
        / factorial(b)
        / factorial(tosses - a - b)
        for a in range(tosses + 1)
        for b in range(tosses + 1 - a)
    )
    assert _likeliest_chance(tosses) == pytest.approx(max(ways) / 4**tosses)


COUNTS = st.tuples(*[st.one_of(st.integers(0, 2), st.integers(0, 10**12 - 1))] * 3)


@given(st.lists(COUNTS, min_size=1, max_size=4), st.tuples(*[st.integers(0, 4)] * 3))
def test_whatever_the_numbers_a_few_games_are_never_right(games, wins):
    assert by_hand(*games, wins=wins).verdict != "right"


def test_a_gauge_centres_its_range_and_keeps_its_figure_in_the_picture():
    near, far, exact = Gauge("", 12, 10, 20), Gauge("", 900, 10, 20), Gauge("", 6, 6, 6)
    assert (near.place(10), near.place(20)) == pytest.approx((0.36, 0.64))
    assert (far.place(15), far.place(900), exact.place(6)) == pytest.approx((0.5, 0.92, 0.5))

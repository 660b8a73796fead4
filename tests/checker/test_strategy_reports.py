import pytest

from app.checker.strategy import MIXED, PROBES
from app.checker.strategy_reports import verify_reports
from app.checker.wording import in_words


def checked(layout):
    """For a program that wins as often as it should, and prints that in this layout."""
    wins = (330, 671, 580, 562, 604)
    texts = (layout.format(n=n, percent=n / 10, share=n / 1000) for n in wins)
    return verify_reports(list(zip((*PROBES, MIXED, MIXED), texts, strict=True)))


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
    assert all("The assignment asks" in in_words(doubt).rule for doubt in doubts)


def test_one_count_for_every_string_is_wrong():
    assert checked("Wins: 325").verdict == "wrong"

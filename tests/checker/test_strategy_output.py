import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.checker.strategy_output import find_figures, read_wins
from app.exports.results import strategy_file
from app.games.rules import CLASSIC
from app.games.strategy import Strategy, play_strategy

EACH_GAME = "".join(f"Game {at}: you won with card 2. Wins so far: {at}\n" for at in range(99))


def wins_in(text):
    return {figure.wins.nearest for figure in find_figures(text).wins}


@pytest.mark.parametrize(
    "text",
    [
        "Games: 1000\nPercentage won: 58.3%",
        "Games played: 1,000\nWins: 583\nLosses: 417\nWin rate: 58.3\nLoss rate: 41.7",
        "You played 1000 games and won 58.3% of them.",
        "You won 583 games out of 1000 (58.3%)",
        "You won a total of 583 games!\nYour percentage of wins is 58.3%!",
        "583 of 1000 games won",
        "58.3 percent of the 1000 games were won; 41.7 percent were lost",
        "Won 583/1000 = 58,3 %",
        "games=1000 wins=583 losses=417 win%=58.3",
        "wins: 583 (58.3%) losses: 417 (41.7%)",
        "1000 games 583 wins 417 losses",
        "1000 games, 58.3%",
        "Games: 1000 58.3%",
        "Wins: 583 Percent: 58.3",
        "Pr(win) = 0.583\nPr(lose) = 0.417",
        "Games:\n1000\nWin percentage:\n58.300000000000004",
        "Type S to stay and W to switch: Games: 1000 Wins: 583",
        f"Strategy: {'S' * 250}{'W' * 750} won 583",
        f"{EACH_GAME}Player wins: 583\nDealer wins: 417",
        "Stay wins: 80 (32%)\nSwitch: 503 wins\nTotal wins: 583\nExpected win rate: 58.33%",
        "Stay wins: 80, switch wins: 503, all wins: 583",
        f"Your strategy? {EACH_GAME}Percentage won: 58.3\nLongest win streak: 7",
        "Games: 1000. Won 58.3% (expected 66.7% if you always switch)",
        "After 1000 rounds your chance of winning was 58.3%",
        "1000 games: 58.3% won 41.7% lost",
        "Player 1 won 58.3%",
        "\x1b[32mWins: 583\x1b[0m\r\n",
    ],
)
def test_the_wins_are_found_in_any_usual_layout(text):
    assert wins_in(text) == {583}
    assert set(find_figures(text).games) <= {1000}


def test_our_own_report_is_read_from_its_line_for_all_games():
    played = play_strategy(Strategy.from_letters("SWWW", repeat=250), CLASSIC, seed=1)
    figures = find_figures("".join(strategy_file(played, "txt", theory=True))).wins
    assert {(it.wins.nearest, it.quote.line) for it in figures} == {(played.score.tally().wins, 2)}


@pytest.mark.parametrize(
    "text",
    [
        "1000 583",
        "Games Wins\n1000 583",
        "You lost 417 games, 41.7%",
        "41.7% of 1000 games were lost",
        "Switching won 67.1%",
        EACH_GAME,
    ],
)
def test_a_figure_that_may_be_something_else_is_not_taken_for_the_wins(text):
    assert wins_in(text) == set()


def test_the_games_are_found_whatever_their_number():
    assert list(find_figures("You played 999 games and won 583").games) == [999]
    assert list(find_figures("Strategy: 100 games, 34.000000% won").games) == [100]


WORDS = ["wins", "lost", "games", "of", "percent", "%", ":", "\n", "0", "1000", "5.5", "9" * 30]


@given(st.lists(st.sampled_from([*WORDS, *"\r\0\x85\u2028٣²,.é"])).map(" ".join))
def test_any_figure_is_quoted_from_a_line_that_has_a_number(text):
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    for wins, quote, *_ in find_figures(text).wins:
        assert wins.least <= wins.nearest <= wins.most
        assert any(map(str.isdigit, lines[quote.line - 1]))


@pytest.mark.parametrize(
    "typed",
    [
        *("667", " 667 ", "667.0", "667.", "６６７", "٦٦٧", "667 wins", "667 Games", "won 667"),
        *("667/1000", "667 of 1,000", "667 out of 1000 games", "667 / 1 000", "667 (66.7%)"),
        *("66.7%", "66,7 %", "66.7", "66,70", "66.7 percent", "%66.7", "66.7% won", "0.667"),
        *("Wins: 667", "667(66.7%)", "667 wins (66.7%)", "66.69999999999999%", "\u202a667\u202c"),
    ],
)
def test_a_count_or_a_percentage_may_be_typed_in_any_way(typed):
    assert read_wins(typed) == (667, 667, 667)


@pytest.mark.parametrize(
    ("typed", "count"), [("0", 0), ("66/1000", 66), ("66 wins", 66), ("1,000", 1000), ("101", 101)]
)
def test_a_number_that_can_be_only_a_count_is_one(typed, count):
    assert read_wins(typed) == (count, count, count)


def test_a_whole_percentage_stands_for_every_count_that_rounds_or_is_cut_to_it():
    assert read_wins("66%") == (660, 655, 669)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("66", "Is that 66/1000 or 66%?"),
        ("66.0", "Is that 66/1000 or 66.0%?"),
        ("100", "Is that 100/1000 or 100%?"),
        ("0.5", "Is that 500/1000 or 0.5%?"),
        (" ", "Type what it won"),
        *(
            (typed, "neither a count out of 1,000 nor a percentage")
            for typed in ("1001", "150%", "-3", "2/3", "600/999", "667 (50%)", "lots", "9" * 5000)
        ),
    ],
)
def test_anything_else_is_asked_about(typed, cause):
    with pytest.raises(ValueError, match=cause.replace("?", r"\?")):
        read_wins(typed)


@given(st.integers(0, 1000), st.integers(0, 6))
def test_a_rounded_percentage_always_covers_its_count(count, places):
    wins = read_wins(f"{count / 10:.{places}f}%")
    assert wins.least <= count <= wins.most

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.checker.printouts import PrintoutError, read_printout
from app.checker.reports import quote

CLEAN = """\
Game 0:
  Group A: 1 (16.67%); Group B: 2 (33.33%); Prof: 3 (50.0%)
Game 1:
  Group A: 3 (50.0%); Group B: 3 (50.0%); Prof: 0 (0.0%)
Wins: Group A=1 (50.0%); Group B=0 (0.0%); Prof=1 (50.0%)
"""
PROMPTS = "How many games? {}How many coin tosses per game? {}"


def numbers(printout):
    return [(row.counts, row.percents) for row in (*printout.games, printout.wins)]


def refusal(text):
    with pytest.raises(PrintoutError) as raised:
        read_printout(text)
    return raised.value.line, str(raised.value)


def test_each_row_keeps_its_numbers_its_line_and_its_words():
    printout = read_printout(CLEAN)
    assert numbers(printout) == [
        ((1, 2, 3), (16.67, 33.33, 50)),
        ((3, 3, 0), (50, 50, 0)),
        ((1, 0, 1), (50, 0, 50)),
    ]
    assert printout.games[1].quote == (4, CLEAN.splitlines()[3].strip())
    assert printout.wins.quote == (5, CLEAN.splitlines()[4])


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("Game 1:", "Game: 2").replace("Game 0:", "Game: 1"),
        CLEAN.replace(":\n", "\n"),
        CLEAN.replace(":\n", ": "),
        CLEAN.replace("; ", "\n"),
        CLEAN.replace("\n", "\n\n----------\n"),
        CLEAN.replace("%", ""),
        CLEAN.replace(" (", ".0 ( ").replace("%)", " % ) "),
        CLEAN.replace(".", ","),
        CLEAN.replace("(", "").replace(")", ""),
        CLEAN.upper(),
        CLEAN.replace("Game ", "--- Game #").replace(":\n", " ---\n"),
        CLEAN.replace(":\n", " of 2:\n").replace(" (1", " points (1"),
        CLEAN.replace("Game 1", "Game 0 winner: Prof\nGame 1").replace(
            "Wins", "A won game 1\nWins"
        ),
        CLEAN.replace("Prof", "Professor").replace("Group ", ""),
        CLEAN.replace(" ", "\xa0", 1).replace("; ", ";\u200b\xa0").replace("3", "３"),
        CLEAN.replace("Prof", "\x1b[1mProf\x1b[0m"),
        CLEAN.replace("Game 1", "The Prof wins!\nGame 1").replace("Wins", "It's a tie.\nWins"),
        CLEAN.replace("Game 1", "Wins: Group A=0 (0%); Group B=0 (0%); Prof=1 (100%)\nGame 1"),
        CLEAN.replace("Group A=1 (50.0%); Group B=0 (0.0%)", "Group B=0 (0.0%); Group A=1 (50%)"),
        CLEAN.replace("=", "-"),
        CLEAN.replace("=", " – "),
        CLEAN.replace("Wins", "Final results\nWins"),
        CLEAN.replace("Wins: ", "== Final results: wins ==\n"),
        CLEAN.replace("Wins", "Games: 2\nTies: 1 (50%)\nGame 1 was the closest\nWins"),
        CLEAN.replace("Wins", "Points: Group A: 4 (33%); Group B: 5 (42%); Prof: 3 (25%)\nWins"),
        CLEAN.replace("Game 1", "heads tails\nGame 0: Prof wins!\nGame 1"),
        f"{CLEAN}Best: Prof 1 (50.0%)\nExpected wins: A=0 (19%); B=0 (19%); Prof=1 (62%)\n",
        f"C:\\game 2>py game3.py\nGroup A: 2 heads\n{CLEAN}\nC:\\game 2>",
        f"{CLEAN}Process finished with exit code 0\n>>> ",
        f"\ufeff{CLEAN}".replace("\n", "\r"),
        CLEAN.replace("\n", "\r\n").encode("utf-16").decode(errors="replace"),
    ],
)
def test_a_layout_changes_nothing(text):
    assert numbers(read_printout(text)) == numbers(read_printout(CLEAN))


@pytest.mark.parametrize(
    ("before", "asked"),
    [
        (PROMPTS.format("", ""), None),
        (PROMPTS.format("2\n", "6\n"), (2, 6)),
        (PROMPTS.format("2 ", "6 "), (2, 6)),
        (PROMPTS.format("2 ", "6 ").replace(" ", "\xa0"), (2, 6)),
        (PROMPTS.format("\n2\n", "\n6\n"), (2, 6)),
        ("How many games: 2\nHow many coin tosses per game: 6\n", (2, 6)),
        (PROMPTS.format("9\n", "9\n^C\n") + PROMPTS.format("2\n", "6\n"), (2, 6)),
        (PROMPTS.format("\n", "\n2\n6\n"), None),
        (PROMPTS.format("1,000\n", "6\n"), None),
    ],
)
def test_what_was_typed_is_known_only_when_each_answer_follows_its_prompt(before, asked):
    printout = read_printout(before + CLEAN)
    assert (printout.asked, len(printout.games)) == (asked, 2)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (" \n", None, "Paste everything"),
        ("\nDear teacher,\nhere it is", 2, "“Dear teacher,”"),
        (PROMPTS.format("2\n", "6\n") + "Segmentation fault", 3, "“Segmentation fault”"),
        (CLEAN.partition("Wins")[0], 4, "stops at line 4"),
        (CLEAN[: CLEAN.index("Game 1:") + 8], 3, "stops at line 3"),
        (CLEAN[:-5], 5, "Line 5 could not be read"),
        (f"Output was truncated.\n{CLEAN[8:]}", 2, "The start is missing: line 2"),
        (
            CLEAN.replace("Game 1", "Game 8").replace("Game 0", "Game 7"),
            1,
            "The start is missing: line 1",
        ),
        (CLEAN.replace("Game 1", "...\nGame 999"), 4, "game 1 should come next"),
        (CLEAN.replace("Group A: 1", "Group A: one"), 2, "Line 2 could not be read"),
        (CLEAN.replace("Group A: 3", "Group A: 3.5"), 4, "Line 4 could not be read"),
        (CLEAN.replace("Group A: 3", "Group B: 3"), 4, "Line 4 could not be read"),
        (CLEAN.replace("Game 1", "Gaem 1") + "Game 2:", 6, "game 1 should come next"),
        (CLEAN.replace("Wins", "Results\nWins")[:-5], 6, "Line 6 could not be read"),
        (CLEAN + "Wins: Group A=2 (100%); Group B=0 (0%); Prof=0 (0%)", 6, "one run"),
        (CLEAN + CLEAN, 6, "game 2 should come next"),
        (f"{CLEAN}$ python coins.py\n{CLEAN}", 7, "one run"),
        ('import random\ngames = input("How many games? ")\n', None, "paste what it printed"),
        ('#include <stdio.h>\nint main() {\n printf("Game 0:");', None, "paste what it printed"),
        ("Game 0:\nTraceback:\n    a = b\n    print(a / 0)\nZeroDivisionError", 2, "with an error"),
        (CLEAN.replace("Game", "Partie").replace("Group", "Groupe"), 2, "“Groupe A: 1 (16.67%); G"),
    ],
)
def test_what_is_not_one_whole_run_is_refused_at_its_first_bad_line(text, line, cause):
    said_line, message = refusal(text)
    assert said_line == line
    assert cause in message


def test_a_hyphen_in_the_line_of_wins_is_no_minus_sign():
    wins = "Wins: Group A-188 (18.8%); Group B-194 (19.4%); Prof-618 (61.8%)"
    assert read_printout(CLEAN.partition("Wins")[0] + wins).wins.counts == (188, 194, 618)


def test_a_quote_is_short_and_cannot_steer_a_terminal():
    assert quote(3, " a\x1b]0;b\x07 \n c\udc80").text == "a]0;b c"
    assert quote(3, "a" * 10**6).text == "a" * 160 + "…"


ROW = st.tuples(*[st.tuples(st.integers(0, 10**9), st.floats(0, 100))] * 3)


@st.composite
def printouts(draw):
    """Some rows, the last being the wins, and their text in any mixture of layouts."""

    def one_of(*texts):
        return draw(st.sampled_from(texts))

    rows, first = draw(st.lists(ROW, min_size=2, max_size=6)), draw(st.integers(0, 1))
    heading = one_of("Game {}:\n", "Game {}\n\t", "Game: {}\n  ", "Game #{}: ")
    text = one_of("", "$ python2 coins.py\n") + one_of("", PROMPTS.format("", ""))
    for number, row in enumerate(rows, start=first):
        text += "Wins: " if number - first == len(rows) - 1 else heading.format(number)
        for name, (count, percent) in zip(("Group A", "Group B", "Prof"), row, strict=True):
            text += f"{name}{one_of(': ', '=', ' = ')}{count}{one_of('', '.0')}"
            text += f" ({percent!r}{one_of('%', '', ' %')}){one_of('; ', ', ', ' ', ' ; ')}"
        text += "\n"
    return rows, text.replace("\n", one_of("\n", "\r\n"))


@settings(max_examples=20)
@given(printouts())
def test_any_mixture_of_layouts_gives_back_its_numbers(case):
    rows, text = case
    assert numbers(read_printout(text)) == [tuple(zip(*row, strict=True)) for row in rows]


def test_a_printout_that_is_cut_short_is_never_taken_for_whole():
    for end in range(CLEAN.rindex(")") + 1):
        line, _ = refusal(CLEAN[:end])
        assert line is None or line <= len(CLEAN[:end].splitlines())


@given(st.lists(st.sampled_from([*CLEAN.splitlines(keepends=True), *"\r\n\0\x85\u2028 7?é"])))
def test_any_text_is_read_or_refused_with_one_of_its_own_lines(parts):
    text = "".join(parts)
    try:
        line = read_printout(text).wins.line
    except PrintoutError as error:
        line = error.line or 1
    assert 1 <= line <= text.count("\n") + text.count("\r") + 1

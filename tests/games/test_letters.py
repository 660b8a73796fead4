import pytest

from app.games.letters import MAX_LETTERS, LettersError, read_letters
from app.reading.strategy_errors import explain


def refusal(typed):
    with pytest.raises(LettersError) as caught:
        read_letters(typed)
    return explain(caught.value)


@pytest.mark.parametrize(
    "typed",
    [
        "swsswww",
        " S W S S W W W ",
        "S,W,S,S,W,W,W",
        "S-W-S-S-W-W-W",
        '"SWSSWWW"',
        "“SWSSWWW”",
        "ＳＷＳＳＷＷＷ",
        "S\tW\tS\tS\tW\tW\tW",
        "S\r\nW\r\n\r\nS\r\nS\r\nW\r\nW\r\nW\r\n",
        "\ufeffS\u00a0W\u200bSS\u3000WWW",
        "['S', 'W', 'S', 'S', 'W', 'W', 'W']",
        "stay, switch, S, STAY, Switch, ww.",
    ],
)
def test_ordinary_ways_to_write_the_example(typed):
    assert read_letters(typed) == "SWSSWWW"


@pytest.mark.parametrize(
    "typed",
    [
        *("SWS…", "S،W،S", "• S\n• W\n• S", "* S\n* W\n* S", "\u202aSWS\u202c", "S'W'S"),
        *("1. S\n2. W\n3. S", "1) stay\r\n2) switch\r\n3) stay", "1.S 2.W 3.S"),
        *("S SWİTCH S", "S swıtch S", "S swi\u0307tch S"),
    ],
)
def test_lists_and_other_keyboards(typed):
    assert read_letters(typed) == "SWS"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("SWXS", "“X” at position 3"),
        ("swap", "Check “swap”. “a” at position 3"),
        ("S5", "“5” at position 2"),
        ("SW?", "“?” at position 3"),
        ("stay, x", "“x” at position 7"),
        ("stays", "“t” at position 2"),
        ("ß", "sharp s"),
        ("SЅ", "cyrillic"),
        ("S\0", "hidden character (U+0000) at position 2"),
        ("", "like SWSSWWW"),
        (" ,-\n", "like SWSSWWW"),
        ("S'S W's", "Check “S'S”. The S after the apostrophe"),
        ("stay’s", "apostrophe at position 5"),
        ("Choice\nS\nW", "“Choice” on line 1."),
        ("S\rW\r?", "Check line 3. “?” at position 1"),
        pytest.param("Stay\r\n" * 1233 + "Swich\r\nStay", "“Swich” on line 1,234.", id="deep"),
    ],
)
def test_unknown_characters_are_named_and_never_dropped(typed, message):
    assert message in refusal(typed)


@pytest.mark.parametrize("typed", ["S x 10", "10S", "S*10", "SW×5", "5. S\n3. W", "1.5 S"])
def test_a_count_of_games_is_sent_to_repeat(typed):
    assert refusal(typed).endswith("use Repeat.")


def test_the_limit_counts_letters_and_not_separators():
    assert len(read_letters("S\r\n" * MAX_LETTERS)) == MAX_LETTERS
    assert "1,000,001 letters" in refusal("S" * (MAX_LETTERS + 1))

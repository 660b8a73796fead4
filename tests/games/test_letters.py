import pytest

from app.games.letters import MAX_LETTERS, read_letters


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
    ("typed", "message"),
    [
        ("SWXS", "“X” at position 3"),
        ("swap", "“a” at position 3"),
        ("S5", "“5” at position 2"),
        ("SW?", "“\\?” at position 3"),
        ("stay, x", "“x” at position 7"),
        ("stays", "“t” at position 2"),
        ("ß", "sharp s"),
        ("SЅ", "cyrillic"),
        ("S\0", "hidden character \\(U\\+0000\\) at position 2"),
        ("", "like SWSSWWW"),
        (" ,-\n", "like SWSSWWW"),
    ],
)
def test_unknown_characters_are_named_and_never_dropped(typed, message):
    with pytest.raises(ValueError, match=message):
        read_letters(typed)


def test_the_limit_counts_letters_and_not_separators():
    assert len(read_letters("S\r\n" * MAX_LETTERS)) == MAX_LETTERS
    with pytest.raises(ValueError, match="1,000,001 letters"):
        read_letters("S" * (MAX_LETTERS + 1))


@pytest.mark.parametrize("padding", range(65_520, 65_537))
def test_a_long_paste_reads_the_same_wherever_its_pieces_end(padding):
    typed = " " * padding + "ｓtay\r\nswitch\r\n"
    assert read_letters(typed) == "SW"
    with pytest.raises(ValueError, match=f"“t” at position {padding + 15:,} "):
        read_letters(typed + "sstay")

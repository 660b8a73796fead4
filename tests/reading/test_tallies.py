from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.classroom.activities import COINS, DOORS
from app.reading.tables import TableError
from app.reading.tallies import Sheet, read_tallies
from app.translations.languages import ENGLISH, languages
from app.translations.messages import gettext, set_language

HEADINGS = "Stay games→Stay wins→Switch games→Switch wins"
ONE, TWO = "10→3→10→7", "10→4→10→6"
FIRST, SECOND = (10, 3, 10, 7), (10, 4, 10, 6)


def read(pasted, activity=DOORS, stored=None, **where):
    sheet = Sheet(activity.tally_headings, activity.check_tally, stored or {}, **where)
    pairs, notes = read_tallies(pasted.replace("→", "\t").replace("⏎", "\r\n"), sheet)
    return {pair: tuple(counts.values()) for pair, counts in pairs.items()}, " ".join(notes)


@pytest.mark.parametrize(
    "pasted",
    [
        *(
            f"{ONE}⏎{TWO}",
            f"{ONE}→⏎→→→⏎⏎{TWO}→⏎",
            f"→{ONE}⏎→{TWO}",
            f"\ufeff{HEADINGS}⏎{ONE}⏎{TWO}",
        ),
        "Switch games→Switch wins→Stay games→Stay wins⏎10→7→10→3⏎10→6→10→4",
        "switch_wins,stay_wins,pair,switch_games,stay_games⏎6,4,2,10,10⏎7,3,1,10,10",
        f"Stay→Won→Switch→Won⏎{ONE}⏎{TWO}",
        "→Switching→→Staying→⏎Pair→Wins→Games→Wins→Games⏎1→7→10→3→10⏎2→6→10→4→10",
        f"Stay games (of 10)→Games won by staying (of 10)→Switched→Switch wins⏎{ONE}⏎{TWO}",
        f"{HEADINGS}⏎{ONE}⏎Switch→Won→Stay→Won⏎10→6→10→4",
        f"{HEADINGS}⏎Pair 2→{TWO}⏎Pair 1→{ONE}",
        *(f"2→{TWO}⏎1→{ONE}", f"Pair 1→{ONE}⏎2→{TWO}", f"1→Ana and Bo→{ONE}⏎2→Cy→{TWO}"),
        *(
            "Pair 1: 10 3 10 7⏎⏎10, 4, 10, 6",
            "Pair 1 10 3 10 7⏎10;4;10;6",
            "1. 10 3 10 7⏎2. 10 4 10 6",
        ),
        *('"10","3","10","7"⏎"10","4","10","6"', "١٠،٣،١٠،٧⏎１０，４，１０，６"),
        f"{HEADINGS.replace('→', ' | ')}⏎---|---|---|---⏎10 | 3 | 10 | 7⏎10 | 4 | 10 | 6",
    ],
)
def test_rows_are_read_as_people_have_them(pasted):
    assert read(pasted) == ({1: FIRST, 2: SECOND}, "")


@pytest.mark.parametrize(
    ("pasted", "said"),
    [
        (f"{ONE}⏎{TWO}⏎Total→20→7→20→13", "Line 3 was skipped: “Total 20 7 20 13”."),
        (f"Al→{ONE}⏎Bo→{TWO}⏎Together→20→7→20→13", "“Together 20 7 20 13”."),
        (f"{ONE}⏎{TWO}⏎All pairs→20→9→20→13", "which add up to 20, 7, 20, 13."),
        (f"{ONE}⏎{TWO}⏎20→7→20→13", "Line 3 was skipped: “20 7 20 13”."),
        (f"{HEADINGS}⏎{ONE}⏎{TWO}⏎Total→20→8→20→13", "the pairs, which add up to 20, 7, 20, 13."),
        (f"Pair→{HEADINGS}⏎1→{ONE}⏎2→{TWO}⏎3⏎Average→10→3.5→10→6.5", "“Average 10 3.5 10 6.5”."),
        (f"Switch or Stay, period 3→⏎{ONE}⏎{TWO}", "“Switch or Stay, period 3”."),
        (f"Period 3⏎⏎{HEADINGS}⏎{ONE}⏎{TWO}", "Line 1 was skipped: “Period 3”."),
        (f"Timestamp→{HEADINGS}⏎3/4/2026 9:05:11→{ONE}⏎3/4/2026 9:06:00→{TWO}", "“Timestamp”."),
        (f"3/4/2026 9:05:11→{ONE}⏎3/4/2026 9:06:00→{TWO}", "“3/4/2026 9:05:11”."),
        (f"{ONE}→70%⏎{TWO}→60%", "skipped: “70%”."),
        (f"{HEADINGS}→Switch %→Total wins⏎{ONE}→70→10⏎{TWO}→60→10", "“Switch %” “Total wins”."),
    ],
)
def test_what_is_plainly_something_else_is_skipped_and_named(pasted, said):
    pairs, notes = read(pasted)
    assert pairs == {1: FIRST, 2: SECOND}
    assert notes.endswith(said)


def test_rows_go_to_their_own_pairs_or_on_from_where_they_were_pasted():
    assert read(f"1→{ONE}⏎3→{TWO}⏎4→→→9→6", start=7)[0] == {1: FIRST, 3: SECOND, 4: (0, 0, 9, 6)}
    assert read(f"5→Ana→{ONE}")[0] == {5: FIRST}
    assert read(f"{ONE}⏎{TWO}", start=7)[0] == {7: FIRST, 8: SECOND}
    stayed = {2: {"stay_games": 10, "stay_wins": 3, "switch_games": 0, "switch_wins": 0}}
    assert read("10→7", stored=stayed, start=2, box="switch_games")[0] == {2: FIRST}


@pytest.mark.parametrize(
    ("pasted", "message"),
    [
        (f"A→B→C→D⏎{ONE}", "Line 1 needs one column.*“Stay games” “Stay wins” “Switch games”"),
        (f"Stay games→Stay losses→Switch games→Switch wins⏎{ONE}", "headings: “Stay wins”"),
        (f"{HEADINGS}→Stay wins⏎{ONE}→4", "headings: “Stay wins”"),
        (f"Switch games Switch wins Stay games Stay wins⏎{ONE}", "no headings say which"),
        (f"Switch→{ONE}⏎Stay→{TWO}", "says “Switch”"),
        *((rows, "Line 1 does not have one") for rows in (f"{ONE}→70", f"1→2→{ONE}", "10→3")),
        ("1→" * 51, "most allowed is 50 columns"),
        (f"{HEADINGS}⏎1→{ONE}", "Line 2 has more cells"),
        (f"{ONE}⏎10→11→10→7", "line 2. Staying cannot win 11 of 10"),
        (f"{ONE}⏎10→3→10→7O", "line 2. “7O” is not a whole number"),
        (f"{HEADINGS}⏎{ONE}⏎10→three→10→7", "line 3. “three” is not"),
        (f"Pair 1→{ONE}⏎Pair 1→{TWO}", "Pair 1 already has a row"),
        *((f"{ONE}⏎" * rows, "most allowed is 100 pairs") for rows in (101, 5000)),
        *((text, "no counts") for text in (HEADINGS, "Hello", "→→")),
    ],
    ids=lambda text: text[:30],
)
def test_anything_else_is_refused_with_the_cause(pasted, message):
    with pytest.raises(TableError, match=message):
        read(pasted)


def test_coins_are_read_by_their_faces_or_their_sides():
    for headings in ("Heads and tails→2 heads→2 tails", "Prof→Group A→Group B", "HT→HH→TT"):
        assert read(f"{headings}→Total⏎10→4→6→20", COINS)[0] == {1: (4, 6, 10)}
    assert read("Group 2→4→6→10", COINS)[0] == {2: (4, 6, 10)}
    with pytest.raises(TableError, match="does not have one number"):
        read("1→9→10→20", COINS)


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize(("activity", "counts"), [(DOORS, FIRST), (COINS, (4, 6, 10))])
def test_a_page_s_own_headings_are_followed_in_any_order(code, activity, counts):
    set_language(languages()[code])
    try:
        headings = map(gettext, ["Pair", *activity.tally_headings.values()][::-1])
        row = "→".join(map(str, (3, *counts)[::-1]))
        assert read(f"{'→'.join(headings)}⏎{row}", activity) == ({3: counts}, "")
    finally:
        set_language(ENGLISH)


@given(st.lists(st.sampled_from([*'→⏎", :01²', "10→", "3→", "Total", "Pair", HEADINGS])))
def test_whatever_is_read_is_a_tally_that_could_be(parts):
    with suppress(TableError):
        for counts in filter(None, read("".join(parts))[0].values()):
            stay_games, stay_wins, switch_games, switch_wins = counts
            assert stay_wins <= stay_games
            assert switch_wins <= switch_games

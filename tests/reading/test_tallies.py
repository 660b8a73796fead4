from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.lessons.doors.activities import DOORS
from app.lessons.tournaments import COINS
from app.reading.tables import TableError
from app.reading.tallies import Grid, lay_out, read_tallies
from app.translations.languages import ENGLISH, languages
from app.translations.messages import gettext, set_language
from tests.pasting import table

HEADINGS = "Stay games→Stay wins→Switch games→Switch wins"
ONE, TWO = "10→3→10→7", "10→4→10→6"
FIRST, SECOND = (10, 3, 10, 7), (10, 4, 10, 6)


def grid_of(activity=DOORS, stored=(), **where):
    pairs = {
        n: dict(zip(activity.tally_headings, it, strict=True)) for n, it in enumerate(stored, 1)
    }
    return Grid(
        activity.tally_headings, activity.check_tally, pairs, **{"start": len(pairs) + 1} | where
    )


def read(pasted, *about, **where):
    """The likely pairs, with the notes if they are saved at once, and else the form's remarks."""
    grid = grid_of(*about, **where)
    layout = lay_out(grid, table(pasted))
    pairs, notes = read_tallies(grid, layout)
    said = notes if layout.is_sure else ["Asked.", *layout.remarks.values()]
    return {pair: tuple(counts.values()) for pair, counts in pairs.items()}, " ".join(said)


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
        f"Stay games (of 10)→Games won by staying (of 10)→Switched→Switch wins⏎{ONE}⏎{TWO}",
        f"Timestamp→{HEADINGS}⏎3/4/2026 9:05:11→{ONE}⏎3/4/2026 9:06:00→{TWO}",
        *(f"3/4/2026 9:05:11→{ONE}⏎3/4/2026 9:06:00→{TWO}", f"{ONE}→70%⏎{TWO}→60%"),
        f"9:05→{ONE}⏎9:06→{TWO}",
        f"{HEADINGS}→Switch %→Total wins⏎{ONE}→70→10⏎{TWO}→60→10",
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
        (f"{HEADINGS}⏎{ONE}⏎{TWO}⏎Together→20→7→20→13", "“Together 20 7 20 13”."),
        (f"Period 3⏎⏎{HEADINGS}⏎{ONE}⏎{TWO}", "Line 1 was skipped: “Period 3”."),
        (f"{HEADINGS}⏎{ONE}⏎{HEADINGS}⏎{TWO}", "“Stay games Stay wins Switch ga…”."),
        (f"Pair→{HEADINGS}⏎1→{ONE}⏎2→{TWO}⏎3", "Line 4 was skipped: “3”."),
        (f"Al→{ONE}⏎Subtotal→{ONE}⏎Bo→{TWO}⏎Subtotal B→{TWO}", "“Subtotal B 10 4 10 6”."),
        ("→Switching→→Staying→⏎Pair→Wins→Games→Wins→Games⏎1→7→10→3→10⏎2→6→10→4→10", "Staying”."),
    ],
)
def test_what_is_plainly_no_pair_is_skipped_and_named(pasted, said):
    pairs, notes = read(pasted)
    assert pairs == {1: FIRST, 2: SECOND}
    assert notes.endswith(said)


@pytest.mark.parametrize(
    ("pasted", "remark"),
    [
        (f"{ONE}⏎{TWO}⏎All pairs→20→9→20→13", "The rows above add up to 20, 7, 20, 13"),
        (f"Al→{ONE}⏎Bo→{TWO}⏎→20→7→20→13", "The sum of the rows above"),
        (f"Pair→{HEADINGS}⏎1→{ONE}⏎2→{TWO}⏎Average→10→3.5→10→6.5", "Not a pair"),
        (f"Al→{ONE}⏎Subtotal→{ONE}⏎Bo→{TWO}⏎Total→20→7→20→13⏎Win %→→35→→65", "Not a pair"),
        (f"Switch or Stay, period 3→⏎{ONE}⏎{TWO}", "Not a pair"),
        (f"Switch games Switch wins Stay games Stay wins⏎{ONE}⏎{TWO}", "Not a pair"),
        (f"A→B→C→D⏎{ONE}⏎{TWO}", "Headings"),
        (f"{HEADINGS}→Stay wins⏎{ONE}→4⏎{TWO}→5", "Headings"),
        (f"Switch→{ONE}⏎Stay→{TWO}", "Asked."),
        (f"{ONE}→70⏎{TWO}→60", "Asked."),
    ],
)
def test_anything_in_doubt_is_asked_about_with_the_likely_rows_chosen(pasted, remark):
    pairs, said = read(pasted)
    assert pairs == {1: FIRST, 2: SECOND}
    assert said.startswith("Asked.")
    assert said.endswith(remark)


def test_a_third_pair_may_be_the_sum_of_two_but_a_fourth_is_a_total():
    assert read("5→1→5→3⏎5→2→5→4⏎10→3→10→7")[0][3] == FIRST
    assert list(read(f"{ONE}⏎{TWO}⏎{ONE}⏎30→10→30→20")[0]) == [1, 2, 3]
    assert list(read(f"{ONE}⏎{TWO}⏎All Stars→{ONE}")[0]) == [1, 2, 3]


def test_rows_go_to_their_own_pairs_or_on_from_where_they_were_pasted():
    assert read(f"1→{ONE}⏎3→{TWO}⏎4→→→9→6", start=7)[0] == {1: FIRST, 3: SECOND, 4: (0, 0, 9, 6)}
    assert read(f"5→Ana→{ONE}")[0] == {5: FIRST}
    assert read("→→10→7") == ({1: (0, 0, 10, 7)}, "")
    assert read(f"{ONE}⏎{TWO}", start=7) == ({7: FIRST, 8: SECOND}, "")
    assert read("10→7", DOORS, [(10, 3, 0, 0)], start=1, box="switch_games") == ({1: FIRST}, "")


def won(*wins):
    return [(10, it, 10, 7) for it in wins]


@pytest.mark.parametrize(
    ("stored", "pasted", "new"),
    [
        (won(1, 2), won(1, 2, 3), won(3)),
        (won(1), won(1, 2), won(2)),
        (won(1, 2), won(1, 2, 2), won(2)),
        (won(1, 2), won(1, 2), []),
        (won(1, 2, 3), won(3), []),
        (won(5, 6, 1, 2), won(1, 2, 3), won(3)),
        (won(1, 2, 3, 5, 6), won(1, 2, 3, 4), won(4)),
        (won(1, 9, 3, 4), won(1, 2, 3, 4, 5), won(5)),  # Pair 2 was corrected by hand.
        (won(1, 2, 9), won(1, 2, 3, 4), won(4)),
        (won(9, 2), won(1, 2, 3), won(3)),
        (won(1, 2, 3), won(4, 3, 2, 1), won(4)),  # It was sorted.
        # These are other sheets, where some pairs happen to have the same counts.
        (won(1, 2, 3), won(3, 5, 6), won(3, 5, 6)),
        (won(1, 2, 3, 4, 5), won(6, 2, 3, 7, 1), won(6, 2, 3, 7, 1)),
        (won(1, 2, 3), won(2), won(2)),
    ],
)
def test_a_sheet_that_is_pasted_again_adds_only_its_new_pairs(stored, pasted, new):
    pairs, said = read("⏎".join("→".join(map(str, row)) for row in pasted), DOORS, stored)
    assert pairs == dict(enumerate(new, len(stored) + 1))
    assert said.startswith("Asked.")


def test_a_form_s_only_pair_is_asked_about_when_its_row_has_been_edited():
    pairs, said = read(f"{HEADINGS}⏎10→2→10→7⏎10→5→10→5", DOORS, won(1))
    assert pairs == {2: (10, 5, 10, 5)}
    assert said.startswith("Asked.")


def test_a_numbered_row_corrects_its_pair_but_another_numbered_sheet_is_added():
    stored = [FIRST, SECOND]
    assert read(f"1→{ONE}⏎2→{TWO}⏎3→{ONE}", DOORS, stored) == ({1: FIRST, 2: SECOND, 3: FIRST}, "")
    assert read("Pair 2: 9 3 9 6", DOORS, stored) == (
        {2: (9, 3, 9, 6)},
        "Asked. Replaces pair 2: 10, 4, 10, 6",
    )
    assert read("1→10→1→10→7⏎2→10→2→10→7", DOORS, stored) == (
        dict(enumerate(won(1, 2), 3)),
        "Asked.",
    )


@pytest.mark.parametrize(
    ("pasted", "message"),
    [
        (f"Stay games→Stay losses→Switch games→Switch wins⏎{ONE}", "each of these: “Stay wins”."),
        ("10→3", "each of these: “Switch games” “Switch wins”."),
        (f"{HEADINGS}⏎{ONE}⏎Switch→Won→Stay→Won⏎10→6→10→4", "Line 3 has other headings"),
        (f"{HEADINGS}⏎1→{ONE}", "Line 2 has more cells"),
        (f"{ONE}⏎10→11→10→7", "line 2. Staying cannot win 11 of 10"),
        (f"{ONE}⏎10→3→10→7O", "line 2. “7O” is not a whole number"),
        (f"{HEADINGS}⏎{ONE}⏎10→three→10→7", "line 3. “three” is not"),
        (f"Pair 1→{ONE}⏎Pair 1→{TWO}", "Pair 1 already has a row"),
        (f"{ONE}⏎" * 101, "most allowed is 100 pairs"),
        (f"{ONE}⏎" * 5000, "Remove line 301"),
        *((text, "no counts") for text in (HEADINGS, "Hello", "→→")),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_refused_with_the_cause(pasted, message):
    with pytest.raises(TableError, match=message):
        read(pasted)


def test_coins_are_read_by_their_faces_or_their_sides():
    for headings in ("Heads and tails→2 heads→2 tails", "Prof→Group A→Group B", "HT→HH→TT"):
        assert read(f"{headings}→Total⏎10→4→6→20", COINS)[0] == {1: (4, 6, 10)}
    assert read("Group 2→4→6→10", COINS)[0] == {2: (4, 6, 10)}
    assert read("4→6→10→20", COINS) == ({1: (4, 6, 10)}, "Asked.")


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

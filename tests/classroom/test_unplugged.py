import re
from concurrent.futures import ThreadPoolExecutor
from copy import copy

import pytest

from app.store import typed_counts
from tests.pasting import answer, table
from tests.people import EVERY_STEP, Teacher, words

DOORS = ("stay_games", "stay_wins", "switch_games", "switch_wins")
COINS = ("group_a", "group_b", "prof")


@pytest.fixture
def room(app):
    steps = ["predict", "play", "reveal", "strategy", "coins", "vote"]
    return Teacher(app).create_class(pace="unplugged", steps=steps)


def sheet(room, step):
    return room.open(f"/class/{room.code}/tallies/{step}")


def typed(columns, **rows):
    return {
        f"{pair.strip('_')}-{column}": cell
        for pair, row in rows.items()
        for column, cell in zip(columns, row.split(","), strict=True)
    }


def stored(room, step):
    columns = ("pair", *(COINS if step == "coins" else DOORS))
    return [[pair[it] for it in columns] for pair in room.totals()["typed"]["tallies"][step]]


def test_tallies_feed_the_same_charts_with_one_dot_per_pair(room):
    sheet(room, "play").press("#save", **typed(DOORS, _1="10,3,10,7", _2=" ５ ,5,4,1", _4=",,9,6"))
    assert room.projector("totals").score == {"stay": (15, 8), "switch": (23, 14)}
    assert "typed tallies" in room.read("figcaption")
    room.projector("dots")
    assert [path["d"].count("M") for path in room.page.select(".dots path")] == [2, 3]
    assert "Of the 2 who tried both, 1 did" in room.text
    assert "Typed tallies" in room.open(f"/class/{room.code}/summary").read("h1")


def test_typed_tallies_never_meet_games_that_the_app_dealt(room, teacher, visitor):
    sheet(room, "play").press("#save", **typed(DOORS, _1="10,3,10,7"))
    room.projector().pick().press("#continue").decide("stay")
    assert room.totals()["stay"] == {"games": 0, "wins": 0}
    assert room.projector("totals").score["stay"] == (10, 3)
    assert visitor.join(room.code).status == 403
    assert teacher.post(f"/class/{teacher.code}/tallies/play").status == 404
    assert room.post(f"/class/{room.code}/settings", pace="free").totals()["pace"] == "unplugged"


IMPOSSIBLE = {
    "play": {
        "10,11,10,7": "Staying cannot win 11 of 10",
        "10,3,0,1": "Switching cannot win 1 of 0",
        "10,3,,7": "For switching, give both",
        "10,,10,7": "For staying, give both",
        "10,-3,10,7": "“-3” is not a whole number",
        "10,3/10,10,7": "“3/10” is not a whole number",
    },
    "coins": {"5,5,": "Fill in all three", "5,5,5000": "from 0 to 1,000"},
}


@pytest.mark.parametrize(
    ("step", "columns", "good"), [("play", DOORS, "10,3,10,7"), ("coins", COINS, "4,6,10")]
)
def test_an_impossible_tally_is_refused_at_its_row_and_the_rest_are_kept(room, step, columns, good):
    sheet(room, step)
    for row, message in IMPOSSIBLE[step].items():
        assert room.press("#save", **typed(columns, _1=good, _2=row)).status == 400
        assert message in room.read("#error-2")
        assert [box["value"] for box in room.page.select("[aria-invalid]")] == row.split(",")
    assert stored(room, step) == [[1, *map(int, good.split(","))]]
    assert room.press("#save").status == 400
    assert room.press("#save", **typed(columns, _2=good)).status == 200
    assert len(stored(room, step)) == 2


def test_pasted_rows_are_saved_after_the_typed_ones_and_only_once(room):
    pasted = table("Switch games→Switch wins→Stay games→Stay wins→Room⏎10→7→10→3→12")
    again = copy(sheet(room, "play"))
    room.press("#save", pasted=pasted, **typed(DOORS, _1="5,2,5,4"))
    assert room.read("#how-read") == "1 pasted row was saved."
    answer(again.press("#save", pasted=pasted, **typed(DOORS, _1="5,2,5,4")))
    assert stored(room, "play") == [[1, 5, 2, 5, 4], [2, 10, 3, 10, 7]]


def test_a_sheet_with_a_late_pair_is_checked_again_once_its_columns_are_chosen(room):
    switch_first = ["switch_games", "switch_wins", "stay_games", "stay_wins"]
    pasted = table("A→B→C→D⏎10→7→10→3⏎10→6→10→4")
    assert sheet(room, "play").press("#save", pasted=pasted).status == 400
    assert stored(room, "play") == []
    answer(room, switch_first)
    answer(room.press("#save", pasted=pasted + table("⏎10→8→10→2")), switch_first)
    assert "saved as pair 2" in room.read("#columns")
    answer(room)
    assert [row[:3] for row in stored(room, "play")] == [[1, 10, 3], [2, 10, 4], [3, 10, 2]]


def test_an_answer_holds_only_for_the_text_that_it_was_about(room):
    sheet(room, "play").press("#save", pasted=table("5→1→5→3⏎5→2→5→4⏎10→3→10→7"))
    answer(room, toggle=[1], pasted=table("Switch→Won→Stay→Won⏎10→7→10→3"))
    assert stored(room, "play") == [[1, 10, 3, 10, 7]]


def test_a_paste_is_saved_whole_or_comes_back_whole(room):
    pasted = "10\t3\t10\t7\n10\t11\t10\t7"
    assert sheet(room, "play").press("#save", pasted=pasted).status == 400
    assert "line 2" in room.read("details[open] #pasted-error")
    assert room.page.select_one("#pasted").text.strip() == pasted
    assert stored(room, "play") == []


def test_a_refused_typed_row_stays_on_the_page_beside_a_saved_paste(room):
    sheet(room, "play").press("#save", pasted="10 3 10 7", **typed(DOORS, _1="5,6,5,4"))
    assert room.has("#error-1")
    room.press("#save", **typed(DOORS, _1="5,2,5,4"))
    assert stored(room, "play") == [[1, 5, 2, 5, 4], [2, 10, 3, 10, 7]]


def test_a_paste_replaces_no_row_that_its_page_has_not_shown(room):
    old = copy(sheet(room, "play"))
    room.press("#save", **typed(DOORS, _1="5,2,5,4"))
    old.press("#save", pasted="10 3 10 7", pasted_at="1-stay_games")
    assert "Replaces pair 1: 5, 2, 5, 4" in old.read("#columns")
    answer(old, pasted_at="")
    answer(old)
    assert stored(room, "play") == [[1, 5, 2, 5, 4], [2, 10, 3, 10, 7]]


def test_a_tally_is_corrected_or_taken_out_and_an_old_tab_undoes_nothing(room):
    sheet(room, "play").press("#save", **typed(DOORS, _1="10,3,10,7", _2="10,4,10,6"))
    old_tab = copy(sheet(room, "play"))
    room.press("#save", **typed(DOORS, _1=",,,", _2="10,5,10,6"))
    old_tab.press("#save", **typed(DOORS, _3="1,1,1,1"))
    assert stored(room, "play") == [[2, 10, 5, 10, 6], [3, 1, 1, 1, 1]]


def test_two_pages_that_fill_the_same_row_are_told(room):
    other = copy(sheet(room, "play"))
    for double_click in (copy(room), copy(room)):
        assert double_click.press("#save", **typed(DOORS, _1="10,3,10,7")).status == 200
    assert "saved 10, 3, 10, 7 here" in other.press("#save", **typed(DOORS, _1="5,1,5,4")).text
    assert stored(room, "play") == [[1, 10, 3, 10, 7]]
    other.press("#save")
    assert stored(room, "play") == [[1, 5, 1, 5, 4]]


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("page", "boxes"),
    [("tallies/play", ["1-stay_games", "1-stay_wins"]), ("hands", ["guess-stay", "guess-same"])],
)
def test_of_two_pages_that_save_a_row_at_one_moment_the_second_is_told(room, page, boxes):
    other, write = copy(room.open(f"/class/{room.code}/{page}")), typed_counts.write

    def let_the_other_in_first(*arguments, **options):
        monkeypatch.undo()
        with ThreadPoolExecutor() as thread:
            thread.submit(other.press, "#save", **dict.fromkeys(boxes, "9")).result()
        write(*arguments, **options)

    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(typed_counts, "write", let_the_other_in_first)
        assert "Another page has saved 9, " in room.press("#save", **dict.fromkeys(boxes, "5")).text
    assert room.open(room.url).page.find(id=f"box-{boxes[0]}")["value"] == "9"


@pytest.mark.both_databases
def test_of_two_pages_that_call_out_strategies_the_second_is_shown_the_first_s(room):
    def play(tab, **typed):
        return tab.press("form.card .primary", **typed).status

    for earlier in ("A: S\nB: W", "C: S\nD: W"):
        other = copy(room.open(f"/class/{room.code}/strategies"))
        assert [play(tab, strategies=earlier) for tab in (copy(room), room)] == [200, 200]
        assert play(other, strategies="SS\nWX") == 400
        assert play(other, strategies="SS\nWW") == 409
        assert (other.page.find(id="other").text, other.read("#strategies")) == (earlier, "SS WW")
        assert earlier[0] in room.projector("strategy").read("tbody")
        assert play(other) == 200
        assert "SS" in room.projector().read("tbody")


def test_moving_on_saves_the_hands_and_the_finale_sets_two_counts_side_by_side(room):
    room.projector("predict").press(
        "#next", **{"guess-stay": "9", "guess-switch": "7", "guess-same": "14"}
    )
    assert room.read(".bar.same") == "No difference 14 of 30 46.7%"
    after = {"final_guess-switch": "26", "final_guess-same": "four"}
    assert room.projector("vote").press("#next", **after).status == 400
    assert "“four” is not a whole number" in room.read("#error-final_guess")
    assert room.press("#save", **{"final_guess-same": "4"}).path.endswith("/projector")
    assert room.read("h2") == "Votes to switch: 7 of 30 before, 26 now"
    assert (len(room.page.select(".two-counts > div")), room.has(".flows")) == (2, False)


def test_coin_tallies_are_pooled(room):
    sheet(room, "coins").press("#save", **typed(COINS, _1="4,6,10", _2="0,5,15"))
    assert room.projector("coin_pool").read(".dots .prof p") == "Prof: 2 pairs, average 62.5%"
    assert room.press("#next").read(".bar.prof p") == "Prof 25 of 40 62.5%"


def test_a_pasted_table_of_strategies_comes_back_as_it_was_read(room):
    pasted = table("Period 3⏎Quoi→Qui→Salle⏎SWW→Mira→12⏎S→Jon→12")
    answer(room.submit(f"/class/{room.code}/strategies?from=projector", strategies=pasted))
    assert room.read("#strategies") == "Mira: SWW Jon: S"
    assert "“Period 3”" in room.read("#how-read")
    assert room.page.select_one("#how-read + p a")["href"].endswith("/projector")


def test_called_out_strategies_are_compared_corrected_and_replayed(room):
    def type_in(text):
        room.open(room.projector("strategy").page.find(id="type-in")["href"])
        return room.press("form.card .primary", strategies=text)

    assert "line 2" in type_in("WW\nSXW").read("#strategies-error")
    assert "100 letters each" in type_in("W\n" + "S" * 101).read("#strategies-error")
    first = type_in("<b>Team 1: wwww\nS S").read("tbody")
    assert "<b>Team 1 WWWW" in first
    assert "of 4,000" in room.press("#next").read("tbody tr")
    assert room.press("#back").read("tbody") == first


@pytest.mark.slow
@pytest.mark.parametrize("is_rehearsal", [False, True])
def test_no_slide_or_note_asks_for_what_this_room_cannot_do(app, is_rehearsal):
    room = Teacher(app)
    start = room.rehearse if is_rehearsal else room.create_class
    start(pace="unplugged", steps=EVERY_STEP.names)
    if is_rehearsal:
        assert len(stored(room, "clueless")) == 15
    pages = [room.projector(slide).text for slide in EVERY_STEP.positions]
    pages += [room.open(f"/class/{room.code}/{name}").text for name in ("plan", "cards", "summary")]
    for text in pages:
        assert not re.search(
            r"phone|Scan|joined|answered|per student|100 games|Be the host\. When", text
        )


def test_the_printout_has_cards_and_a_sheet_for_each_step_that_needs_one(app):
    room = Teacher(app).create_class(pace="unplugged", steps=EVERY_STEP.names)
    room.open(f"/class/{room.code}/cards")
    assert [words(card) for card in room.page.select(".cut-outs li")] == [
        "Winner",
        "Loser",
        "Loser",
    ]
    assert len(room.page.select(".sheet")) == 4
    coins = Teacher(app).create_class(pace="unplugged", steps=["coins"])
    assert not coins.open(f"/class/{coins.code}/cards").has(".cut-outs")

import re
from collections import Counter

import pytest

from tests.people import Visitor, words

SIDES = ("group_a", "group_b", "prof")


def test_the_json_has_every_game_and_adds_up(visitor):
    result = visitor.submit("/coins", games="120", tosses="5", seed="7").json()
    assert (result["seed"], result["tosses"], len(result["games"])) == (7, 5, 120)
    for game in result["games"]:
        points = [game[side] for side in SIDES]
        assert sum(points) == 5
        assert game[game["winner"]] == max(points)
        assert game["tie"] == (points.count(max(points)) > 1)
    assert Counter(game["winner"] for game in result["games"]) == result["wins"]
    assert result["exact"] == {"group_a": 49 / 256, "group_b": 49 / 256, "prof": 79 / 128}


@pytest.mark.both_databases
def test_the_pages_and_the_csv_hold_the_same_games(app, visitor):
    games = visitor.submit("/coins", games="120", tosses="4").json()["games"]
    reader = Visitor(app)
    shown = [
        words(row)
        for page in (1, 2, 3)
        for row in reader.open(f"{visitor.path}?page={page}").page.select(".games tbody tr")
    ]
    for number, (game, text, row) in enumerate(
        zip(games, shown, visitor.rows("?format=csv"), strict=True)
    ):
        cells = " ".join(f"{game[side]} ({game[side] * 25}.0%)" for side in SIDES)
        assert text.startswith(f"{number} {cells}")
        assert ("tie-break" in text) == game["tie"]
        assert (int(row["prof"]), row["winner"]) == (game["prof"], game["winner"])


def test_the_text_report_keeps_its_layout(visitor):
    (game,) = visitor.submit("/coins", games="1", tosses="100", seed="1").json()["games"]
    a, b, prof = (game[side] for side in SIDES)
    assert visitor.download("?format=txt").text == (
        "Game 0:\n"
        f"  Group A: {a} ({a}.0%); Group B: {b} ({b}.0%); Prof: {prof} ({prof}.0%)\n"
        "Wins: Group A=0 (0.0%); Group B=0 (0.0%); Prof=1 (100.0%)\n"
    )


def test_all_four_ways_that_two_coins_land_are_counted(visitor):
    visitor.submit("/coins", games="3", tosses="100")
    counts = {
        "".join(coin.text[0] for coin in item.select(".coin")): int(item.strong.text)
        for item in visitor.page.select(".faces li")
    }
    assert list(counts) == ["HH", "HT", "TH", "TT"]
    assert sum(counts.values()) == 300
    assert counts["HT"] + counts["TH"] == sum(game["prof"] for game in visitor.json()["games"])


def test_a_near_certainty_is_not_called_certain(visitor):
    visitor.submit("/coins", games="1", tosses="1e6")
    assert re.search(
        r"Prof 1 100.0% >99.99%", visitor.read('[aria-label="Games won"]').replace("%>", "% >")
    )
    assert 0.9999 < visitor.json()["exact"]["prof"] < 1


def test_run_again_keeps_the_size_and_draws_a_new_seed(visitor):
    visitor.submit("/coins", games="3", tosses="9", seed="0")
    again = visitor.press("[action$=again] button").json()
    assert (len(again["games"]), again["tosses"]) == (3, 9)
    assert again["seed"] != 0


@pytest.mark.parametrize(
    ("games", "tosses", "field", "cause"),
    [
        ("", "5", "games", "from 1 to 100,000"),
        ("100001", "5", "games", "from 1 to 100,000"),
        ("5", "ten", "tosses", "“ten” is not a whole number"),
        ("100000", "10001", "tosses", "at most 10,000 per game"),
    ],
)
def test_bad_input_comes_back_with_its_cause(visitor, games, tosses, field, cause):
    visitor.submit("/coins", games=games, tosses=tosses)
    assert visitor.status == 400
    assert cause in visitor.read(f"#{field}-error")
    assert [visitor.page.find(id=name)["value"] for name in ("games", "tosses")] == [games, tosses]


def test_a_percentage_is_compared_with_a_percentage(visitor):
    visitor.submit("/coins", games="100", tosses="7", seed="1")
    assert "to the exact 67.1%." in visitor.text


@pytest.mark.parametrize(("tosses", "marks"), [("10", 2), ("1000", 0)])
def test_the_chart_marks_only_a_length_that_it_reaches_and_says_so(visitor, tosses, marks):
    visitor.submit("/coins", games="1", tosses=tosses)
    assert len(visitor.page.select(".marker")) == marks
    assert ("marks show your games, of 10 tosses" in visitor.text) == bool(marks)


@pytest.mark.both_databases
@pytest.mark.both_databases
def test_a_flip_that_is_sent_again_counts_once(visitor):
    for so_far in (0, 0, 1, 1, 0):
        visitor.post("/coins/flip", so_far=so_far)
    assert visitor.read("#toss").startswith("Toss 2.")
    assert visitor.press("#flip").post("/coins/flip").read("#toss").startswith("Toss 4.")


def test_coins_flipped_by_hand_add_up_and_can_be_cleared(visitor):
    def points():
        return {
            item["class"][0]: int(item.strong.text) for item in visitor.page.select(".points li")
        }

    seen = Counter()
    visitor.open("/coins")
    for _ in range(16):
        seen[visitor.press("#flip").read(".pair")] += 1
    assert len(seen) == 4
    assert points() == {
        "group_a": seen["Heads Heads"],
        "group_b": seen["Tails Tails"],
        "prof": seen["Heads Tails"] + seen["Tails Heads"],
    }
    visitor.press("#clear")
    assert points() == dict.fromkeys(SIDES, 0)


def test_the_two_tables_come_first(visitor):
    visitor.submit("/coins", games="5", tosses="10")
    assert [words(h2) for h2 in visitor.page.select("h2")[:2]] == ["Games won", "Game by game"]


@pytest.mark.parametrize(
    ("typed", "first_game", "is_refused"),
    [("3", "100", False), (" ２ ", "50", False), ("9", "100", True), ("two", "0", True)],
)
def test_one_can_jump_to_a_page(visitor, typed, first_game, is_refused):
    path = visitor.submit("/coins", games="120", tosses="4").path
    visitor.press(".jump button", page=typed)
    assert (visitor.path, visitor.read(".games tbody th")) == (path, first_game)
    assert ("whole number from 1 to 3" in visitor.text) == is_refused


def test_the_form_opens_ready_to_run(visitor):
    tournament = visitor.submit("/coins").json()
    assert (len(tournament["games"]), tournament["tosses"]) == (100, 10)

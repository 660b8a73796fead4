import pytest
from sqlalchemy import Text, cast, func, select

from app.store.tables import strategy_runs
from tests.people import Visitor


def test_the_example_is_seven_games_and_no_proof(visitor):
    assert "SWSSWWW" in visitor.open("/strategy").text
    result = visitor.submit("/strategy", strategy="SWSSWWW", seed="1").json()
    assert (result["seed"], result["games"]) == (1, 7)
    assert (result["stay"]["games"], result["switch"]["games"]) == (3, 4)
    assert result["wins"] == result["stay"]["wins"] + result["switch"]["wins"]
    assert result["exact"] == {"stay": "1/3", "switch": "2/3"}
    assert "52.4% (11/21)" in visitor.text
    assert "too few to prove anything" in visitor.text


@pytest.mark.both_databases
def test_a_result_link_shows_anyone_the_same_after_a_restart(visitor, make_app):
    visitor.submit("/strategy", strategy="SW", repeat="1,000")
    assert Visitor(make_app()).open(visitor.url).read("main") == visitor.read("main")


def test_the_shown_seed_repeats_a_run_and_run_again_draws_a_new_one(visitor):
    first = visitor.submit("/strategy", strategy="SW", repeat="500").json()
    seed = visitor.read("#seed")
    again = visitor.press("[action$=again] button").json()
    assert again["games"] == 1000
    assert again["seed"] != first["seed"]
    assert visitor.submit("/strategy", strategy="s w", repeat="500", seed=seed).json() == first


def test_every_download_has_the_page_s_figures(visitor):
    result = visitor.submit("/strategy", strategy="SWW", repeat="33", seed="0").json()
    assert f"won {result['wins']} of 99 games" in visitor.read("h1")
    rows = {row["choice"]: row for row in visitor.rows("?format=csv")}
    assert int(rows["switch"]["losses"]) == 66 - result["switch"]["wins"]
    assert f"Stay: Games=33; Wins={result['stay']['wins']} " in visitor.download("?format=txt").text
    assert "csv, json, txt" in visitor.open("?format=pdf").text
    assert visitor.status == 400


def test_rounds_with_no_choice_make_up_the_total(visitor):
    rules = {"doors": "4", "opened": "1", "host": "clueless"}
    result = visitor.submit("/strategy", strategy="SW", repeat="400", **rules).json()
    parts = [result[choice] for choice in ("stay", "switch", "no_choice")]
    assert all(part["games"] for part in parts)
    assert sum(part["games"] for part in parts) == result["games"] == 800
    assert sum(part["wins"] for part in parts) == result["wins"]
    assert result["exact"] == {"stay": "1/3", "switch": "1/3"}


def test_the_lazy_host_gives_himself_away_by_opened_door(visitor):
    visitor.submit("/strategy", strategy="W", repeat="900", host="lazy")
    table = '[aria-label="Wins by opened door"] tbody'
    assert visitor.read(f"{table} tr:first-child td:last-child").endswith("expected 50.0%")
    assert visitor.read(f"{table} tr:last-child td:last-child").startswith("100.0%")


def test_a_sure_win_is_said_to_depend_on_the_offer(visitor):
    visitor.submit("/strategy", strategy="S", repeat="99", host="devil")
    assert "When this host offers a switch, staying always wins." in visitor.text


def test_small_chances_keep_the_digit_that_tells_them_apart(visitor):
    visitor.submit("/strategy", strategy="SW", doors="100", opened="1")
    assert "1.01% (99/9800)" in visitor.text


@pytest.mark.slow
def test_the_largest_run_has_a_small_page_and_a_small_record(visitor, db):
    visitor.submit("/strategy", strategy="SW" * 500_000, repeat="10", host="clueless")
    assert visitor.json()["games"] == 10_000_000
    assert len(visitor.response.data) < 35_000
    assert db.first(select(func.length(cast(strategy_runs.c.detail, Text))))[0] < 4000


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("strategy", "SWXS", "“X” at position 3"),
        ("strategy", " , ", "like SWSSWWW"),
        ("strategy", "</textarea><b>", "“<” at position 1"),
        pytest.param("strategy", "S" * 1_000_001, "most allowed is 1,000,000", id="too long"),
        ("repeat", "5000001", "at most 5,000,000 times"),
        ("repeat", "1.000", "ambiguous"),
        ("seed", "-1", "from 0 to"),
        ("doors", "101", "from 3 to 100"),
        ("opened", "2", "only 1"),
    ],
)
def test_bad_input_comes_back_with_its_cause(visitor, db, field, typed, cause):
    visitor.submit("/strategy", **{"strategy": "SW", field: typed})
    assert visitor.status == 400
    assert cause in visitor.read(f"#{field}-error")
    box = visitor.page.find(id=field)
    assert box.get("value", box.text) == typed
    assert not db.all(select(strategy_runs))


def test_an_unknown_host_is_refused_with_the_known_ones(visitor):
    visitor.post("/strategy", strategy="S", host="evil")
    assert "classic, clueless, lazy, devil, angel" in visitor.read("#host-error")


def test_an_example_fills_the_box_without_a_script(visitor):
    visitor.open("/strategy").press('[name=example]:lexbor-contains("Alternate")')
    assert visitor.press("form.card .primary").json()["letters"] == "SW" * 5


def test_an_example_follows_typed_letters_and_replaces_only_another_example(visitor):
    stay, switch = (f"[name=example][value={letter * 10}]" for letter in "SW")
    assert visitor.open("/strategy").press(stay).press(switch).read("#strategy") == "W" * 10
    played = visitor.press(switch, strategy="sws", repeat="2").press("form.card .primary").json()
    assert (played["letters"], played["repeat"]) == ("SWS" + "W" * 10, 2)


def test_a_refused_strategy_comes_back_whole(visitor):
    typed = '"' * 30_000
    visitor.submit("/strategy", strategy=typed, repeat="7")
    assert (visitor.status, visitor.page.find(id="repeat")["value"]) == (400, "7")
    assert visitor.page.find(id="strategy").text == typed


def test_downloads_say_what_was_played(visitor):
    result = visitor.submit("/strategy", strategy="sw" * 800, repeat="3").json()
    played = {"letters": "SW" * 500, "length": 1600, "repeat": 3}
    assert result.items() >= played.items()
    assert visitor.rows("?format=csv")[0].items() >= {(k, str(v)) for k, v in played.items()}
    assert visitor.download("?format=txt").text.endswith("SW; Length: 1600; Repeat: 3\n")


def test_the_expected_rate_has_as_many_decimals_as_its_interval(visitor):
    visitor.submit("/strategy", strategy="W", repeat="5e6", seed="1")
    assert visitor.read('[aria-label="Results in numbers"]').count("66.67% (2/3)") == 2


@pytest.mark.parametrize(
    ("repeat", "has_intervals", "has_chart"),
    [(1, False, False), (8, True, False), (25, True, True)],
)
def test_intervals_and_the_chart_wait_for_enough_games(visitor, repeat, has_intervals, has_chart):
    visitor.submit("/strategy", strategy="SWSSWWW", repeat=str(repeat))
    assert ("95% interval" in visitor.text, visitor.has(".halo")) == (has_intervals,) * 2
    assert (visitor.has(".plot"), "bottom scale" in visitor.text) == (has_chart,) * 2

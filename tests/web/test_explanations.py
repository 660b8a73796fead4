"""The host's seat and /why."""

import pytest

from tests.people import words


def door(visitor, label):
    return int(visitor.page.select_one(f'.door[aria-label*="{label}"]')["value"])


def reach_a_forced_hand(visitor):
    visitor.open("/host")
    while door(visitor, "gold") == door(visitor, "picked"):
        visitor.pick(door(visitor, "goat")).press("#continue")


@pytest.mark.parametrize(
    ("label", "reason"), [("gold", "must show a goat"), ("picked", "player's door")]
)
def test_a_host_is_told_why_a_door_must_stay_shut(visitor, label, reason):
    reach_a_forced_hand(visitor)
    score, doors = visitor.read("#score"), visitor.read("#doors")
    visitor.pick(door(visitor, label))
    assert reason in visitor.read("#story")
    assert (visitor.read("#score"), visitor.read("#doors")) == (score, doors)


@pytest.mark.both_databases
def test_the_hand_is_forced_exactly_when_switching_wins_and_why_counts_those_rounds(
    visitor, monkeypatch
):
    # The host's rounds follow from the browser's id.
    monkeypatch.setattr("app.web.auth.visitor.browser_id", lambda: "seeded")
    forced = 0
    visitor.open("/host")
    for _ in range(8):
        picked_a_goat = door(visitor, "gold") != door(visitor, "picked")
        forced += picked_a_goat
        visitor.press('.door[aria-label$="a goat"]')
        assert ("no choice" in visitor.read("#prompt")) == picked_a_goat
        assert ("Switching wins" in visitor.read("#story")) == picked_a_goat
        visitor.press("#continue")
    assert 0 < forced < 8
    assert f"{forced} of 8" in visitor.read("#score")
    hosted = visitor.open("/why").read("#hosted")
    assert hosted.startswith(f"You hosted 8 rounds. The first pick was wrong in {forced},")
    assert "no classic games" not in visitor.text


def test_a_double_click_hosts_one_round(visitor):
    goat = visitor.open("/host").page.select_one('.door[aria-label$="a goat"]')["value"]
    visitor.post("/host", round=1, door=goat).post("/host", round=1, door=goat)
    assert " of 1 " in visitor.read("#score")


def test_why_sorts_the_visitor_s_own_games_without_exception(visitor):
    while len(seen := visitor.seen) < 4:
        visitor.play("stay", "switch")
    cells = [words(cell) for cell in visitor.open("/why").page.select(".sorted tbody td")]
    assert cells == [
        f"100.0% won {seen['stay', True]} of {seen['stay', True]}",
        f"0.0% won 0 of {seen['switch', False]}",
        f"0.0% won 0 of {seen['stay', False]}",
        f"100.0% won {seen['switch', True]} of {seen['switch', True]}",
    ]


def test_why_is_one_tree_beside_its_table(visitor):
    visitor.open("/why")
    assert [words(leaf) for leaf in visitor.page.select("main > .worked li li")] == [
        *("Goat shown at 2 50 (did not happen)", "Goat shown at 3 50 Staying wins"),
        *("Gold shown 0 (did not happen)", "Goat shown at 3 100 Switching wins"),
        *("Goat shown at 2 100 (did not happen)", "Gold shown 0 (did not happen)"),
    ]
    rows = visitor.page.select_one(".two-way").select("tr")[1:]
    counts = [[cell.text for cell in row.select("td")] for row in rows]
    assert counts == [["50", "50"], ["100", "0"], ["0", "100"], ["150", "150"]]
    assert "is 100 of 150, so the chance is 2/3." in visitor.read(".counted")
    assert "is 50 of 100, so the chance is 1/2." in visitor.read("#guessing .counted")
    assert "small branches, of 50 games each" in visitor.read("#four-cases")


def test_why_is_one_click_from_a_hundred_doors(visitor):
    assert len(visitor.open("/why").press("#hundred button").doors("closed")) == 100


def test_why_the_prof_wins_is_folded_away_with_the_coins(visitor):
    assert "Prof" not in visitor.open("/why").text
    assert "four ways" in visitor.open("/coins").read("details#why:not([open])")


def test_play_a_few_opens_the_game_that_the_table_counts(visitor):
    visitor.submit("/play/rules", doors="100").open("/why")
    assert visitor.press('button:lexbor-contains("Play a few")').doors("closed") == [1, 2, 3]


def test_why_answers_a_sceptic(visitor):
    answer = visitor.open("/why").read("#rigged")
    assert "the chance of losing 3 in a row somewhere is 39.2%" in answer
    assert "WinnerLoserLoser" in answer


def test_wherever_the_doors_first_appear_the_host_is_said_to_know(visitor, teacher):
    for path in ("/", "/strategy", "/compare", "/why"):
        assert "knows where the gold is" in visitor.open(path).read("h1 + p"), path
    for page in (visitor.open("/play"), teacher.projector()):
        assert "I know which" in page.read("#story")
    assert "I do not know which" in visitor.submit("/play/rules", host="clueless").read("#story")

"""The five-minute tour."""

import re

import pytest

from tests.classroom.test_homework import work_out
from tests.people import words

ONWARD = ".onward .primary"


def play(visitor):
    return visitor.pick().press("#continue").press(".door:has(.switch)").press("#continue")


def host(visitor):
    return visitor.press(".door:not(:has(.tag)):has([src*=goat])").press("#continue")


def take_tour(visitor):
    """Stops at each screen, up to the question."""
    yield visitor.open("/tour")
    yield visitor.press(".ballot .same")
    for move in [play] * 3 + [host] * 3:
        yield move(visitor)
    for _ in range(4):
        yield visitor.press(ONWARD)


@pytest.fixture
def at_the_question(visitor):
    return visitor.open("/tour").press(".ballot .same").open("/tour/question")


@pytest.mark.both_databases
@pytest.mark.parametrize("has_played_before", [False, True])
def test_it_goes_through_every_stop_and_says_how_much_is_left(visitor, has_played_before):
    if has_played_before:
        host(visitor.play("stay").submit("/play/rules", doors="10").open("/host"))
    seen = [(it.read("#progress")[5], it.read("h1")) for it in take_tour(visitor)]
    assert seen == [
        ("1", "First, make your bet"),
        *(("2", f"Play: round {number} of 3") for number in (1, 2, 3)),
        *(("3", f"Be the host: round {number} of 3") for number in (1, 2, 3)),
        *(
            ("4", "Where was the gold?"),
            ("4", "What did the host do?"),
            ("4", "Count what is left"),
        ),
        *(("5", "Now with 100 doors"), ("6", "Your turn")),
    ]
    assert visitor.open("/play").score["switch"][0] == 3


def test_the_host_sees_the_gold_behind_each_door_once_and_back_shows_the_last(visitor):
    visitor.open("/tour").press(".ballot .same").open("/tour/host")
    endings = []
    for _ in range(3):
        gold = visitor.page.select_one(".door:has([src*=gold])")["value"]
        visitor.press(".door:not(:has(.tag)):has([src*=goat])")
        endings.append((gold, "Switching wins" in visitor.read("#story")))
        visitor.press("#continue")
    assert sorted(endings) == [("1", False), ("2", True), ("3", True)]
    assert visitor.open("/tour/host").read("#places").endswith("Switching won in 2 of the 3.")


def test_the_same_300_games_are_sorted_at_every_level(at_the_question):
    pages = [at_the_question.open(f"/tour/tree?level={level}").page for level in (1, 2, 3)]
    assert [len(page.select(".tree i")) for page in pages] == [300] * 3
    assert len({tuple(map(words, page.select(".tree > ul > li > .node"))) for page in pages}) == 1
    assert [it.text for it in pages[2].select(".winning")] == ["Staying wins", "Switching wins"]


def test_a_right_answer_is_cheered_and_worked(at_the_question):
    exact = work_out(at_the_question.read(".lead"))
    assert at_the_question.press(ONWARD, answer=f"{exact.numerator} in {exact.denominator}").has(
        ".cheering"
    )
    assert f"so the chance is {exact}." in at_the_question.read(".counted")
    assert "Your bet was “No difference”" in at_the_question.read("#bet")
    assert at_the_question.open(at_the_question.page.select_one("#bet a")["href"]).has(
        "#rigged[open]"
    )


def test_a_wrong_answer_is_named_and_an_unreadable_one_is_kept(at_the_question):
    assert at_the_question.press(ONWARD, answer="likely").status == 400
    assert at_the_question.page.find(id="answer")["value"] == "likely"
    assert not at_the_question.press(ONWARD, answer="2/3").has(".cheering")
    assert re.match(
        r"The answer is \d+/\d+, not 2/3. That was the answer", at_the_question.read(".wrong")
    )


def test_show_me_does_not_judge_an_earlier_answer(at_the_question):
    show_me = at_the_question.page.select_one(".onward a")["href"]
    cheered = at_the_question.press(ONWARD, answer=work_out(at_the_question.read(".lead"))).url
    for address in (show_me, f"{show_me}?given=likely"):
        assert at_the_question.open(address).read("h1") == "Here is how to count it"
    assert at_the_question.open(cheered).read("h1") == "You are right!"


def test_going_back_to_the_bet_loses_no_round_unless_they_start_again(visitor):
    play(visitor.open("/tour").press(".ballot .same"))
    assert "Your bet is “No difference”" in visitor.open("/tour").read("#bet")
    assert "round 2" in visitor.open(visitor.page.find(id="go-on")["href"]).read("h1")
    assert "round 2" in visitor.post("/tour", guess="same").read("h1")  # From a page that was kept.
    assert "round 1" in visitor.open("/tour").press("#again").press(".ballot .stay").read("h1")


def test_a_tour_whose_game_has_been_changed_starts_afresh(visitor):
    visitor.open("/tour").press(".ballot .same").submit("/play/rules", doors="10")
    assert "round 1" in visitor.open("/tour/play").press(".ballot .same").read("h1")


def test_the_newest_bet_is_the_one_on_every_page(visitor):
    play(visitor.open("/tour").press(".ballot .same"))
    visitor.open("/tour/answer").open("/tour").press(".ballot .stay")
    assert "Your bet was “Stay”" in visitor.open("/tour/answer").read("#bet")
    assert "You guessed stay" in visitor.open("/play").press("#theory").text


def test_a_move_that_is_sent_twice_is_one_move(visitor):
    visitor.open("/tour").press(".ballot .stay")
    for _ in range(2):
        visitor.post("/tour/play?phase=pick", round=1, door=1)
    assert visitor.phase == "reveal"


def test_a_later_stop_leads_a_newcomer_to_the_start(visitor):
    assert visitor.open("/tour/answer").path == "/tour"


def test_it_is_offered_first_but_not_to_a_student(visitor, teacher):
    assert visitor.open("/").page.select_one("main a")["href"] == "/tour"
    assert not visitor.join(teacher.code).open("/").has("#tour")
    assert visitor.open("/tour").path == "/lesson"

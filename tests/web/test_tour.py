"""The five-minute tours."""

import re
import struct
from copy import copy
from urllib.parse import urlsplit

import pytest

from app.lessons import TOPICS
from tests.classroom.test_tree import TREE
from tests.lessons.test_luck import FAKE
from tests.solving import work_out

ONWARD = ".onward .primary"
ROUND = ['[data-phase="pick"] .door[value="1"]', "#continue", ".door:has(.switch)", ONWARD]
GAMES = {
    "doors": ROUND * 2,
    "luck": ["#send", *["#flip-10"] * 5, ONWARD],
    "alarms": ["#bet-sick", *["#continue", "#bet-sick"] * 2, ONWARD],
}
each_topic = pytest.mark.parametrize("topic", TOPICS)


def taps(topic):
    """What is pressed, from the bet up to the question."""
    return [".ballot .button:last-child", *GAMES[topic], ONWARD, *["#show-me"] * 3, ONWARD]


def tap(visitor, target):
    if link := visitor.page.select_one(f"a:is({target})"):
        return visitor.open(link["href"])
    return visitor.press(target, **{"flips": FAKE} if target == "#send" else {})


def take_tour(visitor, topic):
    """Stops at each screen, up to the question."""
    yield visitor.open(f"/tour/{topic}")
    for target in taps(topic):
        yield tap(visitor, target)


@pytest.fixture
def at_the_question(visitor):
    return visitor.open("/tour").press(".ballot .same").open("/tour/doors/question")


@each_topic
@pytest.mark.both_databases
def test_each_takes_about_fifteen_taps_and_can_be_taken_again(visitor, topic):
    for _ in range(2):
        steps = [re.findall(r"\d", it.read("#progress")) for it in take_tour(visitor, topic)]
        assert [int(step) for step, _ in steps] == sorted(int(step) for step, _ in steps)
        assert (steps[0][0], steps[-1][0], visitor.read("h1")) == ("1", steps[0][1], "Your turn")
        assert visitor.press(ONWARD, answer="1/2").read("#progress") == "Done"
    assert len(taps(topic)) + 1 <= 15


def test_the_doors_tour_plays_three_doors_and_100_and_leaves_the_game_at_three(visitor):
    visitor.play("stay").submit("/play/rules", doors="10")
    shown = [len(it.page.select("#move .door")) for it in take_tour(visitor, "doors")]
    assert shown[1:9] == [3] * 4 + [100] * 4
    assert (len(visitor.open("/play").doors("closed")), visitor.score["switch"][0]) == (3, 1)


@pytest.mark.parametrize(("topic", "games"), [("doors", 300), ("alarms", 1000)])
def test_the_evidence_is_really_played(visitor, topic, games):
    pages = {visitor.open(f"/tour/{topic}/evidence").read("main") for _ in range(3)}
    counted = [int(it.text) for it in visitor.page.select("tfoot td")]
    assert sum(counted or (wins for _, wins in visitor.score.values())) == games
    assert len(pages) > 1


def test_a_game_can_be_skipped(visitor):
    visitor.open("/tour/luck").press(".ballot .button")
    assert not visitor.has(ONWARD)
    assert tap(visitor, ".skip-step a").read("h1") == "Real flips have long runs"


def test_someone_alone_can_fill_in_the_tree(visitor):
    tap(visitor.open("/why"), "[href$='doors/tree']")
    assert visitor.press(ONWARD, **TREE[0] | {"gold_1": 150}).status == 400
    assert "share the games equally" in visitor.read("#gold_1-error")
    for level in TREE:
        assert visitor.press(ONWARD, **level).has(".well-done")
    assert "100 of 150" in visitor.read(".counted")
    assert "conditional probability" in visitor.text


def test_a_right_answer_is_cheered_and_worked(at_the_question):
    exact = work_out(at_the_question.read(".lead"))
    at_the_question.press(ONWARD, answer=f"{exact.numerator} in {exact.denominator}")
    assert at_the_question.read("h1") == "You are right!"
    assert f"so the chance is {exact}." in at_the_question.read(".counted")
    assert "your bet was “No difference”. Staying wins 1/3" in at_the_question.read("#bet")


def test_a_wrong_answer_is_named_and_an_unreadable_one_is_kept(at_the_question):
    assert at_the_question.press(ONWARD, answer="likely").status == 400
    assert at_the_question.page.find(id="answer")["value"] == "likely"
    wrong = at_the_question.press(ONWARD, answer="2/3").read(".wrong")
    assert wrong.startswith("The answer is 8/9, not 2/3. That was the answer for another story")


def test_show_me_does_not_judge_an_earlier_answer(at_the_question):
    show_me = at_the_question.page.select_one(".onward a")["href"]
    cheered = at_the_question.press(ONWARD, answer=work_out(at_the_question.read(".lead"))).url
    for address in (show_me, f"{show_me}?given=likely"):
        assert at_the_question.open(address).read("h1") == "Here is how to count it"
    assert at_the_question.open(cheered).read("h1") == "You are right!"


@pytest.mark.parametrize(
    ("topic", "following"), [("doors", "luck"), ("luck", "alarms"), ("alarms", "doors")]
)
def test_it_ends_with_practice_the_next_puzzle_and_a_link(visitor, topic, following):
    visitor.open(f"/tour/{topic}/question").press(ONWARD, answer="1/2")
    assert tap(copy(visitor), "#practise").url.endswith(f"/practice?topic={topic}")
    assert visitor.page.find(id="link")["value"] == f"http://lan.test/tour/{topic}"
    assert tap(visitor, ".puzzle").path == f"/tour/{following}"


@each_topic
def test_a_link_s_preview_has_a_title_and_a_picture(visitor, topic):
    tags = visitor.open(f"/tour?topic={topic}").page.select("meta[property]")
    preview = {tag["property"]: tag["content"] for tag in tags}
    assert preview["og:title"] == TOPICS[topic].headline
    assert urlsplit(preview["og:image"]).netloc == "lan.test"
    picture = visitor.download(preview["og:image"])
    assert (picture.mimetype, struct.unpack(">II", picture.data[16:24])) == (
        "image/png",
        (1200, 630),
    )


def test_going_back_to_the_bet_loses_nothing_unless_they_start_again(visitor):
    visitor.open("/tour/luck").press(".ballot .button").press("#send", flips=FAKE)
    assert "Your bet is “About 2”" in visitor.open("/tour/luck").read("#bet")
    assert tap(visitor, "#go-on").has("#flip-10")
    assert visitor.post("/tour/luck", run_guess="4").has("#flip-10")  # From a page that was kept.
    assert visitor.open("/tour/luck").press("#again").press(".ballot .button").has("#send")


def test_the_newest_bet_is_the_one_on_every_page(visitor):
    visitor.open("/tour").press(".ballot .same").play("stay")
    visitor.open("/tour/doors/answer").open("/tour").press(".ballot .stay")
    assert "your bet was “Stay”" in visitor.open("/tour/doors/answer").read("#bet")
    assert "You guessed stay" in visitor.open("/play").press("#theory").text


def test_a_move_that_is_sent_twice_is_one_move(visitor):
    visitor.open("/tour").press(".ballot .stay")
    for _ in range(2):
        visitor.post("?phase=pick", round=1, door=1)
    assert visitor.phase == "reveal"


def test_a_game_leads_a_newcomer_to_the_bet_and_an_unknown_tour_is_not_found(visitor):
    assert visitor.open("/tour/alarms/play/1").path == "/tour/alarms"
    assert visitor.open("/tour/nothing").status == 404


def test_they_are_offered_with_the_doors_first_but_not_to_a_student(visitor, teacher):
    links = [it["href"] for it in visitor.open("/").page.select("main a")]
    assert (links[0], links[-2:]) == ("/tour", ["/tour/luck", "/tour/alarms"])
    assert not visitor.join(teacher.code).open("/").has("[href^='/tour']")
    assert visitor.open("/tour/luck/answer").path == "/lesson"

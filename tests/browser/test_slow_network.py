"""With late, lost and refused replies, a click still counts once, and nothing else counts."""

import pytest
from playwright.sync_api import expect
from sqlalchemy import select
from werkzeug import Response

from app.store import tables
from app.web.middleware import overload
from tests.browser.actions import DOOR, PHONE, SUBMIT, decide, poll_now, reach_the_choice
from tests.browser.test_accidents import Player, two_taps
from tests.people import Teacher
from tests.web.test_overload import door  # noqa: F401

NO_WAITING = """() => {
    const setTimer = setTimeout;
    window.waits = [];
    window.setTimeout = (done, ms) => setTimer(done, ms < 8000 && waits.push(ms) ? 0 : ms);
}"""


def slow_down(page):
    session = page.context.new_cdp_session(page)
    speeds = {"downloadThroughput": 200_000, "uploadThroughput": 50_000}
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", {"offline": False, "latency": 150, **speeds})


def moves_of(page):
    sent = []
    page.on("request", lambda it: it.method == "POST" and sent.append(it.url.split("/")[-1]))
    return sent


def stored(db):
    query = select(*tables.rounds.c["phase", "choice"]).order_by(tables.rounds.c.number)
    return [tuple(row) for row in db.all(query)]


def shows(page, phase):
    page.wait_for_selector(f'body:not([data-moving]) [data-phase="{phase}"]')
    return page.locator("button.door").evaluate_all("all => all.map((it) => it.ariaLabel)")


def test_double_taps_play_two_rounds_in_four_requests(device, db):
    player = Player(device(PHONE, has_touch=True))
    slow_down(player.page)
    sent = moves_of(player.page)
    for phase in ["reveal", "decide", "over", "pick"] * 2:
        two_taps(player, DOOR)
        assert player.phase == phase
        player.wait(2000)
    assert (sent, stored(db)) == (["pick", "decide"] * 2, [("over", "stay")] * 2)


def test_reload_and_back_show_each_stage_as_it_was_left(device, db):
    player = Player(page := device(PHONE))
    slow_down(page)
    for phase, leave in [("decide", page.reload), ("pick", page.reload), ("decide", None)]:
        player.click(DOOR, DOOR)
        before = shows(page, phase)
        if leave:
            leave()
        else:
            page.goto("/healthz")
            page.go_back()
        assert shows(page, phase) == before
    assert stored(db) == [("over", "stay"), ("decide", None)]


def test_a_second_tab_shows_the_same_goat_and_the_first_then_decides_nothing(device, db):
    first = Player(device(PHONE))
    first.click(DOOR, "#continue")
    second = Player(first.page.context.new_page())
    second.click("#continue")
    assert shows(second.page, "decide") == shows(first.page, "decide")
    second.click(".door:has(.switch)")
    first.wait(9000)
    first.click(".door:has(.stay)")
    assert shows(first.page, "over") == shows(second.page, "over")
    assert stored(db) == [("over", "switch")]


@pytest.mark.parametrize("topic", ["doors", "luck"])
def test_a_press_is_sent_until_it_is_answered_and_counts_once(app, site, device, topic):
    (student,) = Teacher(app, site.address).create_class(topic).show("play").students(1)
    if topic == "doors":
        student.reach_the_choice()
        button, path, count = ".door:has(.stay)", "/play/decide", "1 of 10 staying"
    else:
        student.press("#send", flips="HT" * 25)
        button, path, count = "#flip-10", student.path, "10 of 50 flipped"
    page = device(PHONE, of=student)
    page.evaluate(NO_WAITING)

    def lose_the_reply(environ, start_response):
        Response.from_app(app, environ, buffered=True)
        site.prepared[path] = Response(status=503, headers={"Retry-After": "2"})
        return Response(status=504)(environ, start_response)

    site.prepared[path], sent = lose_the_reply, moves_of(page)
    page.click(button)
    expect(page.locator("#task")).to_contain_text(count)
    expect(page.locator("#offline")).to_be_empty()
    first, second, *_ = page.evaluate("waits")
    assert (len(sent), 1000 < first < 2000 < second < 4000) == (3, True)
    assert count in student.open(student.path).read("#task")


def test_a_student_with_no_room_keeps_the_page_and_is_told(device, new_class, door):  # noqa: F811
    page = device(PHONE, of=new_class("play").students(1)[0])
    reach_the_choice(page)
    page.evaluate(NO_WAITING)
    door.is_full = True
    page.click(".door:has(.switch)")
    expect(page.locator("#offline")).to_have_text("The server is busy. Trying again…")
    door.is_full = False
    expect(page.locator("#task")).to_contain_text("1 of 10 switching")


def test_a_newcomer_is_let_in_without_another_tap(device, new_class, door, monkeypatch):  # noqa: F811
    monkeypatch.setattr(overload, "WAITING_SECONDS", (1, 1))
    teacher, page = new_class("predict play", ask_names="y").show("play"), device(PHONE)

    def wait_until(selector):
        expect(page.locator("#by-itself")).to_be_visible()
        door.is_full = False
        page.wait_for_selector(selector)

    door.is_full = True
    page.goto(f"/join/{teacher.code}")
    wait_until("#join")
    page.fill("#name", "Zoé")
    door.is_full = True
    page.click("#join")
    wait_until("#missed")
    assert [row["real_name"] for row in teacher.export("students")] == ["Zoé"]


def test_a_double_tap_on_a_missed_vote_picks_no_door(device, new_class, db):
    teacher = new_class("predict play").show("play")
    player = Player(device(PHONE, has_touch=True, of=teacher.students(1)[0]))
    two_taps(player, "#guess-stay")
    expect(player.page.locator("#missed")).to_have_text("You said Stay.")
    assert (player.phase, stored(db)) == ("pick", [])


def test_an_unchanged_poll_still_follows_once_the_round_is_over(device, new_class):
    teacher = new_class("predict play reveal").show("play")
    page = device(PHONE, of=teacher.students(1)[0].reach_the_choice())
    teacher.show("totals")
    for status in (200, 304):
        with page.expect_response("**/lesson/state*") as reply:
            poll_now(page)
        assert (reply.value.status, reply.value.finished()) == (status, None)
        expect(page.locator("#lesson-link")).to_have_text("Class has moved on")
    decide(page, "stay")
    poll_now(page)
    page.wait_for_url("**/lesson*")


def test_back_to_a_waiting_form_does_not_send_it_again(device, door, monkeypatch):  # noqa: F811
    monkeypatch.setattr(overload, "WAITING_SECONDS", (60, 60))
    page = device()
    page.goto("/coins")
    door.is_full = True
    page.click(SUBMIT)
    expect(page.locator("#by-itself")).to_be_visible()
    expect(page.locator("#again")).to_be_hidden()
    door.is_full = False
    page.goto("/why")
    page.go_back()
    expect(page.locator("#again")).to_be_visible()
    expect(page.locator("#by-itself")).to_be_hidden()

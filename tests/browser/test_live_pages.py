"""Pages that poll: when they ask, what they leave alone, and what they do in trouble."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    PHONE,
    decide,
    fill_in,
    load,
    next_slide,
    poll_now,
    skip_time,
    take_session,
)
from tests.people import Visitor

# The page has acted on a reply by the time that it sets the timer for its next poll.
POLL_AND_WAIT = """() => new Promise((done) => {
    let isLeaving = false;
    addEventListener("beforeunload", () => { isLeaving = true; });
    const setTimer = setTimeout;
    dispatchEvent(new Event("focus"));
    window.setTimeout = (...given) => {
        window.setTimeout = setTimer;
        done(isLeaving);
        return setTimer(...given);
    };
})"""


def poll_and_stay(page):
    page.wait_for_load_state()
    assert not page.evaluate(POLL_AND_WAIT), "The page was left."


def phone_in(device, teacher, path="/lesson"):
    return device(PHONE, of=teacher.students(1)[0].open(path))


def test_a_student_is_left_to_type_and_then_follows_and_finds_the_draft_again(device, new_class):
    teacher = new_class("play strategy").show("strategy")
    phone = phone_in(device, teacher)
    phone.clock.set_fixed_time("2030-01-01T09:00:00Z")
    phone.fill("#strategy", "SW")
    teacher.show("play")
    phone.clock.set_fixed_time("2030-01-01T09:00:05Z")
    poll_and_stay(phone)
    expect(phone.locator("#lesson-link")).to_have_text("Class has moved on")

    phone.clock.set_fixed_time("2030-01-01T09:00:07Z")
    poll_now(phone)
    phone.wait_for_url("**/play")
    phone.goto("/strategy")
    expect(phone.locator("#strategy")).to_have_value("SW")


def test_the_next_slide_reloads_a_page_unless_it_has_a_draft(device, new_class):
    teacher = new_class("strategy").show("strategy")
    phone = phone_in(device, teacher)
    phone.fill("#strategy", "SW")
    skip_time(phone, 60)
    teacher.show("replay")
    poll_and_stay(phone)
    phone.fill("#strategy", "")
    skip_time(phone, 60)
    with phone.expect_navigation():
        poll_now(phone)


def test_a_student_in_mid_round_hears_that_the_class_has_gone_on_and_come_back(device, new_class):
    teacher = new_class("predict play reveal").show("play")
    phone = device(PHONE, of=teacher.students(1)[0].reach_the_choice())
    teacher.show("totals")
    poll_and_stay(phone)
    expect(phone.locator("#lesson-link")).to_have_text("Class has moved on")
    teacher.show("play")
    decide(phone, "stay")
    expect(phone.locator("#lesson-link")).to_have_text("Step 2: Play")


def test_a_half_done_tree_waits_for_its_student_and_an_empty_one_follows(device, new_class):
    teacher = new_class("tree coins")
    phone = phone_in(device, teacher)
    phone.fill("#gold_1", "100")
    skip_time(phone, 60)
    teacher.show("coin_predict")
    poll_and_stay(phone)
    expect(phone.locator("#waits")).to_be_in_viewport()
    fill_in(phone, {"gold_2": 100, "gold_3": 100})
    expect(phone.locator(".well-done")).to_be_visible()
    poll_now(phone)
    phone.wait_for_selector("#coin_guess")


def test_a_look_ahead_at_the_ticket_takes_back_only_one_who_has_typed_nothing(device, new_class):
    teacher = new_class("play tree ticket").show("ticket")
    phone = phone_in(device, teacher)
    phone.fill("#answer_1", "5/6")
    teacher.show("play")
    poll_and_stay(phone)
    expect(phone.locator("#news")).to_contain_text("The class is at another step")
    phone.fill("#answer_1", "")
    poll_now(phone)
    phone.wait_for_url("**/play")


def test_half_written_homework_outlasts_whatever_happens_to_the_class(device, new_class):
    teacher = new_class("play", pace="free")
    phone = phone_in(device, teacher, "/lesson/questions")
    typed = {"#answer_1": "1/3", "#answer_2": "0.", "#answer_3": "9", "#explanation": "Because the"}
    for box, text in typed.items():
        phone.fill(box, text)

    def is_told(news):
        poll_and_stay(phone)
        expect(phone.get_by_text(news)).to_be_in_viewport()
        assert {box: phone.input_value(box) for box in typed} == typed

    teacher.act("#close")
    is_told("This class is closed")
    phone.focus("#answer_1")
    load(phone, key="Enter")
    phone.reload()
    is_told("This class is closed")
    teacher.act("#close")
    is_told("You can hand in now")
    teacher.open(f"/class/{teacher.code}/delete").press(".danger")
    is_told("has deleted this class")
    phone.reload()
    is_told("has deleted this class")


def test_an_open_page_finds_out_that_its_class_has_closed(device, new_class):
    teacher = new_class("play", pace="free")
    phone = phone_in(device, teacher)
    teacher.act("#close")
    poll_now(phone)
    expect(phone.locator("h1")).to_have_text("This class is closed")


def test_a_move_after_the_cookies_are_cleared_says_so(device, new_class):
    phone = device(PHONE, of=new_class("play", pace="free").students(1)[0].reach_the_choice())
    phone.context.clear_cookies()
    phone.click(".door:has(.stay)")
    expect(phone.locator("h1")).to_have_text("This browser is not in a class now")


def test_back_does_not_undo_forgetting_and_other_tabs_stop_showing_the_class(device, new_class):
    teacher = device(of=new_class("play"))
    other_tab = teacher.context.new_page()
    other_tab.goto(teacher.url)
    load(teacher, "text=Forget on this browser")
    teacher.go_back()
    for page in (teacher, other_tab):
        expect(page.locator("h1")).to_have_text("This browser has forgotten that class")


def test_the_class_list_on_a_phone_keeps_its_place_and_a_press_through_a_refresh(device, new_class):
    teacher = new_class("predict play")
    (student,) = teacher.students(1)
    page = device(PHONE, of=teacher)
    page.hover("#remove-1")
    box, scrolled = page.locator("#remove-1").bounding_box(), page.evaluate("scrollY")
    assert box["x"] + box["width"] < PHONE[0]
    page.mouse.down()
    student.vote("guess", "stay")
    poll_now(page)
    expect(page.locator("#roster td.votes")).to_have_text("1 of 1")
    page.mouse.up()
    expect(page.locator("#remove-1")).to_contain_text("Restore")
    assert page.evaluate("scrollY") == scrolled


def test_the_teach_page_hears_of_a_phone_and_loses_nothing_that_is_typed(app, device):
    page = device()
    page.goto("/teach")
    page.click("#causes > summary")
    page.fill("#title", "Year 9")
    poll_and_stay(page)
    expect(page.locator("#verdict")).to_have_text("No phone has connected yet.")
    expect(page.locator("#without-devices")).to_be_visible()
    Visitor(app).open(page.get_attribute(".checking .qr", "aria-label").split()[-1])
    poll_now(page)
    expect(page.locator("#verdict")).to_contain_text("Another device has connected")
    expect(page.locator("#title")).to_be_focused()


def test_a_reply_that_set_out_before_the_teacher_s_click_does_not_undo_it(device, new_class):
    projector = device(of=new_class("predict play").projector())
    hold_the_next_reply = """() => new Promise((arrived) => {
        const send = fetch;
        window.fetch = async (...given) => {
            const never = new Promise(() => {}); // No later poll may put things right.
            window.fetch = (url, options) => options.method ? send(url, options) : never;
            const text = await (await send(...given)).text();
            await new Promise((release) => arrived(void (window.release = release)));
            return { ok: true, headers: new Headers(), text: async () => text };
        };
        dispatchEvent(new Event("focus"));
    })"""
    projector.evaluate(hold_the_next_reply)
    next_slide(projector)
    projector.evaluate("release()")
    assert projector.get_attribute("#next", "value") == "split"


def test_a_lost_connection_is_said_and_mends_itself(device, new_class):
    teacher = new_class("predict play").show("play")
    phone = device(PHONE, of=teacher.students(1)[0].reach_the_choice())
    projector = device(of=teacher.projector())
    for page in (phone, projector):
        page.context.set_offline(True)
    poll_now(projector)
    expect(projector.locator("#offline")).to_contain_text("Connection lost")
    phone.click(".door:has(.stay)")
    expect(phone.locator("#offline")).to_contain_text("Cannot reach the server")

    phone.context.set_offline(False)
    skip_time(phone)
    decide(phone, "stay")
    expect(phone.locator("#offline")).to_be_empty()
    projector.context.set_offline(False)
    expect(projector.locator("#slide")).to_contain_text("1 staying")
    expect(projector.locator("#offline")).to_be_empty()


# Each reply is a status, how long it takes, and any headers. With no status, the request fails.
FAKE_SERVER = """(replies) => {
    let answeredAt = Date.now();
    window.waits = [];
    window.fetch = async () => {
        waits.push((Date.now() - answeredAt) / 1000);
        const [status, seconds, headers] = replies[waits.length - 1] ?? [200, 0];
        await new Promise((done) => setTimeout(done, seconds * 1000));
        answeredAt = Date.now();
        if (!status) throw new TypeError();
        const { followed, slide } = document.querySelector("[data-followed]")?.dataset ?? {};
        const text = async () => `${followed} ${slide}`;
        return { ok: status === 200, headers: new Headers(headers), text };
    };
}"""


def waits_between_polls(page, visitor, seconds, replies=()):
    take_session(page, visitor)
    page.goto(visitor.path)
    page.evaluate(FAKE_SERVER, replies)
    page.clock.run_for(seconds * 1000 + 500)
    return page.evaluate("waits")


@pytest.fixture
def paused(device):
    page = device()
    page.clock.install(time="2030-01-01T09:00Z")
    page.clock.pause_at("2030-01-01T10:00Z")
    return page


def test_each_page_asks_as_often_as_it_needs_to_and_a_hidden_one_not_at_all(paused, new_class):
    teacher = new_class("predict play").show("play")
    (student,), (at_home,) = teacher.students(1), new_class("play", pace="free").students(1)
    assert waits_between_polls(paused, student.open("/play"), 6) == [3, 3]
    assert waits_between_polls(paused, student.reach_the_choice(), 20) == [10, 10]
    assert waits_between_polls(paused, at_home, 30) == [15, 15]
    assert waits_between_polls(paused, at_home.open("/lesson/questions"), 6) == [3, 3]
    assert waits_between_polls(paused, teacher.projector(), 2) == [1, 1]
    paused.evaluate("Object.defineProperty(document, 'hidden', {value: true}).hidden")
    paused.clock.run_for(10_000)
    assert paused.evaluate("waits") == [1, 1]


def test_a_poll_backs_off_while_replies_are_slow_or_fail(paused, new_class):
    replies = [(200, 0), (200, 2), (503, 0), (0, 0), (0, 0), (200, 0)]
    (student,) = new_class("play").students(1)
    assert waits_between_polls(paused, student, 80, replies) == [3, 3, 6, 12, 24, 24, 3, 3]
    student.reach_the_choice()
    assert waits_between_polls(paused, student, 90, [(0, 0)] * 4) == [10, 20, 30, 30]


def test_a_poll_waits_as_long_as_the_server_asks_and_no_longer(paused, new_class):
    (student,) = new_class("play").students(1)
    large = [(200, 0, {"X-Poll-Seconds": "8"})] * 2
    assert waits_between_polls(paused, student, 22, large) == [3, 8, 8, 3]
    refused = [(503, 0, {"Retry-After": "2"})] * 5
    waits = waits_between_polls(paused, student, 24, refused)
    assert (min(waits), max(waits) <= 4, len(waits) > 5) == (3, True, True)

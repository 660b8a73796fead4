"""One journey for each kind of user, on a plain name over plain HTTP."""

import csv

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    PHONE,
    SUBMIT,
    decide,
    fill_in,
    load,
    next_slide,
    paste,
    poll_now,
    reach_the_choice,
    skip_time,
    sweep,
    vote,
)
from tests.classroom.test_homework import hand_in
from tests.people import Visitor
from tests.solving import work_out


def click(page, selector):
    page.click(selector)


def tab_and_enter(page, selector):
    page.wait_for_selector(selector)
    skip_time(page)
    for _ in range(40):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}.")


def create_class(page, pace, steps, ticks=()):
    page.goto("/teach")
    page.fill("#title", "Year 9")
    page.check(f"[value={pace}]")
    tick = "(boxes, steps) => boxes.forEach(box => box.checked = steps.includes(box.value))"
    page.locator("[name=steps]").evaluate_all(tick, steps.split())
    for box in ticks:
        page.check(box)
    load(page, SUBMIT)


def open_projector(teacher):
    with teacher.context.expect_page() as opened:
        teacher.click("[href$=projector]")
    opened.value.wait_for_load_state()
    return opened.value


def download(page, selector):
    with page.expect_download() as started:
        page.click(selector)
    return started.value.path().read_text("utf-8-sig").splitlines()


@pytest.mark.parametrize(
    ("press", "scripts"),
    [(tab_and_enter, True), sweep(click, False)],
    ids=["keyboard", "no scripts"],
)
def test_a_lone_visitor_stays_switches_and_sends_both_forms(device, press, scripts):
    page = device(java_script_enabled=scripts, motion=scripts)
    page.goto("/play")
    for choice in ("stay", "switch"):
        press(page, '[data-phase="pick"] [value="2"].door')
        press(page, 'main:has([data-phase="reveal"]) #continue')
        press(page, f".door:has(.{choice})")
        page.wait_for_selector(".door.gold")
        won = int(page.inner_text("#prompt") == "you win!")
        expect(page.locator(f".bar.{choice}")).to_contain_text(f"won {won} of 1")
        press(page, "#continue")
    page.wait_for_selector('[data-phase="pick"]')

    for path, answers, heading in (
        ("/strategy", ["SWSSWWW"], "of 7 games"),
        ("/coins", ["5", "10"], "of 5 games"),
    ):
        with page.expect_navigation():
            press(page, f'.masthead a[href="{path}"]')
        page.locator("form.card :is(textarea, [type=text])").first.focus()
        for answer in answers:
            page.keyboard.press("ControlOrMeta+a")
            page.keyboard.type(answer)
            page.keyboard.press("Tab")
        with page.expect_navigation():
            press(page, SUBMIT)
        expect(page.locator("h1")).to_contain_text(heading)


def test_a_guided_student_follows_the_teacher_and_is_counted_on_the_projector(app, device):
    teacher, phone = device(), device(PHONE)
    create_class(teacher, "guided", "predict play reveal strategy")
    projector = open_projector(teacher)
    screen, code = projector.locator("#slide"), projector.inner_text(".class-code")
    phone.goto("/join")
    fill_in(phone, {"code": code.lower()})
    classmate = Visitor(app).join(code)

    for key, phase in (("2", "reveal"), ("Enter", "decide"), ("2", "over")):
        projector.keyboard.press(key)
        projector.wait_for_selector(f'[data-phase="{phase}"]')
        skip_time(projector)
    expect(screen).to_contain_text("You stayed with door 2")

    next_slide(projector)
    poll_now(phone, teacher)
    vote(phone, "guess", "same")
    expect(screen).to_contain_text("1 of 2 answered")  # By its own poll.
    classmate.vote("guess", "switch")
    teacher.click("#next:has-text('Show the votes')")
    teacher.click("#next:has-text('Start playing')")
    teacher.wait_for_selector("#next:has-text('result')")
    poll_now(phone, projector)

    reach_the_choice(phone)
    wins = decide(phone, "stay")
    expect(phone.locator(".counts li")).to_have_text(["1 of 10 staying", "0 of 10 switching"])
    classmate.play("switch")
    projector.wait_for_selector("#next:has-text('result')")
    next_slide(projector)
    expect(screen).to_contain_text(f"Staying won {wins} of 1")
    poll_now(phone)
    expect(phone.locator("h1")).to_have_text("Reveal")

    projector.click("#step-4")
    projector.wait_for_selector("#step-4[aria-current]")
    poll_now(phone)
    fill_in(phone, {"strategy": "SWSSWWW"})
    poll_now(projector)
    expect(screen.locator("tbody code")).to_have_text("SWSSWWW")

    teacher.click('[data-copy="teacher-link"]')
    expect(teacher.locator('[data-copy="teacher-link"]')).to_have_text("Copied")
    teacher.click("text=Other downloads")
    assert len(download(teacher, "text=Games (CSV)")) == 3


def test_a_homework_student_works_to_the_end_and_is_marked(device, new_class):
    teacher = new_class("predict play", pace="free", ask_names="y", ask_ids="y")
    phone = device(PHONE)
    phone.goto(teacher.page.select_one("#join-link")["value"])
    fill_in(phone, {"name": "Zoë", "student_id": "007"})
    vote(phone, "guess", "same")
    phone.click("#step-play .primary")
    reach_the_choice(phone)
    decide(phone, "switch")
    expect(phone.locator(".counts li")).to_have_text(["0 of 10 staying", "1 of 10 switching"])
    load(phone, "text=All steps")

    phone.click("#step-questions summary")
    load(phone, "text=Answer them")
    first, second = (work_out(phone.inner_text(f"#answer_{at}-hint")) for at in (1, 2))
    answers = f"{first.numerator} in {first.denominator}", f"{float(second):.1%}", "1"
    for at, typed in enumerate(answers, start=1):
        phone.fill(f"#answer_{at}", typed)
    phone.fill("#explanation", "My first pick is usually wrong.")
    phone.reload()
    phone.press("#answer_3", "Enter")
    expect(phone.locator("#as-read")).to_contain_text(f"Your answer: {first}")
    phone.click("#hand-in")
    expect(phone.locator("#step-questions .lead")).to_contain_text("2 of 3")
    (row,) = teacher.export("marks")
    assert (row["real_name"], row["student_id"], row["score"]) == ("Zoë", "007", "2")


def test_a_teacher_with_no_devices_types_what_the_class_calls_out(device):
    teacher = device()
    create_class(teacher, "unplugged", "predict play reveal strategy")
    projector = open_projector(teacher)
    screen = projector.locator("#slide")

    def type_in(keys):
        load(projector, key="t")
        projector.wait_for_selector(":focus")
        projector.keyboard.type(keys)

    next_slide(projector)
    projector.keyboard.type("9\n7 14\n")
    expect(screen).to_contain_text("Saved.")
    next_slide(projector)
    expect(screen).to_contain_text("No difference 14 of 30")

    next_slide(projector)
    type_in("10 3 10 7\n10 12 10 6\n\n")
    expect(projector.locator("#error-2")).to_have_text("Pair 2: Staying cannot win 12 of 10.")
    projector.wait_for_load_state()
    projector.keyboard.type("10 2")
    paste(projector.locator("#box-3-stay_games"), "10\t4\t10\t8\r\n" * 15)
    expect(projector.locator("#how-read")).to_have_text("15 pasted rows were saved.")
    load(projector, "#save")
    expect(screen).to_contain_text("17 pairs so far")
    next_slide(projector)
    expect(screen).to_contain_text("Staying won 65 of 170")
    expect(screen).to_contain_text("Switching won 133 of 170")

    projector.click("#step-4")
    projector.wait_for_selector("#type-in")
    type_in("Ali: WWWW\nSSW")
    projector.click("text=Play them")
    expect(screen.locator("tbody tr")).to_have_count(2)


def test_a_teacher_marks_and_gets_a_file_for_the_gradebook(app, device, new_class, tmp_path):
    teacher = new_class("play", pace="free", ask_names="y", ask_ids="y")
    for name, student_id in (("Ty Voss", "7123"), ("Ada Abarra", "oops")):
        hand_in(Visitor(app).join(teacher.code, name=name, student_id=student_id))
    headings = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    points = ["    Points Possible", "", "", "", ""]
    ty, ada = ["Voss, Ty", "1", "7123", "ty", "A"], ["Abara, Ada", "2", "7456", "ada", "A"]
    with (export := tmp_path / "Grades.csv").open("w", newline="") as file:
        csv.writer(file).writerows([headings, points, ty, ada])

    page = device(of=teacher)
    load(page, "[href$=gradebook]")
    page.set_input_files("#file", export)
    load(page, "#upload")
    load(page, ".offer:has-text('7456')")
    page.goto(f"/class/{teacher.code}/explanations")
    for done, key in enumerate("20", start=1):
        page.keyboard.press(key)
        expect(page.locator("#marked strong")).to_have_text(str(done))
    load(page, key="ArrowLeft")
    expect(page.locator("[aria-pressed=true]")).to_have_count(1)

    page.goto(f"/class/{teacher.code}/gradebook")
    assert list(csv.reader(download(page, "#download"))) == [
        [*headings, "Year 9 (Switch or Stay)"],
        [*points, "5"],
        [*ty, "5"],
        [*ada, "3"],
    ]

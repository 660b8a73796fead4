"""A class that understands, and a class that only repeats itself. Both always vote to switch."""

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import create_class, fill_in, join, next_slide, play, vote
from tests.browser.conftest import PHONE
from tests.browser.test_every_page import overflowed_screens
from tests.classroom.test_homework import work_out
from tests.classroom.test_tree import TREE, TWIST
from tests.people import FULL

REASON = "My first pick is usually wrong, and then he has to leave the gold."


def hand_in(phone, understands, explanation=None):
    answers = {}
    for name in ("answer_1", "answer_2", "answer_3"):
        answers[name] = work_out(phone.inner_text(f"#{name}-hint")) if understands else "2/3"
    fill_in(phone, answers | {"explanation": explanation or (REASON if understands else "Switch.")})
    phone.click("#hand-in")
    expect(phone.locator(".marked details[open] .tree")).to_have_count(0 if understands else 3)
    phone.wait_for_selector(".marked")


def go_to(screen, slide):
    while screen.get_attribute("#next", "value") != slide:
        next_slide(screen)
    next_slide(screen)


def guided(teacher, phones, understands):
    base = create_class(teacher, length="full")
    teacher.goto(f"{base}/projector")
    vote([join(phone, base) for phone in phones], "guess", "switch", "switch")
    go_to(teacher, "play")
    for phone in phones:
        play(phone, "switch")
    go_to(teacher, "tree")
    fill_in(phones[0], *TREE)
    expect(teacher.locator(".bar")).to_contain_text("1 of 2")
    go_to(teacher, "twist")
    phones[0].wait_for_url("**/twist")
    fill_in(phones[0], *TWIST)
    go_to(teacher, "ticket_marks")
    for phone in phones:
        hand_in(phone, understands)
    expect(teacher.locator("#slide")).to_contain_text(
        "6 of 6" if understands else "A remembered 2/3"
    )
    return base


def homework(teacher, phones, understands):
    base = create_class(teacher, "free", steps=["predict", "tree", "ticket"])
    for phone in phones:
        vote([join(phone, base)], "guess", "switch")
        for path, levels in (("tree", TREE), ("twist", TWIST)):
            phone.goto(f"/lesson/{path}")
            fill_in(phone, *levels)
        phone.goto("/lesson/questions")
        hand_in(phone, understands)
        expect(phone.locator("#finished .cheering")).to_have_count(int(understands))
    return base


@pytest.mark.parametrize("teach", [guided, homework])
def test_the_reports_tell_them_apart_at_a_glance(device, teach):
    teacher, verdicts = device(), ["Not yet understood", "Mostly understood"]
    for understands, verdict in enumerate(verdicts):
        base = teach(teacher, [device(PHONE), device(PHONE)], understands)
        teacher.goto(f"{base}/summary")
        expect(teacher.get_by_text(verdict)).to_be_in_viewport()
    teacher.goto("/classes")
    expect(teacher.locator("td.share .grasp")).to_have_text(verdicts[::-1])
    expect(teacher.locator("td.share + td")).to_have_text(["2 of 2"] * 2)


def test_a_look_ahead_at_the_ticket_takes_back_only_those_who_have_typed_nothing(device):
    screen = device()
    base = create_class(screen, length="full")
    idle, busy = (join(device(PHONE), base) for _ in range(2))
    screen.goto(f"{base}/projector")
    screen.click(f"#step-{len(FULL.steps)}")
    busy.fill("#answer_1", "5/6")
    idle.wait_for_selector("#answer_1")
    screen.click("#step-2")
    idle.wait_for_url("**/play")
    expect(busy.locator("#news")).to_contain_text("The class is at another step")
    expect(busy.locator("#answer_1")).to_have_value("5/6")


def test_three_long_explanations_are_chosen_in_place_and_fit_the_big_screen(device):
    teacher = device()
    base = create_class(teacher, steps=["coins", "tree", "ticket"])
    teacher.click("#step-3")
    teacher.click("#next[value=ticket_marks]")
    teacher.click("#next[value=ticket_words]")
    for _ in range(4):
        hand_in(join(device(PHONE), base), understands=False, explanation=f"{REASON}\n" * 20)
    teacher.click("text=Read the tickets")
    for seat in (1, 2, 4):
        teacher.click(f"#show-{seat}")
        expect(teacher.locator(f"#show-{seat}")).to_have_attribute("aria-pressed", "true")
    expect(teacher.locator("#show-3")).to_be_disabled()
    teacher.goto(f"{base}/projector")
    expect(teacher.locator("blockquote")).to_have_count(3)
    assert not overflowed_screens(teacher)

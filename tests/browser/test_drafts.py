"""What is typed outlasts its page, until it is sent or someone else sits down."""

from tests.browser.actions import PHONE, SUBMIT, load, take_session


def test_a_draft_lasts_through_a_refusal_and_ends_when_it_is_accepted(device):
    page = device()
    page.goto("/strategy")
    page.fill("#strategy", "SWX")
    page.click(SUBMIT)
    page.wait_for_selector(".problems")
    page.fill("#repeat", "7")
    assert page.reload().request.method == "GET"
    assert (page.input_value("#strategy"), page.input_value("#repeat")) == ("SWX", "7")
    page.fill("#strategy", "SW")
    page.click(SUBMIT)
    page.wait_for_selector("code#seed")
    page.goto("/strategy")
    assert (page.input_value("#strategy"), page.input_value("#repeat")) == ("", "")


def test_the_next_student_in_the_same_tab_gets_no_draft(device, new_class):
    teacher = new_class("strategy", pace="free")
    page = device(PHONE, of=teacher.students(1)[0].open("/strategy"))
    page.fill("#strategy", "SW")
    take_session(page, teacher.students(1)[0])
    page.goto("/strategy")
    assert page.input_value("#strategy") == ""


def test_a_pasted_teacher_link_is_not_kept(device):
    page = device()
    page.goto("/teach/reopen")
    page.fill("#link", "a secret")
    page.reload()
    assert page.input_value("#link") == ""


def test_a_draft_hides_no_count_that_was_saved_since_and_can_be_thrown_away(device, new_class):
    teacher = new_class("predict play vote", pace="unplugged")
    page = device(of=teacher.open(f"/class/{teacher.code}/hands"))
    sheet = page.url
    for question in ("guess", "transfer"):
        page.fill(f"#box-{question}-stay", "5")
    teacher.press("#save", **{"guess-stay": "9"})
    page.reload()
    assert [page.input_value(f"#box-{it}-stay") for it in ("guess", "transfer")] == ["9", "5"]
    load(page, "text=Go back without saving")
    page.goto(sheet)
    assert page.input_value("#box-transfer-stay") == ""


def test_change_device_takes_along_a_ticket_that_was_typed_on_another_page(
    device, new_class, visitor
):
    (student,) = new_class("play", pace="free").students(1)
    old = device(PHONE, of=student.open("/lesson/questions"))
    old.fill("#explanation", "Because he knows")
    for link in ("#lesson-link", "#change-device", "text=Show my seat code"):
        load(old, link)
    visitor.submit("/join", code=old.inner_text(".class-code")).open("/lesson/questions")
    assert visitor.read("#explanation") == "Because he knows"

"""What teachers and students do in a real browser."""

from tests.people import SEVEN_STEPS


def create_class(
    teacher, pace="guided", length=None, rehearsal=False, ticks=(), steps=SEVEN_STEPS.names
):
    """Returns the start of the class's addresses, which ends in its code."""
    teacher.goto("/teach")
    teacher.fill("#title", "Year 9")
    teacher.check(f"[value={pace}]")
    if length:
        teacher.click(f"[href*='length={length}']")
    else:
        tick = "(boxes, steps) => boxes.forEach(box => box.checked = steps.includes(box.value))"
        teacher.locator("[name=steps]").evaluate_all(tick, steps)
    for box in ticks:
        teacher.click(box)
    teacher.click("[formaction$=rehearse]" if rehearsal else "form.card .primary")
    return teacher.get_attribute("[href$=projector]", "href").removesuffix("/projector")


def start_class(teacher, **options):
    """Returns the projector."""
    create_class(teacher, **options)
    with teacher.context.expect_page() as opened:
        teacher.click("[href$=projector]")
    opened.value.wait_for_load_state()
    return opened.value


def join(phone, code):
    phone.goto("/join")
    phone.fill("#code", code.split("/")[-1].lower())
    with phone.expect_navigation():
        phone.click("form.card button")
    return phone


def vote(phones, question, *answers):
    for phone, answer in zip(phones, answers, strict=True):
        phone.click(f"#{question}-{answer}")
        phone.wait_for_selector(f"#{question} p.{answer}")


def reach_the_choice(phone):
    phone.click('[data-phase="pick"] .door[value="1"]')
    phone.click("#continue")
    phone.wait_for_selector('[data-phase="decide"]')


def decide(phone, choice):
    phone.click(f".door:has(.{choice})")
    phone.wait_for_selector(".door.gold")
    return choice, phone.inner_text("#prompt") == "you win!"


def play(phone, choice):
    reach_the_choice(phone)
    game = decide(phone, choice)
    phone.click("#continue")
    return game


def next_slide(projector):
    """As a presentation clicker does."""
    projector.wait_for_load_state()
    slide = projector.get_attribute("#next", "value")
    projector.keyboard.press("PageDown")
    projector.wait_for_selector(f'#next[value="{slide}"]', state="detached")


def speak(page, code):
    page.click("#languages summary")
    with page.expect_navigation():
        page.click(f"#languages [value={code}]")


def let_through(page, held):
    """Send on the request that a route is holding, once it has been made."""
    for _ in range(400):
        if held:
            break
        page.wait_for_timeout(50)
    held.pop().continue_()


def unfold(page):
    page.locator("main details").evaluate_all("all => all.forEach(fold => fold.open = true)")


def fill_in(phone, *forms):
    """Type into each form in turn, and send it."""
    for typed in forms:
        phone.wait_for_load_state()
        for name, text in typed.items():
            phone.fill(f"#{name}", str(text))
        with phone.expect_navigation():
            phone.click("form.card .primary")

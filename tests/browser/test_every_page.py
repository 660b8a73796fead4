"""Accessibility and fit, on every kind of page."""

import re
from itertools import chain, product
from operator import truediv

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from app.translations.languages import languages
from benchmarks.faulty_programs import B, Coins, ties_to
from tests.browser.classroom import (
    create_class,
    decide,
    fill_in,
    next_slide,
    reach_the_choice,
    unfold,
)
from tests.browser.conftest import LAPTOP, PHONE
from tests.browser.test_verify import paste
from tests.checker.test_coins import printed
from tests.classroom.test_tree import TREE
from tests.people import DOUBLE, SHORT, STEPS, plan

# DejaVu Sans is the widest font that a system is likely to choose.
SCREENS = [(1024, 768, ""), (1280, 720, "DejaVu Sans, sans-serif"), (1920, 1080, "")]
CONTROLS = {"button", "link", "textbox", "radio", "checkbox", "DisclosureTriangle"}
WCAG_22_AA = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}


def unnamed_controls(page):
    """By the browser's own accessibility tree, which axe only estimates."""
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    controls = [node for node in nodes if not node["ignored"] and node["role"]["value"] in CONTROLS]
    assert controls
    return [node for node in controls if not node["name"]["value"].strip()]


def check(page):
    page.wait_for_load_state()
    results = Axe().run(page, options=WCAG_22_AA | {"preload": False})
    assert not results.violations_count, f"{page.url}\n{results.generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    assert not unnamed_controls(page), page.url


def spilling(page):
    """Words that are wider than their button, tag or box."""
    boxes = page.locator(".button, .tag, .lane .tint, .points li, .cards li, .class-bar strong")
    return boxes.evaluate_all(
        "all => all.filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.innerText)"
    )


def overflowed_screens(page):
    def fits(width, height, font):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("font => document.documentElement.style.setProperty('--font', font)", font)
        return not spilling(page) and page.evaluate(
            """[document.documentElement, ...document.querySelectorAll(".table")].every(
                it => it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight + 1
            )"""
        )

    return [size for size in SCREENS if not fits(*size)]


def rehearse(page, pace="guided", length="full"):
    return create_class(page, pace, length, rehearsal=True)


def class_tour(page):
    """Stops at each kind of page around a class, for its teacher and its students."""
    for pace, paths in {
        "guided": ("projector", "summary", "plan", "tickets"),
        "unplugged": ("cards", "sheet/tree", "sheet/ticket", "hands", "strategies", "tallies/play"),
    }.items():
        base = rehearse(page, pace, "double")
        yield
        for path in paths:
            page.goto(f"{base}/{path}")
            yield
    page.fill("#box-1-stay_wins", "99")
    page.click("#save")
    page.wait_for_selector("#error-1")
    yield

    base = create_class(page, "free", "double", ticks=["#ask_names"])
    control, link = page.url, page.input_value("#join-link")
    page.goto(f"{base}/due")
    yield
    fill_in(page, {"due": "2020-01-31T23:59"})
    page.goto(link)
    yield
    page.fill("#name", "n" * 60)
    page.click("#join")
    page.wait_for_selector("#steps")
    unfold(page)
    yield
    for question in DOUBLE.questions:
        page.click(f"#{question.name}-same")
        page.wait_for_selector(f"#{question.name} p.same")
    page.goto("/lesson/tree")
    fill_in(page, TREE[0], TREE[1] | {"gold_2-goat_3": 50})
    yield
    fill_in(page, *TREE[1:])
    yield
    page.goto("/lesson/questions")
    page.click("button.primary")
    page.wait_for_selector(".problems")
    yield
    for box in page.locator(".quiz :is([type=text], textarea)").all():
        box.fill("1/2")
    page.click("button.primary")
    page.wait_for_selector("#hand-in")
    yield
    page.click("#hand-in")
    page.wait_for_selector(".marked")
    yield
    for path in (
        "/lesson/questions?as=old",
        "/lesson/results",
        "/lesson?as=old",
        link,
        "/classes",
        f"{base}/student?seat=1",
        f"{base}/explanations",
        f"{base}/erase",
        "/lesson/seat-code",
        f"{base}/gradebook",
    ):
        page.goto(path)
        yield
    page.fill("#gradebook", f"Name,ID\n{'n' * 59},{'1' * 60}\nTy Voss,2")
    page.click("#upload")
    page.wait_for_selector("#columns")
    yield
    page.click("#use")
    page.wait_for_selector(".offer")
    yield
    page.click(".offer")
    page.wait_for_selector("#matched tbody")
    yield
    page.goto("/lesson/details")
    fill_in(page, {"name": "m" * 60})
    yield
    page.goto(f"{base}/student?seat=1")
    page.click("#allow")
    page.wait_for_selector("#withdraw")
    yield
    for path in ("/lesson", f"{base}/gradebook", f"{base}/gradebook/match?seat=1", control):
        page.goto(path)
        yield
    with page.expect_navigation():
        page.click("#pace")
    yield
    with page.expect_navigation():
        page.click("#confirm")
    page.goto("/lesson")
    yield


def tour(page):
    """Stops at each kind of page, and at each stage of a game."""
    for path, steps in {
        "/play": {
            '.door[value="1"]': "#continue",
            "#continue": ".door:has(.switch)",
            ".door:has(.switch)": ".door.gold",
            "#theory": ".theory",
            '[name=games][value="100"]': ".race",
            "#reset": "#undo",
        },
        "/host": {".door:not(:has(.tag)):has([src*=goat]) >> nth=0": "#continue"},
        "/coins": {"#flip": ".scored"},
    }.items():
        page.goto(path)
        yield
        for target, then in steps.items():
            page.click(target)
            page.wait_for_selector(then)
            yield
    page.goto("/tour")
    yield
    with page.expect_navigation():
        page.click(".ballot .same")
    stops = [f"/tour/{name}" for name in ("host", "tree?level=3", "hundred", "question", "answer")]
    for path in ("/", *stops, "/play/rules", "/why", "/join", "/teach", "/nowhere"):
        page.goto(path)
        unfold(page)
        yield
    for path, fields in {
        "/strategy": {"strategy": "SW", "repeat": "5000000"},
        "/coins": {"games": "60", "tosses": "1000000"},
        "/compare": {"strategies": f"{'n' * 60}: SWSSWWW\nWWWW\nSSW"},
    }.items():
        page.goto(path)
        page.fill(f"#{next(iter(fields))}", "")
        page.click("form.card .primary")
        page.wait_for_selector(".problems")
        yield
        for name, typed in fields.items():
            page.fill(f"#{name}", typed)
        page.click("form.card .primary")
        page.wait_for_selector("code#seed")
        unfold(page)
        yield
    page.click(".actions .primary")
    page.wait_for_selector(".trail", state="attached")
    yield
    page.goto("/verify")
    unfold(page)
    yield
    page.fill("#second_mixed", "570")
    page.fill("#third_mixed", "601")
    for mixed, then in (("66", ".problems"), ("58%", ".passed .gauge")):
        for name, typed in {"all_stay": "333", "all_switch": "667", "mixed": mixed}.items():
            page.fill(f"#{name}", typed)
        page.press("#mixed", "Enter")
        page.wait_for_selector(then)
        yield
    page.goto("/verify")
    paste(page, printed(Coins(winners=ties_to(B), percent=truediv), (200, 6)))
    unfold(page)
    yield


@pytest.mark.parametrize(("text_pixels", "code"), [(32, "en"), *product([16], languages())])
def test_every_page_fits_320_pixels_even_with_text_twice_the_size(device, text_pixels, code):
    page = device((320, 640), reduced_motion="reduce", locale=code)
    sizes = {"fontSizes": {"standard": text_pixels, "fixed": text_pixels}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    for _ in chain(tour(page), class_tour(page)):
        page.wait_for_load_state()
        assert page.evaluate("getComputedStyle(document.body).fontSize") == f"{text_pixels}px"
        assert page.evaluate("document.documentElement.scrollWidth <= 320"), page.url
        assert page.get_attribute("html", "lang") == code
        assert text_pixels > 16 or not spilling(page), page.url
        for prompt in page.locator(".prompt").all():
            box, door = prompt.bounding_box(), page.locator(".door").first.bounding_box()
            assert box["y"] + box["height"] <= door["y"] + 0.5
            assert prompt.evaluate("prompt => prompt.scrollWidth <= prompt.clientWidth")


@pytest.mark.parametrize(
    ("path", "fields"),
    [("/strategy", {"strategy": "SWSSWWW"}), ("/coins", {"games": "5", "tosses": "10"})],
)
def test_a_small_run_fits_one_laptop_screen(device, path, fields):
    page = device((1366, 657))
    page.goto(path)
    page.click("main summary")
    for name, typed in (fields | {"seed": "1"}).items():
        page.fill(f"#{name}", typed)
    if path == "/strategy":  # A guess adds a paragraph, and this one is the longest.
        page.get_by_label("no difference").check()
    page.click("form.card .primary")
    page.wait_for_selector("code#seed")
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollHeight") == 657


@pytest.mark.parametrize("code", languages())
def test_the_first_thing_to_press_needs_no_scrolling(device, code):
    page = device(locale=code)
    for size, path, button in [
        ((1366, 657), "/strategy", "form.card .primary"),  # What a browser leaves of 1366 by 768.
        ((1366, 657), "/teach", "[formaction$=rehearse]"),
        (PHONE, "/teach", "[formaction$=rehearse]"),
    ]:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.goto(path)
        expect(page.locator(button).first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("size", "scheme", "code"),
    [(PHONE, "light", "en"), (LAPTOP, "dark", "en"), (PHONE, "dark", "ar")],
)
def test_axe_finds_nothing_and_nothing_scrolls_sideways(device, size, scheme, code):
    page = device(size, color_scheme=scheme, reduced_motion="reduce", locale=code)
    for _ in chain(tour(page), class_tour(page)):
        check(page)


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize("pace", ["guided", "unplugged"])
def test_every_slide_fits_the_projector(device, pace, code):
    page = device(reduced_motion="reduce", locale=code)
    for lesson in (DOUBLE, plan(["why", "clueless"])):  # Between them, they have every screen.
        page.goto(f"{create_class(page, pace, rehearsal=True, steps=lesson.names)}/projector")
        for name, position in lesson.positions.items():
            assert not overflowed_screens(page), name
            if position.next:
                next_slide(page)


@pytest.mark.parametrize("code", languages())
def test_any_first_step_fits_beside_the_join_panel(device, code):
    page = device(reduced_motion="reduce", locale=code)
    for steps in (SHORT.names, *([name] for name, step in STEPS.items() if not step.needs)):
        page.goto(f"{create_class(page, steps=steps)}/projector")
        for slide in STEPS[steps[0]].slides:
            assert page.locator("aside .qr").is_visible()
            assert not overflowed_screens(page), slide.name
            if slide.screen.macro == "stage":
                reach_the_choice(page)
                decide(page, "switch")
                assert not overflowed_screens(page)
            if page.locator("#next").count():
                next_slide(page)


@pytest.mark.parametrize("code", languages())
def test_the_summary_prints_on_one_page(device, code):
    page = device(locale=code)
    page.goto(f"{rehearse(page)}/summary")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


@pytest.mark.parametrize("code", languages())
def test_each_sheet_prints_on_the_pages_that_it_names(device, code):
    page = device(locale=code)
    base = rehearse(page, "unplugged")
    for (step, pages), paper in product([("tree", 2), ("ticket", 6)], ("A4", "Letter")):
        page.goto(f"{base}/sheet/{step}")
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == pages, step

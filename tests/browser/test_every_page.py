"""Accessibility and fit, on every kind of page."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from app.classroom.lesson import SLIDES
from tests.browser.conftest import LAPTOP, PHONE

WCAG_22_AA = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}


def check(page):
    page.wait_for_load_state()
    results = Axe().run(page, options=WCAG_22_AA | {"preload": False})
    assert not results.violations_count, f"{page.url}\n{results.generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def rehearse(page):
    page.goto("/teach")
    page.click("text=Rehearse with")
    return page.get_attribute("text=Open the projector", "href")


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "light"), (LAPTOP, "dark")])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(device, size, scheme):
    page = device(size, color_scheme=scheme, reduced_motion="reduce")
    page.goto("/play")
    for target, then in (
        ('.door[value="1"]', "#continue"),
        ("#continue", ".door:has(.switch)"),
        (".door:has(.switch)", ".door.gold"),
        ("#theory", "text=But why?"),
    ):
        page.click(target)
        page.wait_for_selector(then)
        check(page)
    for path in ("/", "/play/rules", "/why", "/host", "/join", "/teach", "/nowhere"):
        page.goto(path)
        check(page)
    for path, fields in {
        "/strategy": {"strategy": "SW", "repeat": "5000000"},
        "/coins": {"games": "60", "tosses": "1000000"},
    }.items():
        page.goto(path)
        page.click("form.card .primary")
        page.wait_for_selector(".problems")
        check(page)
        for name, typed in fields.items():
            page.fill(f"#{name}", typed)
        page.click("form.card .primary")
        page.wait_for_selector("#seed")
        check(page)

    projector = rehearse(page)
    check(page)
    for path in (projector, projector.replace("projector", "summary")):
        page.goto(path)
        check(page)
    page.goto("/teach")
    page.fill("#title", "Homework")
    page.check('[value="free"]')
    page.click("text=Create the class")
    page.goto(page.input_value("#join-link"))
    check(page)
    page.click("text=Join the class")
    page.wait_for_selector("#steps")
    check(page)


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)], ids=str)
def test_every_slide_fits_the_projector(device, size):
    page = device(size)
    page.goto(rehearse(page))
    for slide in SLIDES.values():
        if slide.previous:
            page.wait_for_selector(f'#back[value="{slide.previous.name}"]')
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight"), slide.name
        tables = page.locator(".table")
        assert tables.evaluate_all("all => all.every(t => t.scrollWidth <= t.clientWidth)")
        page.keyboard.press("ArrowRight")


def test_the_summary_prints_on_one_page(device):
    page = device()
    page.goto(rehearse(page).replace("projector", "summary"))
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1

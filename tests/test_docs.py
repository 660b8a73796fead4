"""The docs say what the code does."""

import doctest
import re
from dataclasses import fields
from importlib import import_module
from pkgutil import iter_modules

import pytest

import app.games
from app.classroom.people.roster import exported
from app.games.hosts import HOSTS
from app.games.odds import Odds
from app.games.rules import Rules
from app.games.score import Choice
from app.lessons import TOPICS
from app.settings import Settings
from app.web.limits.admission import AT_ONCE, Rank
from app.web.limits.rates import Limit, Limits
from tests.processes import ROOT


def read(page):
    return (ROOT / "docs" / page).read_text("utf-8")


def test_every_setting_and_rate_is_in_the_table():
    table = read("reference.md").partition("## Settings and limits")[2]
    for setting in fields(Settings):
        assert f"| `{setting.metadata['variable']}`" in table
    for limit in vars(Limits()).values():
        if isinstance(limit, Limit):
            browser, address = (f"{rate.at_once:,} + {rate.per_minute:,}" for rate in limit)
            assert f"| {browser} per browser; {address} per address |" in table


def test_every_count_of_slots_is_in_the_table(services):
    for slots in (services.uploads, services.downloads, services.queue):
        assert f"| {slots.in_all} at once; {slots.each} per browser |" in read("reference.md")


def test_every_rank_is_in_the_table_in_its_order():
    section = read("reference.md").partition("### When the server is full")[2]
    assert f"runs {AT_ONCE} requests at once" in section
    rows = re.findall(r"\| (\d+) \| ([\d.]+) \|$", section, re.M)
    assert [(int(line), float(wait)) for line, wait in rows] == [rank.value for rank in Rank]


def test_the_class_diagram_matches_the_code():
    model = {}
    for module in iter_modules(app.games.__path__):
        model |= vars(import_module(f"app.games.{module.name}"))
    diagram = re.findall(r"class (\w+) \{(.*?)\}", read("specification.md"), re.DOTALL)
    assert {"Door", "Round", "Tally"} <= {name for name, _ in diagram}
    for name, members in diagram:
        kind = model[name]
        set_up = getattr(kind.__init__, "__code__", None)
        known = {
            *dir(kind),
            *getattr(kind, "__annotations__", ()),
            *(set_up.co_names if set_up else ()),
        }
        for member in members.split():
            assert member.removesuffix("()") in known, (name, member)
            assert member.endswith("()") == callable(getattr(kind, member.removesuffix("()"), None))


@pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
def test_each_lesson_s_page_and_the_reference_have_its_steps(topic):
    for step in topic.steps:
        ticks = "".join(" ✓ |" if step.name in it.names else " |" for it in topic.presets.values())
        assert f"| {step.title} | {step.minutes} |{ticks}" in read(f"lessons/{topic.name}.md")
    columns = (topic.step, topic.questions, exported(topic.activities))
    cells = " | ".join(", ".join(f"`{name}`" for name in names) for names in columns)
    assert f"| `{topic.name}` | {cells} |" in read("reference.md")


def test_the_python_example_runs_as_printed():
    failed, tried = doctest.testfile(
        str(ROOT / "docs/reference.md"), module_relative=False, encoding="utf-8"
    )
    assert (failed, tried > 0) == (0, True)


def test_the_table_of_odds_is_right():
    rows = re.findall(r"^\| (\d+) \| (\d+) \| (\w+) \| (.*) \|$", read("mathematics.md"), re.M)
    assert {host for _, _, host, _ in rows} == set(HOSTS)
    for doors, opened, host, chances in rows:
        odds = Odds(Rules(int(doors), int(opened), HOSTS[host]))
        assert chances == f"{odds.offered} | {odds.win(Choice.STAY)} | {odds.win(Choice.SWITCH)}"


def anchors(page):
    headings = re.findall("^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings}


def test_every_link_leads_to_a_file_and_its_heading():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")):
        for path, anchor in re.findall(r"\]\(([^#)]*)#?([^)]*)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            assert not anchor or anchor in anchors(target), (page.name, anchor)


def test_every_path_that_the_architecture_names_exists():
    paths = re.findall(
        r"`((?:app|tests|templates)/[\w/.]*)`", read("architecture.md") + read("contributing.md")
    )
    assert paths
    assert not [path for path in paths if not (ROOT / path).exists()]

"""Large jobs take turns, and nobody can take every place."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from app.web.limits.slots import BusyError, Slots
from tests.people import HOST, Visitor
from tests.processes import wait_for


@pytest.fixture
def someone_else_s_turn(services, monkeypatch):
    monkeypatch.setattr("app.web.limits.slots.WAIT_SECONDS", 0)
    with ExitStack() as held:
        held.enter_context(services.queue.hold("someone else"))
        yield held


@pytest.mark.slow
def test_a_whole_class_can_press_run_together(app, services):
    students = [Visitor(app).open("/strategy") for _ in range(30)]
    typed = {"strategy": "SWSSWWW", "repeat": "30000"}
    with ThreadPoolExecutor(len(students)) as threads, services.queue.hold("someone else"):
        runs = [threads.submit(each.press, "form.card button", **typed) for each in students]
        wait_for(lambda: len(services.queue._line) == 31, seconds=30)
    assert {run.result().status for run in runs} == {200}


def test_six_tabs_hold_one_place_and_all_run_in_the_end():
    line, served = Slots(in_all=20, each=9, in_turn=True), []

    def run(browser):
        with line.hold(browser):
            served.append(browser)

    with ThreadPoolExecutor(9) as threads, line.hold("someone else"):
        for count, browser in enumerate(["tabs"] * 6 + ["a", "b", "c"], start=2):
            threads.submit(run, browser)
            wait_for(lambda count=count: len(line._line) == count, seconds=30)
    assert sorted(served[:4]) == ["a", "b", "c", "tabs"]
    assert served[4:] == ["tabs"] * 5


def test_slots_are_limited_for_one_and_for_all_and_come_free_again():
    slots = Slots(in_all=3, each=2)
    with slots.hold("a"), slots.hold("a"):
        with pytest.raises(BusyError), slots.hold("a"):
            pass
        with slots.hold("b"), pytest.raises(BusyError), slots.hold("c"):
            pass
    with slots.hold("a"), slots.hold("c"):
        assert [place.key for place in slots._line] == ["a", "c"]


def test_small_runs_do_not_wait_and_a_busy_page_keeps_the_form(visitor, someone_else_s_turn):
    assert visitor.submit("/coins", games="5", tosses="5").status == 200
    assert visitor.submit("/coins", games="5000", tosses="5").status == 503
    assert "busy" in visitor.read("h1")
    someone_else_s_turn.close()
    assert len(visitor.press("main button").json()["games"]) == 5000


def test_class_exports_and_large_forms_wait_too(teacher, someone_else_s_turn):
    def statuses():
        exports = (f"/class/{teacher.code}/{name}.csv" for name in ("students", "games"))
        large = teacher.submit("/strategy", strategy="SW" * 200_000).status
        return {large, *(teacher.send("GET", export).status_code for export in exports)}

    assert statuses() == {503}
    assert teacher.has("#not-kept")
    someone_else_s_turn.close()
    assert statuses() == {200}


def test_a_large_form_shares_its_turn_with_its_run_and_gives_it_back(visitor, services):
    assert visitor.submit("/strategy", strategy="SW" * 200_000).json()["games"] == 400_000
    assert not services.queue._line


def test_unread_downloads_are_limited_and_hold_no_turn(app, services, visitor):
    services.downloads = Slots(in_all=9, each=1)
    link = visitor.submit("/coins", games="5000", tosses="2").path + "?format=json"
    with visitor.client.get(link, base_url=HOST):
        assert visitor.send("GET", link).status_code == 503
        assert len(Visitor(app).download(link).json["games"]) == 5000
    assert len(visitor.json()["games"]) == 5000

"""A round in two requests: each reply carries the click after it, if that chooses nothing."""

import re
from html import unescape

import pytest
from sqlalchemy import select, update

from app.games.hosts import HOSTS
from app.store import tables
from tests.markup import parse
from tests.people import AHEAD, REGIONS


class Tab:
    """A page on /play, which sends its form or shows the last reply's template as moves.js does."""

    def __init__(self, visitor):
        self.visitor, self.requests = visitor, 0
        self.show(visitor.open("/play").response.text)

    def show(self, html):
        self.html, _, ahead = html.partition('<template id="ahead">')
        self.ahead, self.page = ahead.partition("</template>")[0], parse(self.html)
        return self

    @property
    def phase(self):
        return self.page.select_one("#move")["data-phase"]

    def send(self, path=None, form="#move", **more):
        fields = {it["name"]: it["value"] for it in self.page.select(f"{form} [type=hidden]")}
        path = path or self.page.select_one(form)["action"]
        self.requests += 1
        return self.visitor.send("POST", path, AHEAD, data=fields | more)

    def click(self, *doors):
        for door in doors:
            self.show(self.ahead or self.send(door=door).text)
        return self


def stage(html):
    """The stage alone, without what differs between two pages that show the same one."""
    shown = "".join(map(str, parse(html).select("#prompt, #doors, #story, #onward")))
    return re.sub(r'<input[^>]*name="(csrf_token|passed)"[^>]*>|\s', "", unescape(shown))


def stored(db):
    return [tuple(row) for row in db.all(select(*tables.rounds.c["number", "phase"]))]


@pytest.mark.both_databases
def test_a_round_takes_two_requests_and_all_four_clicks(visitor, db):
    tab = Tab(visitor)
    assert [tab.click(1).phase for _ in range(12)] == ["reveal", "decide", "over", "pick"] * 3
    assert tab.requests == 6
    assert sorted(stored(db)) == [(1, "over"), (2, "over"), (3, "over")]
    assert visitor.open("/play").score["stay"][0] == 3


@pytest.mark.parametrize("rules", [{}, {"doors": "9", "opened": "3"}, {"host": "lazy"}])
def test_what_is_shown_ahead_is_what_its_own_request_then_shows(visitor, rules):
    tab = Tab(visitor.submit("/play/rules", **rules))
    for _ in range(4):
        ahead = tab.click(1).ahead
        assert stage(ahead) == stage(tab.show(tab.send().text).html)
        assert not tab.ahead


@pytest.mark.parametrize("host", HOSTS)
def test_the_reply_to_a_pick_is_the_same_wherever_the_gold_is(visitor, db, host):
    """With door 1 picked and door 2 to be opened, the gold may be behind either other door."""
    tab = Tab(visitor.submit("/play/rules", host=host)).click(1)
    replies = set()
    for gold in (1, 3) if HOSTS[host].knows else (1, 2, 3):
        db.change(update(tables.rounds).values(gold=gold, opened="2"))
        replies.add(re.sub('name="csrf_token" value="[^"]+"', "", tab.send("/play/pick").text))
    assert len(replies) == 1
    assert bool(tab.ahead) == (host in ("classic", "lazy"))


def test_a_host_who_may_end_the_round_cannot_be_passed(visitor, db):
    tab = Tab(visitor.submit("/play/rules", host="clueless")).click(1)
    tab.send("/play/decide", door=1, passed="reveal")
    assert stored(db) == [(2, "reveal")]


def test_the_host_s_doors_cannot_be_drawn_twice(visitor):
    tab = Tab(visitor.submit("/play/rules", doors="30", opened="10")).click(1)
    visitor.submit("/play/rules", doors="4").submit("/play/rules", doors="30", opened="10")
    assert visitor.press("#continue").doors("goat") == [
        int(door["value"]) for door in parse(tab.ahead).select("button.door.goat")
    ]


def test_a_pick_that_was_stored_without_the_host_s_doors_has_its_own_reveal(visitor, db):
    tab = Tab(visitor).click(1)
    db.change(update(tables.rounds).values(opened=""))
    assert not tab.show(tab.send("/play/theory").text).ahead
    assert tab.click(1, 1).phase == "over"


def test_a_move_that_is_sent_again_counts_once(visitor, db):
    tab = Tab(visitor).click(1, 1, 1, 1)
    for expected in ("reveal", "over"):
        first, *again = (tab.send(door=door).text for door in (1, 1, 2))
        assert {stage(reply) for reply in again} == {stage(first)}
        assert max(stored(db)) == (2, expected)
        tab.show(again[0]).click(1)


def test_a_tab_that_is_ahead_decides_nothing_in_a_round_that_another_has_finished(visitor, db):
    tab = Tab(visitor).click(1, 1)
    visitor.open("/play").press("#continue").decide("switch").press("#continue").pick()
    assert tab.click(1).phase == "reveal"
    assert sorted(stored(db)) == [(1, "over"), (2, "reveal")]
    assert set(visitor.open("/play").score) == {"switch"}


def test_a_tab_that_is_ahead_picks_in_the_round_that_another_has_dealt(visitor, db):
    tab = Tab(visitor).click(1, 1, 1, 1)
    visitor.open("/play").press("#continue")
    assert (tab.click(2).phase, max(stored(db))) == ("reveal", (2, "reveal"))


def test_a_tab_that_is_ahead_does_not_pick_under_rules_that_it_has_not_shown(visitor):
    tab = Tab(visitor).click(1, 1, 1, 1)
    visitor.submit("/play/rules", doors="5")
    assert (tab.click(2).phase, len(tab.page.select("button.door"))) == ("pick", 5)


@pytest.mark.parametrize("clicks", [4, 6])
@pytest.mark.parametrize("button", ["theory", "reset", "undo"])
def test_the_score_s_buttons_leave_the_stage_where_it_is(visitor, clicks, button):
    tab = Tab(visitor).click(*[1] * clicks)
    before = stage(tab.html)
    assert stage(tab.show(tab.send(f"/play/{button}", show="yes").text).html) == before
    assert "nothing was changed" not in tab.html
    assert tab.click(1).phase == ("reveal" if clicks == 4 else "over")


def test_a_guess_between_rounds_leaves_the_stage_where_it_is(visitor):
    tab = Tab(visitor.post("/play/start", door=1)).click(1, 1, 1)
    assert tab.show(tab.send(form="#first-guess form", guess="stay").text).phase == "pick"
    assert "You guessed" in tab.html


def test_no_round_is_dealt_once_the_class_has_moved_on(teacher, db):
    between, choosing = teacher.show("play").students(2)
    between, choosing = Tab(between).click(1, 1, 1, 1), Tab(choosing).click(1, 1)
    teacher.show("totals")
    assert between.send(door=1).status_code == 302
    assert (choosing.click(1).phase, choosing.ahead) == ("over", "")
    assert stored(db) == [(1, "over"), (1, "over")]


def test_only_a_script_that_asks_is_sent_anything_ahead(visitor):
    assert "<template" not in visitor.post("/play/pick", REGIONS, door=1).response.text
    assert "<template" not in visitor.open("/play", headers=AHEAD).response.text


def test_a_page_that_names_its_round_is_not_sent_its_cookie_again(visitor):
    tab = Tab(visitor).click(1, 1, 1, 1)
    assert "Set-Cookie" not in tab.send(door=1).headers

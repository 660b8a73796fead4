from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from sqlalchemy import select

from app.store.tables import rounds
from tests.people import Visitor

pytestmark = pytest.mark.both_databases


def all_at_once(apps, visitor, path, doors):
    """Send one click per door from copies of one browser, spread over the servers."""
    cookie, token = visitor.client.get_cookie("session", "lan.test").value, visitor.token
    start = Barrier(len(doors))

    def click(turn):
        tab = Visitor(apps[turn % len(apps)])
        tab.client.set_cookie("session", cookie, domain="lan.test")
        start.wait(30)
        return tab.request("POST", path, data={"csrf_token": token, "door": doors[turn]})

    with ThreadPoolExecutor(len(doors)) as threads:
        tabs = list(threads.map(click, range(len(doors))))
    assert {tab.status for tab in tabs} == {200}
    return {tab.read("#story") for tab in tabs}


def test_twenty_simultaneous_clicks_take_effect_once_at_every_step(app, make_app, db, visitor):
    apps = [app, make_app()]
    visitor.open("/play")
    assert len(all_at_once(apps, visitor, "/play/pick", [1, 2] * 10)) == 1
    assert len(all_at_once(apps, visitor, "/play/reveal", [1] * 20)) == 1
    closed = visitor.open("/play").doors("closed") + visitor.doors("chosen")
    assert len(all_at_once(apps, visitor, "/play/decide", closed * 10)) == 1
    assert [games for games, _ in visitor.open("/play").score.values()] == [1]
    all_at_once(apps, visitor, "/play/next", [1] * 20)
    assert sorted(db.all(select(rounds.c["number", "phase"]))) == [(1, "over"), (2, "pick")]

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from random import Random
from threading import Barrier

import pytest
from sqlalchemy import select

from app.games.hosts import HOSTS
from app.games.rules import CLASSIC
from app.store import players, rounds, scores, tables
from tests.people import Visitor

pytestmark = pytest.mark.both_databases


def all_at_once(apps, visitor, path, doors):
    """Send one click per door from copies of one browser, spread over the servers."""
    cookie, token = visitor.cookie.value, visitor.token
    start = Barrier(len(doors))

    def click(turn):
        tab = Visitor(apps[turn % len(apps)])
        tab.client.set_cookie(visitor.cookie.key, cookie, domain="lan.test")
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
    assert sorted(db.all(select(tables.rounds.c["number", "phase"]))) == [(1, "over"), (2, "pick")]


def test_changing_rules_during_moves_leaves_one_unfinished_round_for_each(make_app, db):
    servers = [db, make_app().extensions["switch_or_stay"].db]
    lazy = replace(CLASSIC, host=HOSTS["lazy"])
    for browser in range(10):
        player = players.add(db, str(browser)).id
        find = partial(players.find, browser=str(browser))

        def play(server, rng, find=find):
            for _ in range(3):
                number = rounds.current(find(server), rng).number
                rounds.move(server, find(server), number, rng, lambda game: game.pick(1))
                rounds.move(server, find(server), number, rng, lambda game: game.reveal(rng))
                rounds.move(server, find(server), number, rng, lambda game: game.decide(1))
                rounds.deal_next(server, find(server), number, rng)

        def change(server, rng, player=player):
            for rules in (lazy, CLASSIC) * 2:
                rounds.change_rules(server, player, rules, rng)

        with ThreadPoolExecutor(4) as threads:
            jobs = [threads.submit(job, at, Random(0)) for at in servers for job in (play, change)]
        for job in jobs:
            job.result()
        played = db.all(select(tables.rounds).filter_by(player_id=player))
        for rules in (lazy, CLASSIC):
            phases = [row.phase for row in played if row.rules == rules.key]
            assert len(phases) - phases.count("over") <= 1
            assert scores.since_reset(db, player, rules).score.tally().games == phases.count("over")


def test_a_first_pick_that_is_overtaken_by_two_changes_of_rules_deals_nothing(db):
    player, rng = players.add(db, "browser"), Random(0)

    def pick_slowly(game):
        for host in ("lazy", "classic"):
            rounds.change_rules(db, player.id, replace(CLASSIC, host=HOSTS[host]), rng)
        game.pick(1)

    assert not rounds.move(db, player, 1, rng, pick_slowly).moved
    assert db.all(select(tables.rounds.c.number).filter_by(rules=CLASSIC.key)) == [(3,)]

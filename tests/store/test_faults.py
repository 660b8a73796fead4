"""A database in trouble gives a 503 page, harms nothing, and clears by itself."""

import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, contextmanager, suppress

import pytest
from sqlalchemy import event, text

from app.store import database, erasing, players
from app.store.failures import UnavailableError
from app.store.location import database_at
from tests.people import Visitor
from tests.processes import drop_all_packets, wait_for
from tests.store.relay import Relay


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.2)


@pytest.fixture
def locked(data_dir, database_url):
    """Another program holds the write lock."""

    @contextmanager
    def lock():
        other = database_at(data_dir, database_url, long_timeout=True)
        with closing(other), other.write() as connection:
            if not other.is_sqlite:
                connection.execute(text("LOCK TABLE rounds, secrets IN EXCLUSIVE MODE"))
            yield

    return lock


def assert_the_final_click_survives(fault, visitor):
    visitor.reach_the_choice()
    with fault:
        visitor.press(".door:has(.switch)")
        assert (visitor.status, visitor.read("h1")) == (503, "Please try again soon")
        assert visitor.send("GET", "/healthz").status_code == 503
    assert visitor.press("main button").score["switch"][0] == 1
    assert visitor.download("/healthz").json == {"status": "ok"}


@pytest.mark.both_databases
def test_a_locked_database(visitor, locked):
    assert_the_final_click_survives(locked(), visitor)


@pytest.mark.postgresql
def test_a_lost_connection(visitor, db, postgresql_admin):
    name = db.engine.url.database

    @contextmanager
    def cut_off():
        postgresql_admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        postgresql_admin.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s",
            [name],
        )
        yield
        postgresql_admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")

    assert_the_final_click_survives(cut_off(), visitor)


def test_the_health_check_really_writes_and_so_would_notice_a_full_disk(visitor, db):
    visitor.download("/healthz")
    log = db.file.with_name(f"{db.file.name}-wal")
    before = log.stat().st_size
    visitor.download("/healthz")
    assert log.stat().st_size > before


def test_a_full_disk(visitor, db, caplog):
    """At its page limit, SQLite fails exactly as it does when the disk is full."""

    def leave_no_room(connection, _):
        connection.execute("PRAGMA max_page_count = 1")

    score = visitor.play("stay").score
    db.close()
    event.listen(db.engine, "connect", leave_no_room)
    for _ in range(10):
        if visitor.submit("/coins", games="50", tosses="1000").status != 200:
            break
    assert visitor.status == 503
    assert "disk is full" in caplog.text

    event.remove(db.engine, "connect", leave_no_room)
    db.close()
    assert len(visitor.press("main button").json()["games"]) == 50
    assert visitor.open("/play").score == score
    assert db.first(text("PRAGMA integrity_check")) == ("ok",)


@pytest.mark.both_databases
def test_waiting_writers_hold_up_no_reader(app, visitor, locked, monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 30)
    movers = [Visitor(app).open("/play").pick() for _ in range(12)]
    score = visitor.play("stay").score
    app.extensions["switch_or_stay"].db.close()  # New connections take the longer wait.
    with ThreadPoolExecutor(len(movers)) as threads:
        with locked():
            moves = [threads.submit(mover.press, "#continue") for mover in movers]
            for _ in range(5):
                assert visitor.open("/play").score == score
            assert not any(move.done() for move in moves)
        assert {move.result().phase for move in moves} == {"decide"}


def test_a_stuck_crowd_gives_up_together(monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 30)
    turns = database.Turns(1)

    def wait():
        with pytest.raises(UnavailableError) as refusal, turns.take():
            pass
        return str(refusal.value)

    with ThreadPoolExecutor(3) as threads:
        with suppress(UnavailableError), turns.take():
            reasons = as_completed([threads.submit(wait) for _ in range(2)])
            wait_for(lambda: len(turns._line) == 2)
            raise UnavailableError
        assert ["ahead" in reason.result() for reason in reasons] == [True, True]


@pytest.fixture
def relay(postgresql_admin):
    with closing(Relay(postgresql_admin.info.host, postgresql_admin.info.port)) as relay:
        yield relay


@pytest.fixture
def relayed_app(app, services, relay, monkeypatch):
    monkeypatch.setitem(database._LIBPQ_TIMEOUTS, "tcp_user_timeout", 500)
    services.db = database.Database(services.db.engine.url.set(host="127.0.0.1", port=relay.port))
    with closing(services.db):
        yield app


@pytest.mark.postgresql
def test_a_paused_server_holds_only_the_requests_that_have_a_connection(relayed_app, relay):
    visitors = [Visitor(relayed_app).open("/play") for _ in range(12)]
    with ThreadPoolExecutor(len(visitors)) as threads:
        with relay.paused():
            pages = as_completed([threads.submit(it.open, "/play") for it in visitors], 30)
            # There are six connections for reading.
            assert {next(pages).result().status for _ in range(6)} == {503}
        assert 200 in {page.result().status for page in pages}


@pytest.mark.postgresql
@pytest.mark.skipif(sys.platform != "linux", reason="It uses a socket filter.")
def test_a_server_that_vanishes_from_the_network_is_given_up(relayed_app, relay):
    visitor = Visitor(relayed_app).reach_the_choice()
    for connection in relay.accepted:
        drop_all_packets(connection)
    assert visitor.decide("stay").score["stay"][0] == 1


@pytest.mark.postgresql
def test_connections_that_were_closed_while_idle_are_replaced(visitor, db, postgresql_admin):
    score = visitor.play("stay").score
    postgresql_admin.execute(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s",
        [db.engine.url.database],
    )
    assert visitor.open("/play").score == score


@pytest.mark.both_databases
@pytest.mark.parametrize(
    "mistake",
    [
        "SELECT no_such_column FROM players",
        "SELEKT 1",
        "INSERT INTO players (real_name) VALUES (:name)",
    ],
)
def test_a_mistake_in_sql_is_our_fault_and_not_an_outage(make_app, db, caplog, mistake):
    app = make_app()
    app.testing = False
    name = "zebedee".title()  # So that the traceback's own lines do not hold it.
    app.add_url_rule("/mistake", view_func=lambda: db.change(text(mistake), name=name))
    assert Visitor(app).open("/mistake").status == 500
    assert "Traceback" in caplog.text
    assert mistake[:20] in caplog.text
    assert name not in caplog.text


@pytest.mark.both_databases
def test_a_player_who_is_deleted_in_mid_request_is_told(visitor, db, monkeypatch):
    visitor.play("stay")
    find = players.find

    def find_then_lose(*arguments):
        player = find(*arguments)
        erasing.erase_players(db, [player.id])
        return player

    visitor.open("/coins")
    monkeypatch.setattr(players, "find", find_then_lose)
    assert visitor.press("form.card button", games="1", tosses="1").status == 409
    assert "just been deleted" in visitor.text

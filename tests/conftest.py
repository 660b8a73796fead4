import gc
import os
import shutil
import sys
from contextlib import closing
from copy import copy
from random import Random

import pytest
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache
from sqlalchemy import event

from app.factory import assemble, create_app
from app.settings import Settings
from app.store.location import database_at
from app.web.services import Services
from tests.databases import SHARED_KEY, migrate_with_shared_key, new_postgresql, speed_up
from tests.people import Teacher, Visitor
from tests.processes import Servers, wait_for

pytest_plugins = ["tests.lms.fixtures"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")

_RUN_ONLY_IF = {
    "python_2": "TEST_PYTHON_2" in os.environ,
    "windows": sys.platform == "win32",
    "image": "TEST_IMAGE" in os.environ,
    "browser/test_open_edx.py": "TEST_OPEN_EDX_PYTHON" in os.environ,
}
collect_ignore = [path for path, is_run in _RUN_ONLY_IF.items() if not is_run]


def pytest_generate_tests(metafunc):
    if "database_url" in metafunc.fixturenames:
        if metafunc.definition.get_closest_marker("postgresql"):
            metafunc.parametrize("database_url", ["postgresql"], indirect=True)
        elif metafunc.definition.get_closest_marker("both_databases"):
            metafunc.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)


def _is_on_postgresql(item):
    return hasattr(item, "callspec") and item.callspec.params.get("database_url") == "postgresql"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Only the store's tests use PostgreSQL in the usual run, and the quick run starts nothing."""
    for item in items:
        if _is_on_postgresql(item) and item.path.parent.name != "store":
            item.add_marker("sweep")
        starts_something = {"browser", "servers"} & set(item.fixturenames)
        if starts_something or _is_on_postgresql(item) or item.get_closest_marker("sweep"):
            item.add_marker("slow")


def pytest_collection_finish():
    """Spare the garbage collector from scanning the imported modules again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI. {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session", autouse=True)
def _away_from_real_settings():
    with pytest.MonkeyPatch.context() as monkeypatch:
        for name in list(os.environ):
            if name.startswith(("SWITCH_OR_STAY_", "DATABASE_URL")):
                monkeypatch.delenv(name)
        # Most tests' teachers are at lan.test, with their students. See test_privacy.py.
        monkeypatch.setenv("SWITCH_OR_STAY_TRUST_NETWORK", "1")
        yield


@pytest.fixture(autouse=True)
def _away_from_real_data(monkeypatch, tmp_path):
    monkeypatch.setenv("SWITCH_OR_STAY_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture
def data_dir(tmp_path):
    return tmp_path / "data"


@pytest.fixture(scope="session")
def postgresql_admin():
    if not (url := os.environ.get("TEST_DATABASE_URL")):
        pytest.skip("Set TEST_DATABASE_URL to a PostgreSQL user who may create databases.")
    import psycopg  # It is slow to import, and most runs do without it.

    with psycopg.connect(url, autocommit=True) as connection:
        yield connection


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    return migrate_with_shared_key(tmp_path_factory.mktemp("migrated"), None)


@pytest.fixture(scope="session")
def migrated_postgresql(postgresql_admin, tmp_path_factory):
    with new_postgresql(postgresql_admin) as url:
        yield migrate_with_shared_key(tmp_path_factory.getbasetemp(), url).engine.url.database


@pytest.fixture
def database_url(request):
    """None for SQLite, or the address of a new PostgreSQL database. Only `app` needs tables."""
    if getattr(request, "param", "sqlite") == "sqlite":
        yield None
        return
    template = "app" in request.fixturenames and request.getfixturevalue("migrated_postgresql")
    with new_postgresql(request.getfixturevalue("postgresql_admin"), template) as url:
        yield url


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """A cache for this run, shared by its workers."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "compiled-templates"
    folder.mkdir(exist_ok=True)
    return FileSystemBytecodeCache(str(folder))


def _forbid_queries_in_templates(*_):
    """Jinja marks its compiled code, so this sees a lone macro as well as a whole page."""
    frame = sys._getframe()
    while frame and "__jinja_template__" not in frame.f_globals:
        frame = frame.f_back
    assert not frame, "A template ran a query."


@pytest.fixture
def prepare(request, compiled_templates):
    """Fits an app for a test, with a seed of its own."""
    seeds = iter(range(100))

    def prepared(app):
        app.testing = True
        app.jinja_env.bytecode_cache = compiled_templates
        services = app.extensions["switch_or_stay"]
        services.rng = Random(next(seeds))
        request.addfinalizer(services.db.close)
        request.addfinalizer(services.sender.stop)
        event.listen(services.db.engine, "before_execute", _forbid_queries_in_templates)
        return app

    return prepared


@pytest.fixture
def make_app(prepare, data_dir, database_url):
    """Each call is like starting another server on the same data."""
    usual = {"data_dir": data_dir, "database_url": database_url, "trust_network": True}
    return lambda **values: prepare(create_app(Settings(**usual | values)))


@pytest.fixture(scope="session")
def shared_app(migrated_sqlite):
    return assemble(Settings(data_dir=migrated_sqlite.file.parent), SHARED_KEY)


@pytest.fixture
def app(shared_app, prepare, migrated_sqlite, data_dir, database_url, monkeypatch):
    """Routes and templates are shared between tests. The database, limits and config are not."""
    settings = Settings(data_dir=data_dir, database_url=database_url, trust_network=True)
    services = Services(settings, database_at(data_dir, database_url))
    if not database_url:
        data_dir.mkdir(mode=0o700)
        shutil.copy(migrated_sqlite.file, data_dir)
        speed_up(services.db.engine, migrated_sqlite.engine)
    monkeypatch.setitem(shared_app.extensions, "switch_or_stay", services)
    monkeypatch.setattr(shared_app, "config", copy(shared_app.config))
    return prepare(shared_app)


@pytest.fixture
def services(app):
    return app.extensions["switch_or_stay"]


@pytest.fixture
def db(services):
    return services.db


@pytest.fixture
def visitor(app):
    return Visitor(app)


@pytest.fixture
def teacher(app):
    """The teacher of a new guided class."""
    return Teacher(app).create_class()


@pytest.fixture
def servers(data_dir, database_url):
    with closing(Servers(data_dir, database_url)) as started:
        yield started


@pytest.fixture
def opened_addresses(tmp_path, monkeypatch):
    """Stands in for the web browser. Waits until it has been given so many addresses."""
    browser, log = tmp_path / "browser.bat", tmp_path / "opened"
    log.touch()
    on_windows = sys.platform == "win32"
    browser.write_text(
        '@echo %1 >> "%~dp0opened"\n' if on_windows else f'#!/bin/sh\necho "$1" >> "{log}"\n'
    )
    browser.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(browser))

    def addresses(count):
        wait_for(lambda: len(log.read_text().split()) >= count)
        return log.read_text().split()

    return addresses

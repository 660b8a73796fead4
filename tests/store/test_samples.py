import json
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import text

from app.store.startup import FILE_NAME
from tests.store.build_sample import SAMPLES, observe


def assert_holds(now, then):
    """A later release may add keys and columns, but not lose or change any."""
    if isinstance(then, dict):
        for key in then:
            assert_holds(now[key], then[key])
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == then


@pytest.mark.parametrize("dump", sorted(SAMPLES.glob("*.sql")), ids=lambda dump: dump.stem)
def test_every_stored_format_opens_whole(dump, data_dir, make_app):
    data_dir.mkdir()
    with closing(sqlite3.connect(data_dir / FILE_NAME)) as connection:
        connection.executescript(dump.read_text("utf-8"))
    sample = json.loads(dump.with_suffix(".json").read_text("utf-8"))
    app = make_app()
    app.permanent_session_lifetime = timedelta(days=36_500)  # The sample's cookies only age.
    assert_holds(observe(app, **sample["keys"]), sample["seen"])


def test_today_s_format_has_a_sample(db):
    (revision,) = db.first(text("SELECT version_num FROM alembic_version"))
    assert (SAMPLES / f"{revision}.sql").exists()

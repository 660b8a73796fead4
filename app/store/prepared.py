"""A short cut on SQLite for the few statements that run on every move.

``Connection.execute`` takes several times as long as these statements do. Here SQLAlchemy
still writes the SQL and converts the values, but the driver is called directly. Read
the rows by position, because their columns have no names.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Select, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.engine.interfaces import DBAPICursor

_SQLITE = sqlite.dialect(paramstyle="named")


class Prepared:
    def __init__(
        self, statement: Select[*tuple[Any, ...]] | Update, sets: Iterable[str] = ()
    ) -> None:
        """``sets`` names the columns that an update is always given."""
        self.statement = statement
        compiled = statement.compile(dialect=_SQLITE, column_keys=list(sets))
        self._sql = compiled.string
        self._constants = compiled.params
        self._encoders = {
            name: encode
            for bind, name in compiled.bind_names.items()
            if (encode := bind.type.dialect_impl(_SQLITE).bind_processor(_SQLITE))
        }
        self._decoders = [
            (position, decode)
            for position, column in enumerate(statement.exported_columns)
            if (decode := column.type.dialect_impl(_SQLITE).result_processor(_SQLITE, None))
        ]

    def run(self, cursor: DBAPICursor, parameters: dict[str, Any]) -> Sequence[Any]:
        values = self._constants | parameters
        for name, encode in self._encoders.items():
            values[name] = encode(values[name])
        cursor.execute(self._sql, values)
        rows = [list(row) for row in cursor.fetchall()]
        for row in rows:
            for position, decode in self._decoders:
                row[position] = decode(row[position])
        return rows

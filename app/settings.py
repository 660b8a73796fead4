"""Every setting. Each is read from the environment variable named beside it."""

import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Self

from platformdirs import user_data_path

MAX_WORKERS = 1 if sys.platform == "win32" else 64  # granian runs only one on Windows.


class SettingError(ValueError):
    """A setting has an unusable value. The message says which, and what it should be."""


def _from(variable: str, read: Callable[[str], Any] = str) -> dict[str, Any]:
    return {"variable": variable, "read": read}


def _is_on(text: str) -> bool:
    return int(text) != 0


@dataclass(frozen=True, kw_only=True)
class Settings:
    data_dir: Path = field(
        default_factory=lambda: user_data_path("switch-or-stay", appauthor=False),
        metadata=_from("SWITCH_OR_STAY_DATA_DIR", lambda text: Path(text).expanduser()),
    )
    database_url: str | None = field(default=None, repr=False, metadata=_from("DATABASE_URL"))
    host: str = field(default="127.0.0.1", metadata=_from("SWITCH_OR_STAY_HOST"))
    port: int = field(default=8000, metadata=_from("SWITCH_OR_STAY_PORT", int))
    public_url: str | None = field(default=None, metadata=_from("SWITCH_OR_STAY_PUBLIC_URL"))
    teacher_password: str | None = field(
        default=None, repr=False, metadata=_from("SWITCH_OR_STAY_TEACHER_PASSWORD")
    )
    proxies: int = field(default=0, metadata=_from("SWITCH_OR_STAY_PROXIES", int))
    trust_network: bool = field(
        default=False, metadata=_from("SWITCH_OR_STAY_TRUST_NETWORK", _is_on)
    )
    workers: int = field(default=min(2, MAX_WORKERS), metadata=_from("SWITCH_OR_STAY_WORKERS", int))
    temporary_disk: bool = field(
        default=False, metadata=_from("SWITCH_OR_STAY_TEMPORARY_DISK", _is_on)
    )

    def __post_init__(self) -> None:
        if not 0 <= self.port <= 65535:
            raise SettingError("The port must be from 0 to 65535.")
        if self.proxies < 0:
            raise SettingError("The number of proxies cannot be negative.")
        if not 1 <= self.workers <= MAX_WORKERS:
            raise SettingError(f"The number of workers must be from 1 to {MAX_WORKERS}.")
        if self.public_url and not re.fullmatch(_URL, self.public_url, re.ASCII):
            raise SettingError("The public URL must look like https://maths.example.org/doors.")

    @property
    def will_lose_classes(self) -> bool:
        return self.temporary_disk and not self.database_url

    @classmethod
    def from_environment(cls, **overrides: Any) -> Self:
        """Read the settings. Overrides that are not None win over the environment."""
        values = {name: value for name, value in overrides.items() if value is not None}
        for setting in fields(cls):
            variable = setting.metadata["variable"]
            if setting.name not in values and (text := os.environ.get(variable)):
                try:
                    values[setting.name] = setting.metadata["read"](text)
                except ValueError:
                    raise SettingError(f"{variable} must be a whole number.") from None
        return cls(**values)


_URL = r"https?://([\w.-]+|\[[\da-fA-F:]+\])(:\d+)?(/[\w.~%/-]*)?"

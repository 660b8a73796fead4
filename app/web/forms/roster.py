"""Which part of the class list a teacher is looking at, so that a button can return there."""

from flask import request

_LONGEST = 100


def list_view() -> dict[str, str | None]:
    return {
        name: request.values.get(name, "").strip()[:_LONGEST] or None for name in ("find", "page")
    }

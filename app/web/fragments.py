"""Parts of pages that are the same for everyone are rendered once.

    {% call reused("masthead", request.endpoint) %} ... {% endcall %}

The key must name everything that the part depends on, and the part must hold nothing that
belongs to one visitor, such as a CSRF token.
"""

from collections.abc import Callable, Hashable

from flask import request

_MOST_PARTS = 1000
_LONGEST_PART = 4000


class Fragments:
    def __init__(self) -> None:
        self._parts: dict[Hashable, str] = {}

    def reused(self, *key: Hashable, caller: Callable[[], str]) -> str:
        key = (request.script_root, *key)
        if (part := self._parts.get(key)) is None:
            part = caller()
            if len(self._parts) >= _MOST_PARTS:
                self._parts.clear()
            if len(part) <= _LONGEST_PART:
                self._parts[key] = part
        return part

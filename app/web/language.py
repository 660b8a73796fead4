"""Messages in the language of the request in hand.

Each is looked up when it is shown, in ``g.catalogue``, so nothing made for one visitor is
kept for another. Without a catalogue the language is English.
"""

from gettext import NullTranslations
from typing import Any, cast

from babel.support import LazyProxy
from flask import g, has_app_context

_ENGLISH = NullTranslations()


def catalogue() -> NullTranslations:
    return cast(NullTranslations, g.get("catalogue", _ENGLISH)) if has_app_context() else _ENGLISH


def gettext(message: str, **values: object) -> str:
    return catalogue().gettext(message) % values


def ngettext(singular: str, plural: str, count: int, **values: object) -> str:
    return catalogue().ngettext(singular, plural, count) % {"num": count, **values}


def lazy_gettext(message: str, **values: Any) -> str:
    """For a label that is written before there is a request."""
    return cast(str, LazyProxy(gettext, message, enable_cache=False, **values))

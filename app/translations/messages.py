"""Messages, in the language of whoever is being answered.

Each is looked up when it is shown, so nothing made for one visitor is kept for another.
The web layer sets the language for each request. Elsewhere, as in the terminal, it is English.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, cast

from babel.support import LazyProxy

from app.translations.languages import ENGLISH, Language

_language = ContextVar("language", default=ENGLISH)
current_language, set_language = _language.get, _language.set


@contextmanager
def in_english() -> Iterator[None]:
    """Use English for the block, as a download does whatever the page's language."""
    before = set_language(ENGLISH)
    try:
        yield
    finally:
        _language.reset(before)


def gettext(message: str, **values: object) -> str:
    language = current_language()
    text = language.catalogue.gettext(message)
    return text % _placed(values, language) if "%" in text else text


def ngettext(singular: str, plural: str, count: int, **values: object) -> str:
    language = current_language()
    text = language.catalogue.ngettext(singular, plural, count)
    return text % _placed({"num": count, **values}, language)


def lazy_gettext(message: str, **values: Any) -> str:
    """A message that is translated when shown, for a label written before any request."""
    return cast(str, LazyProxy(gettext, message, enable_cache=False, **values))


def _placed(values: Mapping[str, object], language: Language) -> dict[str, object]:
    """A message's values. In a right-to-left sentence, quoted text keeps its own direction."""
    if language.direction == "rtl":
        values = {
            name: f"\u2068{value}\u2069" if isinstance(value, str) else value
            for name, value in values.items()
        }
    return language.with_numbers(values)

"""The languages: English, and one for each catalogue in this folder.

A catalogue is compiled in memory when it is first used, so there is no build step. Names,
directions and the marks in numbers come from Babel.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from numbers import Integral
from pathlib import Path

from babel import Locale, localedata
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, format_percent, get_decimal_symbol, get_group_symbol

from app.translations import Counted

FOLDER = Path(__file__).parent
_CATALOGUE_NAME = re.compile(r"[a-z]{2,3}(_[A-Z][a-z]{3})?(_[A-Z]{2}|_\d{3})?\.po")


class Language:
    def __init__(self, code: str, file: Path | None = None, region: str = "") -> None:
        self.code, self.tag = code, code.replace("_", "-")
        self.locale_name = f"{code}_{region}" if region else code  # For numbers and dates.
        self._file = file

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.locale_name)

    @cached_property
    def name(self) -> str:
        """Its name, in the language itself."""
        name = Locale.parse(self.code).display_name or self.code
        return name[0].upper() + name[1:]

    @cached_property
    def direction(self) -> str:
        return self.locale.text_direction

    @cached_property
    def decimal_mark(self) -> str:
        return get_decimal_symbol(self.locale)

    @cached_property
    def thousands_mark(self) -> str:
        return get_group_symbol(self.locale)

    @cached_property
    def percent_pattern(self) -> str:
        """Where the sign goes, with ``{}`` for the digits."""
        return format_percent(0, locale=self.locale).replace("0", "{}")

    @cached_property
    def catalogue(self) -> NullTranslations:
        return _compile(self._file) if self._file else NullTranslations()

    def in_region(self, region: str) -> "Language":
        """The same words with a region's numbers: Mexico writes 1,000.5, and Spain 1.000,5."""
        return _regional(self.code, self._file, region) if self._file and region else self

    def number(self, number: int) -> str:
        return str(number) if number < 1000 else _grouped(number, self.locale_name)

    def with_numbers(self, values: Mapping[str, object]) -> dict[str, object]:
        """A message's values, with each whole number written as this language writes it."""
        return {
            name: self.number(int(value)) if isinstance(value, Integral) else value
            for name, value in values.items()
        }

    def paragraph(self, sentences: Iterable[str | Counted]) -> str:
        return " ".join(
            self.catalogue.ngettext(*sentence) % {"num": self.number(sentence.num)}
            if isinstance(sentence, Counted)
            else self.catalogue.gettext(sentence)
            for sentence in sentences
        )

    def list_of(self, message: str) -> list[str]:
        """The items of a message that is a list with commas between."""
        return [item.strip() for item in self.catalogue.gettext(message).split(",")]


ENGLISH = Language("en")


@cache
def _compile(file: Path) -> GNUTranslations:
    compiled = BytesIO()
    with file.open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)


@lru_cache(maxsize=200)
def _regional(code: str, file: Path, region: str) -> Language:
    return Language(code, file, region if localedata.exists(f"{code}_{region}") else "")


@lru_cache(maxsize=1000)
def _grouped(number: int, locale_name: str) -> str:
    return format_decimal(number, locale=locale_name)


def catalogue_files() -> list[Path]:
    """The files named by a code, like ``es.po`` or ``pt_BR.po``, and not ``es copy.po``."""
    return [file for file in sorted(FOLDER.iterdir()) if _CATALOGUE_NAME.fullmatch(file.name)]


@cache
def languages() -> dict[str, Language]:
    """Every language, by its code."""
    others = {file.stem: Language(file.stem, file) for file in catalogue_files()}
    return {ENGLISH.code: ENGLISH} | others

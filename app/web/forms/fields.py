"""The kinds of field that forms are made of."""

import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

from werkzeug.datastructures import FileStorage
from wtforms import Form, StringField, ValidationError, widgets

from app.games.characters import plain_text
from app.reading.numbers import read_whole_number
from app.translations.languages import languages
from app.translations.messages import current_language, gettext, ngettext

_PLAIN_SPACING = str.maketrans("\t\r\v\f", " \n\n\n")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # Hangul's fillers, and an empty Braille cell.


def _is_invisible(text: str) -> bool:
    return all(unicodedata.category(each)[0] in "CMZ" or each in _BLANK_LETTERS for each in text)


class TextField(StringField):
    @property
    def is_blank(self) -> bool:
        return not self.data or self.data.isspace()


class LongTextField(TextField):
    """A box of many lines. A file chooser may share its name, and what it sent is in ``file``."""

    widget = widgets.TextArea()
    faulty_line: int | None = None
    file: FileStorage | None = None

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.file = next((it for it in valuelist if isinstance(it, FileStorage) and it), None)
        super().process_formdata([it for it in valuelist if isinstance(it, str)])


class PasswordField(TextField):
    widget = widgets.PasswordInput()


class WholeNumberField(TextField):
    """A box for a whole number, however it is written. The result is in ``number``."""

    def __init__(
        self, label: str, *, least: int, most: int, optional: bool = False, **kwargs: Any
    ) -> None:
        super().__init__(label, **kwargs)
        self.least, self.most, self.optional = least, most, optional
        self.number: int | None = None

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        if not (self.optional and self.is_blank):
            self.number = self._read(self.most)

    def limit_to(self, most: int, reason: Callable[[int], str]) -> None:
        """Apply a lower limit, which other fields set. No message may name the wider range."""
        if self.errors:
            self.errors = []
            self._read(most)
        if self.number is not None and self.number > most:
            raise ValidationError(reason(self.number))

    def _read(self, most: int) -> int:
        try:
            return read_whole_number(self.data or "", self.least, most)
        except ValueError as error:
            raise ValidationError(str(error)) from None


class LineField(TextField):
    """One line of someone's own words. The tidied result is in ``text``."""

    def __init__(self, label: str, *, longest: int, if_empty: str, **kwargs: Any) -> None:
        super().__init__(label, **kwargs)
        self.longest, self.if_empty = longest, if_empty
        self.text = ""

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        self.text = self._tidy(self.data or "")
        if _is_invisible(self.text):
            raise ValidationError(str(self.if_empty))
        if len(self.text) > self.longest:
            raise ValidationError(
                ngettext(
                    "That is %(num)s character. The most allowed is %(most)s.",
                    "That is %(num)s characters. The most allowed is %(most)s.",
                    len(self.text),
                    most=self.longest,
                )
            )
        if any(
            unicodedata.category(character) == "Cc" for character in self.text.replace("\n", "")
        ):
            raise ValidationError(
                gettext("That contains a hidden control character. Type it again.")
            )

    def _tidy(self, typed: str) -> str:
        return " ".join(typed.split())


class IdField(LineField):
    """A code that must match another system's, whichever keyboard typed it."""

    def _tidy(self, typed: str) -> str:
        return super()._tidy(plain_text(typed))


class ProseField(LineField):
    """A few paragraphs of someone's own words."""

    widget = widgets.TextArea()

    def _tidy(self, typed: str) -> str:
        return typed.strip().replace("\r\n", "\n").translate(_PLAIN_SPACING)


class OptionField(StringField):
    """One of a few options, drawn as radio buttons. Without a default, it may be left empty."""

    def __init__(
        self,
        label: str,
        *,
        options: Mapping[str, str],
        hints: Mapping[str, str] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(label, **kwargs)
        self.options, self.hints = options, hints or {}

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        typed = (self.data or "").strip().lower()
        self.data = {option.lower(): option for option in self.options}.get(typed, typed)
        self.data = self.data or self.object_data
        if self.data and self.data not in self.options:
            raise ValidationError(
                gettext("Choose one of: %(options)s.", options=", ".join(self.options))
            )


class LanguageField(OptionField):
    """A choice of language, which starts as the page's own."""

    data: str

    def __init__(self, label: str, **kwargs: Any) -> None:
        names = {code: language.name for code, language in languages().items()}
        super().__init__(label, options=names, default=current_language().code, **kwargs)

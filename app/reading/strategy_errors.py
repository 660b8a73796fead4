"""Sentences that say what is wrong with a strategy, and where."""

import unicodedata

from app.games.letters import (
    EXAMPLE,
    MAX_LETTERS,
    Fault,
    LettersError,
    TooManyLettersError,
    TypoError,
)
from app.translations.languages import ENGLISH
from app.translations.messages import current_language, gettext, ngettext


def explain(error: LettersError) -> str:
    match error:
        case TypoError():
            return f"{describe(error)} {advice_for(error)}"
        case TooManyLettersError(letters):
            return ngettext(
                "That is %(num)s letter. The most allowed is %(most)s.",
                "That is %(num)s letters. The most allowed is %(most)s.",
                letters,
                most=MAX_LETTERS,
            )
    return gettext(
        "Type at least one letter: S to stay or W to switch, like %(example)s.", example=EXAMPLE
    )


def describe(typo: TypoError) -> str:
    return f"{_where(typo)} {_what(typo)}".lstrip()


def advice_for(typo: TypoError) -> str:
    if typo.fault is Fault.COUNT:
        return gettext("To play letters many times, type them once and use Repeat.")
    return gettext(
        "Use S to stay and W to switch, one letter per game, like %(example)s.", example=EXAMPLE
    )


def _where(typo: TypoError) -> str:
    has_word = typo.word != typo.character and typo.word.isprintable()
    if typo.line and has_word:
        return gettext("Check “%(word)s” on line %(line)s.", word=typo.word, line=typo.line)
    if typo.line:
        return gettext("Check line %(line)s.", line=typo.line)
    return gettext("Check “%(word)s”.", word=typo.word) if has_word else ""


def _what(typo: TypoError) -> str:
    facts = {"character": typo.character, "position": typo.position}
    if typo.fault is Fault.PLURAL:
        return gettext(
            "The S after the apostrophe at position %(position)s may or may not mean a game.",
            **facts,
        )
    code = f"U+{ord(typo.character):04X}"
    if not typo.character.isprintable():
        return gettext(
            "A hidden character (%(code)s) at position %(position)s is not S or W.",
            code=code,
            **facts,
        )
    if typo.character.isascii():
        return gettext("“%(character)s” at position %(position)s is not S or W.", **facts)
    # Name it, because it may look exactly like an S or a W. Unicode's names are in English.
    return gettext(
        "“%(character)s” (%(name)s) at position %(position)s is not S or W.",
        name=unicodedata.name(typo.character, "?").lower()
        if current_language() is ENGLISH
        else code,
        **facts,
    )

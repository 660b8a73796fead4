"""Sentences that say what is wrong with a strategy or a list of them, and where."""

import unicodedata

from app.games.letters import (
    EXAMPLE,
    MAX_LETTERS,
    Fault,
    LettersError,
    TooManyLettersError,
    TypoError,
)
from app.games.strategy_lines import LONGEST_NAME, LineError, LineFault
from app.translations.languages import ENGLISH
from app.translations.messages import current_language, gettext, ngettext

_MOST_EXPLAINED = 5


def explain(error: LettersError) -> str:
    match error:
        case TypoError():
            return f"{_fact(error)} {_advice(error.fault)}"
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


def explain_lines(errors: list[LineError]) -> str:
    """What is wrong with each line. Advice that several lines share is given once, at the end."""
    explained = errors[:_MOST_EXPLAINED]
    sentences = [_line_fact(error) for error in explained]
    if more := len(errors) - len(explained):
        sentences.append(
            ngettext("%(num)s more line has a mistake.", "%(num)s more lines have mistakes.", more)
        )
    typos = [(it.fault, it.name) for it in explained if isinstance(it.fault, TypoError)]
    sentences += dict.fromkeys(_advice(typo.fault) for typo, _ in typos)
    if not all(name for _, name in typos):
        sentences.append(gettext("If the line has a name, put a colon (:) after it."))
    return " ".join(sentences)


def _line_fact(error: LineError) -> str:
    line = error.line
    match error.fault:
        case LineFault.NAME_OR_LETTERS:
            return gettext(
                "On line %(line)s, “%(name)s” could be a name or part of the strategy. "
                "Put a colon (:) after a name, or write the letters together.",
                line=line,
                name=error.name,
            )
        case LineFault.LONG_NAME:
            return gettext(
                "The name on line %(line)s is longer than %(most)s characters.",
                line=line,
                most=LONGEST_NAME,
            )
        case LineFault.HIDDEN_IN_NAME:
            return gettext(
                "The name on line %(line)s has a hidden control character. Type it again.",
                line=line,
            )
        case TypoError() as typo:
            return _fact(typo)
        case fault:
            return f"{_check_line(error.line)} {explain(fault)}"


def _fact(typo: TypoError) -> str:
    return f"{_where(typo)} {_what(typo)}".lstrip()


def _check_line(line: int) -> str:
    return gettext("Check line %(line)s.", line=line)


def _where(typo: TypoError) -> str:
    has_word = typo.word != typo.character and typo.word.isprintable()
    if typo.line and has_word:
        return gettext("Check “%(word)s” on line %(line)s.", word=typo.word, line=typo.line)
    if typo.line:
        return _check_line(typo.line)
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


def _advice(fault: Fault) -> str:
    if fault is Fault.COUNT:
        return gettext("To play letters many times, type them once and use Repeat.")
    return gettext(
        "Use S to stay and W to switch, one letter per game, like %(example)s.", example=EXAMPLE
    )

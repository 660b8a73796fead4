"""Which language a request gets: the visitor's own choice, their class's, or their browser's."""

import re

from flask import Flask, Response, request, session

from app.store.classes import StoredClass
from app.translations.languages import ENGLISH, Language, languages
from app.translations.messages import current_language, set_language


def init_app(app: Flask) -> None:
    app.before_request(_start)
    app.after_request(_declare)
    app.teardown_request(_finish)


def choose(code: str, *, while_joining: bool) -> None:
    session["language"], session["chosen_to_join"] = code, while_joining
    session.permanent = True


def hand_over(*, to_someone_else: bool) -> None:
    """Forget the previous student's language when a new one joins, unless it was just chosen."""
    if not session.pop("chosen_to_join", False) and to_someone_else:
        session.pop("language", None)


def follow(klass: StoredClass) -> None:
    """Use this class's language for the rest of the request, unless the visitor chose one."""
    if "language" not in session:
        impose(klass)


def impose(klass: StoredClass) -> None:
    if klass.language != current_language().code and klass.language in languages():
        _use(languages()[klass.language])


def _start() -> None:
    """Set the language without the database, so that the page saying it is down can be read."""
    code = session.get("language") or session.get("class_language", "")
    _use(languages().get(code) or _accepted())


def _use(language: Language) -> None:
    """Use a language, with the numbers of the first region that the browser names for it."""
    asked = request.headers.get("Accept-Language", "")
    found = re.search(rf"(?ai)\b{language.code}[-_]([a-z]{{2}}|[0-9]{{3}})\b", asked)
    set_language(language.in_region(found[1].upper() if found else ""))


def _accepted() -> Language:
    """The browser's language. Mexican Spanish gets Spanish, before a later exact fit."""
    offered = {language.tag.lower(): language for language in languages().values()}
    offered = {tag.partition("-")[0]: language for tag, language in offered.items()} | offered
    for asked, quality in request.accept_languages:
        parts = re.split("[-_]", asked.lower())
        if quality and (found := offered.get("-".join(parts)) or offered.get(parts[0])):
            return found
    return ENGLISH


def _declare(response: Response) -> Response:
    """Name the reply's language, from which an open page learns that it has changed."""
    if response.mimetype == "text/html" or request.endpoint == "lesson.state":
        response.headers["Content-Language"] = current_language().tag
    return response


def _finish(_error: BaseException | None) -> None:
    set_language(ENGLISH)

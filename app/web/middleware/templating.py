"""What every template can use: names for things, and ways to write numbers.

Everything else comes from the view.
"""

import re
from fractions import Fraction
from functools import lru_cache, partial
from secrets import token_hex

import segno
from flask import Flask
from jinja2 import StrictUndefined
from markupsafe import Markup, escape

from app.classroom.marks.marking import MOST_POINTS, Grasp
from app.classroom.people.participant import Obstacle, SeatStatus
from app.display import formats, stage, words
from app.games.coins import SCORER, Side
from app.games.monty_hall import Phase
from app.games.odds import Odds
from app.games.score import Choice, Shown
from app.gradebook.grading import Absence
from app.gradebook.lists import Lms
from app.gradebook.matching import Basis
from app.lms.refusals import LmsError
from app.translations.messages import current_language, gettext

_LETTERS = re.compile(r"(?<![A-Za-z])[SW]+(?![\w'’])")


def init_app(app: Flask) -> None:
    env = app.jinja_env
    env.undefined = StrictUndefined
    env.trim_blocks = env.lstrip_blocks = True
    env.add_extension("jinja2.ext.i18n")
    env.policies["ext.i18n.trimmed"] = True
    env.newstyle_gettext = True  # type: ignore[attr-defined]
    env.filters.update(
        at_the_choice=stage.at_the_choice,
        percent_like=formats.percent_like,
        class_title=words.title,
        decimal=formats.decimal,
        day=formats.day,
        formula=_formula,
        gettext=gettext,
        grouped=formats.grouped,
        host_rule=words.host_rule,
        interval=formats.interval,
        label=words.label,
        letters=_letters,
        minute=formats.minute,
        odds=Odds,
        paragraph=lambda sentences: current_language().paragraph(sentences),
        percent=formats.percent,
        qr_code=_qr_code,
        refusal=_refusal,
        round_percent=formats.round_percent,
        share=formats.local_share,
        spaced=formats.spaced,
        span=formats.span,
        stamp=formats.stamp,
        verbatim=_verbatim,
        win_rate=formats.win_rate,
        written=words.written,
    )
    env.globals.update(_=_gettext, gettext=_gettext, ngettext=_ngettext)
    env.globals.update(Choice=Choice, Phase=Phase, Shown=Shown, Side=Side)
    env.globals.update(Basis=Basis, Grasp=Grasp, Obstacle=Obstacle, SeatStatus=SeatStatus)
    env.globals.update(Absence=Absence, Lms=Lms)
    env.globals.update(SCORER=SCORER, nonce=partial(token_hex, 8))
    env.globals.update(MOST_POINTS=MOST_POINTS, Fraction=Fraction)


def _gettext(message: str, **values: object) -> Markup:
    """Translate a message, which is HTML, and escape its values."""
    text = current_language().catalogue.gettext(message)
    return Markup(text % _escaped(values) if "%" in text else text)


def _ngettext(singular: str, plural: str, count: int, **values: object) -> Markup:
    text = current_language().catalogue.ngettext(singular, plural, count)
    return Markup(text % _escaped({"num": count, **values}))


def _escaped(values: dict[str, object]) -> dict[str, Markup]:
    return {name: escape(it) for name, it in current_language().with_numbers(values).items()}


def _verbatim(text: object) -> Markup:
    """A code, a nickname or an address, which a browser must neither translate nor turn round."""
    return Markup('<bdi translate="no">%s</bdi>') % text


def _refusal(error: LmsError, page: str) -> Markup:
    """Its cause in words. ``page`` is the address of the administrator's page."""
    facts = {name: _verbatim(it) for name, it in (error.facts | {"page": page}).items()}
    return _gettext(error.cause.value, **facts)


def _letters(text: str) -> Markup:
    """Mark each S, W or string of them in a sentence as verbatim."""
    return Markup(_LETTERS.sub(lambda found: _verbatim(found[0]), escape(text)))


def _formula(text: str) -> Markup:
    return Markup('<bdi class="formula" dir="ltr" translate="no">%s</bdi>') % text


@lru_cache(maxsize=64)
def _qr_code(link: str) -> Markup:
    return Markup(segno.make_qr(link, error="m").svg_inline(omitsize=True, light="white"))

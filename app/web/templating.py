"""What every template can use: names for things, and ways to write numbers.

Everything else comes from the view.
"""

from functools import partial
from secrets import token_hex

from flask import Flask
from jinja2 import StrictUndefined
from markupsafe import Markup

from app.classroom.tasks import Deed
from app.games.coins import Side
from app.games.monty_hall import Phase
from app.games.odds import Odds
from app.games.score import Choice, Shown
from app.web import language
from app.web.display import formats, words, worked_examples


def init_app(app: Flask) -> None:
    env = app.jinja_env
    env.undefined = StrictUndefined
    env.trim_blocks = env.lstrip_blocks = True
    env.add_extension("jinja2.ext.i18n")
    env.policies["ext.i18n.trimmed"] = True
    env.install_gettext_callables(  # type: ignore[attr-defined]
        lambda message: language.catalogue().gettext(message),
        lambda singular, plural, count: language.catalogue().ngettext(singular, plural, count),
        newstyle=True,
    )
    env.filters.update(
        at_the_choice=worked_examples.at_the_choice,
        beside=formats.beside,
        gettext=language.gettext,
        grouped=formats.grouped,
        host_rule=words.host_rule,
        interval=formats.interval,
        label=words.label,
        odds=Odds,
        percent=formats.percent,
        share=formats.share,
        spaced=formats.spaced,
        win_rate=formats.win_rate,
    )
    env.globals.update(_=_message, Choice=Choice, Deed=Deed, Phase=Phase, Shown=Shown, Side=Side)
    env.globals.update(nonce=partial(token_hex, 8))


def _message(message: str, **values: object) -> Markup:
    """A message is HTML, and its values are escaped. Jinja's own ``_`` takes three calls."""
    text = Markup(language.catalogue().gettext(message))
    return text % values if "%" in text else text

"""What templates can use."""

from collections.abc import MutableMapping
from typing import Any

from flask import Flask, templating

from app.classroom import lesson, questions
from app.games import coin_odds, coins
from app.games.monty_hall import Phase
from app.games.odds import Odds
from app.games.rules import CLASSIC
from app.games.score import Choice, Shown
from app.web import language, visitor
from app.web.display import charts, formats, worked_examples
from app.web.fragments import Fragments


class Environment(templating.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A dict, because Jinja's own ChainMap is slow to walk and is walked for every import."""
        return {**self.globals, **(d or {})}


def init_app(app: Flask) -> None:
    env = app.jinja_env
    env.trim_blocks = env.lstrip_blocks = True
    env.add_extension("jinja2.ext.do")
    env.add_extension("jinja2.ext.i18n")
    env.policies["ext.i18n.trimmed"] = True
    env.install_gettext_callables(  # type: ignore[attr-defined]
        lambda message: language.catalogue().gettext(message),
        lambda singular, plural, count: language.catalogue().ngettext(singular, plural, count),
        newstyle=True,
    )
    env.filters.update(
        counted=formats.counted,
        grouped=formats.grouped,
        interval=formats.interval,
        percent=formats.percent,
        share=formats.share,
        spaced=formats.spaced,
        win_rate=formats.win_rate,
    )
    env.globals.update(
        CLASSIC=CLASSIC,
        Choice=Choice,
        Odds=Odds,
        Phase=Phase,
        SCORER=coins.SCORER,
        STEPS=lesson.STEPS,
        Shown=Shown,
        Side=coins.Side,
        charts=charts,
        coin_odds=coin_odds,
        examples=worked_examples,
        me=visitor.me,
        questions=questions,
        reused=Fragments().reused,
        visitor=visitor,
    )

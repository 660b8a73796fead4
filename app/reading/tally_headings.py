"""Telling from its headings which columns of a table hold which counts."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import NamedTuple

from app.games.coins import Side
from app.games.score import Choice
from app.reading.own_words import STAY, SWITCH, TOTAL, WHO, Vocabulary, words_of
from app.reading.tables import Line, TableError, quoted
from app.translations import N_
from app.translations.messages import gettext

_APP_NAME = "switch or stay"

_PLANS = {
    # Translators: Not shown. More words for "stay" and "switch", in the headings of tallies.
    Choice.STAY: Vocabulary(STAY, N_("staying, stayed, stays, stick, stuck, keep, kept")),
    Choice.SWITCH: Vocabulary(SWITCH, N_("switching, switched, switches, swap, change, changed")),
}
# Translators: Not shown. Headings over the number of games that were played.
_GAMES = Vocabulary(N_("games, game, played, plays, rounds, tries, trials, attempts"))
# Translators: Not shown. Headings over the number of games that were won.
_WINS = Vocabulary(N_("wins, win, won, gold"))
# Translators: Not shown. Headings over figures that are neither games nor wins.
DERIVED = Vocabulary(
    N_("losses, loss, lost, lose, goats, percent, percentage, rate, ratio, average, mean, expected")
)
_SIDES = {
    # Translators: Not shown. Headings over each side's points in the coin game. The longest
    # phrase that a heading holds decides.
    Side.GROUP_A: Vocabulary(N_("heads, HH, group A")),
    Side.GROUP_B: Vocabulary(N_("tails, TT, group B")),
    Side.PROF: Vocabulary(
        N_("one of each, mixed, HT, prof, head tail, heads tails, head and tail, heads and tails")
    ),
}
# Translators: Not shown. Headings of a column of pairs' numbers.
_NUMBER = Vocabulary(N_("pair, number, no, #"))
PAIR = _NUMBER | WHO


class Layout(NamedTuple):
    """Where a table's headings put each count."""

    heading: Line
    columns: list[str]  # The count under each heading, or nothing.

    def is_whole(self, wanted: Mapping[str, str]) -> bool:
        return sorted(filter(None, self.columns)) == sorted(wanted)

    @property
    def pair(self) -> int | None:
        numbered = (at for at, it in enumerate(self.heading.cells) if _NUMBER.is_all_of(it))
        return next(numbered, None)

    @property
    def others(self) -> dict[int, str]:
        headings = enumerate(zip(self.heading.cells, self.columns, strict=False))
        return {at: text for at, (text, it) in headings if text and not it and at != self.pair}

    def refusal(self, wanted: Mapping[str, str]) -> TableError:
        unclear = (it for it in wanted if self.columns.count(it) != 1)
        message = gettext(
            "Line %(line)s needs one column, and only one, for each of these headings: %(names)s.",
            line=self.heading.number,
            names=" ".join(quoted(gettext(wanted[it])) for it in unclear),
        )
        return TableError(message, self.heading.number)


def layout_of(heading: Line, above: Line | None, wanted: Mapping[str, str]) -> Layout:
    """A heading above may span several columns, as "Stay" does over "Games" and "Wins"."""
    alone = Layout(heading, _columns(heading.cells, wanted))
    if alone.is_whole(wanted) or not above:
        return alone
    cells, span = [], ""
    for upper, lower in zip_longest(above.cells, heading.cells, fillvalue=""):
        span = upper or span
        cells.append(f"{span} {lower}".strip() if lower else upper)
    both = Layout(heading._replace(cells=cells), _columns(cells, wanted))
    return both if both.is_whole(wanted) else alone


def names_a_column(text: str) -> bool:
    """Whether text that is not a heading still says what the numbers near it count."""
    text = text[:200].casefold().replace(_APP_NAME, "")
    coins = (word for word in words_of(text) if word not in ("group", "prof"))
    return bool(_plans_in(text) or _side(" ".join(coins)))


def _columns(headings: list[str], wanted: Mapping[str, str]) -> list[str]:
    exact = {
        tuple(words_of(text)): column
        for column, heading in wanted.items()
        for text in (column, heading, gettext(heading))
    }
    columns, plans = [], list[Choice]()
    for text in headings:
        # "Won" belongs to the "Stay" on its left.
        plans = _plans_in(text) or (plans if (_GAMES | _WINS | DERIVED).is_in(text) else [])
        found = (exact.get(tuple(words_of(text))), _door_count(text, plans), _side(text))
        columns.append(next((it for it in found if it and it in wanted), ""))
    return columns


def _plans_in(text: str) -> list[Choice]:
    return [plan for plan, vocabulary in _PLANS.items() if vocabulary.is_in(text)]


def _is_derived(text: str) -> bool:
    return "%" in words_of(text) or DERIVED.is_in(text)


def _door_count(text: str, plans: list[Choice]) -> str:
    is_sum = TOTAL.is_in(text) and not _plans_in(text)
    if len(plans) != 1 or is_sum or _is_derived(text):
        return ""
    return f"{plans[0]}_wins" if _WINS.is_in(text) else f"{plans[0]}_games"


def _side(text: str) -> str:
    lengths = {side: vocabulary.longest_in(text) for side, vocabulary in _SIDES.items()}
    best = [side for side, length in lengths.items() if length == max(lengths.values())]
    return best[0] if len(best) == 1 and not _is_derived(text) else ""

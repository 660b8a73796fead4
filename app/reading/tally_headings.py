"""Which columns of a table of tallies are likely to hold which counts."""

import re
from collections.abc import Mapping
from itertools import takewhile, zip_longest

from app.games.coins import Side
from app.games.score import Choice
from app.reading.own_words import STAY, SWITCH, TOTAL, WHO, Vocabulary, words_of
from app.reading.tables import Layout, Line, filled_columns
from app.translations import N_

PAIR = "pair"  # The role of a column of pairs' numbers. A count's role is its own name.
NUMBER = re.compile(r"[+-]?\d{1,9}(?:[.,]\d{0,9}|\))?")
LETTER = re.compile(r"[^\W\d_]")
_PAIR_NUMBER = re.compile(r"(\D*)(\d{1,9})[.):]?")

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
_DERIVED = Vocabulary(
    N_("losses, loss, lost, lose, goats, percent, percentage, rate, ratio, average, mean, expected")
)
_SIDES = {
    # Translators: Not shown. Headings over each side's points in the coin game.
    Side.GROUP_A: Vocabulary(N_("heads, HH, group A")),
    Side.GROUP_B: Vocabulary(N_("tails, TT, group B")),
    Side.PROF: Vocabulary(
        N_("one of each, mixed, HT, prof, head tail, heads tails, head and tail, heads and tails")
    ),
}
# Translators: Not shown. Headings of a column of pairs' numbers.
_NUMBERING = Vocabulary(N_("pair, number, no, #"))
PAIR_LABEL = _NUMBERING | WHO


def likely_columns(lines: list[Line], wanted: Mapping[str, str], boxes: list[str]) -> Layout:
    """By the headings, and else the columns of numbers in the order of the page's ``boxes``."""
    above = list(takewhile(lambda line: not has_counts(line), lines))
    heading, texts = _heading([line for line in above if len(line.filled) > 1], wanted)
    named = counts_named(texts, wanted)
    roles = {named.index(it): it for it in wanted if it in named}
    spare = {at: it for at, it in filled_columns(lines[len(above) :]).items() if at not in roles}
    labels = {it: at for at, cells in spare.items() for it in cells if LETTER.search(it)}
    pair = [at for at, text in enumerate(texts) if _NUMBERING.is_all_of(text)]
    pair += [at for label, at in labels.items() if pair_in(label)]
    others = pair + [at for at, text in enumerate(texts) if is_derived(text)]
    numbers = [at for at in spare if at not in others and any(map(NUMBER.fullmatch, spare[at]))]
    if heading:
        is_sure = sorted(filter(None, named)) == sorted(wanted)
    else:  # A title, or a label such as "Switch", may mean another order.
        is_sure = not above and not any(counts_named(list(labels), wanted))
        if not pair and len(numbers) == len(boxes) + 1:
            firsts = sorted(filter(None, map(pair_in, spare[numbers[0]])))
            is_sure &= len(firsts) > 1 and firsts == list(range(1, len(firsts) + 1))
            is_likely = firsts[1:] or firsts == [1] or numbers[0] + 1 in labels.values()
            pair = [numbers.pop(0)] if is_likely and len(set(firsts)) == len(firsts) else []
        elif not labels and {len(line.cells) for line in lines} == {len(boxes)}:
            numbers = list(range(len(boxes)))  # Some of them may be empty.
        is_sure &= len(numbers) == len(boxes)
    roles |= dict(zip(numbers, (it for it in boxes if it not in named), strict=False))
    return Layout(lines, heading, roles | dict.fromkeys(pair[:1], PAIR), is_sure)


def has_counts(line: Line) -> bool:
    return sum(bool(NUMBER.fullmatch(it)) for it in line.cells) > 1 or not LETTER.search(line.text)


def pair_in(cell: str) -> int | None:
    """The 3 in "3" or "Pair 3", but not in "Room 3"."""
    found = _PAIR_NUMBER.fullmatch(cell)
    return int(found[2]) if found and (not found[1] or PAIR_LABEL.is_all_of(found[1])) else None


def _heading(above: list[Line], wanted: Mapping[str, str]) -> tuple[Line | None, list[str]]:
    """The line that names the most counts. It may need "Stay" above its "Games" and "Wins"."""
    both = list(map(" ".join, zip_longest(*(line.cells for line in above[-2:]), fillvalue="")))
    found = [(line, line.cells) for line in above[::-1]] + [(line, both) for line in above[-1:]]
    return max(found, key=lambda it: len({*counts_named(it[1], wanted), ""}), default=(None, []))


def counts_named(headings: list[str], wanted: Mapping[str, str]) -> list[str]:
    """The count that each heading names, or nothing."""
    named, plans = [], list[Choice]()
    for text in headings:
        sides = [side for side, words in _SIDES.items() if words.is_in(text)]
        own = [plan for plan, words in _PLANS.items() if words.is_in(text)]
        # "Won" belongs to the "Stay" on its left, and "heads and tails" to the Prof.
        is_more = (_GAMES | _WINS | _DERIVED).is_in(text) and not TOTAL.is_in(text)
        plans = own or (plans if is_more else [])
        found = [f"{plan}_{'wins' if _WINS.is_in(text) else 'games'}" for plan in plans]
        found = [
            it for it in found + ([Side.PROF] if Side.PROF in sides else sides) if it in wanted
        ]
        named.append(found[0] if len(found) == 1 and not is_derived(text) else "")
    return named


def is_derived(text: str) -> bool:
    return "%" in words_of(text) or _DERIVED.is_in(text)

"""The checks of a coin printout that leave nothing to luck: its size, sums and percentages."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from app.checker.output import Quote
from app.checker.printouts import Printout, Scores, Size
from app.checker.reports import Gauge, Remark

_NOISE = 0.00002  # A single-precision float's error in a percentage.
_MOST_PLACES = 4


class _WrongPercent(NamedTuple):
    row: Scores
    printed: float
    part: int
    whole: int


def played_size(printout: Printout) -> Size:
    """The games printed, and their commonest sum of points."""
    sums = Counter(sum(game.counts) for game in printout.games)
    return Size(len(printout.games), sums.most_common(1)[0][0])


def meant_tosses(printout: Printout) -> int:
    """The tosses that each game should have: as typed, or as the percentages or the sums show."""
    played, asked = played_size(printout), printout.asked
    if asked:
        return played.tosses if played == asked[::-1] else asked.tosses
    first = printout.games[0]
    if sum(first.percents) < 1 or all(_fits(game, sum(game.counts)) for game in printout.games):
        return played.tosses
    shown = round(100 * sum(first.counts) / sum(first.percents))
    # A total that is further from steady sums is more likely a wrong total.
    is_likely = abs(shown - played.tosses) == 1 or not is_steady(printout)
    if is_likely and all(_fits(game, shown) for game in printout.games):
        return shown
    return played.tosses


def is_steady(printout: Printout) -> bool:
    """Whether every game has the same number of points, and any at all."""
    tosses = played_size(printout).tosses
    return tosses > 0 and all(sum(game.counts) == tosses for game in printout.games)


def check_inputs(printout: Printout, asked: Size) -> Remark | None:
    played = played_size(printout)
    if played.games == asked.games:
        return None
    guess = "swapped_inputs" if played == asked[::-1] else "loop_ends"
    return wrong_games(played.games, asked.games, printout.games[-1].quote, guess)


def wrong_games(played: int, asked: int, line: Quote, guess: str) -> Remark:
    gauge = Gauge("games", played, asked, asked)
    return Remark("inputs.games", {"asked": asked, "games": played}, (line,), guess, (gauge,))


def check_counts(printout: Printout, tosses: int) -> Remark | None:
    sums = [sum(game.counts) for game in printout.games]
    if not tosses:
        return Remark("counts.none", quotes=(printout.games[0].quote,), guess="uneven")
    if not (faulty := [game for game in printout.games if sum(game.counts) != tosses]):
        return None
    if len(set(sums)) == 1:
        guess = "loop_ends"
    else:
        guess = "never_reset" if sums == sorted(sums) and len(faulty) > 1 else "uneven"
    total = sum(faulty[0].counts)
    return Remark(
        "counts.sum",
        {"total": total, "tosses": tosses, "lines": len(faulty)},
        (faulty[0].quote,),
        guess,
        (Gauge("points", total, tosses, tosses),),
    )


def check_percents(printout: Printout, tosses: int) -> Remark | None:
    """A percentage that only follows from a wrong count or size is left to that finding."""
    played = played_size(printout)
    asked = printout.asked or played
    total_wins = sum(printout.wins.counts)
    rows = [(game, (tosses, asked.tosses)) for game in printout.games if sum(game.counts) == tosses]
    wrong = [
        *_wrong_percents(rows),
        *_wrong_percents([(printout.wins, (played.games, asked.games, total_wins))]),
    ]
    if not wrong:
        return None
    row, printed, part, whole = wrong[0]
    return Remark(
        "percent.wrong",
        {
            "printed": f"{printed:g}",
            "part": part,
            "whole": whole,
            "rate": part / whole,
            "lines": len({each.row.line for each in wrong}),
        },
        (row.quote,),
        _percent_guess(wrong, totals={*played, *asked}),
        (Gauge("percent", printed / 100, part / whole, part / whole),),
    )


@lru_cache(maxsize=1000)
def is_percent_of(printed: float, part: int, whole: int) -> bool:
    """It may be rounded to any number of places, or cut to one place or more."""
    if not whole:
        return False
    shown = (it for it in range(_MOST_PLACES) if abs(printed - round(printed, it)) <= _NOISE)
    places = next(shown, _MOST_PLACES)
    unit, dropped = 10.0**-places, 100 * part / whole - printed
    return -unit / 2 - _NOISE <= dropped <= (unit if places else unit / 2) + _NOISE


def _fits(row: Scores, whole: int) -> bool:
    return all(map(is_percent_of, row.percents, row.counts, [whole] * len(row.counts)))


def _wrong_percents(rows: Iterable[tuple[Scores, tuple[int, ...]]]) -> Iterator[_WrongPercent]:
    """Those in rows that fit none of their totals, of which the first is the right one."""
    for row, wholes in rows:
        if wholes[0] and not any(_fits(row, whole) for whole in wholes):
            for printed, part in zip(row.percents, row.counts, strict=True):
                if not is_percent_of(printed, part, wholes[0]):
                    yield _WrongPercent(row, printed, part, wholes[0])


def _percent_guess(wrong: list[_WrongPercent], totals: set[int]) -> str:
    cases = {each[1:] for each in wrong}
    if all(printed in (0, 100 * part // whole) for printed, part, whole in cases):
        return "integer_division"
    if all(is_percent_of(100 * printed, part, whole) for printed, part, whole in cases):
        return "not_times_100"
    if any(all(is_percent_of(each, part, total) for each, part, _ in cases) for total in totals):
        return "wrong_total"
    return "percent_formula"

"""How numbers are written: in the page's language, except by ``share``, which downloads use."""

from datetime import date, datetime
from fractions import Fraction

from babel.dates import format_date

from app.games.tally import Tally
from app.translations.messages import current_language, gettext

NOTHING = "–"


def share(part: int, whole: int, decimals: int = 2) -> str:
    """A percentage to one decimal, or two where needed: 25.0%, 18.75%, 33.33%.

    It takes more if it would otherwise pass for none or for all: 99.998%.
    """
    scale = 10**decimals
    scaled = (part * 200 * scale + whole) // (2 * whole)
    if scaled in (0, 100 * scale) and 0 < part < whole:
        return share(part, whole, decimals + 1)
    return f"{scaled // scale}.{f'{scaled % scale:0{decimals}}'.rstrip('0') or 0}%"


def local_share(part: int, whole: int, decimals: int = 2) -> str:
    return _local(share(part, whole, decimals))


def decimal(number: str) -> str:
    """An example such as ``0.29``, with the reader's own decimal mark."""
    return number.replace(".", current_language().decimal_mark)


def round_percent(number: int) -> str:
    """A whole percentage, for a chart's scale."""
    return _local(f"{number}%")


def percent(rate: Fraction | float | None, decimals: int = 1) -> str:
    """A rate for reading. Only a certainty is written as 0% or 100%."""
    if rate is None:
        return NOTHING
    part, whole = rate.as_integer_ratio()
    if 0 < part * 10_000 < whole:
        return _local("0.01%", sign="<")
    if 0 < (whole - part) * 10_000 < whole:
        return _local("99.99%", sign=">")
    is_extreme = not 5 * whole <= 100 * part <= 99 * whole
    return local_share(part, whole, 2 if is_extreme else decimals)


def precision(tally: Tally) -> int:
    """The decimals to show. A second one means something only after very many games."""
    return 2 if tally.games >= 100_000 else 1


def win_rate(tally: Tally) -> str:
    return percent(tally.rate, precision(tally))


def percent_like(chance: Fraction | None, tally: Tally) -> str:
    """A chance, rounded as the tally's own figures are, so that the two can be compared."""
    return percent(chance, precision(tally))


def interval(tally: Tally) -> str:
    if not tally.games:
        return NOTHING
    return _left_to_right("–".join(percent(end, precision(tally)) for end in tally.interval))


def span(ends: tuple[float, float]) -> str:
    """An interval that is too wide for its decimals to mean anything."""
    return _left_to_right("–".join(round_percent(round(100 * end)) for end in ends))


def grouped(number: int) -> str:
    return current_language().number(number)


def day(when: date) -> str:
    return format_date(when, locale=current_language().locale)


def minute(when: datetime) -> str:
    """A stored time, as it reads where no script can turn it into the reader's own."""
    return gettext("%(day)s, %(time)s UTC", day=day(when), time=when.strftime("%H:%M"))


def stamp(when: datetime) -> str:
    """A stored time, for a script to read."""
    return f"{when:%Y-%m-%dT%H:%M:%SZ}"


def spaced(code: str) -> str:
    """A code in two halves, which is easier to copy from a screen."""
    return f"{code[: len(code) // 2]} {code[len(code) // 2 :]}"


def _local(percentage: str, sign: str = "") -> str:
    digits = decimal(percentage.removesuffix("%"))
    return _left_to_right(sign + current_language().percent_pattern.format(digits))


def _left_to_right(text: str) -> str:
    """Isolate a number, whose sign would otherwise change sides among Arabic words."""
    return f"\u2066{text}\u2069" if current_language().direction == "rtl" else text

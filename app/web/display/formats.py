"""How numbers are written, on pages and in downloads."""

from fractions import Fraction

from app.games.tally import Tally

NOTHING = "–"


def share(part: int, whole: int) -> str:
    """A percentage to one decimal, or two where needed: 25.0%, 18.75%, 33.33%."""
    hundredths = (part * 20_000 + whole) // (2 * whole)
    return f"{hundredths // 100}.{hundredths % 100:02}".removesuffix("0") + "%"


def percent(rate: Fraction | float | None, decimals: int = 1) -> str:
    """A rate for reading. Only a certainty is written as 0% or 100%."""
    if rate is None:
        return NOTHING
    exact = Fraction(rate)
    if 0 < exact < Fraction(1, 10_000):
        return "<0.01%"
    if 0 < 1 - exact < Fraction(1, 10_000):
        return ">99.99%"
    if decimals == 1 and min(exact, 1 - exact) >= Fraction(1, 1000):
        exact = Fraction(int(exact * 1000 + Fraction(1, 2)), 1000)
    return share(exact.numerator, exact.denominator)


def precision(tally: Tally) -> int:
    """A second decimal means something only after very many games."""
    return 2 if tally.games >= 100_000 else 1


def win_rate(tally: Tally) -> str:
    return percent(tally.rate, precision(tally))


def interval(tally: Tally) -> str:
    if not tally.games:
        return NOTHING
    return "–".join(percent(end, precision(tally)) for end in tally.interval)


def grouped(number: int) -> str:
    return f"{number:,}"


def spaced(code: str) -> str:
    """A code in two halves, which is easier to copy from a screen."""
    return f"{code[: len(code) // 2]} {code[len(code) // 2 :]}"

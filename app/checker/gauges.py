"""A figure beside the range that it should be in, placed on one scale."""

from typing import NamedTuple

_MARGIN = 0.08


class Placed(NamedTuple):
    """How far across the picture each is, from 0 to 1."""

    seen: float
    low: float
    high: float


def placed(seen: float, low: float, high: float) -> Placed:
    """The range is in the middle, and takes at most a third, so that gauges stack readably."""
    middle = (low + high) / 2
    reach = max(abs(seen - middle), 1.5 * (high - low)) or 1
    return Placed(*(0.5 + (0.5 - _MARGIN) * (it - middle) / reach for it in (seen, low, high)))

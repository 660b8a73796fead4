"""Comparing a seeded count with an exact chance."""

from math import sqrt


def assert_near(hits, trials, chance):
    """Allow 4.5 standard deviations, so a chance of 0 or 1 must be met exactly."""
    assert trials > 0
    assert abs(hits - trials * chance) <= 4.5 * sqrt(trials * chance * (1 - chance))

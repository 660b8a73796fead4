"""Unbiased bulk draws that are the same for a seed on every machine.

NumPy promises only the raw output of its bit generators, not its distributions, so
everything here is built from raw 64-bit words. Saved results are replayed from their
seeds: changing how words become draws would change what old result links show.
"""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from app.games.lazy import np

if TYPE_CHECKING:
    from numpy.typing import NDArray

MAX_SEED = 10**15 - 1  # Fifteen digits survive both JavaScript and a spreadsheet.


def fresh_seed(rng: Random) -> int:
    """A new seed, short enough to read out and type in again."""
    return rng.randrange(10**9)


def word_stream(seed: int, *stream: int) -> np.random.PCG64:
    """One of a seed's many independent streams of words."""
    return np.random.PCG64(np.random.SeedSequence(seed, spawn_key=stream))


class Die:
    """A fair die with up to 128 sides, numbered from 0.

    Each roll uses one byte. Bytes past the last whole multiple of ``sides`` are thrown
    away, so no side is favoured. The rolls do not depend on how many are asked for at once.
    """

    def __init__(self, sides: int, words: np.random.PCG64) -> None:
        self._sides = sides
        self._words = words
        self._spare: NDArray[np.uint8] = np.empty(0, np.uint8)

    def roll(self, times: int) -> NDArray[np.uint8]:
        if self._sides == 1:
            return np.zeros(times, np.uint8)
        while len(self._spare) < times:
            words = self._words.random_raw((times - len(self._spare)) // 8 + 64)
            faces = words.astype("<u8", copy=False).view(np.uint8) // np.uint8(256 // self._sides)
            self._spare = np.concatenate((self._spare, faces.compress(faces < self._sides)))
        rolls, self._spare = self._spare[:times], self._spare[times:]
        return rolls

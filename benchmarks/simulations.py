"""The simulations, beside a plain `random` loop and the raw generator in the same run."""

from collections.abc import Callable
from functools import partial
from random import Random
from timeit import repeat

import numpy as np

from app.games.coins import MAX_GAMES as MAX_COIN_GAMES
from app.games.coins import MAX_TOSSES, Tournament, play_tournament
from app.games.hosts import HOSTS
from app.games.rules import CLASSIC, Rules
from app.games.strategy import MAX_GAMES, Strategy, play_strategy
from benchmarks import report

LOOP = 200_000
STRATEGY = Strategy.from_letters("SW", repeat=MAX_GAMES // 2)
SWITCHES = Strategy.from_letters("W", repeat=MAX_GAMES)
# 87 doors waste the most draws: a third of all bytes are thrown away to keep the die fair.
SHAPES = [(3, 1), (4, 1), (10, 8), (87, 1), (100, 98)]


def best(work: Callable[[], object]) -> float:
    return min(repeat(work, number=1, repeat=5))


def doors_loop(letters: str, rng: Random) -> int:
    wins = 0
    for letter in letters:
        gold, pick = rng.randrange(3), rng.randrange(3)
        opened = rng.choice([door for door in range(3) if door not in (gold, pick)])
        wins += gold == (pick if letter == "S" else 3 - pick - opened)
    return wins


def coins_loop(tosses: int, rng: Random) -> list[int]:
    by_heads = [0, 0, 0]
    for _ in range(tosses):
        by_heads[rng.randrange(2) + rng.randrange(2)] += 1
    return by_heads


def draw_words(words: int) -> None:
    generator = np.random.PCG64(0)
    for _ in range(words >> 15):
        generator.random_raw(1 << 15)


def compare(unit: str, wanted: int, *, loop: float, app: float, raw: float) -> None:
    for name, rate in (("plain loop", loop), ("app", app), ("raw generator alone", raw)):
        report.figure(name, f"{rate / 1e6:,.2f} million {unit}/s")
    report.target("app over loop", f"{app / loop:,.0f}×", f"{wanted:,}×", met=app >= wanted * loop)


def main() -> None:
    report.machine()
    report.heading(f"Strategy, {MAX_GAMES:,} classic games; best of 5")
    compare(
        "games",
        100,
        loop=LOOP / best(partial(doors_loop, "SW" * (LOOP // 2), Random(0))),
        app=MAX_GAMES / best(partial(play_strategy, STRATEGY, CLASSIC, 0)),
        raw=MAX_GAMES / best(partial(draw_words, MAX_GAMES // 8)),
    )

    report.heading(f"Coins, {MAX_TOSSES:,} tosses in {MAX_COIN_GAMES:,} games; best of 5")
    tournament = Tournament(MAX_COIN_GAMES, MAX_TOSSES // MAX_COIN_GAMES, 0)
    compare(
        "tosses",
        2000,
        loop=LOOP / best(partial(coins_loop, LOOP, Random(0))),
        app=MAX_TOSSES / best(partial(play_tournament, tournament)),
        raw=MAX_TOSSES / best(partial(draw_words, MAX_TOSSES // 32)),
    )

    report.heading(f"{MAX_GAMES:,} switches under each host's slowest rules; best of 5")
    for host in HOSTS.values():
        variants = (Rules(doors, opened, host) for doors, opened in SHAPES)
        taken, key = max((best(partial(play_strategy, SWITCHES, v, 0)), v.key) for v in variants)
        report.target(key, f"{taken:.2f} s", "under 2", met=taken < 2)


if __name__ == "__main__":
    main()

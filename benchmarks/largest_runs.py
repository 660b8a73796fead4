"""The largest allowed run of each kind, from sending the form to having its page."""

import asyncio
from pathlib import Path
from statistics import median
from time import perf_counter

import click

from app.games import coins, letters, strategy
from app.reading import strategy_lists
from benchmarks import report
from benchmarks.browser import Browser, StatusError
from benchmarks.servers import HERE, beside_option, running

_REPEAT = {"repeat": str(strategy.MAX_GAMES // letters.MAX_LETTERS)}
_SLOWEST_RULES = {"doors": "87", "opened": "1", "host": "clueless"}
_TOSSES_EACH = coins.MAX_TOSSES // coins.MAX_GAMES
_LINES = strategy_lists.MAX_LINES
_LONGEST_LIST = "\n".join(f"Team {line}: {'SWWW' * 125}" for line in range(_LINES))
_SHORT_LIST = "\n".join(f"Team {line}: SWSWW" for line in range(_LINES))

SLOWEST_STRATEGY = "/strategy", {"strategy": "W" * letters.MAX_LETTERS} | _REPEAT | _SLOWEST_RULES
MOST_COIN_GAMES = "/coins", {"games": str(coins.MAX_GAMES), "tosses": str(_TOSSES_EACH)}
RUNS = {
    "a million letters, ten times": (
        "/strategy",
        {"strategy": "SW" * (letters.MAX_LETTERS // 2)} | _REPEAT,
    ),
    "ten million games, slowest rules": SLOWEST_STRATEGY,
    "the most strategies, ten million games, slowest rules": (
        "/compare",
        {"strategies": _SHORT_LIST, "repeat": "1000"} | _SLOWEST_RULES,
    ),
    "the most strategies, of 500 letters each": ("/compare", {"strategies": _LONGEST_LIST}),
    "the most coin games": MOST_COIN_GAMES,
    "the longest coin game": ("/coins", {"games": "1", "tosses": str(coins.MAX_TOSSES)}),
}


async def measure(checkout: Path) -> tuple[dict[str, float], float]:
    """The seconds that each run takes, and the server's peak memory."""
    seconds = {}
    with running(checkout) as server, Browser(server.port) as browser:
        for name, (path, fields) in RUNS.items():
            try:
                await browser.open(path)
            except StatusError:  # An older checkout may lack the page.
                continue
            started = perf_counter()
            await browser.post(path, **fields)
            seconds[name] = perf_counter() - started
        await browser.post(MOST_COIN_GAMES[0], **MOST_COIN_GAMES[1])
        for kind in ("csv", "json", "txt"):
            started = perf_counter()
            await browser.fetch(f"{browser.path}?format={kind}")
            seconds[f"the most coin games as {kind}"] = perf_counter() - started
    return seconds, server.peak_megabytes


@click.command()
@beside_option
def main(beside: Path | None) -> None:
    report.machine()
    checkouts = [HERE, beside] if beside else [HERE]
    turns = [[asyncio.run(measure(checkout)) for checkout in checkouts] for _ in range(5)]
    for checkout, results in zip(checkouts, zip(*turns, strict=True), strict=True):
        report.heading(f"Form to page in {checkout}; medians of 5")
        for name in results[0][0]:
            report.figure(name, f"{median(seconds[name] for seconds, _ in results):.2f} s")
        report.figure("server memory", f"{max(memory for _, memory in results):.0f} MB")


if __name__ == "__main__":
    main()

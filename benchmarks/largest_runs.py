"""The largest allowed run of each kind, from sending the form to having its page."""

import asyncio
from statistics import median
from time import perf_counter

from app.games import coins, letters, strategy
from benchmarks import report
from benchmarks.clients import Browser
from benchmarks.servers import running

_REPEAT = {"repeat": str(strategy.MAX_GAMES // letters.MAX_LETTERS)}
_SLOWEST_RULES = {"doors": "87", "opened": "1", "host": "clueless"}
_TOSSES_EACH = coins.MAX_TOSSES // coins.MAX_GAMES

SLOWEST_STRATEGY = "/strategy", {"strategy": "W" * letters.MAX_LETTERS} | _REPEAT | _SLOWEST_RULES
MOST_COIN_GAMES = "/coins", {"games": str(coins.MAX_GAMES), "tosses": str(_TOSSES_EACH)}
RUNS = {
    "a million lines, ten times": (
        "/strategy",
        {"strategy": "S\r\nW\r\n" * (letters.MAX_LETTERS // 2)} | _REPEAT,
    ),
    "ten million games, slowest rules": SLOWEST_STRATEGY,
    "the most coin games": MOST_COIN_GAMES,
    "the longest coin game": ("/coins", {"games": "1", "tosses": str(coins.MAX_TOSSES)}),
}


async def main() -> None:
    report.machine()
    report.heading("Form to page; medians of 5")
    with running() as server:
        async with Browser(server.url) as browser:
            for name, (path, fields) in RUNS.items():
                seconds = []
                for _ in range(5):
                    await browser.open(path)
                    started = perf_counter()
                    await browser.post(path, **fields)
                    seconds.append(perf_counter() - started)
                taken = median(seconds)
                report.target(name, f"{taken:.2f} s", "under 1", met=taken < 1)
            await browser.post(MOST_COIN_GAMES[0], **MOST_COIN_GAMES[1])
            for kind in ("csv", "json", "txt"):
                started = perf_counter()
                await browser.fetch(f"{browser.path}?format={kind}")
                report.figure(f"the most coin games as {kind}", f"{perf_counter() - started:.2f} s")
    memory = server.peak_megabytes
    report.target("server memory", f"{memory:.0f} MB", "under 200", met=memory < 200)


if __name__ == "__main__":
    asyncio.run(main())

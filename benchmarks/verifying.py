"""How often "Check my program" blames a right program, how often it finds a bug, and how fast."""

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import median
from timeit import repeat

import click

from app.checker.coin_checks import ADVISED, verify_coins
from app.checker.marking import mark_programs
from app.checker.printouts import Size, read_printout
from app.checker.reports import Program, Report
from app.checker.running import Ran, Trial
from app.checker.strategy_checks import MIXED, PROBES, Played, verify_strategy
from app.checker.strategy_output import GAMES, read_wins
from benchmarks import report
from benchmarks.faulty_programs import (
    CARD_FAULTS,
    COIN_FAULTS,
    THREE_WAY_BIAS,
    TIES_TO_ANY_SIDE,
    Cards,
    Coins,
)

SIZES = [Size(1000, 6), Size(5, 6), Size(30, 2), Size(200, 3), Size(300, 10), Size(20, 300)]
SLIGHT = {"a three-way bias": THREE_WAY_BIAS, "ties go to any side": TIES_TO_ANY_SIDE}


def paste(program: Coins, sizes: Sequence[Size], seed: str) -> Report:
    typed, rng = "How many games? {}\nHow many coin tosses per game? {}\n", Random(seed)
    return verify_coins(*(read_printout(typed.format(*it) + program.run(*it, rng)) for it in sizes))


def type_wins(program: Cards, places: int, seed: str) -> Report:
    rng = Random(seed)
    rates = [(probe, program.wins(probe.letters, rng) / GAMES) for probe in (*PROBES, MIXED, MIXED)]
    return verify_strategy([Played(it, read_wins(f"{rate:.{places}%}")) for it, rate in rates])


def run_in_terminal(program: Coins | Cards, seed: str) -> Report:
    rng = Random(seed)

    def run(answers: str) -> Ran:
        if isinstance(program, Coins):
            games, tosses = map(int, answers.split())
            printed = program.run(games, tosses, rng)
        else:
            printed = f"Games: {GAMES}\nWon: {program.wins(answers.strip(), rng) / GAMES:.1%}"
        return Ran(0, printed)

    kind = Program.COINS if isinstance(program, Coins) else Program.STRATEGY
    return mark_programs(kind, [Trial(run)], pause=0)[0]


# By name, because a program's parts cannot be sent to another process.
Check = Callable[[str], Report]
RIGHT: dict[str, Check] = {
    **{f"{it.games} games of {it.tosses}": partial(paste, Coins(), [it]) for it in SIZES},
    "coins, the site's two runs": partial(paste, Coins(), ADVISED),
    "coins, all three runs in the terminal": partial(run_in_terminal, Coins()),
    "strategy, exact wins": partial(type_wins, Cards(), 1),
    "strategy, whole percentages": partial(type_wins, Cards(), 0),
    "strategy, all eight runs in the terminal": partial(run_in_terminal, Cards()),
}
FAULTY: dict[str, Check] = {
    **{name: partial(paste, program, ADVISED) for name, (program, *_) in COIN_FAULTS.items()},
    **{name: partial(paste, program, ADVISED) for name, program in SLIGHT.items()},
    **{f"{name}, in the terminal": partial(run_in_terminal, it) for name, it in SLIGHT.items()},
    **{name: partial(type_wins, program, 1) for name, (program, _) in CARD_FAULTS.items()},
}
GUESSES = {name: fault[-1] for name, fault in (COIN_FAULTS | CARD_FAULTS).items()}


def outcome(name: str, run: int) -> tuple[str, ...]:
    """The verdict, and then each finding's guess."""
    found = (RIGHT | FAULTY)[name](f"{name} {run}")
    return found.verdict, *(finding.guess for finding in found.findings)


@click.command()
@click.option("--right", default=20_000, show_default=True, help="Runs of each right program.")
@click.option("--faulty", default=1000, show_default=True, help="Runs of each faulty one.")
@click.option("--only", default="", help="Measure only the programs with this in their name.")
def main(right: int, faulty: int, only: str) -> None:
    report.machine()
    report.heading("Reading and checking a printout; median of 5")
    for games in (20_000, 100_000):
        text = Coins().run(games, 6, Random(0))
        taken = median(repeat(partial(_check, text), number=1, repeat=5))
        report.figure(f"{games:,} games, {len(text) / 2**20:.1f} MB", f"{taken:.2f} s")

    with ProcessPoolExecutor() as pool:

        def tally(name: str, runs: int) -> Counter[tuple[str, ...]]:
            return Counter(pool.map(partial(outcome, name), range(runs), chunksize=50))

        report.heading(f"Faulty programs called wrong, in {faulty:,} runs each")
        for name in (it for it in FAULTY if faulty and only in it):
            found = tally(name, faulty)
            caught = faulty - found["right",] - found["unsure",]
            named = f", {found['wrong', GUESSES[name]]:,} named alone" if name in GUESSES else ""
            report.target(name, f"{caught:,}{named}", "99 in 100", met=caught >= 0.99 * faulty)

        report.heading(f"Right programs called wrong, in {right:,} runs each")
        for name in (it for it in RIGHT if right and only in it):
            found = tally(name, right)
            blamed = right - found["right",] - found["unsure",]
            figures = f"{blamed:,}, and {found['unsure',]:,} unsure"
            report.target(name, figures, "1 in 1,000", met=blamed <= right / 1000)


def _check(text: str) -> Report:
    return verify_coins(read_printout(text))


if __name__ == "__main__":
    main()

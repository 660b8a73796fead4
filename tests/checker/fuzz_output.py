"""Fuzzes whatever reads a student's output, with atheris. docs/contributing.md has the command.

A text may be refused with a message, but must raise nothing else.
"""

import json
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["app"]):
    from app.checker.coin_checks import verify_coins
    from app.checker.printouts import PrintoutError, read_printout
    from app.checker.report_files import report_json
    from app.checker.strategy_checks import PROBES, Played, verify_output, verify_strategy
    from app.checker.strategy_output import GAMES, read_wins
    from benchmarks.faulty_programs import COIN_FAULTS, Coins

PROMPTS = "How many games? 3\nHow many coin tosses per game? 6\n"
SEEDS = [
    *(program.run(3, 6, Random(0)) for program, _, _ in COIN_FAULTS.values()),
    PROMPTS + Coins().run(3, 6, Random(0)),
    *("Games: 1,000\nYou won 583 of 1000 (58.3%), and lost 417", "667 wins (66,7 %)", "0.5"),
]


def read(data):
    text = data.decode(errors="replace")
    with suppress(PrintoutError):
        printout = read_printout(text)
        assert printout.games[-1].line <= printout.wins.line
        json.dumps(report_json(verify_coins(printout)), allow_nan=False).encode()
    report_json(verify_output([(probe, text) for probe in PROBES * 3]))
    try:
        wins = read_wins(text)
    except ValueError as error:
        is_a_message = str(error).endswith(("45%.", "that you mean."))
    else:
        is_a_message = True
        assert 0 <= wins.nearest <= GAMES
        report_json(verify_strategy([Played(probe, wins) for probe in PROBES * 3]))
    assert is_a_message


if __name__ == "__main__":
    with TemporaryDirectory() as corpus:
        for number, seed in enumerate(SEEDS):
            Path(corpus, str(number)).write_text(seed)
        atheris.Setup([*sys.argv, corpus], read)
        atheris.Fuzz()

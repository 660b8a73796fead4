"""The simulators in a terminal. They read and report as the site does, and store nothing."""

import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from functools import partial
from random import SystemRandom
from typing import TypeVar

import click

from app.exports import results
from app.games.coins import MAX_GAMES as MAX_COIN_GAMES
from app.games.coins import MAX_TOSSES, Tournament, play_tournament
from app.games.draws import MAX_SEED, fresh_seed
from app.games.letters import LettersError, read_letters
from app.games.rules import CLASSIC
from app.games.strategy import MAX_GAMES, Strategy, play_strategy
from app.reading.numbers import read_whole_number
from app.reading.strategy_errors import explain

T = TypeVar("T")

_seed_option = click.option("--seed", metavar="N", help="The same seed gives the same result.")
_format_option = click.option(
    "--format",
    "kind",
    type=click.Choice(["txt", "csv", "json"], case_sensitive=False),
    default="txt",
    show_default=True,
)


@click.command()
@click.argument("letters", nargs=-1)
@click.option("--repeat", metavar="N", default="1", help="Play the letters this many times.")
@_seed_option
@_format_option
def strategy(letters: tuple[str, ...], repeat: str, seed: str | None, kind: str) -> None:
    """Play one game for each of the LETTERS: S stays and W switches."""
    number = _read_seed(seed)
    if letters:
        typed = " ".join(letters)
    else:
        typed = _ask("Your strategy (S stays, W switches)?", lambda line: _letters(line) and line)
        if not sys.stdin.isatty():  # A piped column is one strategy, as on the site.
            typed += f"\n{sys.stdin.read()}"
    read = _read("LETTERS", typed, _letters)
    times = _read("--repeat", repeat, _up_to(MAX_GAMES // len(read)))
    played = play_strategy(Strategy.from_letters(read, times), CLASSIC, number)
    _print(results.strategy_file(played, kind, theory=True))


@click.command()
@click.option("--games", metavar="N", help="How many games.")
@click.option("--tosses", metavar="N", help="How many coin tosses per game.")
@_seed_option
@_format_option
def coins(games: str | None, tosses: str | None, seed: str | None, kind: str) -> None:
    """Play the two-coin tournament."""
    number = _read_seed(seed)
    count = _read_or_ask("--games", games, "How many games?", MAX_COIN_GAMES)
    each = _read_or_ask("--tosses", tosses, "How many coin tosses per game?", MAX_TOSSES // count)
    played = play_tournament(Tournament(count, each, number))
    _print(results.tournament_file(played, kind, theory=True))
    if seed is None and kind != "json":  # These reports have no place for it.
        click.echo(f"Seed: {number}", err=True)


def _letters(typed: str) -> str:
    try:
        return read_letters(typed)
    except LettersError as error:
        raise ValueError(explain(error).replace("use Repeat", "use --repeat")) from None


def _up_to(most: int, least: int = 1) -> Callable[[str], int]:
    return partial(read_whole_number, least=least, most=most)


def _read_seed(typed: str | None) -> int:
    if typed is None:
        return fresh_seed(SystemRandom())
    return _read("--seed", typed, _up_to(MAX_SEED, least=0))


def _read_or_ask(option: str, typed: str | None, question: str, most: int) -> int:
    return _ask(question, _up_to(most)) if typed is None else _read(option, typed, _up_to(most))


def _read(name: str | None, typed: str, reader: Callable[[str], T]) -> T:
    try:
        return reader(typed)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint=name) from None


def _ask(question: str, reader: Callable[[str], T]) -> T:
    """Ask until the answer is good. Only the report goes to standard output."""
    with redirect_stdout(sys.stderr):
        answer: T = click.prompt(
            question, prompt_suffix=" ", value_proc=partial(_read, None, reader=reader)
        )
    return answer


def _print(report: Iterable[str]) -> None:
    """Write a report as bytes, so that it is the site's download in any terminal."""
    sys.stdout.buffer.writelines(map(str.encode, report))

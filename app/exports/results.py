"""A simulation's result as CSV, JSON or text, a piece at a time."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from itertools import islice
from math import nextafter
from typing import Any

from app.display.formats import NOTHING, share
from app.display.spreadsheets import as_text, csv_file, yes_or_no
from app.games.coins import Game, Side, TournamentResult, game_chances, replay
from app.games.comparison import ComparisonResult, places
from app.games.odds import Odds
from app.games.rules import Rules
from app.games.score import Choice
from app.games.strategy import Strategy, StrategyResult
from app.games.tally import Tally


def strategy_file(result: StrategyResult, kind: str, *, theory: bool) -> Iterable[str]:
    if kind == "json":
        return [json.dumps(_strategy_json(result, theory))]
    return _strategy_csv(result) if kind == "csv" else _strategy_txt(result)


def comparison_file(result: ComparisonResult, kind: str, *, theory: bool) -> Iterable[str]:
    if kind == "json":
        return [json.dumps(_comparison_json(result, theory))]
    return _comparison_csv(result, theory) if kind == "csv" else _comparison_txt(result)


def tournament_file(result: TournamentResult, kind: str, *, theory: bool) -> Iterable[str]:
    games = replay(result.tournament, range(result.tournament.games))
    if kind == "json":
        return _coins_json(result, games, theory)
    return _coins_csv(games) if kind == "csv" else _coins_txt(result, games)


def _letters(strategy: Strategy) -> dict[str, Any]:
    """A strategy's fields. ``letters`` is only its beginning, if shorter than ``length``."""
    return {"letters": strategy.beginning, "length": strategy.length, "repeat": strategy.repeat}


def _setting(rules: Rules, seed: int) -> dict[str, Any]:
    return {"doors": rules.doors, "opened": rules.opened, "host": rules.host.name, "seed": seed}


def _counts(tally: Tally) -> dict[str, Any]:
    rate = share(tally.wins, tally.games).removesuffix("%") if tally.games else ""
    return {"games": tally.games, "wins": tally.wins, "losses": tally.losses, "win_percent": rate}


def _text_line(values: dict[str, Any]) -> str:
    return "; ".join(f"{name.capitalize()}: {value}" for name, value in values.items()) + "\n"


def _text_counts(tally: Tally) -> str:
    rate = share(tally.wins, tally.games) if tally.games else NOTHING
    return f"Games={tally.games}; Wins={tally.wins} ({rate}); Losses={tally.losses}"


def _csv(rows: list[dict[str, Any]]) -> Iterator[str]:
    return csv_file(rows[0], (row.values() for row in rows))


def _strategy_json(result: StrategyResult, theory: bool) -> dict[str, Any]:
    rules = result.rules
    data: dict[str, Any] = {
        **_setting(rules, result.seed),
        **_letters(result.strategy),
        **asdict(result.score.tally()),
        **{choice.value: asdict(result.score.tally(choice)) for choice in Choice},
    }
    if theory:
        data["exact"] = {plan: str(Odds(rules).win(plan)) for plan in result.strategy.plans}
    return data


def _strategy_rows(result: StrategyResult) -> dict[str, Tally]:
    score = result.score
    return {"all": score.tally()} | {choice.value: score.tally(choice) for choice in Choice}


def _strategy_csv(result: StrategyResult) -> Iterator[str]:
    run = _setting(result.rules, result.seed) | _letters(result.strategy)
    rows = _strategy_rows(result).items()
    return _csv([{"choice": name, **_counts(tally), **run} for name, tally in rows])


def _strategy_txt(result: StrategyResult) -> Iterator[str]:
    yield _text_line(_setting(result.rules, result.seed))
    for name, tally in _strategy_rows(result).items():
        yield f"{name.replace('_', ' ').capitalize()}: {_text_counts(tally)}\n"
    yield _text_line(_letters(result.strategy))


def _comparison_json(result: ComparisonResult, theory: bool) -> dict[str, Any]:
    comparison = result.comparison
    strategies = [
        {"name": entry.label, **asdict(tally), **_letters(entry.strategy)}
        for entry, tally in zip(comparison.entries, result.tallies, strict=True)
    ]
    if theory:
        for strategy, expected in zip(strategies, comparison.expected(), strict=True):
            strategy["expected"] = str(expected)
    return _setting(comparison.rules, result.seed) | {"strategies": strategies}


def _comparison_csv(result: ComparisonResult, theory: bool) -> Iterator[str]:
    """A row for each strategy. Rates are percentages, as a spreadsheet reads 2/3 as a date."""
    comparison = result.comparison
    lines = comparison.entries, places(result.tallies), result.tallies, comparison.expected()
    return _csv(
        [
            {
                "name": as_text(entry.label),
                "place": place,
                **_counts(tally),
                "expected_percent": share(*expected.as_integer_ratio())[:-1] if theory else "",
                **_setting(comparison.rules, result.seed),
                **_letters(entry.strategy),
            }
            for entry, place, tally, expected in zip(*lines, strict=True)
        ]
    )


def _comparison_txt(result: ComparisonResult) -> Iterator[str]:
    comparison = result.comparison
    yield _text_line(_setting(comparison.rules, result.seed) | {"repeat": comparison.repeat})
    lines = zip(places(result.tallies), comparison.entries, result.tallies, strict=True)
    for place, entry, tally in sorted(lines, key=lambda line: line[0]):
        yield f"{place}. {entry.label}: {_text_counts(tally)}\n"


def _coins_json(result: TournamentResult, games: Iterable[Game], theory: bool) -> Iterator[str]:
    """A tournament as JSON, with its many games written in batches into a gap."""
    before, after = json.dumps(_coins_totals(result, theory)).split("[]")
    rows = (
        {"group_a": a, "group_b": b, "prof": prof, "winner": winner, "tie": tie}
        for _, a, b, prof, winner, tie in games
    )
    lead = f"{before}["
    while batch := list(islice(rows, 1000)):
        yield lead + json.dumps(batch)[1:-1]
        lead = ", "
    yield f"]{after}"


def _coins_totals(result: TournamentResult, theory: bool) -> dict[str, Any]:
    data = {
        "seed": result.tournament.seed,
        "tosses": result.tournament.tosses,
        "games": [],
        "wins": result.wins,
        "outcomes": result.faces,
    }
    if theory:
        # A near-certainty must not round up to 1.
        data["exact"] = {
            side: min(float(chance), nextafter(1, 0))
            for side, chance in game_chances(result.tournament.tosses).items()
        }
    return data


def _coins_csv(games: Iterable[Game]) -> Iterator[str]:
    header = ("game", *Side, "winner", "tie")
    return csv_file(header, ((*game[:-1], yes_or_no(game.tie)) for game in games))


def _coins_txt(result: TournamentResult, games: Iterable[Game]) -> Iterator[str]:
    tosses, played = result.tournament.tosses, result.tournament.games
    labels = [side.label for side in Side]
    for number, *points, _, _ in games:
        scores = (
            f"{label}: {scored} ({share(scored, tosses)})"
            for label, scored in zip(labels, points, strict=True)
        )
        yield f"Game {number}:\n  {'; '.join(scores)}\n"
    wins = (f"{side.label}={won} ({share(won, played)})" for side, won in result.wins.items())
    yield f"Wins: {'; '.join(wins)}\n"

"""Saved simulations, which result links point to. Each takes a few kilobytes at most."""

import re
import secrets
from dataclasses import asdict, astuple

from sqlalchemy import Table, insert, select

from app.games.coins import Game, Side, Tournament, TournamentResult
from app.games.rules import Rules
from app.games.score import Choice
from app.games.strategy import Strategy, StrategyResult
from app.games.tally import Tally
from app.store.database import AnyRow, Database
from app.store.scores import read_score
from app.store.tables import coin_runs, strategy_runs


def save_strategy(db: Database, player_id: int, result: StrategyResult) -> str:
    stay, switch = result.score.tally(Choice.STAY), result.score.tally(Choice.SWITCH)
    return _save(
        db,
        strategy_runs,
        player_id=player_id,
        seed=result.seed,
        rules=result.rules.key,
        stay_games=stay.games,
        stay_wins=stay.wins,
        switch_games=switch.games,
        switch_wins=switch.wins,
        detail={
            "strategy": asdict(result.strategy),
            "outcomes": [(*outcome, games) for outcome, games in result.score.counts.items()],
            "running": {plan: list(map(astuple, run)) for plan, run in result.running.items()},
        },
    )


def load_strategy(db: Database, run_id: str) -> StrategyResult | None:
    if not (row := _load(db, strategy_runs, run_id)):
        return None
    return StrategyResult(
        Strategy(**row.detail["strategy"]),
        Rules.from_key(row.rules),
        row.seed,
        read_score(row.detail["outcomes"]),
        {Choice(plan): [Tally(*at) for at in run] for plan, run in row.detail["running"].items()},
    )


def save_tournament(db: Database, player_id: int, result: TournamentResult) -> str:
    return _save(
        db,
        coin_runs,
        player_id=player_id,
        **asdict(result.tournament),
        **{side.value: wins for side, wins in result.wins.items()},
        ties=result.ties,
        detail={"faces": result.faces, "first_page": result.first_page},
    )


def load_tournament(db: Database, run_id: str) -> TournamentResult | None:
    if not (row := _load(db, coin_runs, run_id)):
        return None
    return TournamentResult(
        Tournament(row.games, row.tosses, row.seed),
        {side: getattr(row, side) for side in Side},
        row.ties,
        row.detail["faces"],
        [
            Game(number, a, b, prof, Side(winner), tie)
            for number, a, b, prof, winner, tie in row.detail["first_page"]
        ],
    )


def _save(db: Database, table: Table, **values: object) -> str:
    run_id = secrets.token_hex(8)
    db.change(insert(table), id=run_id, **values)
    return run_id


def _load(db: Database, table: Table, run_id: str) -> AnyRow | None:
    # PostgreSQL raises on some text, such as NUL, even in a WHERE clause.
    if not re.fullmatch("[0-9a-f]{16}", run_id):
        return None
    return db.first(select(table).filter_by(id=run_id))

"""Saved simulations, which result links point to. They hold counts, and never every game."""

import re
import secrets
from dataclasses import asdict, astuple, dataclass, field
from typing import Any

from sqlalchemy import Table, bindparam, select, union_all

from app.games.coins import Game, Side, Tournament, TournamentResult
from app.games.comparison import Comparison, ComparisonResult, Entry
from app.games.rules import Rules
from app.games.score import Choice
from app.games.strategy import Strategy, StrategyResult
from app.games.tally import Tally
from app.store.classes import StoredClass, unless_erased
from app.store.database import AnyRow, Database
from app.store.scores import read_score
from app.store.tables import RUNS, coin_runs, comparisons, players, strategy_runs, verifications

ID_LENGTH = 16
_LATEST_COMPARISON = (
    select(comparisons)
    .join(players)
    .where(players.c.class_id == bindparam("class_id"), players.c.seat.is_(None))
    .order_by(comparisons.c.played_at.desc())
    .limit(1)
)


@dataclass(frozen=True)
class Origin:
    """A run's owner and id. Of several runs with one id, only the first is kept."""

    player_id: int
    id: str = field(default_factory=lambda: secrets.token_hex(ID_LENGTH // 2))
    seed_typed: bool = False
    klass: StoredClass | None = None  # As the request found it, if the player is in one.

    @property
    def columns(self) -> dict[str, object]:
        return {"id": self.id, "player_id": self.player_id, "seed_typed": self.seed_typed}


def save_strategy(db: Database, origin: Origin, result: StrategyResult) -> str:
    stay, switch = result.score.tally(Choice.STAY), result.score.tally(Choice.SWITCH)
    return _save(
        db,
        strategy_runs,
        origin,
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
    if not (row := _load_row(db, strategy_runs, run_id)):
        return None
    return StrategyResult(
        Strategy(**row.detail["strategy"]),
        Rules.from_key(row.rules),
        row.seed,
        read_score(row.detail["outcomes"]),
        {Choice(plan): [Tally(*at) for at in run] for plan, run in row.detail["running"].items()},
    )


def save_tournament(db: Database, origin: Origin, result: TournamentResult) -> str:
    return _save(
        db,
        coin_runs,
        origin,
        **asdict(result.tournament),
        **{side.value: wins for side, wins in result.wins.items()},
        ties=result.ties,
        detail={"faces": result.faces, "first_page": result.first_page},
    )


def coin_lengths(db: Database, player_id: int, least_games: int) -> set[int]:
    """The tosses per game in a player's tournaments of at least so many games."""
    query = select(coin_runs.c.tosses).filter_by(player_id=player_id).distinct()
    return {tosses for (tosses,) in db.all(query.where(coin_runs.c.games >= least_games))}


def load_tournament(db: Database, run_id: str) -> TournamentResult | None:
    if not (row := _load_row(db, coin_runs, run_id)):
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


def save_comparison(db: Database, origin: Origin, result: ComparisonResult) -> str:
    """Store a comparison. It holds names, so it is refused if the class's were just erased."""
    comparison = result.comparison
    detail: dict[str, object] = {
        "entries": [(name, *astuple(strategy)) for name, strategy in comparison.entries],
        "tallies": list(map(astuple, result.tallies)),
        "before": result.before and list(map(astuple, result.before)),
    }
    row = origin.columns | {"seed": result.seed, "rules": comparison.rules.key, "detail": detail}
    with unless_erased(db, origin.klass) if origin.klass else db.write() as connection:
        connection.execute(db.insert_if_new(comparisons), row)
    return origin.id


def load_comparison(db: Database, run_id: str) -> ComparisonResult | None:
    return _comparison(_load_row(db, comparisons, run_id))


def latest_comparison(db: Database, class_id: int) -> ComparisonResult | None:
    """The last comparison that a class's big screen played."""
    return _comparison(db.first(_LATEST_COMPARISON, class_id=class_id))


def latest_comparison_id(db: Database, class_id: int) -> str:
    row = db.first(_LATEST_COMPARISON.with_only_columns(comparisons.c.id), class_id=class_id)
    return row.id if row else ""


def _comparison(row: AnyRow | None) -> ComparisonResult | None:
    if not row:
        return None
    entries = tuple(Entry(name, Strategy(*strategy)) for name, *strategy in row.detail["entries"])
    return ComparisonResult(
        Comparison(entries, Rules.from_key(row.rules)),
        row.seed,
        [Tally(*counts) for counts in row.detail["tallies"]],
        row.detail["before"] and [Tally(*counts) for counts in row.detail["before"]],
    )


def has_typed_seed(db: Database, run_id: str) -> bool:
    """Whether the seed of a run that was found was chosen, and not drawn."""
    typed = (select(table.c.id).filter_by(id=run_id, seed_typed=True) for table in RUNS)
    return db.first(union_all(*typed)) is not None


def _save(db: Database, table: Table, origin: Origin, **values: object) -> str:
    db.change(db.insert_if_new(table), **origin.columns, **values)
    return origin.id


def _load_row(db: Database, table: Table, run_id: str) -> AnyRow | None:
    # PostgreSQL raises on some text, such as NUL, even in a WHERE clause.
    if not re.fullmatch(f"[0-9a-f]{{{ID_LENGTH}}}", run_id):
        return None
    return db.first(select(table).filter_by(id=run_id))


def save_verification(db: Database, origin: Origin, program: str, report: dict[str, Any]) -> str:
    """Store what a check of a student's program found. Its printout is never stored."""
    values = {"id": origin.id, "player_id": origin.player_id, "program": program, "detail": report}
    db.change(db.insert_if_new(verifications), **values)
    return origin.id


def load_verification(db: Database, run_id: str) -> tuple[str, dict[str, Any]] | None:
    """Which program it was, and the report as it was saved."""
    row = _load_row(db, verifications, run_id)
    return (row.program, row.detail) if row else None

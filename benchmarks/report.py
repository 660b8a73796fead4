"""How the benchmarks print what they measure."""

import os
import platform
import sqlite3
from collections.abc import Sequence
from statistics import median, quantiles

import numpy as np


def machine() -> None:
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, NumPy {np.__version__}, "
        f"SQLite {sqlite3.sqlite_version}"
    )


def heading(text: str) -> None:
    print(f"\n{text}", flush=True)


def figure(name: str, value: str) -> None:
    print(f"  {name:<46} {value}", flush=True)


def target(name: str, value: str, wanted: str, *, met: bool) -> None:
    figure(name, f"{value:<26} {'met' if met else 'MISSED'}: {wanted}")


def percentile_ms(seconds: Sequence[float], percent: int) -> float:
    return 1000 * quantiles(seconds, n=100, method="inclusive")[percent - 1]


def spread(values: Sequence[float], decimals: int = 0) -> str:
    """The median, and the range."""
    low, middle, high = (
        f"{value:.{decimals}f}" for value in (min(values), median(values), max(values))
    )
    return f"{middle} ({low}–{high})"


def memory(megabytes: float) -> None:
    target("server memory", f"{megabytes:.0f} MB", "under 300", met=megabytes < 300)

"""These run only on Windows, or under Wine by .ci/platforms."""

import os
import sys
from pathlib import Path

import pytest

from tests.processes import ROOT

PYTHON = Path(sys.base_prefix, "python.exe")  # A virtual environment's is only a go-between.
RUN_PY = (PYTHON, ROOT / "run.py")
NO_PYTHON = str(Path(os.environ["SYSTEMROOT"], "System32"))  # For PATH.


@pytest.fixture
def data_dir(tmp_path):
    """One letter is in the Western code page, and one is not."""
    return tmp_path / "José Łukasz"

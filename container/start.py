"""Serves, as the usual command does, once it is safe to do so on the internet."""

import os
import sys
from pathlib import Path, PurePosixPath

from app.cli import main
from container.disks import is_temporary

PASSWORD = "SWITCH_OR_STAY_TEACHER_PASSWORD"


def start() -> None:
    if not os.environ.get(PASSWORD, "").strip():
        sys.exit(f"Set {PASSWORD}. Without it, anyone on the internet could make classes here.")
    if port := os.environ.get("PORT"):
        os.environ["SWITCH_OR_STAY_PORT"] = port
    folder = PurePosixPath(Path(os.environ["SWITCH_OR_STAY_DATA_DIR"]).resolve())
    if is_temporary(folder, Path("/proc/self/mountinfo").read_text("utf-8")):
        os.environ.setdefault("SWITCH_OR_STAY_TEMPORARY_DISK", "1")
    main(prog_name="switch-or-stay")


if __name__ == "__main__":
    start()

"""Serves, as the usual command does, once it is safe to do so on the internet."""

import os
import sys
from pathlib import Path, PurePosixPath

from app.cli import main
from container.disks import is_temporary

PASSWORD = "SWITCH_OR_STAY_TEACHER_PASSWORD"
TEMPORARY_DISK = "SWITCH_OR_STAY_TEMPORARY_DISK"


def start() -> None:
    if not os.environ.get(PASSWORD, "").strip():
        sys.exit(f"Set {PASSWORD}. Without it, anyone on the internet could make classes here.")
    if port := os.environ.get("PORT"):
        os.environ["SWITCH_OR_STAY_PORT"] = port
    if not (os.environ.get("DATABASE_URL") or os.environ.get(TEMPORARY_DISK)):
        _require_lasting_disk(Path(os.environ["SWITCH_OR_STAY_DATA_DIR"]))
    main(prog_name="switch-or-stay")


def _require_lasting_disk(folder: Path) -> None:
    mounts = Path("/proc/self/mountinfo").read_text("utf-8")
    if is_temporary(PurePosixPath(folder.resolve()), mounts):
        sys.exit(
            f"{folder} is on a temporary disk, so every class would be lost with this container. "
            "Mount a named volume there, or set DATABASE_URL. To try the app out anyway, set "
            f"{TEMPORARY_DISK}=1."
        )


if __name__ == "__main__":
    start()

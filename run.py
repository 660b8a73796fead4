"""Start Switch or Stay from a checkout: `python3 run.py`, or `python3 run.py test`.

The first start installs locked versions into .run/. Later starts need no network.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENV = ROOT / ".run" / "{}.{}".format(*sys.version_info)
PYTHON = ENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(name: str) -> None:
    lock = ROOT / "requirements" / f"{name}.txt"
    inputs = lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    wanted = hashlib.sha256(inputs).hexdigest()
    stamp = ENV / f"{name}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up. This needs the internet, once.", file=sys.stderr, flush=True)
    usable = PYTHON.exists() and any(ENV.glob("*.installed"))
    if not usable and subprocess.call([sys.executable, "-m", "venv", "--clear", ENV]):
        sys.exit(f"Cannot make {ENV}. Is the folder writable, and python3-venv installed?")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-r", lock, "-e", ROOT], stdout=sys.stderr):
        sys.exit("Setting up failed. Check the internet connection and try again.")
    stamp.write_text(wanted)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Switch or Stay needs Python 3.11 or newer.")
    arguments = sys.argv[1:]
    if arguments[:1] == ["test"]:
        install("test")
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *arguments[1:]]
    else:
        install("run")
        command = [str(PYTHON.with_stem("switch-or-stay")), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl-C reaches both, and the server's turn is awaited.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()

"""Start Switch or Stay from a checkout: `python3 run.py`.

`python3 run.py test` runs the tests, and `py run.py portable` builds the folder for Windows.
Each installs its locked libraries into .run/ the first time, and then needs no network.
"""

import os
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = {
    "test": ["pytest", "--numprocesses=logical", "--dist=worksteal"],
    "portable": ["portable.build"],
}


def place(env: Path, name: str) -> str:
    return sysconfig.get_path(name, "venv", {"base": env, "platbase": env})


def python_of(env: Path) -> Path:
    return Path(place(env, "scripts"), "python.exe" if os.name == "nt" else "python")


def install(name: str) -> Path:
    """An environment with this lock's libraries. The app itself is run where it stands."""
    lock = ROOT / "requirements" / f"{name}.txt"
    env = ROOT / ".run" / "{}-{}.{}".format(name, *sys.version_info)
    wanted, stamp = sysconfig.get_platform() + "\n" + lock.read_text("utf-8"), env / "installed"
    # A tool runs on the environment's own Python, which is a link to one that may have gone.
    can_run = name not in TOOLS or python_of(env).exists()
    if can_run and stamp.exists() and stamp.read_text("utf-8") == wanted:
        return env
    print("Setting up. This needs the internet, once, and a few minutes.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", env]):
        sys.exit(f"Cannot make {env}. Is the folder writable, and python3-venv installed?")
    pip = [str(python_of(env)), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-r", lock], stdout=sys.stderr):
        if sysconfig.get_platform() in ("win32", "win-arm64"):
            sys.exit("Setting up failed. On Windows it needs the 64-bit (x64) Python, even on ARM.")
        sys.exit("Setting up failed. Check the internet connection and try again.")
    stamp.write_text(wanted, "utf-8")
    return env


def run_tool(name: str, *arguments: str) -> None:
    command = [str(python_of(install(name))), "-m", *TOOLS[name], *arguments]
    # Without bytecode, every worker and every server that a test starts compiles the app again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Ctrl-C reaches the tool too, and its turn is awaited.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command, cwd=ROOT))


def run_app() -> None:
    """In this very process, so that whatever stops it stops the server."""
    env = install("run")
    sys.path[:0] = [str(ROOT), place(env, "purelib"), place(env, "platlib")]
    from app.cli import main

    main(prog_name="switch-or-stay")


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Switch or Stay needs Python 3.11 or newer. Get it from python.org.")
    if sys.argv[1:] and sys.argv[1] in TOOLS:
        run_tool(*sys.argv[1:])
    else:
        run_app()

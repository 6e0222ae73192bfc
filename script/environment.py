"""Keeps `.venv` in step with a lock file. It uses the standard library alone.

Usage: python script/environment.py base|pi|dev
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
# Each holds all of the one before it.
LEVELS = ("base", "pi", "dev")
OLDEST_PYTHON = (3, 11)
PCSC_HEADERS = (Path("/usr/include/PCSC"), Path("/usr/local/include/PCSC"))


def program(name: str) -> Path:
    return VENV / "Scripts" / f"{name}.exe" if os.name == "nt" else VENV / "bin" / name


def ensure(level: str) -> None:
    """Needs the internet only when something has changed."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"cybertable needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if any(_receipt(enough).exists() for enough in LEVELS[LEVELS.index(level) :]):
        return
    print("Setting cybertable up. This needs the internet, once.", file=sys.stderr, flush=True)
    if not program("pip").exists():
        cure = "On Debian and Ubuntu, install the package python3-venv."
        _run([sys.executable, "-m", "venv", str(VENV)], f"Python could not make {VENV}. {cure}")
    pip = _pip()
    failure = "The libraries could not be installed. Check the internet connection."
    if level != "base":
        failure += " The drivers also need build-essential, python3-dev and libpcsclite-dev."
    lock = ROOT / "requirements" / f"{level}.txt"
    _run([*pip, "--no-deps", "--no-compile", "--require-hashes", "-r", str(lock)], failure)
    _run([*pip, "--no-deps", "--editable", str(ROOT)], failure)
    # So that the first start is as quick as the rest. pip would compile on one core.
    sources = [
        str(path.parent) for path in ROOT.glob("*/__init__.py") if path.parent.name != "tests"
    ]
    libraries = VENV / ("Lib" if os.name == "nt" else "lib")
    # Like pip, it passes over a library's file that does not compile.
    subprocess.call([program("python"), "-m", "compileall", "-qq", "-j0", libraries, *sources])
    _receipt(level).touch()


def add_pyscard() -> None:
    """Linux has to compile the library for USB readers. The table starts with or without it."""
    if sys.platform != "linux" or any(VENV.glob("lib/*/site-packages/smartcard")):
        return
    if not _can_compile_pyscard():
        command = "sudo apt install pcscd libpcsclite-dev build-essential python3-dev"
        print(f"To use a USB card reader, first run: {command}", file=sys.stderr, flush=True)
        return
    print("Adding USB card readers. This needs the internet, once.", file=sys.stderr, flush=True)
    pinned = re.findall(r"(?m)^pyscard==.*\n(?: .*\n)*", (ROOT / "requirements/pi.txt").read_text())
    lock = VENV / "pyscard.txt"
    lock.write_text("".join(pinned))
    # A classroom may have no internet, and must not be kept waiting for it.
    impatient = {**os.environ, "PIP_RETRIES": "0", "PIP_TIMEOUT": "5", "PIP_DEFAULT_TIMEOUT": "5"}
    install = [*_pip(), "--no-deps", "--require-hashes", "-r", str(lock)]
    if subprocess.call(install, stdout=sys.stderr, env=impatient):
        print("Starting without USB card readers. The next start tries again.", file=sys.stderr)


def _can_compile_pyscard() -> bool:
    has_pcsc = any((folder / "winscard.h").exists() for folder in PCSC_HEADERS)
    has_python = (Path(sysconfig.get_path("include")) / "Python.h").exists()
    return has_pcsc and has_python and bool(shutil.which("cc"))


def _pip() -> "list[str]":
    return [str(program("python")), "-m", "pip", "install", "-q", "--disable-pip-version-check"]


def _receipt(level: str) -> Path:
    inputs = (ROOT / "pyproject.toml", ROOT / "requirements" / f"{level}.txt")
    digest = hashlib.sha256(b"".join([os.fsencode(ROOT), *(path.read_bytes() for path in inputs)]))
    return VENV / f"installed-{level}-{digest.hexdigest()[:12]}"


def _run(command: "list[str]", failure: str) -> None:
    if subprocess.call(command, stdout=sys.stderr):
        sys.exit(failure)


if __name__ == "__main__":
    ensure(sys.argv[1])

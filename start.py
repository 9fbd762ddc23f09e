#!/usr/bin/env python3
"""Set Cardschool up in `.venv` beside this file, and run it.

python3 start.py [ARGUMENTS]         the `cardschool` command; `serve` if there are none
python3 start.py lab [ARGUMENTS]     JupyterLab, with pandas and matplotlib
python3 start.py test [ARGUMENTS]    the quick tests, or the ones that are named; the arguments go to pytest
python3 start.py test --all          every test, including the browser, install and slow ones
"""

from __future__ import annotations  # An old Python must get as far as being told so.

import hashlib
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
LOCK = ROOT / "constraints.txt"
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)
QUICK_TESTS = "smoke or not (browser or install or slow)"


def oldest_python(platform: str) -> tuple[int, int]:
    """Return the oldest Python that works on a platform.

    PyYAML, which Jupyter needs, has no wheel for Python 3.11 on Windows on ARM.
    """
    return (3, 12) if platform == "win-arm64" else OLDEST_PYTHON


def check_python() -> None:
    """Exit with an explanation if this Python is too old or too new."""
    oldest = oldest_python(sysconfig.get_platform())
    this = sys.version_info[:2]
    if not oldest <= this <= NEWEST_PYTHON:
        sys.exit(
            "Cardschool needs Python {}.{} to {}.{} on this computer, and this is {}.{}. Install one of those from "
            "python.org, and run this command with it.".format(*oldest, *NEWEST_PYTHON, *this)
        )


def pip_install(*arguments: str) -> None:
    """Run `pip install` in `.venv`, creating the environment if it is missing."""
    if not Path(PYTHON).exists():
        venv.create(ENVIRONMENT, with_pip=True)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, *arguments], cwd=ROOT):
        sys.exit("The installation failed; pip's message above says why.")


def install(extras: str) -> None:
    """Install the project at the tested versions, unless that was done from this very `pyproject.toml` and lock."""
    receipt = ENVIRONMENT / f"installed{extras}.txt"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + LOCK.read_bytes() + bytes(ROOT)).hexdigest()
    if receipt.exists() and receipt.read_text() == wanted:
        return
    print("Installing Cardschool in .venv. The first time, this takes a few minutes.", flush=True)
    for other in ENVIRONMENT.glob("installed*.txt"):  # What they vouch for is about to change.
        if other.read_text() != wanted:
            other.unlink()
    pip_install("--constraint", LOCK.name, "--editable", f".{extras}")
    receipt.write_text(wanted)


def pytest_arguments(arguments: list[str]) -> list[str]:
    """Choose the quick tests, unless `--all` is given or an argument names a test file or folder."""
    chosen = ["--numprocesses=2", "--dist=loadscope", "--no-loadscope-reorder"]
    names_tests = any((ROOT / argument.partition("::")[0]).exists() for argument in arguments)
    if "--all" not in arguments and not names_tests:
        chosen += ["-m", QUICK_TESTS]
    return chosen + [argument for argument in arguments if argument != "--all"]


def main(arguments: list[str]) -> None:
    check_python()
    if arguments[:1] == ["test"]:
        install("[test]")
        os.chdir(ROOT)
        command = [PYTHON, "-m", "pytest", *pytest_arguments(arguments[1:])]
    else:
        install("[lab]" if arguments[:1] == ["lab"] else "")
        command = [PYTHON, "-m", "cardschool", *(arguments or ["serve"])]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])

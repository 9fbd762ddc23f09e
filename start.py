#!/usr/bin/env python3
"""Set Cardschool up in `.venv` beside this file, and run it.

python3 start.py [ARGUMENTS]         the `cardschool` command; `serve` if there are none
python3 start.py test [ARGUMENTS]    pytest
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
OLDEST_PYTHON = (3, 11)


def install(extras: str) -> None:
    """Install the project, unless it is already installed from this very `pyproject.toml`."""
    receipt = ENVIRONMENT / f"installed{extras}.txt"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if receipt.exists() and receipt.read_text() == wanted:
        return
    print("Installing Cardschool in .venv. The first time, this takes a few minutes.", flush=True)
    if not Path(PYTHON).exists():
        venv.create(ENVIRONMENT, with_pip=True)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".{extras}"], cwd=ROOT):
        sys.exit("The installation failed; pip's message above says why.")
    receipt.write_text(wanted)


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Cardschool needs Python {}.{} or newer.".format(*OLDEST_PYTHON))
    if arguments[:1] == ["test"]:
        install("[test]")
        os.chdir(ROOT)
        command = [PYTHON, "-m", "pytest", "--numprocesses=2", "--dist=loadscope", *arguments[1:]]
    else:
        install("")
        command = [PYTHON, "-m", "cardschool", *(arguments or ["serve"])]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])

"""Clean copies of the repository, and the programs that make clean environments."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
UV = [sys.executable, "-m", "uv", "--quiet", "--no-python-downloads"]
LOCKED = f"--constraints={ROOT / 'constraints.txt'}"


def clone(folder):
    """What a clone would hold if all the work were committed."""
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, encoding="utf-8").split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def environment(folder, *requirements, python=sys.executable):
    """A new virtual environment. Returns the folder of its programs."""
    subprocess.run([*UV, "venv", "--python", python, folder], check=True)
    subprocess.run([*UV, "pip", "install", "--python", folder, *requirements], check=True, cwd=ROOT)
    return folder / ("Scripts" if os.name == "nt" else "bin")


def from_wheels(platform, version, *options):
    """Resolve the project at its locked versions, for another computer, with no building from source."""
    target = [f"--python-platform={platform}", "--python-version={}.{}".format(*version), "--only-binary=:all:"]
    command = [*UV, "pip", "compile", "pyproject.toml", LOCKED, "--no-header", "--no-annotate", *target, *options]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def micromamba(*arguments):
    if sys.platform != "linux" or not shutil.which("micromamba"):
        pytest.skip("needs micromamba, on Linux")
    command = ["micromamba", *arguments, "--yes", "--override-channels", "--channel=conda-forge"]
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")

#!/usr/bin/env python3
"""Write `constraints.txt`: the versions that `start.py`, Binder and CI install, for every platform and extra.

python3 lock.py --upgrade    take the newest versions that `pyproject.toml` allows
python3 lock.py              follow a change to `pyproject.toml`, and keep the other versions

Arguments go to `uv pip compile`, so `--upgrade-package NAME` renews one package.
"""

import subprocess
import sys

import start


def uv_arguments(*more: str) -> list[str]:
    """Return the arguments for uv.

    They name no folder, so uv reads `pyproject.toml` and writes the lock where it is run.
    """
    scope = ["--universal", "--all-extras", "--python-version={}.{}".format(*start.OLDEST_PYTHON)]
    output = [f"--output-file={start.LOCK.name}", "--no-annotate", "--custom-compile-command=python3 lock.py"]
    return ["pip", "compile", "pyproject.toml", *scope, *output, *more]


def main(arguments: list[str]) -> None:
    start.check_python()
    start.pip_install("uv")
    uv = [start.PYTHON, "-m", "uv", "--quiet", "--no-python-downloads"]
    # A version chosen for one Python may spread to others on the next run, so a second run settles the lock.
    for more in (arguments, []):
        if subprocess.call([*uv, *uv_arguments(*more)], cwd=start.ROOT):
            sys.exit("The versions could not be locked; uv's message above says why.")


if __name__ == "__main__":
    main(sys.argv[1:])

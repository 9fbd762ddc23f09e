"""Starts the `cardschool` command."""

import os
import sys


def main() -> int:
    # Before numpy loads: the advisor's matrices are small, and threads that wait for each other slow a busy computer.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from cardschool.commands import cli

    return cli.main()


if __name__ == "__main__":
    sys.exit(main())

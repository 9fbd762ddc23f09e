"""The real command, with computer players who do not pause to look as if they were thinking."""

import sys

HURRIED = [
    sys.executable,
    "-c",
    "from cardschool.commands import cli; from cardschool.tables import table\n"
    "table.THINKING = table.LOOKING = 0.02; raise SystemExit(cli.main())",
]

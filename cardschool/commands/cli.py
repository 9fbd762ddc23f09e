"""Parses the `cardschool` command line, runs the chosen command, and reports its errors.

Only the chosen command's module is imported, so that `--help` and `--version` answer at once.
"""

import argparse
import io
import sys
from collections.abc import Sequence
from pkgutil import resolve_name

COMMANDS = {
    "serve": ("hosting:define_serve", "run the course as a web app"),
    "lab": ("hosting:define_lab", "open an editable copy of the course in JupyterLab"),
    "site": ("hosting:define_site", "build the course as plain files, for any static host"),
    "labs": ("hosting:define_labs", "download and build what the code labs need, so that they work offline"),
    "check": ("hosting:define_check", "run your own lessons and report any problems"),
    "class": ("classes:define", "create and manage classes"),
    "backup": ("backups:define_backup", "copy every class and all progress to a file"),
    "restore": ("backups:define_restore", "replace every class and all progress with what is in a backup"),
    "euchre": ("euchre:define", "tools for Euchre"),
    "sette": ("sette:define", "tools for Sette e Mezzo"),
}
"""Each command, with the function in this package that adds its arguments, and its line in the help.

That function also sets `run`, which carries the command out and may return an exit status.
"""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status: 0 for success, 2 for refused input, and 1 for any other failure."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # A file or a pipe on Windows would refuse the suit symbols.
    arguments = sys.argv[1:] if arguments is None else arguments
    chosen = next((word for word in arguments if word in COMMANDS), None)
    return _run(_parser(chosen).parse_args(arguments))


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    """Return a parser that lists every command, and knows the arguments of the chosen one."""
    parser = argparse.ArgumentParser(prog="cardschool", description="Learn card games by playing them.")
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (definition, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary)
        if name == chosen:
            resolve_name(f"cardschool.commands.{definition}")(command)
    return parser


class _ShowVersion(argparse.Action):
    """Prints the installed version. It is looked up only when it is asked for, because that is slow."""

    def __call__(self, parser: argparse.ArgumentParser, *unused: object, **also_unused: object) -> None:
        from importlib.metadata import version

        print(f"cardschool {version('cardschool')}")
        parser.exit()


def _run(options: argparse.Namespace) -> int:
    from cards.errors import IllegalMove, Refusal
    from cardschool.progress.records import Unavailable
    from cardschool.words import say

    try:
        return options.run(options) or 0
    except Refusal as refusal:
        clause = f" (rule {refusal.clause})" if isinstance(refusal, IllegalMove) else ""
        print(f"cardschool: {say(refusal.reason)}{clause}", file=sys.stderr)
        return 2
    except Unavailable as error:
        print(f"cardschool: the database cannot be used: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        cause = f"{error.strerror}: {error.filename}" if error.filename else error.strerror or error
        print(f"cardschool: {cause}", file=sys.stderr)
        return 1

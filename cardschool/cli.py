"""The `cardschool` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except OSError as error:
        cause = f"{error.strerror}: {error.filename}" if error.filename else error.strerror or error
        print(f"cardschool: {cause}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="cardschool", description="Learn card games at live tables.")
    parser.add_argument("--version", action="version", version=f"cardschool {version('cardschool')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="run the course as a web app")
    serve.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: this computer only)")
    serve.add_argument("--port", type=_port, default=8866, help="default: %(default)s; 0 picks a free one")
    serve.add_argument("--no-browser", action="store_true", help="do not open a browser")
    serve.set_defaults(run=_serve)

    lab = commands.add_parser("lab", help="open an editable copy in JupyterLab")
    lab.add_argument("--port", type=_port, help="default: the first free one from 8888")
    lab.add_argument("--no-browser", action="store_true", help="do not open a browser")
    lab.set_defaults(run=_lab)
    return parser


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit()) or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _serve(options: argparse.Namespace) -> None:
    from cardschool.server.app import serve

    serve(options.host, options.port, browser=not options.no_browser)


def _lab(options: argparse.Namespace) -> None:
    from cardschool.lab import open_lab

    open_lab(options.port, browser=not options.no_browser)

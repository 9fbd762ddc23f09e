"""Implements the commands that run, build or check the course: `serve`, `lab`, `site`, `labs` and `check`."""

import argparse
import ipaddress
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cards.errors import Refusal
from cards.reasons import because
from cardschool.words import say


def define_serve(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--class", dest="class_name", metavar="NAME", help="run it for one class; students sign in with their codes"
    )
    parser.add_argument(
        "--host", help="the address to listen on (default: this computer only; for a class, its network)"
    )
    parser.add_argument("--port", type=_port, default=8866, help="default: %(default)s; 0 picks a free one")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--url", type=_url, help="the address that people will use, if the course is behind a proxy")
    parser.add_argument(
        "--proxy",
        type=ipaddress.ip_network,
        action="append",
        metavar="ADDRESS",
        help="with --url: the IP address or network that the proxy connects from (default: this computer)",
    )
    parser.add_argument(
        "--max-kernels",
        type=_count,
        default=120,
        metavar="N",
        help="the most pages that can be open at once (default: 120)",
    )
    parser.add_argument("--course", type=Path, metavar="FOLDER", help="add your own lessons, from this folder")
    parser.set_defaults(run=_serve)


def define_lab(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, help="default: the first free one from 8888")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.set_defaults(run=_lab)


def define_site(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="FOLDER", help="where to put the site; this replaces any earlier site there"
    )
    parser.add_argument("--course", type=Path, metavar="FOLDER", help="add your own lessons, from this folder")
    parser.set_defaults(run=_site)


def define_labs(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_labs)


def define_check(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="a folder of notebooks, or one notebook")
    parser.add_argument(
        "--seconds", type=_count, default=60, metavar="N", help="the time limit for each cell (default: %(default)s)"
    )
    parser.add_argument("--all", action="store_true", help="also run the course's own pages")
    parser.set_defaults(run=_check)


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit()) or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _count(text: str) -> int:
    if not re.fullmatch("[1-9][0-9]{0,5}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _url(text: str) -> str:
    if not re.fullmatch(r"https?://[\w.:\[\]-]+/?", text):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a usable address; give one with no path, such as https://cards.school.example"
        )
    return text.rstrip("/") + "/"


def _serve(options: argparse.Namespace) -> None:
    # Jupyter's jsonschema would spend seconds building a parser of IRIs, which nothing here checks.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    from cardschool.server.app import Options, serve
    from cardschool.server.network.proxy import THIS_COMPUTER

    if options.proxy and not options.url:
        raise Refusal(because("proxy-needs-url"))
    proxies = tuple(options.proxy or THIS_COMPUTER)
    default_host = "0.0.0.0" if options.class_name and not options.url else "127.0.0.1"
    host = options.host or default_host
    browser = not options.no_browser
    with _own_lessons(options.course):
        serve(Options(host, options.port, browser, options.class_name, options.url, options.max_kernels, proxies))


def _lab(options: argparse.Namespace) -> None:
    from cardschool.commands.jupyterlab import open_lab

    open_lab(options.port, browser=not options.no_browser)


def _labs(options: argparse.Namespace) -> None:
    from cardschool.site import served_labs

    print(f"The labs are ready. They are in {served_labs.prepare()}")


def _site(options: argparse.Namespace) -> None:
    from cardschool import site

    with _own_lessons(options.course):
        site.build(options.folder)
    print(
        f"The site is in {options.folder}. To try it, run: python3 -m http.server --bind 127.0.0.1 -d {options.folder}"
    )


@contextmanager
def _own_lessons(folder: Path | None) -> Iterator[None]:
    """Add the teacher's lessons in a folder, if one is given, to the course until the block ends."""
    if folder is None:
        yield
        return
    from cardschool.course import overlay, own_pages

    own = own_pages.read(folder)
    if own.faults:
        raise Refusal(own.faults[0])
    with overlay.laid_over(own, remember=True):
        names = tuple(page.shown for page in own.pages if not page.is_template)
        notice = because("own-pages", names=names) if names else because("no-own-pages", name=str(folder))
        print(say(notice), flush=True)
        yield


def _check(options: argparse.Namespace) -> int:
    """Check a teacher's lessons, and return 1 if they have any problem."""
    from cardschool import checking
    from cardschool.course import own_pages

    own = own_pages.read(options.folder)
    faults = count = len(own.faults)
    for fault in own.faults:
        print(say(fault))
    for name, found in checking.check(own, options.seconds, options.all):
        faults += len(found)
        count += 1
        for cause in found or [because("no-fault")]:
            print(say(because("in-file", name=name, text=cause)), flush=True)
    verdict = because("faults-found", count=faults) if faults else because("no-fault")
    summary = [because("checked", count=count), verdict]
    if own.unchanged and not options.all:
        summary.append(because("not-run", count=own.unchanged))
    print(*map(say, summary))
    return 1 if faults else 0

"""Finds the links and pictures in Markdown or HTML, and the files that they name."""

import html
import mimetypes
import os
import re
import unicodedata
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

_NOT_PROSE = r"```.*?```|~~~.*?~~~|`[^`\n]*`|<!--.*?-->|\$\$.*?\$\$|\$(?!\s)[^$\n]+(?<!\s)\$(?!\d)"
_TITLE = r"""(?:[ \t]+(?:"[^"\n]*"|'[^'\n]*'))?[ \t]*"""
_LINK = re.compile(
    rf"{_NOT_PROSE}"
    rf"|\]\([ \t]*(?P<inline><[^>\n]+>|(?:[^()\n]|\([^()\n]*\))+?){_TITLE}\)"
    rf"|^[ ]{{0,3}}\[[^\]^\n]+\]:[ \t]*(?P<reference><[^>\n]+>|\S+|[^\n]+?\.\w{{2,4}}){_TITLE}$"
    r"""|<(?:a|img|audio|video|source|iframe|embed)\b[^>]*?\s(?:href|src)\s*=\s*"""
    r"""(?P<attribute>"[^"]*"|'[^']*'|[^\s"'>]+)""",
    re.S | re.M | re.I,
)
_WEB_ADDRESS = re.compile(r"#|\?|//|(?!attachment:|file:)[a-z][a-z0-9+.-]+:", re.I)
_NEWER_TYPES = {".webp": "image/webp", ".avif": "image/avif", ".jfif": "image/jpeg", ".md": "text/plain"}


class Link(NamedTuple):
    """A link or picture whose address is not on the web."""

    address: str
    is_picture: bool
    """Whether it is shown in the page, and not followed."""

    @property
    def target(self) -> str:
        """The file or page that it names, without any query or fragment."""
        return unquote(re.split("[#?]", self.address)[0])

    @property
    def ending(self) -> str:
        """Its query and fragment."""
        return "".join(re.split("([#?])", self.address, maxsplit=1)[1:])


def replaced(text: str, new_address: Callable[[Link], str | None]) -> str:
    """Give each link the address that a function returns for it, unless that is None. Code and formulas are skipped."""

    def replace(found: re.Match[str]) -> str:
        link = _link(found)
        address = new_address(link) if link else None
        if address is None:
            return found[0]
        start, end = found.span(found.lastgroup or 0)
        if found["attribute"]:
            address = f'"{address}"'
        return text[found.start() : start] + address + text[end : found.end()]

    return _LINK.sub(replace, text)


def links_in(text: str) -> list[Link]:
    """Return the links and pictures in some text, apart from those on the web."""
    return [link for found in _LINK.finditer(text) if (link := _link(found))]


def _link(found: re.Match[str]) -> Link | None:
    if not found.lastgroup:
        return None
    given = found[found.lastgroup].strip()
    if given[:1] + given[-1:] in ("<>", '""', "''"):
        given = given[1:-1]
    if not given or _WEB_ADDRESS.match(given):
        return None
    if found["inline"]:
        is_picture = bool(re.search(r"!\[[^\]]*\Z", found.string[: found.start()]))
    elif found["reference"]:
        label = re.escape(found[0].strip().partition("]")[0] + "]")
        is_picture = bool(re.search(rf"!(\[[^\]]*\])?{label}", found.string, re.I))
    else:
        is_picture = found[0][:4].lower() == "<img"
    return Link(html.unescape(given), is_picture)


def file_of(link: Link, folder: Path) -> Path | None:
    """Return the file that a link names, however its spaces, accents and punctuation are written."""
    for name in (link.target, link.address, unquote(link.address)):
        for spelling in (name, re.sub(r"\\(\W|_)", r"\1", name), name.replace("\\", "/")):
            for form in ("NFC", "NFD"):
                file = folder / unicodedata.normalize(form, spelling.removeprefix("file://"))
                with suppress(OSError, ValueError):
                    if file.is_file():
                        return Path(os.path.realpath(file))
    return None


def media_type(file: Path) -> str:
    """Return a file's media type, judging by its name."""
    return _NEWER_TYPES.get(file.suffix.lower()) or mimetypes.guess_type(file.name)[0] or "application/octet-stream"


def can_be_shown(file: Path) -> bool:
    """Tell whether a file is a picture of a kind that every browser shows."""
    return media_type(file).startswith("image/") and file.suffix.lower() not in (".tif", ".tiff", ".heic", ".heif")


def embedded(file: Path) -> str:
    """Return an address that holds a whole file."""
    return f"data:{media_type(file)};base64,{b64encode(file.read_bytes()).decode()}"

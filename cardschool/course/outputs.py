"""Turns what a code cell printed or displayed into HTML for the page, whether it is served or static."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from html import escape
from itertools import groupby
from typing import Any

from cardschool import course
from cardschool.course import lesson_folder, own_files, prose_links
from cardschool.words.language import _, speaking

_PICTURES = ("image/png", "image/jpeg", "image/gif", "image/webp")
_PROSE = ("text/markdown", "text/latex")
RICH_KINDS = ("image/svg+xml", "text/html", *_PICTURES, *_PROSE)
"""The media types that a page can show besides plain text, with the preferred ones first."""
_WIDGET = "application/vnd.jupyter.widget-view+json"
_COLOR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
Output = Mapping[str, Any]


def for_the_page(outputs: Iterable[Output], about: Mapping[str, Any]) -> Iterator[Output]:
    """Yield a cell's outputs for the template. `about` is what `outline.describe` put in the notebook's metadata.

    An error or a widget stays as it is. Any other has `html`, or has `prose` for the template to render as Markdown.
    """
    for is_printed, run in groupby(outputs, lambda output: output.get("output_type") == "stream"):
        if is_printed:
            text = "".join("".join(output["text"]) for output in run if output["name"] == "stdout")
            if text.strip():
                yield {"html": _preformatted(text)}
            continue
        for output in run:
            data = output.get("data", {})
            if output.get("output_type") == "error" or _WIDGET in data:
                yield output
            elif data:
                with speaking(about["lang"]):
                    shown = _shown(data, output.get("metadata", {}), about.get("files", ""))
                yield shown


def _shown(data: Mapping[str, Any], metadata: Mapping[str, Any], folder: str) -> Output:
    kind = next((kind for kind in RICH_KINDS if kind in data), "text/plain")
    content = "".join(data.get(kind, ""))
    if kind in _PROSE:
        return {"prose": _with_its_files(content, folder)}
    if kind in _PICTURES:
        given = {"alt": _("A picture made by this lesson’s code")} | {**metadata, **metadata.get(kind, {})}
        attributes = "".join(f' {name}="{escape(str(given[name]))}"' for name in ("alt", "width") if given.get(name))
        return {"html": f'<img src="data:{kind};base64,{escape("".join(content.split()))}"{attributes}>'}
    return {"html": _preformatted(content) if kind == "text/plain" else _with_its_files(content, folder)}


def _preformatted(text: str) -> str:
    """Return text as a terminal would leave it, without colors or any part of a line that was written over."""
    lines = (line.rstrip("\r").rpartition("\r")[2] for line in _COLOR_CODE.sub("", text).rstrip().split("\n"))
    return "<pre>" + escape("\n".join(lines)) + "</pre>"


def _with_its_files(text: str, folder: str) -> str:
    """Embed the files that an output refers to. They have no address, because code may have made them."""

    def address(link: prose_links.Link) -> str | None:
        file = prose_links.file_of(link, course.notebooks() / folder)
        with suppress(OSError):
            if (
                file
                and file.suffix != ".ipynb"
                and not own_files.why_left_out(file, course.notebooks() / lesson_folder.COPY)
            ):
                return prose_links.embedded(file)
        return None

    if not folder:
        return text
    return re.sub(r'(<a\b[^>]*?) (href="data:)', r"\1 download \2", prose_links.replaced(text, address))

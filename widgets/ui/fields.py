"""Form fields: boxes for text, an upload button, a plain button, a print button and a download link."""

from base64 import b64encode
from collections.abc import Callable
from html import escape
from typing import Any

from ipywidgets import Button, FileUpload, Text, Textarea

from widgets.ui.buttons import part, plain_style

_PRINT = (
    "if (this.closest('html.cardschool')) return print();"
    "const panel = this.closest('.cs-panel'), own = window.open();"
    "own.document.write('<!DOCTYPE html><meta charset=utf-8>' + panel.outerHTML); own.document.close(); own.print()"
)
"""JupyterLab would print its whole window, so there the sheets get one of their own."""


def line(label: str, value: str = "", placeholder: str = "") -> Text:
    return part(Text, "cs-line", description=label, value=value, placeholder=placeholder)


def lines(label: str) -> Textarea:
    return part(Textarea, "cs-lines-box", description=label)


def upload(label: str, take: Callable[[str, bytes], None]) -> FileUpload:
    """Return an upload button that calls `take` with each file's name and content.

    It accepts any type of file, because an iPhone grays out the types that it does not know, such as .egn.
    """
    button = part(FileUpload, "cs-file", description=label, tooltip=label)

    def arrived(change: Any) -> None:
        given, button.value = button.value, ()
        for file in given:
            take(file["name"], bytes(file["content"]))

    button.observe(arrived, "value")
    return button


def button(label: str, action: Callable[[], None]) -> Button:
    made = part(Button, "cs-file", description=label, tooltip=label, style=plain_style())
    made.on_click(lambda _: action())
    return made


def print_button(label: str) -> str:
    """Return an HTML button that prints its panel."""
    return f'<button type="button" class="move control cs-print" onclick="{escape(_PRINT)}">{escape(label)}</button>'


def download(label: str, name: str, content: bytes, at: str = "") -> str:
    """Return an HTML link to a JSON or CSV file. Give `at`, the time of the request, to save it without a tap."""
    kind = "text/csv" if name.endswith(".csv") else "application/json"
    address, now = f"data:{kind};base64,{b64encode(content).decode()}", at and f' data-download-now="{at}"'
    return f'<a class="cs-link" download="{escape(name)}"{now} href="{address}">{escape(label)}</a>'

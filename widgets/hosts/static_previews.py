"""What each page of the static site shows until Python is there: its first table, as a new learner will find it.

python -m widgets.hosts.static_previews FILE    writes them as JSON, with the widgets' stylesheet
"""

import json
import sys
from pathlib import Path

from ipywidgets import HTML, Box

from cardschool import course
from cardschool.words.language import LANGUAGES
from widgets.hosts.browser_kernel import Tab
from widgets.table.svg import picture_of
from widgets.ui import display, internals
from widgets.ui.panel import Panel, Sheet


def preview(tab: Tab, page: course.Page) -> dict[str, str]:
    """Return a page's preview HTML, by cell id.

    Only a lesson's question is the same every day, and only the home page's sheet is useful without Python.
    """
    for cell, value in tab.open(page.path, f"https://site.invalid/{page.path}"):
        if isinstance(value, Panel):
            question, scene = value.picture
            asked = f"<p>{question}</p>" if page.is_lesson else ""
            return {cell: f'<div class="preview table">{asked}{picture_of(scene)}</div>'}
        if isinstance(value, Sheet):
            return {cell: f'<div class="preview sheet">{_html(value)}</div>'} if page.name == "index" else {}
    return {}


def _html(widget: object) -> str:
    if not isinstance(widget, Box | HTML) or "cs-style" in (classes := internals.classes_of(widget)):
        return ""
    inner = widget.value if isinstance(widget, HTML) else "".join(map(_html, widget.children))
    return f'<div class="{" ".join(sorted(classes))}">{inner}</div>'


def main(file: Path) -> None:
    tab = Tab()
    pages = (page for code in LANGUAGES for page in course.pages(code) if page.readable and page.folder != course.LABS)
    file.write_text(json.dumps({"css": display.css(), "pages": {page.path: preview(tab, page) for page in pages}}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

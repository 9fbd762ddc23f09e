"""Renders each notebook as a page of the static site, with the same template that the server uses."""

import json
import os
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
import nbformat
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from cards.reasons import because
from cardschool import course, saved, share
from cardschool.course import labs, outline, outputs, steps
from cardschool.site import formulas, packs
from cardschool.site.packages import run
from cardschool.words import language, say
from cardschool.words.language import _

_LINK = re.compile(r"""(href="(?!\w+:)[^"#?]*)\.ipynb(?=["#?])""")
_VIEW = "application/vnd.jupyter.widget-view+json"
_TEMPLATES = jinja2.Environment(loader=jinja2.FileSystemLoader([share.SITE, share.STATIC.parent]))
_TEMPLATES.filters["for_the_page"] = outputs.for_the_page
_TEMPLATES.filters["markdown2html"] = lambda text: MarkdownWithMath(renderer=IPythonRenderer(escape=False)).render(text)


def previews(work: Path) -> dict[str, Any]:
    """Return a preview of each page's tables, and their CSS.

    `widgets.hosts.static_previews` makes them in a separate Python, because it needs the browser's runtime.
    """
    env = os.environ | {"CARDSCHOOL_RUNTIME": "cardschool.runtime.browser"}
    run(sys.executable, "-m", "widgets.hosts.static_previews", work / "previews.json", env=env)
    return dict(json.loads((work / "previews.json").read_bytes()))


class Assets(NamedTuple):
    """What a page needs to know about the site's groups of files."""

    places: Mapping[str, str]
    """The folder of each group, below the site's root."""
    sizes: Mapping[str, int]
    """The bytes of each group that the progress bar counts."""
    release: str


def build(shown: Mapping[str, Mapping[str, str]], assets: Assets) -> Iterator[tuple[str, bytes]]:
    """Yield the path and HTML of every page, and then MathJax if any page has a formula.

    `shown` has each page's previews.
    """
    yield "index.html", _TEMPLATES.get_template("onward.html.j2").render(languages=language.LANGUAGES).encode()
    has_formulas = False
    for code in language.LANGUAGES:
        for page in (each for each in course.pages(code) if each.readable):
            with language.speaking(code):
                root = "../" * page.path.count("/")
                if page.folder == course.LABS:
                    html = _lab(page, root, assets.places["look"])
                else:
                    html = _page(page, root, shown[page.path], assets)
            has_formulas = has_formulas or formulas.path() in html
            yield f"{page.path.removesuffix('.ipynb')}.html", html.encode()
    if has_formulas:
        yield formulas.path(), formulas.script()


def _lab(page: course.Page, root: str, look: str) -> str:
    facts = labs.frame(page, ".html", lite=f"{root}lite/", root=root, saving=_how_labs_are_saved())
    return _TEMPLATES.get_template("lab.html").render(look=root + look, lang=language.current(), **facts)


def _how_labs_are_saved() -> dict[str, Any]:
    """Describe the saved value for `lab.js`. A lab's page has no Python of ours, so it writes the rows itself."""
    value = saved.LAB_CODE
    assert value.most_entries
    most, when_full = value.most_entries
    return {
        "rows": {page.path: f"saved/{value.of(page.path).name}" for page in labs.pages()},
        "version": value.version,
        "limits": {"cells": most, "characters": value.largest},
        "refusals": {
            "cells": say(because(when_full, limit=most)),
            "characters": say(because("too-large-to-save", limit=value.largest)),
        },
    }


def _page(page: course.Page, root: str, shown: Mapping[str, str], assets: Assets) -> str:
    notebook = nbformat.read(course.notebooks() / page.path, 4)
    outline.describe(notebook, f"/{page.path}")
    for place, cell in enumerate(notebook.cells):
        cell.id = course.cell_id(cell, place)
        output = {"data": {_VIEW: {"model_id": ""}}, "metadata": {"preview": shown.get(cell.id, "")}}
        if course.IN_BROWSER in cell.metadata:  # It is a teacher's, and has been run. Only its widget is made again.
            cell.outputs = [output if _VIEW in each.get("data", ()) else each for each in cell.outputs]
        else:
            cell.outputs = [output] if steps.shows(cell) else []
    first = packs.needed_by(page)
    plan = {"root": root, "path": page.path, "places": assets.places, "release": assets.release, "first": first}
    html = _TEMPLATES.get_template("page.html.j2").render(
        nb=notebook,
        plan=plan | {"bytes": sum(assets.sizes[group] for group in ("pyodide", "index", *first))},
        root=root,
        mathjax=root + formulas.path(),
        static_url=lambda name: f"{root}{assets.places['look']}{name}",
        kernel_start=lambda _notebook: None,
        cell_generator=lambda running, _kernel: running.cells,
        says={
            "fetching": _("Downloading the course. This only happens once…"),
            "starting": _("Setting up the table…"),
            "refused": _(
                "This browser can’t save or load your progress right now, so your earlier work may be missing. To keep "
                "what you do now, download your progress from the home page."
            ),
            "full": _(
                "This browser has no room to save your progress. Free up space, or download your progress from the "
                "home page."
            ),
            "offline": _("You can now use the course on this device without an internet connection."),
            "not_offline": _("The course couldn’t be saved on this device, so you need to be online to use it."),
            "may_be_erased": _("This browser may erase your progress if you stay away for a week or more."),
            "save_a_copy": _("Save a copy"),
            "app_is_empty": _(
                "Did you start in your browser? This app may not have that progress. Download it from the home page "
                "in your browser, and then load it here."
            ),
            "load_a_copy": _("Load my copy"),
        },
    )
    return _LINK.sub(r"\1.html", html)

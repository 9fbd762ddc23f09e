"""Voilà's settings for our page template, alike for `cardschool serve` and for a server extension, as on Binder."""

import os
import posixpath
import re
from dataclasses import asdict
from typing import Any

from traitlets.config import Config

from cardschool import course, share, steps
from cardschool.games import GAMES
from cardschool.progress import file
from cardschool.words.language import LANGUAGES, _, of_notebook, speaking

_EXTENSIONS = [
    "ipycanvas",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]
_MATHS = re.compile(r"\$|\\[(\[]|\\begin")


def configure(config: Config) -> None:
    # Voilà looks for templates nowhere but on the Jupyter path.
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, (str(share.FOLDER), os.environ.get("JUPYTER_PATH"))))
    config.ServerApp.jpserver_extensions.update({"cardschool.server.page_faults": True})
    uploads = {"websocket_max_message_size": 2 * file.LARGEST}
    config.ServerApp.tornado_settings = config.ServerApp.get("tornado_settings", {}) | uploads
    config.VoilaExporter.optimistic_validation = True
    voila = config.VoilaConfiguration
    voila.template = "cardschool"
    voila.allow_template_override = voila.allow_theme_override = "NO"
    voila.show_tracebacks = True  # The template shows only the last line.
    voila.extension_allowlist = _EXTENSIONS
    voila.prelaunch_hook = _before_page


def _before_page(handler: Any, notebook: Any, cwd: str) -> None:
    path = "/" + handler.path_args[0]
    code = of_notebook(path.split("/")[:-1])
    with speaking(code):
        _describe(handler, notebook, path, code)
    _name_the_cells(notebook, path, handler.get_cookie("cardschool_zone") or "")


def _name_the_cells(notebook: Any, path: str, zone: str) -> None:
    """Voilà does not tell a kernel which cell it is running, so each cell says so first. A lab's code is shown."""
    folder, name = path.removesuffix(".ipynb").split("/")[-2:]
    page = str(notebook.metadata.get("cardschool", {}).get("id") or f"{folder}/{name}")
    for place, cell in enumerate(notebook.cells):
        if cell.cell_type == "code" and folder != course.LABS and not cell.source.startswith("%%"):
            about = page, course.cell_id(cell, place), cell.source, zone[:64]
            cell.source = f"__import__('widgets.cells').cells.begin{about!r};\n{cell.source}"


def _steps(notebook: Any, page: course.Page) -> list[dict[str, Any]]:
    found, counted = steps.of(notebook.cells), {each.source for each in page.exercises}
    if page not in course.lessons() and found and found[0].table is None:
        return []
    return [
        {
            **asdict(step),
            "name": _("Step {number} of {count}").format(number=number, count=len(found)),
            "asks": any(
                course.source_of(page.id, course.cell_id(notebook.cells[place], place)) in counted
                for place in range(step.first, step.last + 1)
            ),
        }
        for number, step in enumerate(found, 1)
    ]


def _describe(handler: Any, notebook: Any, path: str, code: str) -> None:
    pages, visitor = course.pages(code), getattr(handler, "visitor", None)
    here = next((page for page in pages if path.endswith("/" + page.path)), None)
    pages = (pages[0], *sorted(pages[1:], key=lambda page: here is not None and page.folder != here.folder))
    folder = posixpath.dirname(here.path) if here else ""
    notebook.metadata["cardschool"] = {
        **notebook.metadata.get("cardschool", {}),
        "is_lesson": here in course.lessons(),
        "steps": _steps(notebook, here) if here and here.folder in GAMES else [],
        "title": here.title if here else posixpath.basename(path),
        "lang": code,
        "kind": posixpath.basename(here.name) if here else "",
        "twins": [
            {"code": other, "name": name, "href": posixpath.relpath(f"/{other}/{here.name}.ipynb", f"/{folder}")}
            for other, name in LANGUAGES.items()
            if here and other != code and any(twin.name == here.name for twin in course.pages(other))
        ],
        "pages": [
            {
                "title": page.title,
                "href": posixpath.relpath(f"/{page.path}", f"/{folder}"),
                "current": page == here,
                "game": GAMES[page.folder].title if page.folder in GAMES else "",
            }
            for page in pages
            if page.folder in ("", *GAMES)
        ],
        "shows_code": bool(here and here.folder == course.LABS),
        "has_maths": any(_MATHS.search(cell.source) for cell in notebook.cells),
        "visitor": asdict(visitor) if visitor and visitor.session else None,
        "xsrf": handler.xsrf_form_html(),  # This sets the cookie, without which a closing page cannot free its kernel.
        "question": ""
        if not here or here.folder == "class"
        else posixpath.relpath(f"/{code}/class/question.ipynb", f"/{folder}"),
        "words": {
            "lessons": _("Lessons"),
            "skip": _("Skip to the page"),
            "display": _("Display"),
            "print": _("Print"),
            "steps": _("The lesson’s steps"),
            "back": _("Back"),
            "next": _("Next"),
            "one_page": _("On one page"),
            "step_by_step": _("Step by step"),
            "idea": _("Read the idea again"),
            "unprinted": _("To print this table, first choose “On one page”."),
            "loading": _("Setting the table…"),
            "lost": _("The connection to the table was lost."),
            "undrawn": _("The tables on this page could not be drawn."),
            "signed_in": _("Signed in: {name}").format(name=visitor and visitor.name),
            "sign_out": _("Sign out"),
            "teachers_page": _("Your class"),
            "question": _("Your teacher has a question for you"),
            "seat": _("Your teacher has a seat for you at a table"),
            "reload": _("Reload"),
            "failed": _("This table could not be set up."),
            "no_script": _("The tables need JavaScript."),
        },
    }

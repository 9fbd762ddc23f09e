"""What the page template is told about a notebook, whether it is served or built into the static site."""

import posixpath
import re
from dataclasses import asdict
from typing import Any

from cardschool import course, share
from cardschool.course import steps, terms
from cardschool.games import SUBJECTS
from cardschool.words.language import LANGUAGES, _, of_notebook, speaking

_MATHS = re.compile(r"\$|\\[(\[]|\\begin")
_TABLES = tuple(f"class/{name}" for name in ("question", "projector", "homework", "answer", "pool"))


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


def describe(notebook: Any, path: str, visitor: Any = None, xsrf: str = "") -> None:
    """In the notebook's metadata. `path` starts with a slash, and ends with the notebook's place in the course."""
    with speaking(code := of_notebook(path.split("/")[:-1])):
        _describe(notebook, path, code, visitor, xsrf)


def _describe(notebook: Any, path: str, code: str, visitor: Any, xsrf: str) -> None:
    pages = course.pages(code)
    here = next((page for page in pages if path.endswith("/" + page.path)), None)
    pages = (pages[0], *sorted(pages[1:], key=lambda page: here is not None and page.folder != here.folder))
    folder = posixpath.dirname(here.path) if here else ""
    notebook.metadata["cardschool"] = {
        **notebook.metadata.get("cardschool", {}),
        "is_lesson": here in course.lessons(),
        "steps": _steps(notebook, here) if here and (here.folder in SUBJECTS or here.name in _TABLES) else [],
        "title": here.title if here else posixpath.basename(path),
        "lang": code,
        "scripts": list(share.SCRIPTS),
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
                "game": SUBJECTS[page.folder].called if page.folder in SUBJECTS else "",
            }
            for page in pages
            if page.folder in ("", *SUBJECTS)
        ],
        "terms": terms.for_page(here, code) if here and "/glossary" not in here.name else [],
        "shows_code": bool(here and here.folder == course.LABS),
        "has_maths": any(_MATHS.search(cell.source) for cell in notebook.cells),
        "visitor": asdict(visitor) if visitor and visitor.session else None,
        "offers": list(visitor.offers) if visitor else [],
        "xsrf": xsrf,
        "question": ""
        if not here or here.name in ("class/question", "class/projector", "class/pool")
        else posixpath.relpath(f"/{code}/class/question.ipynb", f"/{folder}"),
        "words": {
            "lessons": _("Lessons"),
            "terms": _("Words on this page"),
            "close": _("Close"),
            "skip": _("Skip to the page"),
            "display": _("Display"),
            "print": _("Print"),
            "steps": _("Steps in this lesson"),
            "back": _("Back"),
            "next": _("Next"),
            "skip_step": _("Skip"),
            "one_page": _("On one page"),
            "step_by_step": _("Step by step"),
            "idea": _("Reread the explanation"),
            "unprinted": _("To print this table, first choose “On one page”."),
            "loading": _("Setting up the table…"),
            "lost": _("The connection was lost. Reload the page to keep going."),
            "undrawn": _("The card tables on this page didn’t load. Try reloading the page."),
            "signed_in": _("Signed in: {name}").format(name=visitor and visitor.name),
            "trying": _("Viewing as {name}").format(name=visitor and visitor.name),
            "stop_trying": _("Back to your class"),
            "teach": _("Teaching? Start a class"),
            "classes": _("Your classes"),
            "join": _("Join your class"),
            "sign_out": _("Sign out"),
            "teachers_page": _("Your class"),
            "question": _("Your teacher has a question for you"),
            "seat": _("Your teacher has given you a seat at a table"),
            "reload": _("Reload"),
            "only_shown": _(
                "You can read the lab on this page, but you can’t run it here. To run it, open it in JupyterLab."
            ),
            "failed": _("This table could not be set up."),
            "no_script": _("The card tables need JavaScript. Turn it on in your browser’s settings."),
        },
    }

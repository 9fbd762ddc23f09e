"""Gathers what the page template needs to know about a notebook, whether it is served or built into the static site."""

import posixpath
import re
from dataclasses import asdict
from typing import Any

from cardschool import course, share
from cardschool.course import browser_notices, steps, terms
from cardschool.games import SUBJECTS
from cardschool.words.language import LANGUAGES, _, of_notebook, speaking

_MATH = re.compile(r"\$|\\[(\[]|\\begin|\b(Math|Latex)\(")
_CLASS_PAGES_WITH_STEPS = tuple(f"class/{name}" for name in ("question", "projector", "homework", "answer", "pool"))


def _steps(notebook: Any, page: course.Page) -> list[dict[str, Any]]:
    """Describe a page's steps. A page that is not a lesson has none, unless its first step has a table."""
    found = steps.of(notebook.cells)
    counted = {exercise.source for exercise in page.exercises}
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
    """Put what the page template needs into the notebook's metadata.

    `path` starts with a slash, and ends with the notebook's place in the course.
    """
    code = of_notebook(path.split("/")[:-1])
    with speaking(code):
        _describe(notebook, path, code, visitor, xsrf)


def _describe(notebook: Any, path: str, code: str, visitor: Any, xsrf: str) -> None:
    pages = course.pages(code)
    this_page = next((page for page in pages if path.endswith("/" + page.path)), None)
    pages = (pages[0], *sorted(pages[1:], key=lambda page: this_page is not None and page.folder != this_page.folder))
    folder = posixpath.dirname(this_page.path) if this_page else ""
    question_link = ""
    if this_page and this_page.name not in ("class/question", "class/projector", "class/pool"):
        question_link = posixpath.relpath(f"/{code}/class/question.ipynb", f"/{folder}")
    notebook.metadata["cardschool"] = {
        **notebook.metadata.get("cardschool", {}),
        "is_lesson": this_page in course.lessons(),
        "steps": _steps(notebook, this_page)
        if this_page and (this_page.folder in SUBJECTS or this_page.name in _CLASS_PAGES_WITH_STEPS)
        else [],
        "title": this_page.title if this_page else posixpath.basename(path),
        "lang": code,
        "scripts": list(share.SCRIPTS),
        "kind": posixpath.basename(this_page.name) if this_page else "",
        "twins": [
            {"code": other, "name": name, "href": posixpath.relpath(f"/{other}/{this_page.name}.ipynb", f"/{folder}")}
            for other, name in LANGUAGES.items()
            if this_page and other != code and any(twin.name == this_page.name for twin in course.pages(other))
        ],
        "pages": [
            {
                "title": page.title,
                "href": posixpath.relpath(f"/{page.path}", f"/{folder}"),
                "current": page == this_page,
                "game": SUBJECTS[page.folder].called if page.folder in SUBJECTS else "",
            }
            for page in pages
            if page.folder in ("", *SUBJECTS)
        ],
        "terms": terms.for_page(this_page, code) if this_page and "/glossary" not in this_page.name else [],
        "shows_code": bool(this_page and this_page.folder == course.LABS),
        "has_maths": any(_MATH.search(cell.source) for cell in notebook.cells),
        "visitor": asdict(visitor) if visitor and visitor.session else None,
        "offers": list(visitor.offers) if visitor else [],
        "xsrf": xsrf,
        "question": question_link,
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
            **browser_notices.words(),
            "only_shown": _(
                "You can read the lab on this page, but you can’t run it here. To run it, open it in JupyterLab."
            ),
            "failed": _("This table could not be set up."),
            "no_script": _("The card tables need JavaScript. Turn it on in your browser’s settings."),
        },
    }

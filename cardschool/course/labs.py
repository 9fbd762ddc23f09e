"""Prepares the code labs to run in a browser: their notebooks, their checks, and the page around them."""

import json
import posixpath
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardschool import course
from cardschool.course import Page, browser_notices
from cardschool.words import language
from cardschool.words.language import _, pgettext

PASSED = "application/vnd.cardschool.passed+json"
"""A checker's output has this MIME type, with the name of the check, when the check has passed."""
_LINK_OUT = re.compile(rb'(?:(?<=")\[[^]"]*\]\(\.\./index\.ipynb\)|\[([^]"]*)\]\(\.\./[^)]*\))')
"""JupyterLite has only the labs, so a link to a lesson is left as its words, and the one to home is dropped."""


def pages(code: str = "") -> list[Page]:
    """Return the labs in one language. The default is the language being spoken."""
    return [page for page in course.pages(code or language.current()) if page.folder == course.LABS and page.readable]


def pages_with_checks() -> list[Page]:
    """Return the labs that have something to pass, in the language being spoken."""
    return [page for page in pages() if checks(page)]


def pages_in_every_language() -> list[Page]:
    return [page for code in language.LANGUAGES for page in pages(code)]


def record_of(check: str) -> str:
    """Return the name that a passed check has among the learner's finished lessons."""
    return f"check/{check}"


def checks(page: Page) -> tuple[str, ...]:
    """Return the names of the checks that a lab calls, in order."""
    return _checks(course.notebooks() / page.path)


@course.cached
def _checks(file: Path) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(r"\blabs\.check_(\w{1,60})\(", file.read_text(encoding="utf-8"))))


def passed(page: Page, finished: tuple[str, ...]) -> int:
    """Count the lab's checks that are among a learner's finished lessons."""
    return sum(record_of(check) in finished for check in checks(page))


def for_jupyterlite(page: Page) -> bytes:
    """Return a lab's notebook without its links to pages that JupyterLite does not have."""
    return _LINK_OUT.sub(rb"\1", (course.notebooks() / page.path).read_bytes())


def frame(page: Page, suffix: str, **place: Any) -> Mapping[str, Any]:
    """Return the values for `lab.html`, the page around JupyterLite.

    `suffix` is the file extension of the site's pages.
    """
    labs = {
        lab.path: {
            "title": lab.title,
            "href": posixpath.basename(lab.name) + suffix,
            "checks": checks(lab),
            "notebook": json.loads(for_jupyterlite(lab)),
        }
        for lab in pages()
    }
    words = {
        "run": _("Run all"),
        "stop": pgettext("a running program", "Stop"),
        "reset": _("Start again"),
        "sure": _("Do you want to reset this lab? You will lose all your changes to it."),
        "preparing": _("Getting the labs ready. The first time, this takes a minute…"),
        "starting": _("Starting Python in this browser…"),
        "ready": _("Ready. Your work is saved as you type."),
        "running": _("Running…"),
        "stopped": _("Python has stopped. Your code is still here, so run the cells again from the top."),
        "flooded": _(
            "Python was stopped because your code printed too much. Change it to print less, and then run the cells "
            "again from the top."
        ),
        "passed": _("You passed that check. It now counts in your progress."),
        "unsaved": _("Your latest work is not saved yet. Keep this page open, or download the lab from the File menu."),
        "elsewhere": _(
            "Someone else has signed in on this browser, so this lab is no longer being saved. To keep your changes, "
            "download the lab from the File menu."
        ),
        "stale": _(
            "This lab has been changed in another tab, so your changes here are not saved. Reload the page to see the "
            "other version, or replace it with this one."
        ),
        "keep": _("Replace it with this version"),
        "not_a_lab": _("Only the labs are saved, and only under their original names. To keep this file, download it."),
        "failed": _("Python could not be started. Reload the page to try again."),
        "unread": _("Your saved code can’t be loaded right now. Reload the page to try again."),
        "read": _("Read the lab without running it"),
        "home": _("Lessons"),
        **browser_notices.words(),
    }
    twins = [
        (code, name, f"../../{code}/{page.name}{suffix}")
        for code, name in language.LANGUAGES.items()
        if code != language.current() and any(twin.name == page.name for twin in course.pages(code))
    ]
    plan = {"path": page.path, "labs": labs, "words": words, **place}
    return {"plan": plan, "words": words, "title": page.title, "twins": twins, "home": f"../index{suffix}"}

"""A game's terms, read from its glossary, so that a page can give their meanings.

An entry is a paragraph that begins `**Term.**`. A term is found as it is written there, or with an "s". The notebook's
`cardschool.forms` can give its forms instead, with commas between them and `*` for any letters; or "" to leave it out.
"""

import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cardschool import course
from cardschool.converting import MALFORMED

LETTER = "[A-Za-zÀ-ÿ]"
_ENTRY = re.compile(r"^\*\*(.+?)\.\*\* (.+?)(?: \[[^\]]+\]\([^)]+\))?$", re.M)


class Term(NamedTuple):
    name: str
    meaning: str
    pattern: str
    """A regular expression that means the same to Python and to a browser."""


def of(game: str, language: str) -> tuple[Term, ...]:
    """Those of most words first, so that a left bower is not taken for any bower. Empty if there is no glossary."""
    return _read(course.notebooks() / language / game / "glossary.ipynb")


@cache
def _read(file: Path) -> tuple[Term, ...]:
    try:
        notebook = json.loads(file.read_bytes())
        forms = dict(notebook["metadata"].get("cardschool", {}).get("forms", {}))
        entries = _ENTRY.findall("\n".join("".join(cell["source"]) for cell in notebook["cells"]))
        found = [
            Term(name, re.sub(r"\*|\[|\]\([^)]*\)", "", meaning), _pattern(own.split(",")))
            for name, meaning in entries
            if (own := forms.get(name, f"{name},{name}s"))
        ]
    except (OSError, *MALFORMED):  # The course list names a notebook that cannot be read.
        return ()
    return tuple(sorted(found, key=lambda term: -len(term.name.split())))


def _pattern(forms: list[str]) -> str:
    each = (re.escape(form.strip()).replace(r"\*", f"{LETTER}*") for form in sorted(forms, key=len, reverse=True))
    return "|".join(each)

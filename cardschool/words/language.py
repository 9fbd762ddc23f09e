"""Which language is being spoken, and gettext in it.

A catalog is `cardschool/locale/CODE/LC_MESSAGES/cardschool.po`. It is compiled as it is loaded, so it is never stale.
"""

import gettext
import io
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LOCALE, ENGLISH = Path(__file__).parents[1] / "locale", "en"
LANGUAGES = {ENGLISH: "English", "it": "Italiano"}
"""Each by its own name. A new one is registered here."""

_spoken: ContextVar[str | None] = ContextVar("spoken", default=None)
_otherwise: list[Callable[[], str]] = [lambda: ENGLISH]


def current() -> str:
    """Return the code of the language in use."""
    return _spoken.get() or _otherwise[-1]()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use a language in this task or thread alone, so that one server can answer in several at once."""
    token = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(token)


def follow(ask: Callable[[], str]) -> None:
    """Set how a whole process, such as a kernel, finds its language."""
    _otherwise.append(ask)


def of_notebook(folders: Sequence[str]) -> str:
    """Return a notebook's language from the folders on its path. It is in its language's folder, or one below."""
    return next((folder for folder in folders[:-3:-1] if folder in LANGUAGES), ENGLISH)


def preferred(accepted: str) -> str:
    """Return the best language for a browser's Accept-Language header."""
    wishes = re.findall(r"(?:^|,) *([a-z]{2,3})\b[^,;]*(?:; *q=([01](?:\.[0-9]*)?))?", accepted.lower()[:500])
    ranked = sorted(wishes, key=lambda wish: -float(wish[1] or 1))
    return next((code for code, weight in ranked if code in LANGUAGES and float(weight or 1)), ENGLISH)


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    if (ready := LOCALE / code / "LC_MESSAGES/cardschool.mo").is_file():  # Only the static site has one.
        return gettext.GNUTranslations(io.BytesIO(ready.read_bytes()))
    return gettext.GNUTranslations(io.BytesIO(compiled(code)))


def compiled(code: str) -> bytes:
    """Return a language's catalog in gettext's binary format."""
    from babel.messages import mofile, pofile

    with (LOCALE / code / "LC_MESSAGES/cardschool.po").open("rb") as source:
        mofile.write_mo(written := io.BytesIO(), pofile.read_po(source))
    return written.getvalue()


def _(message: str) -> str:
    return catalogue(current()).gettext(message)


def pgettext(context: str, message: str) -> str:
    return catalogue(current()).pgettext(context, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return catalogue(current()).ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a message now, to be translated when it is shown."""
    return message


def Nn_(singular: str, plural: str) -> tuple[str, str]:
    """Mark a message that depends on its `count`."""
    return singular, plural

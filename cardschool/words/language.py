"""gettext. Catalogues go in `cardschool/locale`; without one, the words are English."""

import gettext
from pathlib import Path

_catalogue = gettext.translation("cardschool", Path(__file__).parents[1] / "locale", ["en"], fallback=True)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a message now, to be translated when it is shown."""
    return message


def Nn_(singular: str, plural: str) -> tuple[str, str]:
    """Mark a message that depends on its `count`."""
    return singular, plural

"""Before the cards: giving a name, the invitation, and arranging the seats."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

from cards.reasons import because
from cardschool import qr, request
from cardschool.words.language import _
from widgets import fields, markup
from widgets.panel import Panel
from widgets.settings import Rows, Setting


class Naming:
    """In a class, people have their names already."""

    def __init__(self, panel: Panel) -> None:
        self._panel, self._box = panel, fields.line(_("Your name, if you like"))

    @property
    def name(self) -> str:
        return str(self._box.value)[:200]

    def offer(self) -> None:
        self._panel.fields(*[self._box] * (not request.current().name))


def invitation(table: str) -> str:
    own, shared = (request.current().link(shared, table=table) for shared in (False, True))
    link = f'<a class="table-link" href="{escape(own)}">{escape(own)}</a>'
    if request.is_local(shared):
        more = markup.paragraph([because("link-is-local")])
    else:
        more = "" if shared == own else markup.paragraph([because("link-for-others", address=shared)])
    return (
        f'<div class="cs-invite">{qr.svg(shared)}<div>{markup.paragraph([because("invite")])}{link}</div></div>{more}'
    )


class Arranging:
    """The host taps two people, and they change places."""

    def __init__(self, swap: Callable[[int, int], None]) -> None:
        self._swap = swap
        self._picked: int | None = None

    def rows(self, names: Sequence[str]) -> Rows:
        people = [
            Setting(name, partial(self._pick, person), person == self._picked) for person, name in enumerate(names)
        ]
        return [(_("Tap two people to swap their seats"), people)]

    def _pick(self, person: int) -> None:
        first, self._picked = self._picked, person if self._picked is None else None
        if first is not None and first != person:
            self._swap(first, person)

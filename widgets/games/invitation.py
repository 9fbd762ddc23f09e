"""The link and the QR code that bring friends to a table, and the button that lets their devices reach it."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from html import escape
from urllib.parse import urlsplit

from cards.errors import Refusal
from cards.reasons import Reason, because
from cardschool import qr, runtime
from cardschool.progress.records import Unavailable
from cardschool.runtime import calls, request
from cardschool.words.language import _
from widgets.ui import markup
from widgets.ui.setting_rows import Setting


class Invitation:
    """Invites people to a table. On the computer that runs the course, it can also open the local network to them."""

    def __init__(self) -> None:
        self._fault: Reason | None = None

    @cached_property
    def _network(self) -> calls.Network | None:
        """The state of the local network, or None if it is not this person's to open."""
        with suppress(Unavailable):
            if server := runtime.current().server:
                return server.call(calls.ReadNetwork())
        return None

    @property
    def is_closed(self) -> bool:
        """Whether other devices cannot join until this person lets them."""
        return self._network is not None and not self._network.url

    def html(self, table: str) -> str:
        own, shared = (request.current().link(shared, table=table) for shared in (False, True))
        fault = markup.paragraph([self._fault]) if self._fault else ""
        if self._network and self._network.url:
            own = shared = urlsplit(own)._replace(netloc=urlsplit(self._network.url).netloc).geturl()
        link = f'<a class="table-link" href="{escape(own)}">{escape(own)}</a>'
        if self.is_closed:
            return f"{fault or markup.paragraph([because('network-is-closed')])}<p>{link}</p>"
        more = []
        if request.is_local(shared):
            more = [because("link-is-local")]
        elif shared != own:
            more = [because("link-for-others", address=shared)]
        elif self._network:
            more = [because("network-is-open")]
        beside = markup.paragraph([because("invite")]) + link
        below = markup.paragraph(more) if more else ""
        return f'{fault}<div class="cs-invite">{qr.svg(shared)}<div>{beside}</div></div>{below}'

    def switch(self, then: Callable[[], None]) -> list[Setting]:
        """Return the button that opens or closes the network, if this person may. It calls `then` when it is done."""
        if self._network is None:
            return []
        label = _("Let other devices join") if self.is_closed else _("Disconnect other devices")
        return [Setting(label, partial(self._set, self.is_closed, then))]

    def _set(self, is_open: bool, then: Callable[[], None]) -> None:
        server = runtime.current().server
        assert server
        try:
            self._network, self._fault = server.call(calls.OpenToFriends(is_open)), None
        except Refusal as refusal:
            self._fault = refusal.reason
        except Unavailable:
            self._fault = because("server-is-silent")
        then()

"""Tells a kernel the address of the page that it was started for, and makes links from that address."""

import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from urllib.parse import parse_qs, urlencode, urlsplit

from cardschool import per_page, runtime
from cardschool.progress.records import Unavailable
from cardschool.runtime.calls import Asked, ReadRequest
from cardschool.words.language import of_notebook

ADDRESS = "VOILA_REQUEST_URL"
"""The variable that holds the page's address, where there is no server to ask."""


class Request(Asked):
    """The request that opened this page."""

    @cached_property
    def language(self) -> str:
        """The language of the notebook's folder. In JupyterLab, that is the kernel's working folder."""
        folders = urlsplit(self.url).path.split("/")[:-1] if self.url else Path.cwd().parts
        return of_notebook(folders)

    def argument(self, name: str) -> str:
        """Return the last value of an argument in the address's query, or "" if it has none."""
        return parse_qs(urlsplit(self.url).query).get(name, [""])[-1]

    def link(self, shared: bool = False, **arguments: str) -> str:
        """Return a link to the same page with other arguments. A `shared` link is for another computer."""
        return urlsplit(self.shared_url if shared else self.url)._replace(query=urlencode(arguments)).geturl()

    def page(self, name: str, **arguments: str) -> str:
        """Return a link, for someone else, to another page in the same language, such as `euchre/daily`.

        It is empty in JupyterLab.
        """
        address = urlsplit(self.shared_url)
        root, language, rest = address.path.rpartition(f"/{self.language}/")
        if not language:
            return ""
        path = f"{root}{language}{name}{Path(rest).suffix}"
        return address._replace(path=path, query=urlencode(arguments)).geturl()


def is_local(url: str) -> bool:
    """Say whether an address names this computer itself, and so is of no use to another one."""
    host = urlsplit(url).hostname or ""
    return host in ("localhost", "::1") or host.startswith("127.")


@per_page.cached
def current() -> Request:
    """Return the request that opened this page.

    Under `cardschool serve`, the server is asked. As a server extension, Voilà starts a new kernel for each page and
    puts the address in its environment.
    """
    from_server = Request()
    if server := runtime.current().server:
        with suppress(Unavailable):
            from_server = Request(**vars(server.call(ReadRequest())))
    if from_server.url:
        return from_server
    url = os.environ.get(ADDRESS, "")
    user_prefix = os.environ.get("JUPYTERHUB_SERVICE_PREFIX", "")
    if user_prefix and from_server.name:  # On a Hub, a link should lead each person to their own server.
        url = url.replace(user_prefix, os.environ.get("JUPYTERHUB_BASE_URL", "/") + "hub/user-redirect/", 1)
    return Request(url, url, from_server.name)

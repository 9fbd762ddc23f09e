"""In a kernel: the page that it was started for."""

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
    @cached_property
    def language(self) -> str:
        """That of the notebook's folder. In JupyterLab, a kernel works in that folder."""
        folders = urlsplit(self.url).path.split("/")[:-1] if self.url else Path.cwd().parts
        return of_notebook(folders)

    def argument(self, name: str) -> str:
        return parse_qs(urlsplit(self.url).query).get(name, [""])[-1]

    def link(self, shared: bool = False, **arguments: str) -> str:
        """To the same page, with other arguments."""
        return urlsplit(self.shared_url if shared else self.url)._replace(query=urlencode(arguments)).geturl()

    def page(self, name: str, **arguments: str) -> str:
        """For someone else, to another page in the same language, such as `euchre/daily`. Empty in JupyterLab."""
        own = urlsplit(self.shared_url)
        root, language, rest = own.path.rpartition(f"/{self.language}/")
        path = f"{root}{language}{name}{Path(rest).suffix}"
        return language and own._replace(path=path, query=urlencode(arguments)).geturl()


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    return host in ("localhost", "::1") or host.startswith("127.")


@per_page.cached
def current() -> Request:
    """`cardschool serve` knows. As a server extension, Voilà starts each kernel afresh and says in its environment."""
    told, server = Request(), runtime.current().server
    with suppress(Unavailable):
        told = Request(**vars(server.call(ReadRequest()))) if server else told
    if told.url:
        return told
    url = os.environ.get(ADDRESS, "")
    if user := os.environ.get("JUPYTERHUB_SERVICE_PREFIX", "") if told.name else "":
        url = url.replace(user, os.environ.get("JUPYTERHUB_BASE_URL", "/") + "hub/user-redirect/", 1)
    return Request(url, url, told.name)

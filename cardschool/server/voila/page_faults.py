"""The route by which a page that cannot draw tells the log why. On Binder and a Hub it is a Jupyter extension."""

from http import HTTPStatus
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError, authenticated

ROUTE = "voila/api/page-fault/([0-9a-f-]{36})"
_LONGEST = 500
"""The most characters of a page's name or of a cause that are logged."""


class PageFault(JupyterHandler):
    @authenticated
    def post(self, kernel_id: str) -> None:
        """Log why a page could not draw its tables. Each page is heard only once, so that nobody can fill the log."""
        if kernel_id not in self.kernel_manager:
            raise HTTPError(HTTPStatus.NOT_FOUND)
        kernel: Any = self.kernel_manager.get_kernel(kernel_id)
        if not getattr(kernel, "fault_is_logged", False):
            kernel.fault_is_logged = True
            page, cause = (self.get_argument(name, "")[:_LONGEST] for name in ("page", "cause"))
            self.log.error("The page %r could not draw its tables: %r", page, cause)
        self.set_status(HTTPStatus.NO_CONTENT)


def _load_jupyter_server_extension(server: Any) -> None:
    server.web_app.add_handlers(".*", [(server.base_url + ROUTE, PageFault)])

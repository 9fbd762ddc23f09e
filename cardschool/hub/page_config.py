"""A Jupyter configuration file that gives Voilà, as a server extension, the course's own page."""

from cardschool.server.page import configure

configure(get_config())  # type: ignore[name-defined]  # noqa: F821 - Jupyter provides it.

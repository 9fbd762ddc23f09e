"""Gives Binder's Voilà, which runs as a server extension, the course's own page."""

from cardschool.server.page import configure

configure(get_config())  # noqa: F821 - Jupyter provides it.

"""Gives the course's own files their right media types, whatever the computer says."""

import mimetypes

_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


def register() -> None:
    """Set the types that a browser is strict about.

    On Windows, Python reads them from the registry, where some programs have made `.js` plain text.
    """
    for extension, media_type in _TYPES.items():
        mimetypes.add_type(media_type, extension)

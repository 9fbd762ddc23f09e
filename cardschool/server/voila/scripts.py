"""Serves Voilà's hundred scripts quickly: each is read and compressed once, and most are sent as one bundle."""

import gzip
import hashlib
import re
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from pathlib import Path
from typing import ClassVar

from voila.static_file_handler import MultiStaticFileHandler

_MOST_SCRIPTS = 600
_HASHED = re.compile(r"[0-9a-f]{16}")
"""Matches the name of a file that changes with its content, and so can be cached for good."""
_MAIN = "voila.js"
_BUNDLED_EXTENSIONS = ("ipycanvas", "@jupyter-widgets/jupyterlab-manager")


def bundle(main: Path, extensions: Sequence[str]) -> bytes:
    """Return Voilà's main script, preceded by the chunks that it and the widgets would otherwise fetch one by one.

    Webpack takes a chunk that has already run as loaded, and fetches any other as usual.
    """
    chunks = (b"(()=>{%b\n})();\n" % chunk.read_bytes() for chunk in _chunks(main, extensions) if chunk.is_file())
    return b"".join((*chunks, main.read_bytes()))


def _chunks(main: Path, extensions: Sequence[str]) -> Iterator[Path]:
    for number in sorted(set(re.findall(r"\.e\((\d+)\)", main.read_text(encoding="utf-8")))):
        yield main.with_name(f"{number}.{_MAIN}")
    for name in _BUNDLED_EXTENSIONS:
        for root in extensions:
            folder = Path(root, name, "static")
            if folder.is_dir():
                yield from sorted(folder.glob("[0-9]*.js"))
                break


class Scripts(MultiStaticFileHandler):  # type: ignore[misc]
    """Serves static files, and keeps each script in memory, compressed and with its ETag."""

    _ready: ClassVar[dict[str, tuple[str, bytes]]] = {}

    async def get(self, path: str, include_body: bool = True) -> None:
        if not path.endswith(".js") or "gzip" not in self.request.headers.get("Accept-Encoding", ""):
            await super().get(path, include_body)
            return
        if (known := self._ready.get(self.request.path)) is None:
            self.path = self.parse_url_path(path)
            found = self.get_absolute_path(self.root, self.path)
            file = Path(self.validate_absolute_path(self.root, found))
            content = bundle(file, self.settings["extensions"]) if path == _MAIN else file.read_bytes()
            known = f'"{hashlib.sha256(content).hexdigest()[:16]}"', gzip.compress(content, compresslevel=6)
            if len(self._ready) < _MOST_SCRIPTS:
                self._ready[self.request.path] = known
        etag, compressed = known
        self.set_header("Etag", etag)
        self.set_header("Cache-Control", "max-age=31536000" if _HASHED.search(path) else "no-cache")
        if self.check_etag_header():
            self.set_status(HTTPStatus.NOT_MODIFIED)
            return
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.set_header("Content-Encoding", "gzip")
        if include_body:
            self.write(compressed)

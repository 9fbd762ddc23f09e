"""Builds JupyterLite for `cardschool serve`, once, and keeps it in the user's cache.

python -m cardschool.site.served_labs FOLDER    adds the course's own code in FOLDER, and prints where the rest is
"""

import gzip
import hashlib
import json
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

from cards.errors import Refusal
from cardschool.site import lite, packages
from cardschool.words import say

_COMPRESSED = (".js", ".mjs", ".json", ".css", ".wasm")
"""Files of these types are compressed ahead of time, because a whole class asks for them at once."""


def prepare() -> Path:
    """Return JupyterLite's folder in the cache, building it first if it is not there."""
    recipe = (Path(lite.__file__), Path(packages.__file__).with_suffix(".json"), *lite.SCRIPTS)
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in recipe)).hexdigest()[:12]
    fetched = packages.fetch()
    folder = packages.cache() / f"lite-{digest}"
    with FileLock(packages.cache() / "lite.lock"), tempfile.TemporaryDirectory(dir=packages.cache()) as name:
        if not folder.is_dir():
            built = Path(name, "built")
            lite.sealed(fetched, Path(name), built)
            for file in [each for each in built.rglob("*") if each.suffix in _COMPRESSED and each.is_file()]:
                file.with_name(f"{file.name}.gz").write_bytes(gzip.compress(file.read_bytes(), 6))
            built.rename(folder)
    return folder


def main(wheels_folder: Path) -> None:
    try:
        folder = prepare()
        lite.own_wheels(packages.fetch(), folder / "pyodide", wheels_folder)
    except Refusal as refusal:
        sys.exit(say(refusal.reason))
    print(json.dumps(str(folder)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

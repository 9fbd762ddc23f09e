"""Compiles the site's Python ahead of time. It runs in Pyodide while the site is being built.

Compiling on import would take a phone longer than all the rest of starting up.
"""

import importlib
import marshal
import pkgutil
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

WORK = Path("/cardschool")
LATE = ("numpy.random", "numpy.ma", "babel.dates", "encodings.utf_8_sig", "encodings.cp437", "_strptime")
"""These are imported on first use."""


def compiled(source: bytes, name: str, is_standard: bool = False) -> bytes:
    """Return the .pyc file for some source.

    Docstrings and assertions are dropped from numpy and the standard library, where that saves a lot and is meant to
    work.
    """
    level = 2 if name.startswith("numpy/") or is_standard else 0
    code = compile(source, name, "exec", dont_inherit=True, optimize=level)
    return MAGIC_NUMBER + b"\1" + bytes(11) + marshal.dumps(code)


def main() -> None:
    """Compile the libraries, the course, and the standard modules that the widgets import."""
    for file in [*WORK.glob("libraries/**/*.py"), *WORK.glob("course/**/*.py")]:
        file.with_suffix(".pyc").write_bytes(compiled(file.read_bytes(), "/".join(file.parts[3:])))
        file.unlink()
    sys.path += [str(WORK / "libraries"), str(WORK / "course")]
    widget_modules = (each.name for each in pkgutil.walk_packages([str(WORK / "course/widgets")], "widgets."))
    for name in (*widget_modules, *LATE):
        if name != "widgets.hosts.served_kernel":
            importlib.import_module(name)
    used = {getattr(module.__spec__, "origin", None) for module in list(sys.modules.values())}
    library = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(library) as old, zipfile.ZipFile(WORK / "python_stdlib.zip", "w") as new:
        for each in old.infolist():
            content = old.read(each)
            if f"{library}/{each.filename}" in used:
                content, each.filename = compiled(content, each.filename, True), f"{each.filename}c"
            new.writestr(each, content, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    main()

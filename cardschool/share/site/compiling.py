"""Compiles the site's Python ahead of time. It runs in Pyodide while the site is being built.

Compiling on import would take a phone longer than all the rest of starting up.
"""

import ast
import importlib
import json
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

WORK = Path("/cardschool")
LATE = ("babel.dates", "encodings.utf_8_sig", "_strptime", "importlib.readers", "importlib.resources._adapters")
"""A lesson imports these on first use."""
LATE_FOR_THE_ADVISORS = ("numpy.random", "numpy.ma", "encodings.cp437", "openskill.models")
"""An advisor or a puzzle imports these on first use."""
NOT_FOR_LESSONS = ("widgets.hosts.served_kernel", "widgets.labs", "cards.euchre.solver.compiled")
"""No page of the site imports the modules whose names begin with one of these."""


def compiled(source: bytes, name: str, is_standard: bool = False) -> bytes:
    """Return the .pyc file for some source. Its docstrings are emptied, which makes it much smaller.

    Assertions are dropped only from numpy and the standard library. Elsewhere they may be what refuses a bad value.
    """
    tree = ast.parse(source, name)
    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=ast.Constant(value=str()) as docstring):
                docstring.value = ""
    level = 2 if name.startswith("numpy/") or is_standard else 0
    code = compile(tree, name, "exec", dont_inherit=True, optimize=level)
    return MAGIC_NUMBER + b"\1" + bytes(11) + marshal.dumps(code)


def modules_of(package: str) -> list[str]:
    """Return the names of the modules in one of the course's packages, without importing them."""
    files = sorted((WORK / "course" / package).rglob("*.pyc"))
    names = (".".join(file.relative_to(WORK / "course").with_suffix("").parts) for file in files)
    return [name.removesuffix(".__init__") for name in names if not name.startswith(NOT_FOR_LESSONS)]


def files_loaded_after_importing(*names: str) -> set[str]:
    """Import the modules, and return the path of every file that Python has imported so far."""
    for name in names:
        importlib.import_module(name)
    return {str(getattr(module.__spec__, "origin", "")) for module in list(sys.modules.values())}


def main() -> None:
    """Compile the libraries, the course, and the standard modules that the course imports.

    Also write `imports.json`, which lists the files that every page imports, and those that the advisors add.
    """
    for file in [*WORK.glob("libraries/**/*.py"), *WORK.glob("course/**/*.py")]:
        file.with_suffix(".pyc").write_bytes(compiled(file.read_bytes(), "/".join(file.parts[3:])))
        file.unlink()
    library = next(path for path in sys.path if path.endswith(".zip"))
    folders = [str(WORK / "libraries"), str(WORK / "course")]
    sys.path += folders
    for_pages = files_loaded_after_importing(*modules_of("widgets"), *LATE)
    if "numpy" in sys.modules:
        raise SystemExit("A module of `widgets` imports numpy at its top, so every page would have to download it.")
    used = files_loaded_after_importing(*modules_of("cards"), *LATE_FOR_THE_ADVISORS)
    with zipfile.ZipFile(library) as old, zipfile.ZipFile(WORK / "python_stdlib.zip", "w") as new:
        for each in old.infolist():
            content = old.read(each)
            if f"{library}/{each.filename}" in used:
                content, each.filename = compiled(content, each.filename, True), f"{each.filename}c"
            new.writestr(each, content, zipfile.ZIP_DEFLATED)

    def compiled_names(paths: set[str]) -> list[str]:
        inside = (path.removeprefix(f"{top}/") for path in paths for top in (library, *folders) if path.startswith(top))
        return sorted(f"{name}c" if name.endswith(".py") else name for name in inside)

    imports = {"pages": compiled_names(for_pages), "advisors": compiled_names(used - for_pages)}
    (WORK / "imports.json").write_text(json.dumps(imports))


if __name__ == "__main__":
    main()

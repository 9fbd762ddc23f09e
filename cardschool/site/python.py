"""Prepares the Python that a site sends: Pyodide, the libraries and the course, trimmed and compiled in advance."""

import json
import re
import tarfile
import zipfile
from collections.abc import Iterable, Mapping
from importlib.util import find_spec
from pathlib import Path

from cardschool import course, share
from cardschool.runtime.browser import LIBRARIES
from cardschool.site import packs
from cardschool.site.packages import run
from cardschool.words import language

PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
WHOLE_STANDARD_LIBRARY = "python_stdlib.zip"
"""Only the labs load this file. The lessons take the standard modules that they need from the packs."""
_LOCALES = "|".join(("root", *language.LANGUAGES))
_UNUSED = re.compile(
    r"(^|/)(tests|_examples|include|f2py|testing|_pyinstaller|labextension|nbextension)/|\.data/|\.(pyi|pxd|a)$"
    r"|_tests\.|\.dist-info/RECORD$|^numpy/(fft/|polynomial/|linalg/lapack_lite)"
    rf"|^babel/(messages/|locale-data/(?!({_LOCALES})\.dat))"
)
_NOT_FOR_A_BROWSER = re.compile(
    r"__pycache__|\.po$"
    r"|^cardschool/(server|store|hub|site|commands|checking|backups|rosters"
    r"|course/templates|notebooks|share/(site|voila))/"
    r"|^widgets/hosts/(notebook_checker|ipython_run|browser_code|own_lesson)\.py|^cardschool/course/outputs\.py"
)
_NO_SHELL = {
    "IPython/__init__.py": b"def get_ipython(): pass",
    "IPython/display.py": b"def display(*_, **__): pass\nclear_output = display",
    "IPython/core/__init__.py": b"",
    "IPython/core/getipython.py": b"from IPython import get_ipython",
    "IPython/core/interactiveshell.py": b"class InteractiveShell: pass",
}
"""This stands in for IPython, which ipywidgets imports only to ask for a shell. A page has none."""
Files = Iterable[tuple[str, bytes]]


def build(packages: Mapping[str, Path], work: Path, own_files: Files = ()) -> dict[str, dict[str, bytes]]:
    """Return the files in groups that change at different rates: Pyodide, each pack, and the list of the packs' files.

    `own_files` are a teacher's data files and helper modules, by their paths in the course.
    """
    pyodide = unpacked(packages["pyodide"], work / "pyodide")
    libraries = [file for name in LIBRARIES for file in wheel(packages[name])]
    write(work / "libraries", [*libraries, *_NO_SHELL.items()])
    write(work / "course", ours())
    run("node", share.SITE / "compile.mjs", pyodide, work)
    write(work / "course/cardschool/notebooks", own_files)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    runtime_files = {name: (pyodide / name).read_bytes() for name in PYODIDE}
    runtime_files |= {
        WHOLE_STANDARD_LIBRARY: (work / WHOLE_STANDARD_LIBRARY).read_bytes(),
        "pyodide-lock.json": json.dumps(lock).encode(),
    }
    return {"pyodide": runtime_files, **packs.build(work, work / WHOLE_STANDARD_LIBRARY)}


def wheel(file: Path) -> Files:
    """Yield the name and content of each file in a wheel that the site needs."""
    with zipfile.ZipFile(file) as archive:
        for name in archive.namelist():
            if not (name.endswith("/") or _UNUSED.search(name)):
                yield name, archive.read(name)


def ours() -> Files:
    """Yield the project's files that a browser needs: its code, notebooks and translations."""
    for package in ("cards", "cardschool", "widgets"):
        spec = find_spec(package)
        assert spec and spec.origin
        folder = Path(spec.origin).parent
        for file in sorted(folder.rglob("*")):
            name = file.relative_to(folder.parent).as_posix()
            if file.is_file() and (file in (share.COLOURS, share.DOUBLE_TAP) or not _NOT_FOR_A_BROWSER.search(name)):
                yield name, file.read_bytes()
    for path in course.notebook_paths():
        yield f"cardschool/notebooks/{path}", _without_pictures((course.notebooks() / path).read_bytes())
    for code in sorted(language.LANGUAGES.keys() - {language.ENGLISH}):
        yield f"cardschool/locale/{code}/LC_MESSAGES/cardschool.mo", language.compiled(code)


def _without_pictures(notebook: bytes) -> bytes:
    """Drop the pictures that are embedded in a teacher's prose. The pages have them, and Python has no use for them."""
    content = json.loads(notebook)
    for cell in content["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = re.sub(r"data:image/[\w.+-]+;base64,[\w+/=]+", "", "".join(cell["source"]))
        elif "outputs" in cell:
            cell["outputs"] = []
    return json.dumps(content).encode()


def unpacked(package: Path, folder: Path) -> Path:
    """Unpack an npm package, and return the folder that has its files."""
    with tarfile.open(package) as archive:
        for member in archive:  # The archive's checksum is pinned, so its names can be trusted.
            if member.isfile() and (content := archive.extractfile(member)):
                write(folder, [(member.name, content.read())])
    return folder / "package"


def write(folder: Path, files: Files) -> None:
    """Write files below a folder, creating any folders that they need."""
    for name, content in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)

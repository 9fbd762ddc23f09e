"""Builds JupyterLite for the code labs, by running its own command from wheels that are unpacked for the purpose."""

import json
import os
import shutil
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardschool import share
from cardschool.course import labs
from cardschool.site import python
from cardschool.site.packages import PINNED, checksum, run
from cardschool.words import language

SCRIPTS = (share.SITE / "lite-files.js", share.SITE / "lite.js")
"""These run in JupyterLite's page, before its own scripts."""
_BUILDERS = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "doit", "pkginfo")
_EXTENSIONS = ("jupyterlite_pyodide_kernel", "jupyterlab_widgets", "ipycanvas")
_KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"
_WHEEL = "cardschool-0-py3-none-any.whl"
_QUIET = {
    "exposeAppInBrowser": True,
    "settingsOverrides": {
        "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none", "codeCellConfig": {"lineWrap": True}},
    },
}
_SEALED = {
    "enableMemoryStorage": True,
    **{f"{each}StorageDrivers": ["memoryStorageDriver"] for each in ("contents", "settings", "workspaces")},
    "disabledExtensions": ["@jupyterlite/application-extension:service-worker-manager"],
}
"""These settings are for running in a sandbox, which has no storage."""


def build(packages: Mapping[str, Path], work: Path, folder: Path, pyodide: str) -> None:
    """Build JupyterLite for the static site.

    `pyodide` is the relative path from `folder` to the site's copy of Pyodide.
    """
    for code in language.LANGUAGES:
        with language.speaking(code):
            python.write(work / "lite/files", [(page.path, labs.for_jupyterlite(page)) for page in labs.pages()])
    application(packages, work, folder, pyodide, {})
    (folder / "service-worker.js").unlink()  # The site's own service worker does its job.
    own_wheels(packages, work / "pyodide/package", folder)


def sealed(packages: Mapping[str, Path], work: Path, folder: Path) -> None:
    """Build JupyterLite for the served course, where it runs in a sandbox.

    It leaves out `own_wheels`, so that the build lasts from one edit of the course to the next.
    """
    application(packages, work, folder, "pyodide/", _SEALED)
    pyodide = python.unpacked(packages["pyodide"], work / "pyodide")
    names = (*python.PYODIDE, python.WHOLE_STANDARD_LIBRARY, "pyodide-lock.json")
    python.write(folder / "pyodide", ((name, (pyodide / name).read_bytes()) for name in names))


def application(packages: Mapping[str, Path], work: Path, folder: Path, pyodide: str, more: Mapping[str, Any]) -> None:
    """Build the JupyterLite application and its libraries into `folder`. `more` has extra settings for it."""
    for name in _BUILDERS:
        shutil.unpack_archive(packages[name], work / "builders", "zip")
    options = {
        "packages": [*_libraries(packages), "cardschool"],
        "lockFileURL": "./wheels/pyodide-lock.json",
        "env": {"CARDSCHOOL_RUNTIME": "cardschool.runtime.lite"},
    }
    kernel = {"pyodideUrl": f"./{pyodide}pyodide.mjs", "disablePyPIFallback": True, "loadPyodideOptions": options}
    settings = {"appName": "Cardschool", "litePluginSettings": {_KERNEL: kernel}, **_QUIET, **more}
    build_config = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": True,
        "output_dir": str(folder),
        "federated_extensions": [str(packages[name]) for name in _EXTENSIONS],
    }
    files = {
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings},
        "jupyter_lite_config.json": {"LiteBuildConfig": build_config},
    }
    python.write(work / "lite", ((name, json.dumps(content).encode()) for name, content in files.items()))
    env = os.environ | {"PYTHONPATH": str(work / "builders"), "SOURCE_DATE_EPOCH": "1767225600"}
    run(sys.executable, "-m", "jupyterlite_core", "build", cwd=work / "lite", env=env)
    page = (folder / "lab/index.html").read_bytes().replace(b"<head>", b'<head><script src="lite.js"></script>', 1)
    python.write(folder / "lab", [("index.html", page), ("lite.js", b"\n".join(map(Path.read_bytes, SCRIPTS)))])
    python.write(folder / "wheels", ((file.name, file.read_bytes()) for file in _libraries(packages).values()))


def own_wheels(packages: Mapping[str, Path], pyodide: Path, folder: Path) -> None:
    """Write the course's code as a wheel, and the lock file that lists everything that Python loads."""
    (folder / "wheels").mkdir(parents=True, exist_ok=True)
    wheels = _libraries(packages) | {"cardschool": _our_wheel(packages, folder / "wheels" / _WHEEL)}
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    lock["packages"] = {name: _lock_entry(name, file) for name, file in wheels.items()}
    (folder / "wheels/pyodide-lock.json").write_text(json.dumps(lock))


def _libraries(packages: Mapping[str, Path]) -> dict[str, Path]:
    left_out = (*_BUILDERS, "babel", "jupyterlab_widgets", "ipycanvas")
    return {name.replace("_", "-"): packages[name] for name in PINNED["pypi"] if name not in left_out}


def _lock_entry(name: str, wheel: Path) -> dict[str, object]:
    """Describe a wheel for Pyodide's lock file. All are loaded at the start, so none has to list its dependencies."""
    about = {"name": name, "version": wheel.name.split("-")[1], "file_name": wheel.name, "sha256": checksum(wheel)}
    return {**about, "install_dir": "site", "package_type": "package", "imports": [], "depends": []}


def _our_wheel(packages: Mapping[str, Path], file: Path) -> Path:
    """Write the course's wheel. It has the sources, for whoever opens the code, and Babel with only our languages."""
    babel = ((name, content) for name, content in python.wheel(packages["babel"]) if name.startswith("babel/"))
    about = {
        "METADATA": "Metadata-Version: 2.1\nName: cardschool\nVersion: 0\n",
        "WHEEL": "Wheel-Version: 1.0\n",
        "RECORD": "",
        "entry_points.txt": "[cards]\nsentences = cardschool.words\n",
    }
    more = {f"cardschool-0.dist-info/{name}": text.encode() for name, text in about.items()}
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in (*python.ours(), *babel, *more.items()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file

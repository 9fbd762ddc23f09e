"""JupyterLite, for the code labs. Its own command builds it, from wheels that are unpacked for the purpose."""

import json
import os
import re
import shutil
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path

from cardschool import course
from cardschool.site import python
from cardschool.site.packages import PINNED, checksum, run

_BUILDERS = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "doit", "pkginfo")
_EXTENSIONS = ("jupyterlite_pyodide_kernel", "jupyterlab_widgets", "ipycanvas")
_KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"
_LINK_OUT = re.compile(rb'(?:(?<=")\[[^]"]*\]\(\.\./index\.ipynb\)|\[([^]"]*)\]\(\.\./[^)]*\))')
"""JupyterLite has only the labs, so a link to a lesson is left as its words, and the one to home is dropped."""


def build(packages: Mapping[str, Path], work: Path, folder: Path, pyodide: str) -> None:
    """`pyodide` is the way from `folder` to the site's own copy."""
    for name in _BUILDERS:
        shutil.unpack_archive(packages[name], work / "builders", "zip")
    for path in course.notebook_paths():
        if Path(path).parent.name == course.LABS:
            python.write(work / "lite/files", [(path, _LINK_OUT.sub(rb"\1", (course.notebooks() / path).read_bytes()))])
    wheels = {
        name: packages[name] for name in PINNED["pypi"] if name not in (*_BUILDERS, "babel", "jupyterlab_widgets")
    }
    wheels["cardschool"] = _our_wheel(packages, work / "cardschool-0-py3-none-any.whl")
    names = {name.replace("_", "-"): file for name, file in wheels.items()}
    options = {"packages": list(names), "lockFileURL": "./wheels/pyodide-lock.json"}
    options["env"] = {"CARDSCHOOL_RUNTIME": "cardschool.runtime.lite"}  # type: ignore[assignment]
    kernel = {"pyodideUrl": f"./{pyodide}pyodide.mjs", "disablePyPIFallback": True, "loadPyodideOptions": options}
    settings = {"appName": "Cardschool", "enableServiceWorkerCache": True, "litePluginSettings": {_KERNEL: kernel}}
    (work / "lite/jupyter-lite.json").write_text(
        json.dumps({"jupyter-lite-schema-version": 0, "jupyter-config-data": settings})
    )
    wishes = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": True,
        "output_dir": str(folder),
        "federated_extensions": [str(packages[name]) for name in _EXTENSIONS],
    }
    (work / "lite/jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": wishes}))
    env = os.environ | {"PYTHONPATH": str(work / "builders"), "SOURCE_DATE_EPOCH": "1767225600"}
    run(sys.executable, "-m", "jupyterlite_core", "build", cwd=work / "lite", env=env)
    lock = json.loads((work / "pyodide/package/pyodide-lock.json").read_bytes())
    lock["packages"] = {name: _entry(name, file) for name, file in names.items()}
    files = {file.name: file.read_bytes() for file in names.values()} | {"pyodide-lock.json": json.dumps(lock).encode()}
    python.write(folder / "wheels", files.items())


def _entry(name: str, wheel: Path) -> dict[str, object]:
    """All are loaded at the start, so none need name the others."""
    about = {"name": name, "version": wheel.name.split("-")[1], "file_name": wheel.name, "sha256": checksum(wheel)}
    return {**about, "install_dir": "site", "package_type": "package", "imports": [], "depends": []}


def _our_wheel(packages: Mapping[str, Path], file: Path) -> Path:
    """With its sources, for whoever opens the code; and with Babel, less the languages that we do not speak."""
    babel = ((name, content) for name, content in python.wheel(packages["babel"]) if name.startswith("babel/"))
    about = {
        "METADATA": "Metadata-Version: 2.1\nName: cardschool\nVersion: 0\n",
        "WHEEL": "Wheel-Version: 1.0\n",
        "RECORD": "",
    }
    more = python.NO_IMAGES | {f"cardschool-0.dist-info/{name}": text.encode() for name, text in about.items()}
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in (*python.ours(), *babel, *more.items()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file

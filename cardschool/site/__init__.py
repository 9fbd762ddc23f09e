"""Builds the course as plain files that run Python in the browser, for `cardschool site`.

Start with `build`, below. `packages.py` downloads what it needs, `own_lessons.py` runs a teacher's lessons,
`python.py` compiles the Python, `packs.py` divides it into downloads, `pages.py` renders the pages, and `lite.py`
builds JupyterLite for the labs.
"""

import hashlib
import json
import shutil
import tempfile
import zipfile
from base64 import b64encode
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cards.errors import Refusal
from cards.reasons import because
from cardschool import course, share
from cardschool.site import lite, own_lessons, packages, pages, python
from cardschool.words.language import LANGUAGES

Group = dict[str, bytes]
"""A group is a set of files, by name, that share one folder of assets."""
_WORKER = "service-worker.js"
_RELEASE_PLACEHOLDER = "@release@"
_OUR_FOLDERS = ("assets", "lite", *LANGUAGES)
"""The folders that a build replaces."""
_SITE_SCRIPTS = ("tab.js", "visit.js", "safekeeping.js")
"""These are joined with the scripts that every page has, to make `site.js`."""
_ALSO_SERVED = (
    *("icon.svg", "colours.css", "page.css", "home.css", "steps.css", "lab.css"),
    *("lab.js", "double-tap.js", "old-browser.js"),
)
_SITE_ONLY = (
    *("icon.png", "tab.css"),
    *("worker.js", "python.js", "packs.js", "snapshot.js", "rows.js", "lab-rows.js", "offline.js"),
)


def build(folder: Path) -> None:
    """Build the site in a folder.

    An earlier site there is replaced once the new one is complete. Any other file, such as a host's, is left alone.
    """
    _check(folder)
    own_files = own_lessons.prepare()
    fetched = packages.fetch()
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(1) as background:
        work = Path(name)
        previews = background.submit(pages.previews, work)
        groups = python.build(fetched, work, own_files.items())
        groups |= {"widgets": _widgets(fetched, work), "look": _look(previews.result()["css"], fetched, work)}
        places = {name: f"assets/{name}-{_digest(files)}/" for name, files in groups.items()}
        labs = background.submit(_labs, fetched, work, places["pyodide"])
        assets = {places[name] + file: content for name, files in groups.items() for file, content in files.items()}
        standard_library = places["pyodide"] + python.WHOLE_STANDARD_LIBRARY
        for_labs = {standard_library: assets.pop(standard_library)}
        sizes = {name: sum(map(len, files.values())) for name, files in groups.items()}
        sizes["pyodide"] = len(groups["pyodide"]["pyodide.asm.wasm"])
        assets |= own_lessons.handouts()
        texts = dict(pages.build(previews.result()["pages"], pages.Assets(places, sizes, _RELEASE_PLACEHOLDER)))
        texts["manifest.json"] = _manifest(places["look"])
        for_labs |= labs.result()
        release = _digest(assets | texts | for_labs | {_WORKER: (share.SITE / _WORKER).read_bytes()})
        texts = {
            name: content.replace(_RELEASE_PLACEHOLDER.encode(), release.encode()) for name, content in texts.items()
        }
        for old in _OUR_FOLDERS:
            shutil.rmtree(folder / old, ignore_errors=True)
        worker = _service_worker(release, {"course": assets | texts, "labs": for_labs})
        python.write(folder, {_WORKER: worker, ".nojekyll": b"", **assets, **texts, **for_labs}.items())


def _labs(fetched: Mapping[str, Path], work: Path, pyodide: str) -> Group:
    """Build JupyterLite, and return its files by their paths in the site."""
    lite.build(fetched, work, work / "site/lite", f"../{pyodide}")
    files = (file for file in (work / "site").rglob("*") if file.is_file() and not file.name.startswith("."))
    return {file.relative_to(work / "site").as_posix(): file.read_bytes() for file in files}


def _check(folder: Path) -> None:
    """Refuse to build if a page has a fault, or if the build would replace files that are not an earlier site's."""
    if faults := course.faults():
        raise Refusal(faults[0])
    if folder.exists() and not folder.is_dir():
        raise Refusal(because("site-in-the-way", name=str(folder)))
    taken = [name for name in (*_OUR_FOLDERS, "index.html", "manifest.json", _WORKER) if (folder / name).exists()]
    if taken and not (_WORKER in taken and b"cardschool" in (folder / _WORKER).read_bytes()):
        raise Refusal(because("site-in-the-way", name=str(folder / taken[0])))


def _digest(files: Mapping[str, bytes]) -> str:
    whole = hashlib.sha256()
    for name in sorted(files):
        whole.update(name.encode() + hashlib.sha256(files[name]).digest())
    return whole.hexdigest()[:12]


def _widgets(fetched: Mapping[str, Path], work: Path) -> Group:
    """Return the scripts that draw Jupyter widgets."""
    manager = python.unpacked(fetched["@jupyter-widgets/html-manager"], work / "manager")
    loader = python.unpacked(fetched["requirejs"], work / "loader")
    with zipfile.ZipFile(fetched["ipycanvas"]) as wheel:
        canvas = wheel.read("ipycanvas/nbextension/static/index.js")
    both = b";\n".join(file.read_bytes() for file in (loader / "require.js", manager / "dist/libembed-amd.js"))
    return {"manager.js": both, "ipycanvas.js": canvas}


def _look(tables_css: str, fetched: Mapping[str, Path], work: Path) -> Group:
    """Return the pages' own style sheets, scripts and icons."""
    scripts = [share.SITE / name for name in _SITE_SCRIPTS] + [share.STATIC / f"{name}.js" for name in share.SCRIPTS]
    files = [share.STATIC / name for name in _ALSO_SERVED] + [share.SITE / name for name in _SITE_ONLY]
    return {file.name: file.read_bytes() for file in files} | {
        "site.js": b"\n".join(map(Path.read_bytes, scripts)),
        "tables.css": tables_css.encode(),
        "fflate.js": (python.unpacked(fetched["fflate"], work / "fflate") / "esm/browser.js").read_bytes(),
    }


def _manifest(look: str) -> bytes:
    icons = [
        {"src": f"{look}icon.png", "sizes": "512x512", "type": "image/png", "purpose": use}
        for use in ("any", "maskable")
    ]
    colors = {"theme_color": "#0e4a30", "background_color": "#0e4a30"}
    return json.dumps(
        {"name": "Cardschool", "start_url": "./", "display": "standalone", "icons": icons, **colors}
    ).encode()


def _service_worker(release: str, parts: Mapping[str, Group]) -> bytes:
    """Return the service worker's script, headed by the release and the checksum of every file in each part."""
    sums = {part: {name: _integrity(files[name]) for name in sorted(files)} for part, files in parts.items()}
    head = f"const RELEASE = {json.dumps(release)};\nconst PARTS = {json.dumps(sums, indent=0)};\n"
    return head.encode() + (share.SITE / _WORKER).read_bytes()


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"

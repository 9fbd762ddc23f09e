"""The outside packages that a site is built from: pinned in `packages.json`, fetched by pip and npm, and kept."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import platformdirs

from cards.errors import Refusal
from cards.reasons import because

PINNED: dict[str, dict[str, dict[str, str]]] = json.loads(Path(__file__).with_name("packages.json").read_bytes())
_WHEELS = ("--no-deps", "--only-binary=:all:", "--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")


def cache() -> Path:
    return platformdirs.user_cache_path("cardschool", appauthor=False)


def fetch() -> dict[str, Path]:
    """Each package's file, by its name. Every one is checked each time."""
    kept = cache() / "packages"
    kept.mkdir(parents=True, exist_ok=True)
    found = {}
    for registry, pins in PINNED.items():
        if lacking := [name for name, pin in pins.items() if not _found(kept, pin)]:
            print(f"Fetching {len(lacking)} packages from {registry}.", flush=True)
            _download(registry, lacking, kept)
        for name, pin in pins.items():
            if not (file := _found(kept, pin)):
                raise Refusal(because("package-differs", name=name))
            found[name] = file
    return found


def run(program: str, *arguments: object, **options: Any) -> None:
    """Raises a `Refusal` with the end of what it said."""
    if not (path := shutil.which(program)):
        raise Refusal(because("site-needs-node", name=program))
    done = subprocess.run([path, *map(str, arguments)], capture_output=True, errors="replace", **options)
    if done.returncode:
        raise Refusal(because("program-failed", name=Path(program).name, text=(done.stdout + done.stderr)[-2000:]))


def checksum(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def _found(kept: Path, pin: dict[str, str]) -> Path | None:
    return next((file for file in (kept / pin["sha256"]).glob("*") if checksum(file) == pin["sha256"]), None)


def _download(registry: str, names: Sequence[str], kept: Path) -> None:
    versions = [(name, PINNED[registry][name]["version"]) for name in names]
    with tempfile.TemporaryDirectory(dir=kept) as folder:
        if registry == "npm" and not shutil.which("npm"):
            _download_without_npm(versions, Path(folder))
        elif registry == "npm":
            run("npm", "pack", "--ignore-scripts", *map("@".join, versions), cwd=folder)
        else:
            run(sys.executable, "-m", "pip", "download", *_WHEELS, *map("==".join, versions), cwd=folder)
        for file in Path(folder).iterdir():
            (kept / checksum(file)).mkdir(exist_ok=True)
            file.replace(kept / checksum(file) / file.name)


def _download_without_npm(versions: Sequence[tuple[str, str]], folder: Path) -> None:
    """A teacher's laptop seldom has Node.js, and the labs need only the files."""
    from jupyterlab.commands import YARN_DEFAULT_REGISTRY

    registry = os.environ.get("NPM_CONFIG_REGISTRY", YARN_DEFAULT_REGISTRY).rstrip("/")
    for name, version in versions:
        file = f"{name.rpartition('/')[2]}-{version}.tgz"
        try:
            with urllib.request.urlopen(f"{registry}/{name}/-/{file}", timeout=60) as reply:
                (folder / file).write_bytes(reply.read())
        except OSError as error:
            raise Refusal(because("program-failed", name="npm", text=f"{name}: {error}")) from None

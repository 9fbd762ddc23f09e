"""Downloads and caches the PyPI and npm packages that a site is built from, as pinned in `packages.json`."""

import hashlib
import json
import os
import shutil
import ssl
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Mapping
from http.client import HTTPException
from pathlib import Path
from typing import Any

import platformdirs
import truststore

from cards.errors import Refusal
from cards.reasons import because

PINNED: dict[str, dict[str, dict[str, str]]] = json.loads(Path(__file__).with_name("packages.json").read_bytes())
_OPTIONAL = ("mathjax",)
"""Most sites do without these, so they are downloaded only when they are asked for."""
_PIP_OPTIONS = ("--no-deps", "--only-binary=:all:", "--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")


def cache() -> Path:
    """Return the user's cache folder for Cardschool."""
    return platformdirs.user_cache_path("cardschool", appauthor=False)


def fetch(*optional: str) -> dict[str, Path]:
    """Return each package's file by its name, downloading any that are missing.

    An optional package is included only if it is named. Every checksum is checked on every call.
    """
    kept = cache() / "packages"
    kept.mkdir(parents=True, exist_ok=True)
    found = {}
    for registry, all_pins in PINNED.items():
        pins = {name: pin for name, pin in all_pins.items() if name in optional or name not in _OPTIONAL}
        lacking = [name for name, pin in pins.items() if not _cached_file(kept, pin)]
        if lacking:
            print(f"Fetching {len(lacking)} packages from {registry}.", flush=True)
            _download(registry, lacking, kept)
        for name, pin in pins.items():
            if not (file := _cached_file(kept, pin)):
                raise Refusal(because("package-differs", name=name))
            found[name] = file
    return found


def run(program: str, *arguments: object, **options: Any) -> str:
    """Run a program and return its output. If it fails, raise a `Refusal` that has the end of what it printed."""
    if not (path := shutil.which(program)):
        raise Refusal(because("site-needs-node", name=program))
    done = subprocess.run([path, *map(str, arguments)], capture_output=True, errors="replace", **options)
    if done.returncode:
        raise Refusal(because("program-failed", name=Path(program).name, text=(done.stdout + done.stderr)[-2000:]))
    return str(done.stdout)


def checksum(file: Path) -> str:
    """Return a file's SHA-256, in hexadecimal."""
    return hashlib.sha256(file.read_bytes()).hexdigest()


def _cached_file(kept: Path, pin: dict[str, str]) -> Path | None:
    """Return the cached file that has the pinned checksum, if there is one."""
    return next((file for file in (kept / pin["sha256"]).glob("*") if checksum(file) == pin["sha256"]), None)


def _download(registry: str, names: list[str], kept: Path) -> None:
    """Download packages into the cache. Each file goes in a folder that is named for its checksum."""
    versions = {name: PINNED[registry][name]["version"] for name in names}
    with tempfile.TemporaryDirectory(dir=kept) as folder:
        if registry == "npm":
            _download_from_npm(versions, Path(folder))
        else:
            run(sys.executable, "-m", "pip", "download", *_PIP_OPTIONS, *map("==".join, versions.items()), cwd=folder)
        for file in Path(folder).iterdir():
            (kept / checksum(file)).mkdir(exist_ok=True)
            file.replace(kept / checksum(file) / file.name)


def _npm_registry() -> str:
    """Return the registry's address: from the environment, or else npm's own setting, or else JupyterLab's default."""
    if chosen := os.environ.get("NPM_CONFIG_REGISTRY") or os.environ.get("npm_config_registry"):  # noqa: SIM112
        return chosen
    if shutil.which("npm"):
        return run("npm", "config", "get", "registry").strip()
    from jupyterlab.commands import YARN_DEFAULT_REGISTRY

    return str(YARN_DEFAULT_REGISTRY)


def _download_from_npm(versions: Mapping[str, str], folder: Path) -> None:
    """Download packages straight from the registry, because a teacher's laptop seldom has Node.js."""
    registry = _npm_registry().rstrip("/")
    trusting = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # On a Mac, python.org's Python trusts no certificates.
    for name, version in versions.items():
        file = f"{name.rpartition('/')[2]}-{version}.tgz"
        try:
            with urllib.request.urlopen(f"{registry}/{name}/-/{file}", timeout=60, context=trusting) as reply:
                content = reply.read()
        except (OSError, HTTPException) as error:
            raise Refusal(because("download-failed", name=name, text=str(error))) from None
        (folder / file).write_bytes(content)

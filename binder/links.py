#!/usr/bin/env python3
"""Point the README's links to the site and to Binder at your copy of the repository on GitHub."""

import argparse
import re
import subprocess
from pathlib import Path

README = Path(__file__).resolve().parents[1] / "README.md"
REPOSITORY = re.compile(r"(?:(?:.*[/@])?github\.com[:/])?([\w-]+/[\w.-]+?)(?:\.git)?/?", re.ASCII)
IN_A_LINK = re.compile(rb"(?<=https://mybinder\.org/v2/gh/)[^/]+/[^/]+")
SITE = re.compile(rb"(?<=https://)[\w-]+\.github\.io/[\w./-]*")


def origin() -> str:
    """Return the address of this clone's origin, or an empty string if there is none."""
    command = ["git", "remote", "get-url", "origin"]
    try:
        return subprocess.run(command, cwd=README.parent, capture_output=True, text=True).stdout.strip()
    except FileNotFoundError:
        return ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repository", nargs="?", help="ACCOUNT/NAME, or its address; by default, this clone's origin")
    named = REPOSITORY.fullmatch(parser.parse_args().repository or origin())
    if not named:
        parser.error("name a repository on GitHub, as ACCOUNT/NAME")
    text, count = IN_A_LINK.subn(named[1].encode(), README.read_bytes())  # As bytes, to keep its line endings.
    if not count:
        parser.error("README.md has no Binder link")
    account, name = named[1].split("/")
    host = f"{account.lower()}.github.io"
    site = f"{host}/" if name.lower() == host else f"{host}/{name}/"
    README.write_bytes(SITE.sub(site.encode(), text))
    print(f"README.md's links to the site and to Binder now open {named[1]}. Commit it and push.")


if __name__ == "__main__":
    main()

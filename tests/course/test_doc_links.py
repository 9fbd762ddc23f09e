"""Every link between the docs leads somewhere, and so does every mention of a doc in the code."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DOCS = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *DOCS]
SOURCE_FOLDERS = ("benchmarks", "cards", "cardschool", "deploy", "notebooks", "tests", "training", "widgets")


def prose(page):
    """Return a page's text without its code blocks."""
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(encoding="utf-8"), flags=re.S | re.M)


def anchors(page):
    """Return the anchors that GitHub makes from a page's headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def relative_links(page):
    """Yield the file and the anchor of each link that stays inside the repository."""
    for link in re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        if "://" not in link:
            path, _, anchor = link.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_each_relative_link_resolves(page):
    broken = [
        f"{file}#{anchor}"
        for file, anchor in relative_links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert not broken


def test_the_readme_links_to_every_page():
    linked = {file for file, _ in relative_links(ROOT / "README.md")}
    assert not {page.resolve() for page in DOCS} - linked


@pytest.mark.parametrize("folder", SOURCE_FOLDERS)
def test_each_doc_that_the_code_names_exists(folder):
    files = [file for file in (ROOT / folder).rglob("*") if file.suffix in (".py", ".ipynb", ".yaml")]
    missing = [
        (file, path)
        for file in files
        for path in re.findall(r"\bdocs/[\w/-]+\.md", file.read_text(encoding="utf-8"))
        if not (ROOT / path).exists()
    ]
    assert not missing

"""A lesson's formulas are typeset, both served and on the static site, and other pages do not pay for that."""

from collections import Counter

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from cardschool import course, site
from cardschool.course import overlay, own_pages
from cardschool.site import formulas, packages, pages
from tests.tools.browsing import CARDSCHOOL, running
from tests.tools.hosting import hosting

PROSE = {
    "inline": r"The chance is $\frac{12}{38}$, and $a_1 * b_2 < c_3 * d$.",
    "prices": r"Bet \\$5 or \\$10, or type `$x$`.",
    "one-price": "It costs $5.",
    "two-prices": "Bet $5 and $10.",
    "wide": "$$E = " + " + ".join(f"p_{{{number}}} x_{{{number}}}" for number in range(20)) + "$$",
    "aligned": "\\begin{align}\na &= 1 \\\\\nb &= 2\n\\end{align}",
}


@pytest.fixture(scope="module")
def lessons(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    prose = [new_markdown_cell(text, id=name) for name, text in PROSE.items()]
    table = new_code_cell("from widgets import probability\nprobability.chance_of(seed=1)")
    cells = [new_markdown_cell("# Formulas"), *prose[:4], table, *prose[4:], new_code_cell(table.source)]
    (folder / "probability").mkdir()
    nbformat.write(new_notebook(cells=cells), folder / "probability/21-formulas.ipynb")
    return folder


def shows_its_formulas(page):
    for name, count in {"inline": 2, "wide": 1, "aligned": 1, "two-prices": 1, "prices": 0, "one-price": 0}.items():
        expect(page.locator(f"#{name} mjx-container")).to_have_count(count)
    expect(page.locator("#inline mjx-assistive-mml mfrac")).to_have_text("1238")
    expect(page.locator("#prices")).to_have_text("Bet $5 or $10, or type $x$.")
    expect(page.locator("#one-price")).to_have_text("It costs $5.")
    page.locator("#next").click()
    assert page.locator("#aligned mjx-container").bounding_box()["height"] > 30
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_served_lesson_typesets_its_formulas(page, lessons):
    with running([*CARDSCHOOL, "serve", "--course", lessons]) as server:
        page.goto(f"{server.url}/voila/render/en/probability/21-formulas.ipynb")
        shows_its_formulas(page)
        assert page.problems == []
        page.goto(f"{server.url}/voila/render/en/euchre/04-bowers.ipynb")
        page.wait_for_function("() => window.MathJax?.Hub")
        assert not page.locator("[data-formulas]").count()


def site_pages():
    """Render the static site's pages, without the Python that takes minutes to pack."""
    shown = {page.path: {} for code in ("en", "it") for page in course.pages(code)}
    places = {"look": "look/", "widgets": "widgets/"}
    return dict(pages.build(shown, pages.Assets(places, sizes=Counter(), release="1")))


def test_a_static_lesson_typesets_its_formulas_each_time_it_is_opened(page, lessons, tmp_path):
    with overlay.laid_over(own_pages.read(lessons)):
        files = site_pages()
    assert {name for name, content in files.items() if formulas.path().encode() in content} == {
        f"{code}/probability/21-formulas.html" for code in ("en", "it")
    }
    look = site._look("", packages.fetch(), tmp_path)
    files |= {f"look/{name}": content for name, content in look.items()} | {"look/worker.js": b""}
    files |= {f"widgets/{name}": text for name, text in site._widgets(packages.fetch(), tmp_path).items()}
    site.python.write(tmp_path / "site", (files | {"manifest.json": b"{}"}).items())
    with hosting(tmp_path / "site") as host:
        page.goto(f"{host.url}en/probability/21-formulas.html")
        shows_its_formulas(page)
        page.locator("a.language").click()  # The next page is written into the same window.
        expect(page.locator("html")).to_have_attribute("lang", "it")
        expect(page.locator("#inline mjx-container")).to_have_count(2)
    assert page.problems == []


def test_a_site_with_no_formulas_has_no_mathjax():
    assert formulas.path() not in site_pages() and "mathjax" not in packages.fetch()

"""A teacher's lesson with files beside it, in the served course and on the static site."""

import shutil
import subprocess

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.course.test_own_files import write
from tests.tools import own_course
from tests.tools.browsing import CARDSCHOOL, fetch, running, tap
from tests.tools.hosting import hosting

LESSON = {
    "title": "# Our jacks\n![Our table](Foto/Città vecchia.PNG)\n\nPrint [the sheet](<Scheda 1.txt>).",
    "import": "%matplotlib inline\nimport matplotlib.pyplot as plt\nimport pandas as pd\nfrom widgets import euchre",
    "plot": "hands = pd.read_csv('hands.csv')\nprint(len(hands), '<hands>')\nplt.bar(hands.card, hands.won);",
    "frame": "hands",
    "picture": "from IPython.display import Image, Markdown\nImage('Foto/Città vecchia.PNG', alt='Made by code')",
    "formula": r"Markdown(r'The chance is $\frac{1}{3}$.')",
    "slider": "import ipywidgets\nipywidgets.IntSlider(description='Tricks')",
    "suit": "euchre.which_suit(hands.card[0], trump='H')",
    "helper": "import ours\ndisplay(euchre.which_suit(ours.card(), trump='C'))",
    "own": "euchre.ask('Is <b>JD</b> $red$?', 'JD AH', trump='H', answer='JD', choices=ours.CHOICES)",
    "end": "euchre.lesson_end('19-ours')",
}

HELPER = f"""CHOICES = {{"JD": "<i>Yes</i>, it is.", "{"A long choice. " * 8}": "No.", "{"x" * 90}": "No."}}
def card():
    return open("card.txt").read()"""


@pytest.fixture
def own(tmp_path):
    folder = tmp_path / "own"
    files = {"hands.csv": "card,won\nJD,3\nAS,1", "Scheda 1.txt": "Our sheet", "grades.csv": "Ada failed"}
    write(folder, **files, **{"ours.py": HELPER, "card.txt": "JS"})
    (folder / "Foto").mkdir()
    Image.new("RGB", (900, 200), "teal").save(folder / "Foto/Città vecchia.PNG")
    own_course.write(folder / "19-ours.ipynb", *LESSON.items())
    return folder


def everything_is_shown(page, url):
    page.goto(f"{url}?view=page")
    for cell, suit in (("suit", "♥ Hearts"), ("helper", "♣ Clubs")):
        expect(tap(page.locator(f"#{cell}"), suit)).to_contain_text("Right.")
    expect(page.locator("#own .cs-prompt")).to_contain_text("Is <b>JD</b> $red$?")
    expect(tap(page.locator("#own"), "JD")).to_contain_text("Right. <i>Yes</i>, it is.")
    for name in ("Our table", "A picture made by this lesson’s code", "Made by code"):
        assert page.get_by_alt_text(name, exact=True).evaluate("picture => picture.naturalWidth") > 300
    expect(page.locator(".result pre")).to_have_text("2 <hands>")
    expect(page.locator(".result table")).to_contain_text("AS")
    expect(page.locator(".prose mjx-container")).to_be_visible()
    expect(page.locator("#slider .widget-slider")).to_be_visible()
    assert page.locator("#slider").bounding_box()["height"] < 100
    assert page.evaluate("document.documentElement.scrollWidth") == 360 and not page.problems
    page.get_by_role("link", name="the sheet").click()
    expect(page.locator("body")).to_have_text("Our sheet")


def test_served(page, own):
    with running([*CARDSCHOOL, "serve", f"--course={own}"]) as server:
        everything_is_shown(page, f"{server.url}/voila/render/en/euchre/19-ours.ipynb")


def test_on_the_static_site_before_and_after_it_is_renumbered_on_another_computer(page, own, tmp_path, monkeypatch):
    if not shutil.which("npm"):
        pytest.skip("needs Node.js")
    build = [*CARDSCHOOL, "site", site := tmp_path / "site", f"--course={own}"]
    subprocess.run(build, check=True)
    assert [file.name for file in site.glob("assets/files-*/*")] == ["Scheda 1.txt"]
    page.add_init_script("navigator.serviceWorker.register = () => new Promise(() => {})")
    with hosting(site) as host:
        everything_is_shown(page, f"{host.url}en/euchre/19-ours.html")
        assert fetch(f"{host.url}en/euchre/grades.csv").status == 404
        (own / "19-ours.ipynb").rename(own / "03-ours.ipynb")
        monkeypatch.setenv("CARDSCHOOL_DATA", str(tmp_path / "another computer"))
        subprocess.run(build, check=True)
        page.goto(f"{host.url}en/euchre/03-ours.html?view=page")
        expect(page.locator(".cs-ending.finished")).to_contain_text("You got 3 right")

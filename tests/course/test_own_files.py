"""The files beside a teacher's notebook come along, and `check` passes only what works served and on the site."""

import json
import re
import unicodedata
from base64 import b64encode

import pytest

from cardschool import course
from cardschool.course import lesson_folder, outputs, overlay, own_files, own_pages
from cardschool.site import own_lessons
from tests.course.test_check import ASK, END, TOP, check
from tests.tools import own_course

PICTURE = f";base64,{b64encode(b'picture').decode()}"


def write(folder, **files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, encoding="utf-8")


def laid_over(folder):
    return overlay.laid_over(own_pages.read(folder))


def cells(path="en/euchre/19-ours.ipynb"):
    return {cell["id"]: cell for cell in json.loads((course.notebooks() / path).read_bytes())["cells"]}


@pytest.mark.parametrize(
    "name, prose",
    [
        ("my hand.png", "![](my%20hand.png)"),
        ("my hand.png", "![a](my hand.png)"),
        ("my hand.png", '![](<my hand.png> "A title")'),
        ("my hand.png", '<img width=50 alt="A hand" src="my hand.png">'),
        ("hand.png", "<IMG SRC=hand.png>"),
        ("hand.png", "![A hand][one]\n\n[one]: hand.png 'A title'"),
        ("hand.png", "[![](./hand.png?raw=1)](04-bowers.ipynb)"),
        ("Foto/Città 1.JPG", "![](Foto/Citt%C3%A0%201.JPG)"),
        (unicodedata.normalize("NFD", "città.png"), "![](città.png)"),
        ("nonna's (2).webp", "![](nonna's%20(2).webp)"),
        ("nonna's.svg", '<img src="nonna\'s.svg">'),
        ("hand #1 100%.gif", "![](<hand #1 100%.gif>)"),
        ("Q&A.png", '<img src="Q&amp;A.png">'),
        ("photos/hand.png", r"![](photos\hand.png)"),
    ],
)
def test_a_picture_with_any_name_becomes_part_of_the_page(tmp_path, name, prose):
    write(tmp_path / "own", **{name: "picture"})
    own_course.write(tmp_path / "own/19-ours.ipynb", ("prose", f"# Ours\n\n{prose}"), TOP[1], ASK)
    with laid_over(tmp_path / "own") as laid:
        assert re.search(rf"""[("\s]data:image/[\w+]+{PICTURE}[)"\s]""", cells()["prose"]["source"])
        assert not laid.handouts


def test_only_a_file_that_is_linked_to_is_a_handout(tmp_path):
    write(tmp_path, **{"outside.pdf": "no"})
    write(tmp_path / "own", **{"week 1/Scheda & più.PDF": "yes", "grades.csv": "no", ".env": "no"})
    (tmp_path / "own/shortcut.pdf").symlink_to(tmp_path / "outside.pdf")
    others = "`[a](grades.csv)` <!-- [b](grades.csv) --> [c](.env) [d](../outside.pdf) [e](shortcut.pdf)"
    prose = f"# Ours\n[Sheet](<week 1/Scheda & più.PDF#page=2>) {others}"
    own_course.write(tmp_path / "own/19-ours.ipynb", ("prose", prose), TOP[1], ASK)
    with laid_over(tmp_path / "own") as laid:
        [(path, content)] = laid.handouts.items()
        assert content == b"yes" and re.fullmatch(overlay.HANDOUT, path)
        address = f"../../{path.rpartition('/')[0]}/Scheda%20-%20pi%C3%B9.PDF#page=2"
        assert cells()["prose"]["source"] == f"# Ours\n[Sheet]({address}) {others}"


def test_the_files_that_a_lesson_names_are_copied_first_when_the_folder_is_too_large(tmp_path, monkeypatch):
    monkeypatch.setattr(own_files, "LARGEST_COPY_MB", 1)
    write(tmp_path / "own", **{"hands.csv": "x" * 700_000, "film.mp4": "x" * 600_000, "small.txt": "x"})
    own_course.write(tmp_path / "own/19-ours.ipynb", *TOP, ("read", "open('hands.csv')"), ASK)
    with laid_over(tmp_path / "own"):
        copied = {file.name for file in (course.notebooks() / lesson_folder.COPY).iterdir()}
    assert copied == {"19-ours.ipynb", "hands.csv", "small.txt"}


def test_printed_and_displayed_text_stays_text():
    printed = [{"output_type": "stream", "name": "stdout", "text": text} for text in ("<b>1\n", "10%\r99%\n")]
    shown = {"output_type": "execute_result", "data": {"text/plain": "'<i>'"}}
    assert list(outputs.for_the_page([*printed, shown], {"lang": "en"})) == [
        {"html": "<pre>&lt;b&gt;1\n99%</pre>"},
        {"html": "<pre>&#x27;&lt;i&gt;&#x27;</pre>"},
    ]


@pytest.mark.slow
def test_the_site_runs_only_what_its_tables_need_and_gets_only_the_files_that_they_open(tmp_path):
    files = {"lead.txt": "AD JD", "hands.csv": "card,pupil\nJD,Ada", "unused.py": "", "lib/ours.py": "REST = ' 9H'"}
    write(tmp_path / "own", **files)
    lesson = {
        "imports": "%matplotlib inline\nimport matplotlib.pyplot as plt, pandas as pd\nfrom lib import ours",
        "read": "hands = pd.read_csv('hands.csv')\nnames = list(hands.pupil)\nlead = open('lead.txt').read()",
        "plot": "total = sum(range(100))\nprint(total)\nplt.bar([1], [total]);",
        "suit": "euchre.which_suit(hands.card[0], trump='H')",
        "trick": "display(euchre.which_card_wins(lead + ' KD' + ours.REST, trump='H'))",
    }
    own_course.write(tmp_path / "own/19-ours.ipynb", *TOP, *lesson.items(), END)
    with laid_over(tmp_path / "own"):
        sent = own_lessons.prepare()
        code = {name: cells()[name]["metadata"][course.IN_BROWSER] for name in lesson}
        printed, plot = cells()["plot"]["outputs"]
    assert {name for name in sent if name.startswith(".files")} == {".files/lead.txt", ".files/lib/ours.py"}
    assert "".join(printed["text"]) == "4950\n" and plot["data"]["image/png"].startswith("iVBOR")
    assert (code["imports"], code["read"]) == ("from lib import ours\n", "lead = open('lead.txt').read()\n")
    assert code["plot"] == "" and code["suit"].startswith("_argument_0 = 'JD'\n")


@pytest.mark.slow
def test_check_says_why_a_file_or_an_output_would_not_reach_a_student(tmp_path, capsys):
    helper = "from widgets import euchre\ndef ask(): return euchre.which_suit('JD', trump='H')"
    write(tmp_path, **{"above.csv": ""})
    write(tmp_path / "own", **{".secret.csv": "", "scan.tiff": "", "quiz.py": helper, "sheet.pdf": ""})
    with (tmp_path / "own/film.mp4").open("wb") as film:
        film.truncate(51 * 2**20)
    faults = {
        "open('../above.csv')": "“above.csv” is outside the folder of your lessons.",
        "open('.secret.csv')": "“.secret.csv” is left out because it is hidden",
        "open('film.mp4')": "“film.mp4” is left out because it is larger than 50 MB.",
        "open('absent.csv')": "No such file or directory: 'absent.csv'",
        "# ![](scan.tiff) [Fine](sheet.pdf) $E[X](1-p)$": "Browsers can’t show “scan.tiff” as a picture.",
        "# <img src='no such.png'>": "The link to “no such.png” is broken.",
        "# ![](/Users/me/hand.png)": "The link to “/Users/me/hand.png” is broken.",
        "# [Sheet](../above.csv)": "“above.csv” is outside the folder",
        "import quiz\nquiz.ask()": "would be missing from the teacher’s pages",
        "import ipywidgets\nipywidgets.interact(lambda x: x, x=1);": "uses interact or an Output widget",
        "display(euchre.try_trumps('JS'))\neuchre.try_trumps('JC')": "more than one table",
        "from IPython.display import Javascript\nJavascript('1')": "of the type “application/javascript”",
        "import pandas\ncards = pandas.Series(['JD'])\neuchre.try_trumps(*cards)": "needs “pandas”, which the static",
    }
    lesson = ((f"c{number}", text) for number, text in enumerate(faults))
    own_course.write(tmp_path / "own/19-ours.ipynb", *TOP, *lesson, ("write", "open('made.txt', 'w').close()"), END)
    before = sorted((tmp_path / "own").rglob("*"))
    status, lines = check(capsys, tmp_path / "own")
    assert status == 1 and sorted((tmp_path / "own").rglob("*")) == before
    for line, cause in zip(lines[:-1], faults.values(), strict=True):
        assert cause in line


@pytest.mark.slow
def test_helpers_with_one_name_in_two_folders_are_kept_apart(tmp_path, capsys):
    for week in ("one", "two"):
        write(tmp_path / "own" / week, **{"ours.py": f"WEEK = {week!r}"})
        uses = "use", f"import ours\nassert ours.WEEK == {week!r}"
        own_course.write(tmp_path / f"own/{week}/{week}.ipynb", *TOP, uses, ASK, END)
    assert check(capsys, tmp_path / "own")[0] == 0

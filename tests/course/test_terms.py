"""No term is used on its path before it is taught: in bold in the prose, or in quotation marks at a table."""

import random
import re

import nbformat
import pytest

from cardschool import course
from cardschool.course import terms
from cardschool.games import SUBJECTS
from cardschool.words import label, language, say
from tests.tools.learner import Learner
from widgets import euchre, probability, sette
from widgets.lessons import cells
from widgets.ui import markup
from widgets.ui.panel import Panel

GUIDED = {"euchre.first_deal()": "Play again", "sette.first_round()": "Play again"}
FOLDED = markup.folded


def said_at(code, page, cell, monkeypatch):
    """Each sentence and label, in order, as a learner taps through to the end of a first go."""
    heard = []
    monkeypatch.setattr("widgets.ui.markup.say", lambda reason: heard.append(reason) or say(reason))
    monkeypatch.setattr("widgets.ui.panel.label", lambda choice: heard.append(choice) or label(choice))

    def fold(title, html):
        """Forget what is behind “The numbers”, since a learner sees it only by asking."""
        while title == "The numbers" and heard and markup.text(label(heard[-1])) in html:
            heard.pop()
        return FOLDED(title, html)

    monkeypatch.setattr("widgets.ui.markup.folded", fold)
    cells.begin(page, cell, code)
    table, rng = eval(code, {"euchre": euchre, "sette": sette, "probability": probability}), random.Random(1)
    learner = Learner(table)
    for _ in range(200 if code in GUIDED else 3 * isinstance(table, Panel)):
        moves = [move for move in learner.moves if move != "Show me"]
        if not moves or {"Another one", "Play again"} & set(moves):
            break
        learner.taps(rng.choice(moves))
    assert code not in GUIDED or GUIDED[code] in learner.moves
    return heard


def used_too_soon(known, texts):
    """`texts` are in order, each with where it is."""
    finder = re.compile(
        rf"(?<!{terms.LETTER})(?:{'|'.join(f'({it.pattern})' for it in known)})(?!{terms.LETTER})", re.I
    )

    def within(text):
        return {known[found.lastindex - 1].name for found in finder.finditer(text)}

    taught, early = set(), {}
    for where, text in texts:
        for bold, quoted in re.findall(r"\*\*(.+?)\*\*|[“«](.+?)[”»]", text):
            taught |= within(bold) | (within(quoted) if finder.fullmatch(quoted) else set())
        for name in within(text) - taught:
            early.setdefault(name, f"{where}: {text}")
    return early


def prose(cell):
    """Without the lesson's title, and the links that name later ones."""
    return re.sub(r"(?m)^# .*|^\**\[.*\]\(.*\)\**$|\]\(.*?\)", "", cell.source)


@pytest.mark.slow
@pytest.mark.parametrize("game", SUBJECTS)
def test_no_term_is_used_before_it_is_taught(game, monkeypatch):
    texts = {code: [] for code in language.LANGUAGES}
    for page in course.lessons_on_the_path(game):
        twins = [nbformat.read(course.notebooks() / code / f"{page.name}.ipynb", 4).cells for code in texts]
        for same in zip(*twins, strict=True):
            cell = same[0]
            is_table = cell.cell_type == "code" and cell.source.startswith(f"{game}.")
            heard = said_at(cell.source, page.id, cell.id, monkeypatch) if is_table else []
            for (code, own), twin in zip(texts.items(), same, strict=True):
                with language.speaking(code):
                    told = [prose(twin)] if cell.cell_type == "markdown" else list(dict.fromkeys(map(label, heard)))
                own += [(f"{page.name} {cell.id}", text) for text in told]
    early = {code: used_too_soon(terms.of(game, code), own) for code, own in texts.items()}

    assert early == {code: {} for code in texts}


def test_the_walk_notices_a_term_that_comes_too_soon():
    known = terms.of("euchre", "en")
    late = [("1", "It offers hearts as trump."), ("2", "**Trump** beats the rest. Nobody reneged.")]
    assert set(used_too_soon(known, late)) == {"Trump", "Renege"} and set(used_too_soon(known, late[::-1])) == {
        "Renege"
    }


@pytest.mark.parametrize("code", language.LANGUAGES)
@pytest.mark.parametrize("game", SUBJECTS)
def test_each_form_in_a_glossary_is_of_one_of_its_entries(game, code):
    glossary = nbformat.read(course.notebooks() / code / game / "glossary.ipynb", 4)
    entries, forms = re.findall(r"(?m)^\*\*(.+?)\.\*\*", glossary.cells[1].source), glossary.metadata.cardschool.forms
    assert set(forms) <= set(entries)
    assert {it.name for it in terms.of(game, code)} == {name for name in entries if forms.get(name, name)}
    assert not [it for it in terms.of(game, code) if re.search(r"[\[*]|ipynb", it.meaning)]

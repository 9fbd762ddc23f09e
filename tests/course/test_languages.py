import ast
import asyncio
import re
import string
from pathlib import Path

import nbformat
import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.frontend import parse_mapping_cfg
from babel.messages.pofile import read_po

from cards import euchre as euchre_cards
from cards.reasons import because
from cardschool import course
from cardschool.games import GAMES
from cardschool.runtime.request import Request
from cardschool.words import language, names, say
from tests.tools.learner import Learner
from widgets import euchre

ROOT = Path(__file__).parents[2]
TRANSLATED = [code for code in language.LANGUAGES if code != language.ENGLISH]
ENGLISH_WORDS = re.compile(
    r"\b(the|and|you|your|with|is|are|of|to|for|this|that|cards?|deal|tricks?|trump|dealer|points?|game|hand|wins?"
    r"|hearts|spades|clubs|diamonds|lessons?|class|check|stand|bet)\b",
    re.IGNORECASE,
)
NOT_TRANSLATED = re.compile(
    r"Euchre Game Notation|[Ff]armer’s hand|[Ss]tick the dealer|[Ii]n the barn"
    r"|cardschool [a-z -]+|`.*?`|\]\(.*?\)|\{.*?\}|%\(\w+\)s"
)
"""Names that Italian players say in English, commands, links and placeholders."""
NOT_SAID = {
    "en": re.compile(
        r"\b(learnt|spelt|whilst|grey\w*|maths|programmes?|licences?|defences?|centres?|centred|catalogues?"
        r"|judgements?|anti-?clockwise|per cent|\w*(colour|favour|honour|behaviour|neighbour)\w*"
        r"|(analys|practis|recognis|memoris|organis|summaris|realis|minimis|maximis)(e[sd]?|ing|ation)"
        r"|(cancel|label|model|signal|total|travel)l(ed|ing)"
        r"|pupils?|(over|under)?ruff\w*|packs?|side (ace|suit|card)s?|(your|our|their|other|each|\w+’s) side"
        r"|stay\w* out of the trick|(a|each|every|this|next|same|another) deal"
        r"|(\d+|two|three|four|five|six|seven|no|the|your|their|of|more|many|few|any|all|high|low) trumps)\b",
        re.IGNORECASE,
    ),
    "it": re.compile(
        r"(?i:\b(smazzat[ae]|sem[ei] (gemell|casual)[oei]|capotavola|padron[aei] di casa|con probabilità \d))"
        r"|\bUn (Asso|Fante|Cavallo|Re) di\b|\b(La migliore|Un errore)\.|\berano giusti\b|\bcon la «parità»"
    ),
}
"""British spellings, and words that the games' players and their teachers do not use."""


def english_in(text):
    return ENGLISH_WORDS.findall(re.sub(NOT_TRANSLATED, "", text))


def facts_in(message):
    named = {(name, spec) for _, name, spec, _ in string.Formatter().parse(message) if name}
    return named | set(re.findall(r"%\(\w+\)s", message))


def catalogue(code):
    with (language.LOCALE / code / "LC_MESSAGES/cardschool.po").open("rb") as source:
        return {(each.context, each.id): each for each in read_po(source) if each.id}


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_has_its_translation_and_no_other_is_kept(code):
    with (ROOT / "babel.cfg").open() as config:
        methods, _ = parse_mapping_cfg(config)
    found = {
        (context, message)
        for package in ("cardschool", "widgets")
        for _, _, message, _, context in extract_from_dir(
            ROOT / package,
            [(pattern.partition("/")[2], method) for pattern, method in methods],
            keywords=DEFAULT_KEYWORDS | {"Nn_": (1, 2)},
        )
    }
    assert found >= {  # Under Python 3.11 Babel misses calls inside f-strings, and would drop their translations.
        (None, call.args[0].value)
        for package in ("cardschool", "widgets")
        for file in (ROOT / package).rglob("*.py")
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "_" and isinstance(call.args[0], ast.Constant)
    }
    translated = catalogue(code)
    assert len(found) > 1000 and found == set(translated)
    for each in translated.values():
        sources, forms = (own if each.pluralizable else (own,) for own in (each.id, each.string))
        assert all(forms) and not each.fuzzy, each.id
        assert all(facts_in(form) <= facts_in(" ".join(sources)) for form in forms), each.id


@pytest.mark.parametrize("code", TRANSLATED)
def test_twins_have_the_same_cells_code_and_links(code):
    english = [page.name for page in course.pages("en")]
    assert [page.name for page in course.pages(code)] == english
    for name in english:
        one, other = (nbformat.read(course.notebooks() / each / f"{name}.ipynb", 4).cells for each in ("en", code))
        assert [(cell.id, cell.cell_type) for cell in one] == [(cell.id, cell.cell_type) for cell in other], name
        for cell, twin in zip(one, other, strict=True):
            if cell.cell_type == "code":
                assert ast.dump(course.parsed(cell.source)) == ast.dump(course.parsed(twin.source)), name
            else:
                assert not english_in(twin.source), name
        links = [set(re.findall(r"\]\((.+?)\)", "".join(cell.source for cell in own))) for own in (one, other)]
        assert links[0] == links[1], name


@pytest.mark.parametrize("code, start", [("en", "# To start, "), ("it", "# Per iniziare, ")])
def test_a_notebook_with_tables_says_how_to_start_it_in_jupyterlab(code, start):
    for page in (each for each in course.pages(code) if each.folder != course.LABS):
        cells = nbformat.read(course.notebooks() / page.path, 4).cells
        first = [cell.source for cell in cells if cell.cell_type == "code"][:1]
        assert all(source.startswith(start) and "Run All Cells" in source for source in first), page.path


def messages(code):
    found = catalogue(TRANSLATED[0] if code == language.ENGLISH else code).values()
    texts = (each.id if code == language.ENGLISH else each.string for each in found)
    return [form for text in texts for form in ((text,) if isinstance(text, str) else text)]


def prose(code):
    for page in course.pages(code):
        yield from (page.cover.about, page.cover.unit)
        cells = nbformat.read(course.notebooks() / page.path, 4).cells
        yield from (cell.source for cell in cells if cell.cell_type == "markdown")


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_the_course_uses_its_players_words_and_american_spelling(code):
    def as_read(text):
        """Leave out code, Python names and the addresses of links, and put a figure in each placeholder."""
        return " ".join(re.sub(r"\{.*?\}|%\(\w+\)s", "3", re.sub(r"(?s)`+.*?`+|\w+_\w+|\]\(.*?\)", "", text)).split())

    texts = [as_read(text) for text in (*messages(code), *prose(code))]
    assert len(texts) > 1000
    assert [(found[0], text) for text in texts for found in NOT_SAID[code].finditer(text)] == []


@pytest.mark.parametrize("game, skill", [(game, skill) for game in GAMES for skill in GAMES[game].skills])
def test_an_italian_exercise_has_no_english_and_no_decimal_point(game, skill):
    exercise = GAMES[game].drill(skill, 2, "", 5)
    answers = [exercise.key.solution, *((choice,) for choice in exercise.choices if exercise.answering.name != "ORDER")]
    reasons = [exercise.question, exercise.hint, *(each for own in answers for each in exercise.key.mark(own).reasons)]
    with language.speaking("it"):
        told = " ".join(map(say, reasons))
    assert not english_in(told) and not re.search(
        r"\d\.\d|\bil [aeiou]|\b(a|di|da|in|su) (il|lo|la) ", told, re.IGNORECASE
    )


def test_each_pack_has_its_own_italian_suits():
    with language.speaking("it"):
        assert {names.name(suit) for suit in euchre_cards.Suit} == {"picche", "cuori", "fiori", "quadri"}
        assert language.pgettext("Italian suit", "clubs") == "bastoni"
        assert (language._("Right"), language._("Game")) == ("Giuste", "Gioco")


def test_figures_have_decimal_commas_and_each_task_keeps_its_own_language():
    async def figures(code):
        with language.speaking(code):
            await asyncio.sleep(0)
            return names.signed(-0.5), names.percent(0.125, 1), say(because("check"))

    async def together():
        return await asyncio.gather(figures("it"), figures("en"))

    assert asyncio.run(together()) == [("−0,50", "12,5%", "Verifica"), ("−0.50", "12.5%", "Check")]


@pytest.mark.parametrize(
    "header, code",
    [
        ("it-IT,it;q=0.9,en;q=0.8", "it"),
        ("en-GB,it;q=0.5", "en"),
        ("de, en;q=0.2, IT;q=0.7", "it"),
        ("it;q=0", "en"),
        ("", "en"),
    ],
)
def test_the_browsers_language(header, code):
    assert language.preferred(header) == code


def test_in_jupyterlab_the_notebooks_folder_decides(monkeypatch):
    for folder, code in (("it", "it"), ("it/sette", "it"), ("en/labs", "en"), ("", "en")):
        monkeypatch.chdir(course.notebooks() / folder)
        assert Request().language == code


def test_an_answer_counts_in_either_language(new_learner):
    with language.speaking("it"):
        assert "Giusto." in Learner(euchre.which_suit("JD", trump="H")).taps("♥ Cuori")
    new_learner()
    euchre.which_suit("JD", trump="H")
    assert "You have finished this lesson" in Learner(euchre.lesson_end("04-bowers")).reads

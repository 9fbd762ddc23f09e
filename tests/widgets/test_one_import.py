"""One import serves a notebook: it has the engine's names, loads little, completes well and explains itself."""

import doctest
import importlib
import inspect
import subprocess
import sys

import pytest
from IPython.core.completer import IPCompleter, provisionalcompleter

import cards

SUBJECTS = ("euchre", "sette", "probability")
MODULES = ("cards", "cards.euchre", "cards.sette", *(f"widgets.{subject}" for subject in SUBJECTS))


def loaded_by(code):
    """Run code in a new Python, and return the names of the modules that it imported."""
    command = [sys.executable, "-c", f"{code}\nimport sys; print(*sys.modules)"]
    return set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()[-1].split())


@pytest.mark.parametrize("game", ["euchre", "sette"])
def test_a_games_widgets_have_every_public_name_of_its_engine(game):
    engine, both = (importlib.import_module(f"{package}.{game}") for package in ("cards", "widgets"))
    assert all(getattr(both, name) is getattr(engine, name) for name in engine.__all__)
    assert not set(engine.__all__) & set(importlib.import_module(f"widgets.{game}.notebook_calls").__all__)
    assert {"advise", "practice"} <= set(both.__all__)
    with pytest.raises(AttributeError, match="has no attribute 'advize'"):
        _ = both.advize


@pytest.mark.parametrize("name", MODULES)
@pytest.mark.parametrize("use_jedi", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_tab_completion_shows_only_the_public_names(name, use_jedi):
    module = importlib.import_module(name)
    completer = IPCompleter(namespace={"game": module}, use_jedi=use_jedi)
    completer.custom_completers = None
    with provisionalcompleter():
        offered = {each.text.rpartition(".")[2] for each in completer.completions("game.", 5)}
    assert {each for each in offered if not each.startswith("_")} == set(module.__all__)


@pytest.mark.parametrize(
    "subject, name",
    [(subject, name) for subject in SUBJECTS for name in importlib.import_module(f"widgets.{subject}").__all__],
)
def test_help_on_each_public_name_has_an_example_that_works(subject, name):
    text = inspect.getdoc(getattr(importlib.import_module(f"widgets.{subject}"), name))
    names = {each: importlib.import_module(f"widgets.{each}") for each in SUBJECTS}
    test = doctest.DocTestParser().get_doctest(text, names, name, None, None)
    assert test.examples
    if any(example.want for example in test.examples):
        assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed == 0
    else:  # It shows a table, which has no text to compare.
        exec("".join(example.source for example in test.examples), names)


@pytest.mark.parametrize("game", ["euchre", "sette"])
def test_every_call_that_a_game_defines_is_public(game):
    calls = importlib.import_module(f"widgets.{game}.notebook_calls")
    defined = {name for name, call in vars(calls).items() if getattr(call, "__module__", "") == calls.__name__}
    assert {name for name in defined if not name.startswith("_")} <= set(calls.__all__)


def test_the_top_package_adds_no_name_that_lacks_an_example():
    assert set(cards.__all__) - {"euchre", "sette"} <= set(cards.euchre.__all__)


@pytest.mark.slow
def test_the_lessons_on_cards_and_tricks_load_neither_numpy_nor_an_advisors_search():
    loaded = loaded_by("""
import json
from cardschool import course
for name in ("euchre/02-the-deal", "euchre/04-bowers", "euchre/05-tricks", "sette/01-cards-and-matta"):
    for cell in json.loads((course.notebooks() / f"en/{name}.ipynb").read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]))
""")
    assert "widgets.table.painter" in loaded
    assert not loaded & {"numpy", "PIL", "cards.euchre.advisor.estimates", "cards.sette.advisor.search"}


def test_the_engine_alone_loads_no_widgets():
    assert "ipywidgets" not in loaded_by("from widgets import euchre; euchre.Deal.from_seed(1)")


def test_the_commands_help_loads_no_game():
    code = "from cardschool.commands import cli\ntry: cli.main(['--help'])\nexcept SystemExit: pass"
    assert not loaded_by(code) & {"cards", "numpy"}

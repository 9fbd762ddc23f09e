"""`docs/reference/exercises.md` has every call that a lesson can make. Its examples run as doctests."""

import inspect
from pathlib import Path

import pytest

from widgets import probability
from widgets.euchre import notebook_calls as euchre
from widgets.sette import notebook_calls as sette

PAGE = (Path(__file__).parents[2] / "docs/reference/exercises.md").read_text(encoding="utf-8")
SECTIONS = dict(zip((euchre, sette), PAGE.split("\n## ")[1:], strict=True))


def signature(function):
    """Without its annotations. Empty for a wrapper that takes anything."""
    own = inspect.signature(function).parameters
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in own.values()])
    return "" if "kwargs" in own else str(bare)


@pytest.mark.parametrize(("game", "name"), [(game, name) for game in SECTIONS for name in game.__all__])
def test_each_name_is_there_with_its_arguments(game, name):
    assert f"| `{name}{signature(getattr(game, name)) or '('}" in SECTIONS[game]


@pytest.mark.parametrize("name", probability.__all__)
def test_each_call_of_the_unit_on_probability_is_on_its_own_page(name):
    page = (Path(__file__).parents[2] / "docs/reference/probability.md").read_text(encoding="utf-8")
    assert f"| `{name}{signature(getattr(probability, name))}`" in page

"""The examples in these pages run as a new learner, and have `tap`."""

import re
import textwrap

import pytest
from ipywidgets import HTML

from tests.conftest import new_learner  # noqa: F401
from tests.tools.learner import Learner, parts


def tap(table, *labels):
    """Print the question, then press the buttons, and print how the feedback begins."""

    def reads(name):
        shown = [Learner(part).reads for part in parts(table, HTML) if name in part._dom_classes]
        return " ".join("".join(shown).split())

    print(textwrap.fill(reads("cs-prompt"), 116))
    for label in labels:
        {" ".join(own.split()): button for own, button in Learner(table).buttons.items()}[label].click()
    if told := re.match(r"(.{,15}?\. )?.+?(\.(?!\d)|$)", reads("cs-say")):
        print(textwrap.fill(f"→ {told[0]}", 116))


@pytest.fixture(autouse=True)
def with_tap(doctest_namespace):
    doctest_namespace["tap"] = tap

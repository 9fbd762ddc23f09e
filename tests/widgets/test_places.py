"""Every table comes back as it was left, in either language, and nothing is counted again."""

import json
import random
from pathlib import Path

import nbformat
import pytest

from cardschool import course
from cardschool.progress.learner import current as record
from cardschool.words import language
from tests.tools.learner import Learner, in_cell
from tests.tools.saving import store_json, stored_json
from widgets import euchre, probability, sette
from widgets.lessons import cells
from widgets.ui.panel import Panel

SUBJECTS = "euchre.", "sette.", "probability."


def one_cell_of_each_kind():
    found = {}
    for page in course.pages("en"):
        for cell in nbformat.read(course.notebooks() / page.path, 4).cells:
            if cell.cell_type == "code" and cell.source.startswith(SUBJECTS) and page.folder not in ("labs", "class"):
                found.setdefault(cell.source.partition("(")[0], cell.source)
    no_tables = ("_end", "_rules", "method_count", "method_sheet", "friends", "review", "record", "statistics")
    no_tables += ("cheat_card", "night", "pass_the_phone", "_conventions", "calling_chart")
    return {name: code for name, code in found.items() if not name.endswith(no_tables)}


EVERY_KIND = one_cell_of_each_kind()
CELLS = {name: code for name, code in EVERY_KIND.items() if not name.startswith("probability.")} | {
    "sette.play": "sette.play(seed=4)",
    "house rules": "sette.try_house_rules()",
    "three": "sette.try_rounds(players=3)",
}


def run(code):
    cells.begin("a/page", "cell", code)
    panel = eval(code, {"euchre": euchre, "sette": sette, "probability": probability})
    assert isinstance(panel, Panel)
    return Learner(panel)


@pytest.mark.slow
@pytest.mark.parametrize("code", CELLS.values(), ids=CELLS)
def test_a_table_comes_back_as_it_was_left(code, new_learner):
    learner, rng = run(code), random.Random(1)
    # A game or a board comes back to its position, and not to what was opened over it.
    passing = ["Edit the cards", "New position", "Ask Sofia why"]
    passing += ["Show me"] * (".play(" in code or ".analyse(" in code)
    for taps in (
        (0, 2)
        if any(slow in code for slow in ("the_edge", "house", "try_the_score", "by_the_score", "the_count"))
        else (0, 2, 7)
    ):
        for _ in range(taps):
            learner.taps(rng.choice([move for move in learner.moves if move not in passing]))
        left, kept = (learner.reads, learner.moves), record().history()
        new_learner()
        learner = run(code)
        assert (learner.reads, learner.moves) == left and record().history() == kept


@pytest.mark.parametrize(
    "code",
    [
        code
        for code in EVERY_KIND.values()
        if code.startswith("probability.") and "seed=" in code and "try_" not in code
    ],
)
def test_an_exercise_whose_cell_gives_a_seed_has_another_one(code):
    learner = run(code)
    learner.panel.place.keep(1, now=True)  # This is the place that "Another one" leads to.
    again = run(code)
    assert again.panel.place.state == 1 and again.moves and "went wrong" not in again.reads


def test_it_comes_back_in_the_other_language(new_learner):
    run(code := 'euchre.which_suit("JD", trump="H")').taps("♦ Diamonds", "♥ Hearts")
    new_learner()
    with language.speaking("it"):
        assert "Giusto." in run(code).reads
    assert (record().summary().answers, record().summary().right) == (1, 0)


def test_two_tabs_keep_each_others_places(new_learner, monkeypatch):
    stale, own = in_cell("one", euchre.which_suit, "JD", trump="H"), record()
    new_learner()
    in_cell("other", euchre.which_suit, "JS", trump="H").taps("♠ Spades")
    with monkeypatch.context() as patch:
        patch.setattr("cardschool.progress.learner.current", lambda: own)
        stale.taps("♥ Hearts")
    assert set(stored_json("place/euchre/04-bowers")["cells"]) == {"one", "other"}


def test_a_finished_practice_run_keeps_its_summary(new_learner):
    learner = run(code := "euchre.practice()")
    learner.taps("Who wins", "Start practicing")
    while learner.moves != ["Practice some more"]:
        learner.taps(learner.moves[0])
    new_learner()
    assert run(code).reads == learner.reads and "of 10" in learner.reads


def test_the_first_stored_form_of_a_place_opens_and_a_damaged_one_starts_afresh(new_learner):
    sample = json.loads((Path(__file__).parents[1] / "samples/place-v1.json").read_text("utf-8"))
    store_json("place/euchre/04-bowers", sample)
    assert "Not quite." in in_cell("cell-6", euchre.which_suit, "JD", trump="H").reads
    sample["cells"]["cell-6"]["state"] = "nonsense"
    store_json("place/euchre/04-bowers", sample)
    new_learner()
    assert "Right." in in_cell("cell-6", euchre.which_suit, "JD", trump="H").taps("♥ Hearts")

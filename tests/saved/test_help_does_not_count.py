"""A move that is made while the advisor's move is showing is not the learner's own, anywhere."""

from dataclasses import replace

import openpyxl
from ipywidgets import Button

from cardschool.classes.overview import StudentRow
from cardschool.classes.register import Learner as Student
from cardschool.exports.export import Export
from cardschool.progress.learner import current as record
from cardschool.progress.records import HINTED, History
from cardschool.runtime.kernel import OWN_COMPUTER
from cardschool.store import Store
from cardschool.store.results import Results
from tests.learning.test_progress import OWN, restore
from tests.tools.learner import Learner, parts
from tests.widgets.test_game import started, stored
from widgets import euchre, home


def ringed(learner):
    return [button.description for button in parts(learner.panel, Button) if "suggested" in button._dom_classes]


def exported(folder):
    """Return each sheet of the teacher's export as a list of dictionaries."""
    rows = [StudentRow(Student(OWN_COMPUTER, "Ada", ""), record().fresh_summary())]
    Export(Results(Store()), rows, [], "").write(file := folder / "results.xlsx", ".xlsx")
    sheets = {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(file)}
    return {title: [dict(zip(rows[0], row, strict=True)) for row in rows[1:]] for title, rows in sheets.items()}


def test_a_call_copied_from_the_ring_counts_nowhere_and_an_unaided_one_does(tmp_path):
    learner = started()
    assert not ringed(learner)
    learner.taps("Settings", "Suggest calls")
    learner.taps(*ringed(learner))
    (attempt,) = record().history().attempts
    assert attempt.right and attempt.aid == HINTED
    summary, sheets = record().fresh_summary(), exported(tmp_path)
    assert not summary.skill("euchre", attempt.skill).recent and not summary.topics
    assert "1 of 1" not in Learner(home.keep_progress()).reads
    assert {value for name, value in sheets["Learners"][0].items() if "% right" in name} == {None}
    (row,) = sheets["Answers"]
    assert (row["Right"], row["Counts toward accuracy"]) == (None, 0) and "was showing" in row["Why it does not count"]
    assert sheets["Days"][0]["Right answers"] is None

    record().add(History((replace(attempt, at=record().now(), aid="", position="another"),)))
    assert "1 of 1" in Learner(home.keep_progress()).reads
    assert [(row["Right"], row["Counts toward accuracy"]) for row in exported(tmp_path)["Answers"]][1] == (1, 1)


def test_a_hint_is_still_help_after_a_reload(new_learner):
    started().taps("Hint")
    new_learner()
    learner = Learner(euchre.play())
    while len(record().history().attempts) < 2:
        learner.taps(learner.moves[0])
    assert [attempt.aid for attempt in record().history().attempts] == [HINTED, ""]


def test_the_statistics_leave_out_the_deals_in_which_the_call_was_shown():
    learner = started()
    learner.taps("Hint")
    while "Game over" not in learner.reads:
        learner.taps(learner.moves[0])
    told = Learner(euchre.statistics()).taps("Compare with the advisor")
    counted = len(stored().deals) - 1
    assert f"Hands played: {counted}." in told and "1 hand is left out" in told and told.count(f"/{counted})") >= 2


def test_mistakes_that_the_first_release_stored_are_in_the_export_but_do_not_count(tmp_path):
    row = "'local', '2026-04-01T10:00:00.000000+00:00', 'euchre', 'first round', '', 'game', 0, 0.5, 1"
    restore(1, f"INSERT INTO attempts VALUES ({row})")
    sheets = exported(tmp_path)
    *exercises, mistake = sheets["Answers"]
    assert [row["Counts toward accuracy"] for row in exercises] == [1] * len(OWN.attempts)
    assert (mistake["Right"], mistake["Loss"], mistake["Counts toward accuracy"]) == (0, 0.5, 0)
    assert "only the mistakes" in mistake["Why it does not count"] and sheets["Learners"][0]["Answers"] == 2

"""Running a Euchre night through its page."""

import csv
import io
import json
import re
from base64 import b64decode

import pytest
from ipywidgets import HTML, Text, Textarea

from cards.euchre.night.standings import standings
from cardschool import saved
from tests.learning.test_progress import SAMPLES
from tests.tools.learner import Learner, parts
from widgets import euchre
from widgets.ui import name_lists

NAMES = ["Ann", "=1+1", "<b>Bo</b>", "Niccolò", 'Dee "D"', "Eve", "Fay", "Gus", "Hal"]


def started(names=NAMES, *options):
    organizer = Learner(euchre.night())
    next(parts(organizer.panel, Textarea)).value = "\n".join(names)
    organizer.taps(*options, "Seat everyone")
    return organizer


def typed(organizer, *texts):
    for box, text in zip(parts(organizer.panel, Text), texts, strict=False):
        box.value = text
    return organizer


def score(organizer, table, *texts):
    organizer.taps(table)
    return typed(organizer, *texts).taps("Save the score")


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nBo\nCy",
        "\ufeffAnn\tLee\r\nBo\t\r\n\r\n Cy \r\n",
        "1. Ann Lee\n2) Bo\n3\tCy",
        "• Ann\u00a0Lee,\n- Bo,\n* Cy",
        "Ann Lee, Bo;Cy,",
    ],
)
def test_a_list_reads_the_same_however_it_was_pasted(text):
    assert name_lists.read(text) == ["Ann Lee", "Bo", "Cy"]


def test_a_refused_list_stays_in_its_box():
    organizer = started(NAMES[:7])
    assert "this list has 7" in organizer.reads and "Gus" not in organizer.reads
    assert next(parts(organizer.panel, Textarea)).value.startswith("Ann\n")


def test_scores_are_checked_saved_and_corrected_in_a_later_round(new_learner):
    organizer = started(NAMES, "4")
    assert "Round 1 of 4" in organizer.reads and "sits out this round" in organizer.reads
    assert "whole number from 0 to 99 under “Points for" in score(organizer, "Table 1", "9", "x")
    typed(organizer, "9", " 4", "1").taps("Save the score", "Next round")
    new_learner()
    organizer = Learner(euchre.night())
    assert "Round 2 of 4. A score is still missing from round 1." in organizer.reads
    organizer.taps("Previous round", "Table 1 ✓")
    assert [box.value for box in parts(organizer.panel, Text)] == ["9", "4", "1", "", "", ""]
    assert re.search(r"1\. \D*(1\+1)?12", typed(organizer, "12").taps("Save the score"))
    assert "Standings" not in organizer.taps("Table 1 ✓", "Erase the score")


def test_someone_arrives_and_someone_leaves():
    organizer = started()
    score(organizer, "Table 1", "9", "4")
    organizer.taps("Someone arrives")
    assert organizer.moves == ["From the next round", "Go back"]
    assert "Two players are called eve" in typed(organizer, "eve").taps("From the next round")
    typed(organizer, "Ida, Jo").taps("From the next round", "Someone leaves", "Ann", "From the next round")
    cards = organizer.taps("Score cards")
    assert "IdaRound" in cards and "AnnRound" not in cards
    assert organizer.taps("Go back", "Table assignments").count("Ann") == 1


def test_fixed_partners_are_ranked_as_teams():
    organizer = started([f"A{n} & B{n}" for n in range(4)], "Fixed")
    assert re.search(r"1\. A(\d) & B\1", score(organizer, "Table 1", "9", "4"))


def test_names_stay_text_on_the_page_and_in_the_file():
    organizer = started()
    score(organizer, "Table 1", "9", "4")
    assert "<b>Bo</b>" in organizer.reads
    organizer.taps("Download results")
    link = next(found for part in parts(organizer.panel, HTML) if (found := re.search('base64,([^"]+)', part.value)))
    rows = list(csv.DictReader(io.StringIO(b64decode(link[1]).decode("utf-8-sig"))))
    assert {row["Name"] for row in rows} == {*NAMES, "'=1+1"} - {"=1+1"}
    assert sorted(row["Round 1"] for row in rows) == ["", "", "", "", "4", "4", "9", "9", "Bye"]


def test_a_tab_that_is_behind_is_told_and_erases_nothing():
    organizer = started()
    other = Learner(euchre.night())
    other.taps("Start a new evening")
    score(organizer, "Table 2", "9", "4")
    assert "another tab" in other.taps("Erase this evening") and "Table 2 ✓" in other.moves
    other.taps("Start a new evening", "Erase this evening")
    assert other.moves == ["Seat everyone"]


def test_an_evening_of_version_1_opens():
    evening = saved.EUCHRE_NIGHT.from_json(json.loads((SAMPLES / "night-v1.json").read_bytes()))
    assert (standings(evening)[0].total, standings(evening)[0].loners, evening.gone) == (9, 1, (3,))


def test_more_loners_than_the_points_allow_are_refused():
    organizer = started()
    assert "too low for that many loners" in score(organizer, "Table 1", "10", "1", "2", "", "2")
    assert "Standings" in typed(organizer, "10", "1", "2", "", "1").taps("Save the score")

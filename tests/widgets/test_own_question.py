"""`euchre.ask` and `sette.ask` show a teacher's own question as it was written, and record the answer."""

from zoneinfo import ZoneInfo

import pytest

from cards import BadNotation, ImpossiblePosition
from cards.euchre.engine.seats import Place
from cardschool import course
from cardschool.classes.class_question import Question
from cardschool.classes.student_activity import StudentActivity
from cardschool.course import overlay, own_pages
from cardschool.progress import learner as records
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from cardschool.store.results import Results
from tests.course.test_check import END, TOP, check
from tests.tools import own_course
from tests.tools.learner import Learner, in_cell
from widgets import classroom, euchre, sette

CHOICES = {"Two": "Count again.", "Three": "The left bower counts.", "Four": "Too many."}
ASKED = {"choices": CHOICES, "answer": "Three"}
GAMES = pytest.mark.parametrize("game, hand", [(euchre, "JD AH 9H"), (sette, "3c Fs")])


@GAMES
def test_each_choice_gets_its_own_feedback_and_the_first_answer_is_recorded(game, hand):
    learner = in_cell("ours", game.ask, "How many?", hand=hand, hint="Look left.", **ASKED)
    assert "How many?" in learner.reads and learner.moves == list(CHOICES)
    assert "Not quite. Count again." in learner.taps("Two") and "left bower counts" not in learner.reads
    assert "Hint: Look left." in learner.taps("Hint")
    assert "Right. The left bower counts." in learner.taps("Three") and not learner.moves
    [attempt] = records.current().history().attempts
    assert (attempt.source, attempt.move, attempt.right, attempt.link) == (
        "lesson:euchre/04-bowers#ours",
        "Two",
        False,
        "",
    )
    assert "Right." in in_cell("ours", game.ask, "How many?", hand=hand, hint="Look left.", **ASKED).reads


def test_the_teachers_words_stay_text():
    choices = {"JD": "<img src=x> {card} 100%", "<b>No</b>": "Wrong.", 3: "Wrong."}
    learner = Learner(euchre.ask("Is {this} <u>trump</u>?", "JD AH", choices=choices, answer="JD"))
    assert "Is {this} <u>trump</u>?" in learner.reads and learner.moves == ["JD", "<b>No</b>", "3"]
    assert "<img src=x> {card} 100%" in learner.taps("JD")


def test_the_table_shows_what_is_given_and_no_hidden_card():
    table = euchre.ask.__wrapped__("Why?", "JD AH", trump="H", trick="9S KS", dealer="west", **ASKED).position
    assert table.trick == ((Place.PARTNER, "9S"), (Place.EAST, "KS")) and table.dealer is Place.WEST
    deal = euchre.Deal.from_seed(1, dealer=3)
    table = euchre.ask.__wrapped__("Why?", hand=deal, **ASKED).position
    assert set(table.hand) == set(deal.hands[0]) and not table.open_hands and not table.marks_bowers
    table = sette.ask.__wrapped__("Why?", sette.Round.from_deck("3c Fs"), **ASKED).position
    assert [place.piles[0].known for place in table.places] == [("3c",), ()] and not table.totals


@pytest.mark.parametrize("game", [euchre, sette])
def test_a_question_needs_no_cards(game):
    assert "Right." in Learner(game.ask("Why?", **ASKED)).taps("Three")


@GAMES
@pytest.mark.parametrize(
    "change, cause",
    [
        ({"answer": "Five"}, "“Five” is not one of the choices. Use “Two”, “Three”, or “Four”"),
        ({"choices": ["Two", "Three"]}, "as a dict"),
        ({"choices": {"Three": "Yes."}}, "2 to 8 choices"),
        ({"choices": {"Three": "Yes.", " Three ": "No."}}, "appears twice"),
        ({"choices": {"Three": None, "Two": "No."}}, "must be text, not NoneType"),
        ({"choices": {"Three": "Yes.", "x" * 201: "No."}}, "up to 200 characters"),
        ({"question": " "}, "can’t be empty"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(game, hand, change, cause):
    with pytest.raises(BadNotation, match=cause):
        game.ask(**{"question": "Why?", "hand": hand, **ASKED} | change)


@pytest.mark.parametrize(
    "game, table",
    [
        (euchre, {"hand": "JD AH", "upcard": "JD"}),
        (euchre, {"hand": "JD AH", "trick": "AH"}),
        (euchre, {"hand": euchre.Deal.from_seed(1), "trump": "H"}),
        (sette, {"hand": "3c", "dealer": "3c"}),
    ],
)
def test_an_impossible_table_is_refused(game, table):
    with pytest.raises(ImpossiblePosition):
        game.ask("Why?", **table, **ASKED)


def lesson(file, question="How many?"):
    own = "own", f"euchre.ask({question!r}, 'JD AH', choices={CHOICES}, answer='Three')"
    own_course.write(file, *TOP, own, END)


@pytest.mark.parametrize("fresh", [False, True])
def test_it_is_one_of_its_lessons_exercises_and_can_be_put_to_the_class(tmp_path, fresh):
    lesson(tmp_path / "own/19-ours.ipynb")
    with overlay.laid_over(own_pages.read(tmp_path / "own")):
        source = "lesson:euchre/19-ours#own"
        assert course.exercises()[source][1].game == "euchre"
        asked = classroom.exercise_for(Question("euchre", "own questions", source=source, fresh=fresh))
    assert asked.question.text == "How many?" and list(map(str, asked.key.solution)) == ["Three"]


@pytest.mark.slow
def test_check_passes_a_translated_question(tmp_path, capsys):
    lesson(tmp_path / "own/en/euchre/19-ours.ipynb")
    lesson(tmp_path / "own/it/euchre/19-ours.ipynb", "Quante?")
    assert check(capsys, tmp_path / "own")[0] == 0


def test_the_teacher_reads_the_choice_as_it_was_written():
    in_cell("ours", euchre.ask, "Which?", choices={"JD": "Yes.", "AH": "No."}, answer="JD").taps("JD")
    StoredProgress(Store(), "a").add(records.current().history())
    [answer] = StudentActivity(Results(Store()), "a", ZoneInfo("UTC")).worded_answers()
    assert answer.move == "JD"

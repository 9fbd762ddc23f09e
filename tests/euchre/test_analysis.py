from pathlib import Path

import pytest
from ipywidgets import Text

from cards import euchre
from cards.errors import Refusal
from cards.euchre.advisor.whereabouts import whereabouts
from cards.euchre.analysis.position import Position
from cards.euchre.engine.deck import read_card
from cardschool.words import say
from tests.tools.learner import Learner, parts
from widgets import euchre as tables

START = "position/1 | dealer 3 | standard | 8-6 to 10 | JH JD AH KS 9C"
OPEN = START + " / QH TH AS AC 9D / KH TS QC KD TD / JS JC QS AD QD | 9H | call H | QD"


def test_a_positions_text_reads_back_however_it_is_typed():
    text = (Path(__file__).parents[1] / "samples/position-v1.txt").read_text("utf-8").strip()
    assert str(Position.from_text(text)) == text
    assert Position.from_text(
        "\ufeff" + text.lower().replace(" | ", "|").replace("th", "10♥") + "\r\n"
    ) == Position.from_text(text)


@pytest.mark.parametrize(
    "text, cause",
    [
        (START + " | JH", "J♥ appears twice"),
        (START[:-3] + " | 9H", "five cards"),
        (START.replace("8-6", "10-6") + " | 9H", "can’t be the score"),
        (START + " | 9H | call S", "only hearts can be trump"),
        (START + " | 9H | call H | | JH JD", "Trick 1, J♦: The player in seat 1 can’t have"),
        (START + " | 9H | pass | QD", "nothing to discard"),
        (OPEN[:-2] + "| JH", "enter the dealer’s discard"),
        (OPEN + " | JH 9D", "had to follow"),
        ("position/2 | dealer 3", "version 2"),
        ("", "not a position"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal) as refusal:
        Position.from_text(text)
    assert cause in say(refusal.value.reason)
    assert cause.replace("The player in seat 1", "West") in Learner(tables.analyse(text or " ")).reads


def test_advice_rests_on_the_movers_view_alone_and_open_hands_are_solved():
    closed, every_hand = Position.from_text(START + " | 9H | call H"), Position.from_text(OPEN)
    assert closed.advice() == every_hand.advice() and closed.open_hand_tricks() == {}
    assert max(every_hand.open_hand_tricks().values()) == euchre.solve(every_hand.deal) == 3


def test_unseen_cards_lie_only_where_they_can():
    position = Position.from_text(START + " | 9H | call H | | JH 9D TH 9H")
    chances = whereabouts(position.deal.view(0), seed=1)
    assert chances[read_card("KH")][:2] == (0, 0) and 0 < chances[read_card("KH")][2] < 1
    assert [sum(own[seat] for own in chances.values()) for seat in range(4)] == pytest.approx([0, 4, 4, 4])
    assert read_card("KH") not in position.after(read_card("JD")).moves()


def test_a_position_is_set_up_by_tapping_and_a_line_is_taken_back():
    learner = Learner(tables.analyse())
    learner.taps("New position", "jack of spades", "jack of clubs", "ace of spades", "king of spades")
    assert "Choose your five cards and the upcard first" in learner.taps("Done")
    learner.taps("ace of hearts", "nine of spades", "Done", "Partner", "We +1", "Pass")
    assert "position/1 | dealer 2 | standard | 1-0 to 10 | JS JC AS KS AH | 9S | pass" in learner.reads
    assert "The best move is going alone in spades" in learner.reads and "hidden cards probably are" in learner.reads
    assert "| pass, alone S" in learner.taps("Go alone") and "alone S" not in learner.taps("Take back")


def test_the_board_says_why_a_change_or_a_text_cannot_be():
    learner = Learner(tables.analyse(OPEN))
    assert "we cleared them" in learner.taps("Partner") and "call H" not in learner.reads
    assert "we cleared them" not in learner.taps("We −1")
    with pytest.raises(Refusal) as refusal:
        Position.from_text("nonsense")
    cause = say(refusal.value.reason)
    assert cause in Learner(tables.analyse("nonsense")).reads
    learner.taps("Paste a position")
    (box,) = parts(learner.panel, Text)
    box.value = "nonsense"
    assert cause in learner.taps("Analyze")
    box.value = OPEN
    assert "call H" in learner.taps("Analyze") and cause not in learner.reads

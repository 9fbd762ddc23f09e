"""Cards and moves are equal to their text, in both games."""

import pickle
from dataclasses import FrozenInstanceError
from unittest.mock import ANY

import pytest

from cards import euchre, sette
from cards.euchre.engine import bidding, deck, moves
from cards.sette.engine import deck as italian
from cards.sette.engine.moves import NUMBERED, Action

EUCHRE = (*deck.DECK, *bidding.EVERY_BID, moves.DEFEND, moves.read_move("exchange TC 9S 9H"))
SETTE = (*italian.DECK, *(sette.Move(action, 2 if action in NUMBERED else 0) for action in Action))


@pytest.mark.parametrize("things", [EUCHRE, SETTE], ids=["euchre", "sette"])
def test_each_card_and_move_equals_its_own_text_and_no_other(things):
    by_text = {str(thing): thing for thing in things}
    for thing in things:
        assert [text for text in by_text if text == thing] == [str(thing)]
        assert [text for text in by_text if thing != text] == [text for text in by_text if text != str(thing)]
        assert by_text[thing] is thing and str(thing) in set(things)
        assert pickle.loads(pickle.dumps(thing)) in {thing}


def test_text_is_found_in_a_hand_and_among_the_legal_moves():
    view = euchre.view_from("QS JD AH KH TH", upcard="9H", seat=0)
    assert "QS" in view.hand and "KS" not in view.hand
    assert "pass" in view.legal_moves() and "call H" in view.legal_moves() and "call S" not in view.legal_moves()
    legal = sette.Round.from_deck("5c Fs").legal_moves()
    assert "bet 2" in legal and "sit-out" in legal and "swap" not in legal


@pytest.mark.parametrize(
    "thing, spellings",
    [
        (deck.read_card("TH"), ["10H", "th", "10♥", " 10h "]),
        (moves.read_move("call H"), ["Call hearts", "call ♥"]),
        (italian.MATTA, ["matta", "RD", "10d"]),
        (sette.Move(Action.HIT_COVERED), ["hit covered", "HIT_COVERED"]),
    ],
)
def test_any_spelling_that_the_engine_reads_is_equal(thing, spellings):
    assert spellings == [thing] * len(spellings)


@pytest.mark.parametrize("other", ["", "next", "Q", "call", "bet", "exchange 9S 9S", "x" * 3000, None, 12, (12, "S")])
def test_anything_else_is_unequal_and_raises_nothing(other):
    assert other not in (*EUCHRE, *SETTE)


def test_a_card_made_from_plain_values_is_the_same_card():
    assert euchre.Card(11, "H").suit.is_red and sette.Card(10, "d").value == italian.WILD
    with pytest.raises(ValueError, match="8 is not a valid Rank"):
        euchre.Card(8, "H")


def test_a_move_is_not_its_kind_and_the_two_decks_share_no_card():
    assert len({sette.Move(Action.HIT), Action.HIT}) == 2
    assert deck.read_card("AS") != italian.read_card("As") and deck.DECK[0] == ANY


@pytest.mark.parametrize("kind", [euchre.Deal, sette.Round])
def test_a_move_makes_a_new_frozen_state_and_leaves_the_old_one_alone(kind):
    before = kind.from_seed(1)
    after = before.after(before.legal_moves()[0])
    assert before == kind.from_seed(1) != after and after in {kind.from_text(str(after))}
    with pytest.raises(FrozenInstanceError):
        after.turn = 0

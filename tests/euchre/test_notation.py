from pathlib import Path

import pytest

from cards import BadNotation, IllegalMove, ImpossiblePosition, euchre
from tests.tools.deals import HANDS, KITTY, example

SAMPLE = (Path(__file__).parents[1] / "samples" / "deal-v1.txt").read_text(encoding="utf-8").strip()


def test_version_1_replays():
    deal = euchre.Deal.from_text(SAMPLE)
    assert deal.points == (1, 0) and str(deal) == SAMPLE
    assert deal.rules == euchre.Rules(stick_the_dealer=False, deal_in_packets=True)


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE.lower(),
        SAMPLE.upper(),
        f"\ufeff {SAMPLE}\r\n",
        SAMPLE.replace(" ", "\u00a0"),
        SAMPLE.replace(" | ", "\n|\t"),
        SAMPLE.replace(",", ""),
        SAMPLE.replace("TH", "10♥\ufe0f"),
    ],
)
def test_a_deal_as_people_type_it(text):
    assert euchre.Deal.from_text(text) == euchre.Deal.from_text(SAMPLE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not the text of a hand"),
        (SAMPLE.replace("euchre/1", "euchre/2"), "version 2 of the notation"),
        (SAMPLE.replace("dealer 3", "dealer 4"), "no seat 4"),
        (SAMPLE.replace("packets", "farmers"), "farmers"),
        (SAMPLE.replace("call H", "order H"), "order"),
        (SAMPLE + ", 9C", "hand is over"),
        (SAMPLE * 100, "longer than the limit"),
    ],
)
def test_a_damaged_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        euchre.Deal.from_text(text)


@pytest.mark.parametrize("hand", ["jh, jd, ah, ks, 9c", "J♥J♦A♥K♠9♣", ["JH", "JD", "AH", "KS", "9C"]])
def test_a_hand_as_people_type_it(hand):
    assert euchre.Deal.from_cards([hand, *HANDS[1:]], KITTY) == example()


@pytest.mark.parametrize(
    ("hand", "error", "named"),
    [
        ("JH JD AH KS 8C", BadNotation, "8C"),
        ("JH JD AH KS JH", ImpossiblePosition, "J♥ appears twice"),
        ("JH JD AH KS 9H", ImpossiblePosition, "9♥ appears twice"),
        ("JH JD AH KS", ImpossiblePosition, "seat 0 needs five cards, not 4"),
    ],
)
def test_a_bad_hand_is_refused_by_name(hand, error, named):
    with pytest.raises(error, match=named):
        euchre.Deal.from_cards([hand, *HANDS[1:]], KITTY)


def test_missing_hands_and_a_short_kitty_are_refused():
    with pytest.raises(ImpossiblePosition, match="four hands"):
        euchre.Deal.from_cards(HANDS[:3], KITTY)
    with pytest.raises(ImpossiblePosition, match="kitty"):
        euchre.Deal.from_cards(HANDS, "9H")


@pytest.mark.parametrize("move", ["ZZ", "call X", "call", "", "bid hearts now"])
def test_text_that_is_no_move_is_an_illegal_move(move):
    with pytest.raises(IllegalMove, match="not a"):
        example().after(move)

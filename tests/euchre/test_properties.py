import dataclasses

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards import IllegalMove, euchre
from cards.euchre.engine.bidding import EVERY_BID
from cards.euchre.engine.deck import DECK
from tests.tools.deals import random_line

lines = st.builds(
    lambda seed, stick, packets: list(random_line(seed, stick_the_dealer=stick, deal_in_packets=packets)),
    st.integers(0, 10**9),
    st.booleans(),
    st.booleans(),
)
seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)


def cards_in(thing):
    if isinstance(thing, euchre.Card):
        return {thing}
    parts = thing if isinstance(thing, tuple) else ()
    if dataclasses.is_dataclass(thing):
        parts = [getattr(thing, field.name) for field in dataclasses.fields(thing)]
    return {card for part in parts for card in cards_in(part)}


@seeded
@given(lines)
def test_no_card_is_lost_or_doubled(line):
    for deal in line:
        held = [card for hand in deal.hands for card in hand]
        aside = [*deal.kitty[deal.upcard_taken :], *filter(None, [deal.discard])]
        assert sorted(card.index for card in [*held, *aside, *(play.card for play in deal.plays)]) == list(range(24))


@seeded
@given(lines)
def test_exactly_the_legal_moves_are_accepted(line):
    for deal in line:
        legal = deal.legal_moves()
        assert bool(legal) == (deal.turn is not None) == (deal.points is None)
        for move in (*EVERY_BID, *DECK):
            if move in legal:
                assert deal.after(str(move)) == deal.after(move)
            else:
                with pytest.raises(IllegalMove, match=r"^E\d\.\d: "):
                    deal.after(move)


@seeded
@given(lines)
def test_a_view_holds_no_hidden_card(line):
    for deal in line:
        for seat in range(4):
            view = deal.view(seat)
            assert cards_in(view) == {*deal.dealt[seat], deal.upcard, *(play.card for play in deal.plays)}
            assert set(view.legal_moves()) == (set(deal.legal_moves()) if seat == deal.turn else set())


@seeded
@given(lines)
def test_every_state_replays_from_its_text(line):
    for deal in line:
        assert euchre.Deal.from_text(str(deal)) == deal


def test_a_seed_always_gives_the_same_deal():
    assert str(euchre.Deal.from_seed(1)) == (
        "euchre/1 | dealer 0 | standard | "
        "TD QS AS QC KH / TC JH AD KS 9C / JD 9S AH QD JS / QH KC JC 9H TH | TS 9D KD AC"
    )

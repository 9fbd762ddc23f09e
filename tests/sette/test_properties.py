from dataclasses import fields

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards import IllegalMove
from cards.chance import Chance
from cards.sette import Move, Round, Rules, advise
from cards.sette.engine.deck import DECK
from cards.sette.engine.moves import Action
from cardschool.words import say

SWITCHES = [field.name for field in fields(Rules) if field.type is bool]
RULES = st.sets(st.sampled_from(SWITCHES), max_size=5).map(
    lambda changed: Rules(**{name: not getattr(Rules(), name) for name in changed})
)


def line(round, chance):
    while round.turn is not None:
        yield round
        round = round.after(chance.pick(round.legal_moves()))
    yield round


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(0, 10**6), st.integers(1, 7), RULES)
def test_rounds_end_pay_out_to_zero_keep_every_card_and_hide_covered_ones(seed, players, rules):
    round, chance = Round.from_seed(seed, players, rules), Chance(seed)
    for _ in range(3):
        for number, state in enumerate(line(round, chance)):
            assert number < 200
            out = [card for piles in state.piles for pile in piles for card in pile.cards]
            out += [card for _, card in state.swapped]
            assert sorted(map(str, [*out, *state.deck[len(out) :]])) == sorted(map(str, DECK))
            seat = chance.below(players + 1)
            others = [pile for owner, piles in enumerate(state.piles) if owner != seat for pile in piles]
            covered = {pile.cards[pile.covered] for pile in others if pile.covered is not None}
            if state.turn is not None:
                assert not any(str(card) in repr(vars(state.view(seat))) for card in covered - set(state.earlier))
                assert not covered & set(state.view(seat).seen)
                assert state.view(state.turn).legal_moves() == state.legal_moves() != ()
        assert sum(state.payouts) == 0 and len(state.payouts) == players + 1
        assert Round.from_text(str(state)) == state
        round = state.next_round(seed)


@pytest.mark.parametrize("seed", range(15))
def test_a_move_is_accepted_just_when_it_is_listed_and_a_refusal_has_words(seed):
    for round in line(Round.from_seed(seed, 3), Chance(seed)):
        for move in (Move(action, 2 * (action in ("bet", "pile"))) for action in Action):
            try:
                round.after(move)
                assert move in round.legal_moves()
            except IllegalMove as refusal:
                assert move not in round.legal_moves() and refusal.clause[0] == "S" and say(refusal.reason)


def test_a_round_ends_even_if_all_forty_cards_are_drawn():
    deck = (
        "4s 3d 2c 2d Fb Fd 6d Rd Fc Rs 5b 1d Cb 2s Fs 3c 1c 4b Cc 6b "
        "Rb 5c 7c 3b 4c 1b 1s 6c 4d 7d 6s 5s Cd Cs 2b Rc 7s 3s 7b 5d"
    )
    round = Round.from_deck(deck, 7)
    while round.turn is not None:
        legal = round.legal_moves()
        greedy = (move for move in ("swap", "split", "amble", "hit", "hit-covered") if move in map(str, legal))
        assert advise(round.view(round.turn)).best in legal
        round = round.after(next(greedy, legal[0]))
    assert round.cards_dealt == 40 and sum(round.payouts) == 0

"""OpenSpiel as an oracle for the legal calls, the legal cards, the order of play and the points."""

import pytest

from tests.tools.deals import random_line

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no build for this platform")
SUIT_NAMES = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}


def actions(state):
    return {state.action_to_string(action): action for action in state.legal_actions()}


def act(state, name):
    state.apply_action(actions(state)[name])


def rules_differ(deal):
    """OpenSpiel's dealer picks up for a lone partner, and may not discard the upcard."""
    ordered = deal.contract and deal.trump == deal.upcard.suit
    return ordered and (deal.contract.sitting_out == deal.dealer or deal.discard == deal.upcard)


@pytest.mark.parametrize("stick", [True, False])
def test_random_deals_agree(stick):
    game, results = pyspiel.load_game("euchre", {"stick_the_dealer": stick}), set()
    for seed in range(1200):
        *line, end = random_line(seed, stick_the_dealer=stick)
        if rules_differ(end):
            continue
        state = game.new_initial_state()
        state.apply_action(end.dealer)
        for turn in range(20):
            act(state, str(end.dealt[(end.dealer + turn) % 4][turn // 4])[::-1])
        act(state, str(end.upcard)[::-1])
        for deal, move in zip(line, end.moves, strict=True):
            if "Alone" in actions(state):
                act(state, "Alone" if end.contract.alone else "Partner")
            assert state.current_player() == deal.turn
            if deal.trump is None:
                assert set(actions(state)) == {SUIT_NAMES.get(bid.suit, "Pass") for bid in deal.legal_moves()}
                act(state, SUIT_NAMES.get(move.suit, "Pass"))
            else:
                legal = set(deal.legal_moves()) - ({deal.upcard} if deal.phase == "discard" else set())
                assert set(actions(state)) == {str(card)[::-1] for card in legal}
                act(state, str(move)[::-1])
        assert state.is_terminal() and state.returns()[0] == end.points[0] - end.points[1]
        results.add(end.result)
    assert len(results) == (4 if stick else 5)

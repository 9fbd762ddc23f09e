import copy
import dataclasses
import pickle

import pytest

from cards import IllegalMove, ImpossiblePosition, euchre
from cards.chance import Chance
from cards.euchre import Suit
from cards.euchre.engine.bowers import sort_hand, whole_suit
from cards.euchre.engine.deck import DECK, read_cards
from cards.euchre.engine.scoring import Result
from cards.euchre.engine.tricks import winning_card
from cards.euchre.players import book_player
from tests.tools.deals import example, names


def refusal(deal, move):
    before = copy.deepcopy(deal)
    with pytest.raises(IllegalMove) as caught:
        deal.after(move)
    assert deal == before
    return caught.value


def test_e1_3_cards_are_dealt_singly_from_the_dealers_left():
    deck = Chance(5).shuffled(DECK)
    deal = euchre.Deal.from_seed(5, dealer=1)
    assert [deal.hands[seat] for seat in (2, 3, 0, 1)] == [deck[first:20:4] for first in range(4)]
    assert deal.kitty == deck[20:] and deal.upcard == deck[20]


def test_packets_go_three_two_three_two_and_then_make_up_five():
    deck = Chance(5).shuffled(DECK)
    deal = euchre.Deal.from_seed(5, dealer=3, rules=euchre.Rules(deal_in_packets=True))
    assert deal.hands[0] == deck[0:3] + deck[10:12]
    assert deal.hands[3] == deck[8:10] + deck[17:20]


def test_e1_4_the_first_dealer_is_random():
    assert {euchre.Game.from_seed(seed).deal.dealer for seed in range(30)} == {0, 1, 2, 3}


def test_e1_5_without_trump_the_jack_is_an_ordinary_card():
    assert names(whole_suit(Suit.HEARTS, None)) == "AH KH QH JH TH 9H"


def test_e2_1_round_one_offers_only_the_upcards_suit():
    assert example().turn == 0
    assert names(example().legal_moves()) == "pass call H alone H"
    assert refusal(example(), "call S").clause == "E2.1"
    assert refusal(example(), "JH").clause == "E2.1"


def test_e2_2_the_dealer_takes_the_upcard_and_may_discard_it():
    deal = example("call H")
    assert deal.turn == 3 and names(deal.legal_moves()) == "JS JC QS AD QD 9H"
    assert names(deal.after("9H").hands[3]) == "JS JC QS AD QD"
    assert refusal(deal, "pass").clause == refusal(deal, "AH").clause == "E2.2"


def test_e2_3_round_two_bars_the_turned_down_suit():
    deal = example("pass " * 4)
    assert names(deal.legal_moves()) == "pass call S alone S call C alone C call D alone D"
    assert refusal(deal, "call H").clause == "E2.3"
    assert deal.after("call D").phase == "play"


def test_e2_4_the_dealer_is_stuck_by_default():
    assert refusal(example("pass " * 7), "pass").clause == "E2.4"


def test_e2_5_eight_passes_void_the_deal():
    deal = example("pass " * 8, stick_the_dealer=False)
    assert (deal.turn, deal.points, deal.legal_moves()) == (None, (0, 0), ())
    assert refusal(deal, "call S").clause == "E2.5"


def test_e2_6_a_loners_partner_never_plays():
    deal = example("alone H, QD, JH, TH, 9H")
    assert [play.seat for play in deal.tricks[0]] == [0, 1, 3]


def test_e2_7_a_dealer_who_sits_out_does_not_take_the_upcard():
    deal = example("pass, alone H")
    assert deal.phase == "play" and deal.hands == deal.dealt and deal.turn == 0


def test_e2_8_a_computer_partner_does_not_go_alone():
    strong = euchre.Deal.from_cards(
        ["JH JD AH KH AS", "QH TH KS AC 9D", "9C TS QC KD TD", "JS JC QS AD QD"], "9H 9S TC KC", dealer=2
    ).after("pass")
    assert str(book_player.choose(strong.view(0))) == "alone H"
    assert str(book_player.choose(strong.view(0), may_go_alone=False)) == "call H"


def test_e3_2_trump_ranks():
    assert names(whole_suit(Suit.CLUBS, Suit.CLUBS)) == "JC JS AC KC QC TC 9C"


def test_e3_3_left_bower_cannot_follow_its_printed_suit():
    deal = euchre.Deal.from_cards(
        ["AD QH TH AS AC", "JD 9D KS 9C AH", "KH TS QC KD TD", "JS JC QS JH QD"], "9H 9S TC KC"
    ).after_all("call H, QD, AD")
    error = refusal(deal, "JD")
    assert (error.clause, names(error.cards), error.reason.kind) == ("E3.3", "JD 9D", "left-bower-cannot-follow")


def test_e3_3_left_bower_leads_trump():
    deal = example("call H, QD, JD")
    assert names(deal.legal_moves()) == "QH TH"
    assert refusal(deal, "9D").clause == "E3.3"


def test_e3_3_left_bower_must_follow_a_trump_lead():
    deal = example("pass pass pass pass, call D, 9C AC QC JC, 9D KD AD")
    assert names(deal.legal_moves()) == "JH JD"


def test_e3_4_the_suit_that_lent_its_jack_has_five_cards():
    assert [len(whole_suit(suit, Suit.SPADES)) for suit in Suit] == [7, 6, 5, 6]


def test_e3_5_left_bower_is_sorted_among_the_trumps():
    assert names(sort_hand(read_cards("AD 9H JD KS JH"), Suit.HEARTS)) == "JH JD 9H AD KS"


def test_e4_1_the_next_seat_leads_when_the_first_sits_out():
    assert example("pass, pass, alone H, QD").turn == 1


def test_e4_2_follow_suit():
    error = refusal(example("call H, QD, KS"), "AC")
    assert (error.clause, names(error.cards)) == ("E4.2", "AC AS")
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


@pytest.mark.parametrize(
    ("trick", "winner"), [("AD JD KD 9H", "JD"), ("9C AS AD KS", "9C"), ("AS KS 9H QS", "9H"), ("JD AH JH KH", "JH")]
)
def test_e4_3_the_highest_trump_or_else_the_highest_of_the_suit_led(trick, winner):
    assert str(winning_card(read_cards(trick), Suit.HEARTS)) == winner


def test_e4_4_the_winner_leads_next():
    assert example("call H, QD, KS AS TS QS").turn == 1


@pytest.mark.parametrize(
    ("alone", "by_tricks"),
    [
        (False, [(0, 2), (0, 2), (0, 2), (1, 0), (1, 0), (2, 0)]),
        (True, [(0, 2), (0, 2), (0, 2), (1, 0), (1, 0), (4, 0)]),
    ],
)
def test_e5_1_to_4_points(alone, by_tricks):
    assert [Result.of(tricks, alone).points(0) for tricks in range(6)] == by_tricks
    assert [Result.of(tricks, alone).points(1)[::-1] for tricks in range(6)] == by_tricks


@pytest.mark.parametrize("target", [5, 10])
def test_e5_5_to_7_a_game_runs_to_its_target(target):
    game, score, euchres = euchre.Game.from_seed(3, target=target), [0, 0], [0, 0]
    with pytest.raises(IllegalMove):
        game.next_deal()
    while True:
        while game.deal.turn is not None:
            game = game.after(game.deal.legal_moves()[-1])
        for side, points in enumerate(game.deal.points):
            score[side] += points
            euchres[side] += points > 0 and game.deal.contract.maker % 2 != side
        if max(score) >= target:
            break
        assert game.winner is None
        dealer, game = game.deal.dealer, game.next_deal()
        assert game.deal.dealer == (dealer + 1) % 4
    assert game.score == tuple(score) and score[game.winner] >= target
    assert [game.euchres(seat) for seat in range(4)] == euchres * 2 and sum(euchres) > 0
    with pytest.raises(IllegalMove, match=r"E5\.5"):
        game.next_deal()


def test_h1_the_target_is_from_5_to_15():
    with pytest.raises(ImpossiblePosition, match="16"):
        euchre.Game.from_seed(1, target=16)


def test_a_state_cannot_be_changed():
    with pytest.raises(dataclasses.FrozenInstanceError):
        example().turn = 2
    assert len({example("call H"), example("call H"), example()}) == 2

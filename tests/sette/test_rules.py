from dataclasses import fields, replace
from pathlib import Path

import pytest

from cards import BadNotation, IllegalMove, ImpossiblePosition, sette
from cards.chance import Chance
from cards.sette import Game, Round, Rules
from cards.sette.engine.bank import claimants, draw_for_bank, highest
from cards.sette.engine.deck import DECK, MATTA, read_cards, rest_of_deck
from cardschool.words import say


def at(deck, moves="", players=1, **rules):
    return Round.from_deck(deck, players, Rules(**rules)).after_all(moves)


def legal(round):
    return " ".join(str(move) for move in round.legal_moves() if not str(move).startswith("bet"))


def total(round, pile=0):
    return round.piles[0][pile].worth(round.rules).total


def refusal(round, move):
    with pytest.raises(IllegalMove) as caught:
        round.after(move)
    assert say(caught.value.reason).endswith(".")
    return caught.value.clause, caught.value.reason.kind


def test_s1_forty_cards():
    assert len(set(DECK)) == 40 and str(MATTA) == "Rd"
    assert read_cards("3C,fs; AD 10d 8b") == read_cards("3c Fs 1d matta Fb") == read_cards("3cFs1dRdFb")


@pytest.mark.parametrize(
    ("deck", "hits", "house", "traditional"),
    [("Rd 2c", 0, 7, 7), ("1c 2c Rd", 1, 7.5, 7), ("Fc 2c 2s Rd", 2, 7.5, 7.5), ("7c 2c Rd", 1, 7.5, 7.5)],
)
def test_s1_4_the_matta_takes_what_helps_most(deck, hits, house, traditional):
    moves = "bet 1 " + "hit " * hits
    assert (total(at(deck, moves)), total(at(deck, moves, traditional_matta=True))) == (house, traditional)


def test_s2_1_ties_draw_again():
    tied = 0
    for seed in range(60):
        winner, draws = draw_for_bank(range(8), Rules(), Chance(seed))
        assert highest(draws[-1]) == (winner,)
        assert all(tuple(later) == highest(earlier) for earlier, later in zip(draws, draws[1:], strict=False))  # noqa: RUF007
        assert draw_for_bank(range(8), Rules(ties_draw_again=False), Chance(seed))[0] == highest(draws[0])[0]
        tied += len(draws) > 1
    assert tied > 5


def test_s2_3_one_covered_card_each_and_the_dealer_does_not_look():
    round = at("3c Fs 5d 2b", players=2)
    assert [str(round.view(seat).seen) for seat in range(3)] == ["(3c,)", "(Fs,)", "()"]
    assert str(at("3c 5d", dealer_looks_first=True).view(1).seen) == "(5d,)"


def test_s2_4_bets_are_in_range_and_come_before_any_play():
    round = at("3c Fs 5d", players=2)
    assert list(map(str, round.legal_moves())) == [f"bet {n}" for n in range(1, 11)]
    assert (
        refusal(round, "bet 11") == refusal(round, "bet 0") == refusal(round, "bet -1") == ("S2.4", "bet-out-of-range")
    )
    assert refusal(round, "hit") == ("S2.4", "bet-comes-first")
    assert (round.after("bet 2").turn, round.after_all("bet 2 bet 1").turn) == (1, 0)
    assert at("3c Fs 5d", "bet 2", players=2, bets_come_first=False).turn == 0


def test_s2_5_a_five_may_sit_out():
    assert at("5c 2s", "sit-out").payouts == (0, 0)
    assert refusal(at("6c 2s"), "sit-out") == ("S2.5", "needs-a-five")
    assert legal(at("5c 2s", sit_out=False)) == ""


def test_s2_6_a_swapped_four_is_shown_and_the_new_card_is_a_first_card():
    round = at("4c 2s 4d 5b", "swap")
    assert str(round.view(1).seen) == "(4c,)" and legal(round) == "swap" and legal(round.after("swap")) == "sit-out"
    assert legal(at("4c 2s 4d", "swap", swap_again=False)) == legal(at("4c 2s", swap=False)) == ""


def test_s2_8_the_deck_carries_over_until_the_matta_is_dealt():
    later = at("6c 7s 1b 2b", "bet 1 stand stand").next_round(1)
    assert later.deck[:2] == read_cards("1b 2b") and set(later.earlier) == set(read_cards("6c 7s"))
    assert at("6c Rd", "bet 1 stand stand").next_round(1).earlier == ()
    assert at("6c 7s", "bet 1 stand stand", deck_carries_over=False).next_round(1).earlier == ()


def test_s2_8_when_the_deck_runs_out_the_discards_follow_and_all_is_then_shuffled():
    stock = read_cards("1c 6s")
    round = Round.from_deck(stock, earlier=("2b", *rest_of_deck((*stock, *read_cards("2b"))))).after_all("bet 1 hit")
    assert total(round) == 3 and round.after_all("stand stand").next_round(1).earlier == ()


def test_s3_2_a_covered_draw_turns_the_earlier_card_up():
    round = at("1c 6s 2b 3d", "bet 1 hit")
    assert str(round.view(1).seen) == "(2b,)" and str(round.after("hit-covered").view(1).seen) == "(1c, 2b)"
    assert "hit-covered" not in legal(at("1c 6s", "bet 1", covered_draw=False))


def test_s3_4_only_a_bust_pile_declares_and_it_is_shown():
    assert refusal(at("3c 6s", "bet 1"), "bust") == ("S3.4", "not-bust")
    assert str(at("3c 2d 6s 7b", "bet 1 bet 1 hit bust", players=2).view(1).seen) == "(3c, 7b, 2d)"


def test_s3_5_a_hidden_bust_needs_its_open_cards_under_seven_and_a_half():
    assert legal(at("3c 6s 7b", "bet 1 hit")) == "stand bust"
    plain = "1c 6s Fb 7b", "bet 1 hit hit"
    assert legal(at(*plain)) == "bust" and legal(at(*plain, bluff_needs_cover=False)) == "stand bust"
    assert legal(at("3c 6s 7b", "bet 1 hit", bluff=False)) == "bust"
    assert legal(at("1c 6s Rd 7b", "bet 1 hit hit-covered", traditional_matta=True)) == "stand bust"


def test_s3_6_the_ace_as_a_figure():
    round = at("1c 6s 3b", "bet 1 ace-figure")
    assert (total(round), legal(round), str(round.view(1).seen)) == (3.5, "stand", "(1c,)")
    assert legal(at("1c 6s 7b", "bet 1 ace-figure")) == legal(at("1c 6s Rd", "bet 1 ace-figure")) == "amble"
    assert legal(at("1c 6s Fb", "bet 1 ace-figure")) == "stand"
    assert refusal(at("1c 6s Fb", "bet 1 hit"), "ace-figure") == ("S3.6", "needs-one-ace")
    assert "ace-figure" not in legal(at("1c 6s", "bet 1", ace_as_figure=False))


def test_s3_7_a_split_makes_two_new_piles_with_the_bet():
    round = at("Fc 5s Cb 6d 7b", "bet 3 hit split")
    assert legal(round) == "pile 1 pile 2" and legal(round.after("pile 2")) == "hit-covered"
    assert refusal(round.after_all("pile 2 hit-covered"), "pile 1") == ("S3.8", "finish-this-pile")
    last = round.after_all("pile 2 hit-covered stand")
    assert legal(last) == "hit-covered" and last.after_all("hit-covered amble stand").payouts == (9, -9)
    assert "hit " in legal(at("Fc 5s Cb", "bet 3 hit split pile 1", both_piles_are_new=False))
    assert "split" not in legal(at("Fc 5s Cb", "bet 3 hit", split=False))


def test_s3_8_up_to_four_piles_numbered_as_they_are_made():
    again = "pile 1 hit-covered split "
    round = at("Fc 5s Cb Rb Fs Cs", f"bet 1 hit split {again * 2}")
    assert [str(pile.cards) for pile in round.piles[0]] == ["(Fc,)", "(Cb,)", "(Rb,)", "(Fs,)"]
    assert refusal(round.after_all("pile 1 hit-covered"), "split") == ("S3.8", "too-many-piles")
    assert "split" not in legal(at("Fc 5s Cb Rb", "bet 1 hit split pile 1 hit-covered", most_piles=2))


def test_s3_9_and_10_ambles_must_be_declared():
    assert legal(at("3c 5s Rd", "bet 1 hit")) == legal(at("7c 5s 7b", "bet 1 hit")) == "amble"
    assert legal(at("3c 5s Rd", "bet 1 hit", matta_makes_amble=False)) == "stand"
    assert legal(at("7c 5s 7b", "bet 1 hit", double_seven=False)) == "stand bust"
    assert legal(at("Fc 5s Cb 7d", "bet 1 hit split pile 1 hit-covered", amble_after_split=False)) == "stand"
    assert at("7c 5s Rd", "bet 1 hit amble stand", matta_makes_double_seven=True).payouts[0] == 4


def test_s3_11_a_long_seven_and_a_half_may_only_stand():
    position = "3c 5s 4b Fd", "bet 1 hit hit"
    assert legal(at(*position)) == "stand" and "hit" in legal(at(*position, must_stand_on_the_top=False))


def test_s4_the_dealers_turn():
    round = at("6c 4s 4b 3d Fd", "bet 1 stand")
    assert legal(round) == legal(round.after("swap")) == "swap hit stand"
    assert refusal(round, "hit-covered") == ("S4.2", "not-for-the-dealer")
    assert legal(at("6c 4s 4b", "bet 1 stand swap", dealer_swaps_again=False)) == "hit stand"
    assert round.after("hit").turn is None and at("6c 7s Fd", "bet 1 stand hit").turn is None
    assert at("6c 4s 5b", "bet 1 hit bust").turn is None
    assert at("6c 4s 5b", "bet 1 hit bust", dealer_always_plays=True).turn == 1


PILES = {
    "ordinary": ("6c", "stand"),
    "long": ("3c 4c Fc", "hit hit stand"),
    "amble": ("7c Fc", "hit amble"),
    "sevens": ("7c 7s", "hit amble"),
    "declared": ("6c 5c", "hit bust"),
    "hidden": ("6c 5c", "hit stand"),
}
DEALERS = {"five": "5d", "six": "6d", "long": "3d 4d Fd", "amble": "7d Fd", "sevens": "7d 7b", "bust": "6d 5d"}


def won(pile, dealer, **rules):
    (cards, moves), hand = PILES[pile], DEALERS[dealer].split()
    first, *rest = cards.split()
    round = at([first, hand[0], *rest, *hand[1:]], f"bet 1 {moves}", dealer_always_plays=True, **rules)
    round = round.after_all("hit " * (len(hand) - 1))
    return (round if round.turn is None else round.after("stand")).payouts[0]


@pytest.mark.parametrize(
    ("pile", "results"),
    [
        ("ordinary", [1, -1, -1, -2, -4, 1]),
        ("long", [1, 1, -1, -2, -4, 1]),
        ("amble", [2, 2, -1, -1, -1, 2]),
        ("sevens", [4, 4, -1, -1, -1, 4]),
        ("declared", [-1] * 6),
        ("hidden", [-2, -2, -2, -2, -4, 2]),
    ],
)
def test_s5_settling(pile, results):
    assert [won(pile, dealer) for dealer in DEALERS] == results


def test_s5_the_switches():
    assert [won("amble", dealer, amble_outranks=True) for dealer in ("long", "amble")] == [2, -1]
    assert [won(pile, "sevens", dealer_collects_more=False) for pile in ("ordinary", "hidden")] == [-1, -2]


def test_s6_1_who_takes_the_bank():
    one = "7c 6c 3d Fc 4d Fd", "bet 1 bet 1 hit amble stand hit hit"
    assert claimants(at(*one, players=2)) == (0,)
    assert (
        claimants(at(*one, players=2, losing_amble_takes_bank=False))
        == claimants(at(*one, 2, bank_moves=False))
        == (2,)
    )
    assert claimants(at("7c 7s 3d Fc Fs", "bet 1 bet 1 hit amble hit amble stand", players=2)) == (0, 1)
    both = "7c 7d Fc Fd", "bet 1 hit amble hit"
    assert (claimants(at(*both)), claimants(at(*both, dealer_amble_keeps_bank=False))) == ((1,), (0,))


def finished(game, chance):
    while game.round.turn is not None:
        game = game.after(chance.pick(game.round.legal_moves()))
    return game


def test_s6_the_bank_passes_and_one_round_follows_the_last_call():
    game, chance = Game.from_seed(1, people=5), Chance(1)
    for _ in range(40):
        game = finished(game, chance)
        may_deal = set(map(game.person_in, claimants(game.round)))
        game = game.next_round()
        assert game.dealer in may_deal and game.person_in(0) == (game.dealer + 1) % 5
    assert len(set(game.dealers)) > 1
    game = finished(game.call_last_round(), chance)
    assert not game.over
    game = finished(game.call_last_round().next_round().call_last_round(), chance)
    assert game.over and len(game.rounds) == 42 and sum(game.totals) == 0 and any(game.totals)
    with pytest.raises(IllegalMove):
        game.next_round()
    assert finished(Game.from_seed(1, rules=Rules(rounds_after_last_call=0)).call_last_round(), chance).over


def test_s7_the_classic_game_has_only_card_and_stand():
    seen = set()
    for seed in range(200):
        round, chance = Round.from_seed(seed, 2, Rules.classic()), Chance(seed)
        while round.turn is not None:
            seen |= {str(move.action) for move in round.legal_moves()}
            round = round.after(chance.pick(round.legal_moves()))
    assert seen == {"bet", "hit", "stand", "bust", "amble"}


@pytest.mark.parametrize(
    ("make", "error", "words"),
    [
        (lambda: Round.from_deck("3c 3x"), BadNotation, "“3x” is not a card"),
        (lambda: Round.from_deck("3c 5d 3C"), ImpossiblePosition, "The 3 of cups appears twice"),
        (lambda: Round.from_deck("3c", players=8), ImpossiblePosition, "from 1 to 7 players"),
        (lambda: Round.from_deck("3c").view(2), ImpossiblePosition, "no seat 2"),
        (lambda: Round.from_deck("3c").after("raise"), IllegalMove, "“raise” is not a move"),
        (lambda: Rules(min_bet=5, max_bet=4), ImpossiblePosition, "“max_bet” cannot be 4. Use a whole number from 5"),
        (lambda: Rules(bluff="no"), ImpossiblePosition, "on or off"),
        (lambda: sette.StandAt(9), ImpossiblePosition, "cannot stand at 9"),
        (lambda: Game.from_seed(1, people=9), ImpossiblePosition, "from 2 to 8"),
        (lambda: Round.from_text("sette/2 | players 1 | classic | 3c"), BadNotation, "version 2"),
        (lambda: Round.from_text("sette/1 | players 1 | no-fun | 3c"), BadNotation, "not a house rule"),
    ],
)
def test_bad_input_is_refused_with_its_cause(make, error, words):
    with pytest.raises(error) as caught:
        make()
    assert words in say(caught.value.reason)


def test_the_text_of_version_1_replays():
    text = (Path(__file__).parents[1] / "samples/round-v1.txt").read_text(encoding="utf-8")
    assert Round.from_text(text).payouts == (9, -9) and str(Round.from_text(text)) == text.strip()
    assert Round.from_text("\ufeff" + text.upper().replace(" ", "  ") + "\r\n") == Round.from_text(text)


@pytest.mark.parametrize("field", [field.name for field in fields(Rules)])
def test_every_rule_is_in_a_rounds_text(field):
    usual = getattr(Rules(), field)
    round = Round.from_seed(1, rules=replace(Rules(), **{field: not usual if type(usual) is bool else 3}))
    assert Round.from_text(str(round)).rules == round.rules != Rules()

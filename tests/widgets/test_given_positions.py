"""A table or an exercise takes the engine's own states as well as text."""

import pytest

from cards import ImpossiblePosition
from cards.euchre.analysis.position import Position
from cards.sette.analysis import board
from widgets import euchre, sette
from widgets.euchre.given_positions import POSITIONS, board_text
from widgets.sette import given_positions as sette_positions

HANDS = "JH JD AH KS 9C / QH TH AS AC 9D / KH TS QC KD TD / JS JC QS AD QD"
DEAL = euchre.Deal.from_text(f"euchre/1 | dealer 3 | standard | {HANDS} | 9H 9S TC KC")
ROUND = sette.Round.from_deck("3c Fs 5d 2b", players=2)


def built(call, *args, **kwargs):
    """Show the call's table, and return its first exercise."""
    call(*args, **kwargs)
    return call.__wrapped__(*args, **kwargs, seed=1)


def played_out(deal):
    while deal.turn is not None:
        deal = deal.after(deal.legal_moves()[0])
    return deal


@pytest.mark.parametrize("rules", [euchre.Rules(), euchre.Rules(canadian_loner=True)])
def test_a_call_is_asked_of_the_player_to_move_under_the_deals_own_rules(rules):
    deal = euchre.Deal.from_cards(DEAL.hands, DEAL.kitty, rules=rules).after("pass")
    exercise = built(euchre.make_the_call, deal)
    assert set(exercise.choices) == set(deal.legal_moves())
    assert exercise.recipe == built(euchre.make_the_call, deal.view(1)).recipe
    assert set(Position.from_text(*exercise.recipe.args).hands[0]) == set(deal.hands[1])


def test_a_link_to_such_an_exercise_holds_no_hidden_card():
    deal = DEAL.after_all("call H, QD, JH")
    for call in (euchre.use_the_method, euchre.which_may_you_play, euchre.count_the_trumps):
        recipe = built(call, deal).recipe
        assert "QH" in str(recipe) and not any(card in str(recipe) for card in ("JD", "KH", "JS", "QD"))


def test_a_state_gives_the_same_exercise_as_its_text():
    following = DEAL.after_all("call H, QD, 9C")
    by_text = built(euchre.which_may_you_play, "TH QH AS AC 9D", lead="9C", trump="H")
    assert set(built(euchre.which_may_you_play, following).key.solution) == set(by_text.key.solution)
    trick = built(euchre.which_card_wins, following.after_all("AC QC JC"))
    assert [str(card) for card in trick.key.solution] == ["AC"]
    end = played_out(following)
    assert built(euchre.score_the_deal, end).recipe.kwargs["tricks"] == end.tricks_of(0)


@pytest.mark.parametrize("moves", ["", "pass " * 5, "call H", "call H, QD, JH", "pass, alone H, JH"])
def test_the_text_for_a_call_rebuilds_the_same_hand_and_choices(moves):
    view = POSITIONS.view_of(DEAL.after_all(moves))
    given = POSITIONS.arguments(view, ("hand", "upcard", "dealer", "moves"))
    dealer = ["you", "west", "partner", "east"].index(given["dealer"])
    again = euchre.view_from(given["hand"], given["upcard"], 0, dealer, given["moves"])
    assert (again.hand, again.legal_moves()) == (view.hand, view.legal_moves())


def test_tables_and_numbered_rules_take_a_state():
    for call in (euchre.try_trumps, euchre.weigh_the_call, euchre.try_changing, euchre.try_reading, euchre.analyse):
        assert call(DEAL).children
    assert POSITIONS.spelled_out(euchre.use_the_rule, (1, DEAL), {})[0] == (1,)


@pytest.mark.parametrize(
    "call, state",
    [
        (euchre.make_the_call, DEAL.after("call H")),
        (euchre.choose_the_discard, DEAL),
        (euchre.which_card_wins, DEAL),
        (euchre.which_may_you_play, DEAL.after_all("call H, QD")),
        (euchre.score_the_deal, DEAL),
        (euchre.weigh_the_call, DEAL.after_all("pass " * 4)),
        (euchre.use_the_method, euchre.Deal.from_seed(1, rules=euchre.Rules(canadian_loner=True))),
        (euchre.who_cuts, DEAL),
        (sette.play_the_dealer, ROUND),
        (sette.what_may_you_do, ROUND),
    ],
)
def test_a_state_that_a_call_cannot_ask_about_is_refused(call, state):
    with pytest.raises(ImpossiblePosition) as refusal:
        call(state)
    assert refusal.value.reason.kind == "position-does-not-fit"


def test_the_board_opens_with_one_seats_cards_and_a_games_score():
    assert Position.from_text(board_text(DEAL.after("pass"))).hands[1:] == ((), (), ())
    game = euchre.Game.from_seed(1, target=5)
    game = game.after_all(played_out(game.deal).moves).next_deal()
    position = Position.from_text(board_text(game))
    assert (sorted(position.score), position.target) == (sorted(game.score), 5)


def test_sette_e_mezzo_asks_the_rounds_own_decision():
    round = ROUND.after_all("bet 2, bet 1")
    exercise = built(sette.make_the_move, round, dealer=sette.Reader())
    assert exercise.advised == (round.view(0), sette.Reader())
    assert "Fs" not in str(exercise.recipe)
    assert built(sette.count_the_pile, round.after("hit")).recipe.kwargs["cards"] == "3c 2b"
    position = board.Position.from_text(sette_positions.board_text(round.view(1)))
    assert (position.seat, [str(card) for card in position.cards if card]) == (1, ["Fs"])
    assert sette.analyse(round).children

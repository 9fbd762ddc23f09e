import random
from functools import cache

import pytest

from cards import euchre, sette
from cards.euchre import Rank, Suit
from cards.labs import bidding, solutions
from tests.learner import Learner
from widgets import labs
from widgets.labs import DECK, draws, is_bust, standing

GIVEN = {
    "random": random,
    "cache": cache,
    "Rank": Rank,
    "Suit": Suit,
    **{name: getattr(labs, name) for name in labs.__all__},
}


@pytest.mark.parametrize(
    "check, names",
    [
        (labs.check_winner, ["winner"]),
        (labs.check_simulation, ["deal_a_hand", "holds_a_bower"]),
        (labs.check_bidding, ["my_bid"]),
        (labs.check_worth, ["worth"]),
    ],
)
def test_a_counterexample_then_a_hint_then_a_solution_that_passes_when_pasted(check, names):
    learner = Learner(check(*[lambda *given: None] * len(names)))
    assert "gave no answer" in learner.reads and learner.moves == ["Hint"]
    assert "Hint:" in learner.taps("Hint") and "def " not in learner.reads
    shown, pasted = learner.taps("Show a solution"), dict(GIVEN)
    exec(shown[shown.index("@cache" if "@cache" in shown else "def ") :].rstrip(), pasted)
    assert "Your code passes." in Learner(check(*(pasted[name] for name in names))).reads


def by_printed_suit(trick, trump):
    return max(trick, key=lambda card: (card.suit == trump, card.suit == trick[0].suit, card.rank))


def right_bower_only(trick, trump):
    return next((card for card in trick if (card.rank, card.suit) == (Rank.JACK, trump)), by_printed_suit(trick, trump))


def one_card_ahead(pile):
    return max(standing(pile), sum(chance * standing(bigger) for chance, bigger in draws(pile)) if draws(pile) else -1)


@pytest.mark.parametrize(
    "check, functions, told",
    [
        (labs.check_winner, [lambda trick, trump: max(trick, key=lambda card: card.rank)], "says that"),
        (labs.check_winner, [by_printed_suit], "bower"),
        (labs.check_winner, [right_bower_only], "left bower"),
        (labs.check_winner, [lambda trick, trump: 0], "one of the trick’s cards"),
        (labs.check_winner, [lambda trick, trump: trick[9]], "IndexError"),
        (labs.check_simulation, [lambda: random.choices(DECK, k=5), solutions.holds_a_bower], "twice"),
        (labs.check_simulation, [lambda: DECK[:5], solutions.holds_a_bower], "In a fair deal"),
        (labs.check_simulation, [lambda: random.sample(DECK, 6), solutions.holds_a_bower], "five cards"),
        (
            labs.check_simulation,
            [solutions.deal_a_hand, lambda hand, trump: euchre.Card(Rank.JACK, trump) in hand],
            "left bower",
        ),
        (labs.check_simulation, [solutions.deal_a_hand, lambda hand, trump: "J" in str(hand)], "there is none"),
        (labs.check_bidding, [lambda view: "pass"], "stuck"),
        (labs.check_bidding, [lambda view: view.legal_moves()[0]], "Its worst was"),
        (labs.check_bidding, [lambda view: view.legal_moves()[-1]], "Its worst was"),
        (labs.check_bidding, [lambda view: "call H"], "gave 'call H'"),
        (labs.check_worth, [standing], "drawing"),
        (labs.check_worth, [one_card_ahead], "playing on"),
        (labs.check_worth, [lambda pile: 0 if is_bust(pile) else standing(pile)], "It is bust"),
        (labs.check_worth, [lambda pile: -0.114458], "It is bust"),
    ],
)
def test_the_usual_wrong_answers_are_caught(check, functions, told):
    reads = Learner(check(*functions)).reads
    assert "Not quite." in reads and told in reads


def test_the_recursion_reaches_the_published_value():
    assert solutions.worth(()) == pytest.approx(-0.114458, abs=1e-6)


def test_a_match_is_duplicate_and_has_error_bars():
    assert [bidding.duplicate(bidding.RIVALS["Carlo"], "Carlo", number) for number in range(5)] == [0] * 5
    learner = Learner(labs.play_match(lambda view: view.legal_moves()[-1], deals=30))
    assert "behind by more than chance" in learner.taps("Bruna") and "After 60 deals" in learner.taps("Bruna")
    assert "After 2 deals" in Learner(labs.play_match(solutions.my_bid, deals=2)).taps("The advisor")
    assert "gave 'call'" in Learner(labs.play_match(lambda view: "call")).taps("Sofia")


def test_things_draw_themselves_and_a_view_draws_no_hidden_card():
    deal, round = euchre.Deal.from_seed(1), sette.Round.from_deck("3c Fs")
    for thing, cards in ((deal.upcard, 1), (deal.hands[0], 5), (deal.view(0).hand, 5), (deal, 21), (deal.view(0), 6)):
        assert thing._repr_svg_().count("<g ") == cards
    assert "Fs" in round._repr_svg_() and "Fs" not in round.view(0)._repr_svg_()
    assert sette.advise(round.view(0))._repr_html_().count("<tr>") == 1 + len(round.legal_moves())

import gc
from dataclasses import replace
from fractions import Fraction

import pytest

from benchmarks.sette import brute_force
from benchmarks.sette.speed import enumerated
from cards import ImpossiblePosition, grade, sette
from cards.chance import Chance
from cards.grades import NOISE
from cards.sette import Reader, Round, Rules, StandAt
from cards.sette.advisor import counters_a_round
from cards.sette.advisor.search import Search
from cards.sette.engine.deck import read_cards, rest_of_deck
from cards.sette.engine.moves import Action
from cards.sette.exercises.positions import plausible_play
from cardschool.words import say
from tests.sette.plain import worth_of


@pytest.mark.parametrize(("total", "percent", "places"), [(5, -11.4458, 4), (5.5, -7.24, 2), (6, -2.36, 2)])
def test_the_classic_game_has_its_published_value(total, percent, places):
    assert round(100 * sette.value(Rules.classic(), StandAt(total)), places) == percent


@pytest.mark.parametrize("halves", range(1, 16))
def test_every_threshold_agrees_with_a_separate_calculation(halves):
    expected = enumerated(halves, remember=True)
    assert sette.value(Rules.classic(), StandAt(Fraction(halves, 2))) == pytest.approx(expected, abs=1e-12)


def short_deck(top, stock):
    """Few enough cards for the plain way. The others are the discards of earlier rounds."""
    cards = read_cards(f"{top} {stock}")
    return Round.from_deck(cards, 1, Rules(max_bet=3), earlier=rest_of_deck(cards))


@pytest.mark.parametrize("dealer", [StandAt(5), Reader()], ids=repr)
@pytest.mark.parametrize(
    ("round", "moves"),
    [
        (short_deck("1c 6s", "7c 7s 5d 6d 6c 6b 5c"), "bet 2"),
        (short_deck("3c 5s", "7c 5d 6d Rd 6b 6c"), "bet 1"),
        (short_deck("7b 5s", "7c 7s Fs 6d 6b 6c"), "bet 1"),
        (short_deck("4b 5s", "7c 6b 5d 6d 4c 6c 6s"), ""),
        (short_deck("6b 7s Fc Fd", "7d"), "bet 3 hit hit"),
        (short_deck("2b 7s 6c", "5d"), "bet 3 hit"),
    ],
    ids=["ace", "three", "seven", "swap", "running out", "bluff"],
)
def test_each_option_is_exactly_what_the_engine_gives_over_every_card(round, moves, dealer):
    round = round.after_all(moves)
    for option in sette.advise(round.view(0), dealer).options:
        assert option.error == 0 and option.points == pytest.approx(
            float(worth_of(round, option.move, dealer)), abs=1e-9
        )


@pytest.mark.parametrize("seed", range(12))
def test_every_legal_move_has_an_option_with_reasons(seed):
    round, chance = Round.from_seed(seed, 1 + seed % 7), Chance(seed)
    for _ in range(2):
        *states, last = plausible_play(round, chance)
        for state in states:
            advice = sette.advise(state.view(state.turn), seed=1)
            assert sorted(map(str, state.legal_moves())) == sorted(str(option.move) for option in advice.options)
            assert advice.options[0].points == pytest.approx(max(option.points for option in advice.options))
            for option in advice.options:
                assert option.reasons and all(say(reason).endswith((".", ".”")) for reason in option.reasons)
                assert option.error >= 0 and abs(option.points) < 16 * 70
        round = last.next_round(seed)


def test_advice_does_not_depend_on_hidden_cards():
    one, other = (Round.from_deck(deck, 2).after_all("bet 2 bet 5") for deck in ("3c 7d 6s 4b", "3c Rd Fs 2b"))
    assert one.view(0) == other.view(0) and sette.advise(one.view(0), Reader()) == sette.advise(other.view(0), Reader())


def test_a_grade_does_not_depend_on_the_bet():
    advice = [sette.advise(sette.view_from("6c", f"bet {bet}")) for bet in (1, 10)]
    assert {grade(each, "hit") for each in advice} == {"mistake"}
    assert advice[1].option("hit").points == pytest.approx(10 * advice[0].option("hit").points)


def test_a_split_is_approximate_and_says_so():
    advice = sette.advise(sette.view_from("Fc Cs"))
    assert str(advice.best) == "split" and advice.option("split").error > 0 == advice.option("stand").error


@pytest.mark.parametrize("dealer", [StandAt(5), Reader()], ids=repr)
def test_the_brute_force_agrees_with_the_advisor_on_one_pile(dealer):
    assert brute_force.errors(brute_force.Case("3c", dealer, 1, 6, 4), 1)[0] < 1e-9


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("case", [("Fc Cs", StandAt(5), 1, 7), ("Fc Cs", Reader(), 1, 5), ("Fc Cs", Reader(), 1, 2, 4)])
def test_a_split_is_exact_when_the_deck_is_small(case, seed):
    gap, times_allowed, _ = brute_force.errors(brute_force.Case(*case), seed)
    assert gap < 1e-9 and times_allowed < 1


@pytest.mark.parametrize("dealer", [StandAt(5), Reader()], ids=repr)
def test_the_first_pile_of_a_split_is_worth_what_the_split_was(dealer):
    cards = read_cards("Fc 5s Cs 7d 6b Rb")
    round = Round.from_deck([*cards[:3], *rest_of_deck(cards), *cards[3:]], 1, Rules(max_bet=1)).after_all("bet 1 hit")
    view = replace(round, swapped=tuple((0, card) for card in rest_of_deck(cards))).after_all("split, pile 1")
    exact = brute_force.BruteForce(dealer).options(replace(round, swapped=view.swapped).view(0))
    assert sette.advise(view.view(0), dealer).options[0].points == pytest.approx(exact[Action.SPLIT])


@pytest.mark.parametrize("case", [("Fc", StandAt(5), 1, 7), ("3c", StandAt(5), 2, 2, 10)], ids=["split", "runs out"])
def test_the_error_that_an_approximation_states_covers_it_on_a_short_deck(case):
    gap, times_allowed, _ = brute_force.errors(brute_force.Case(*case), 0)
    assert gap > 0.01 and times_allowed < NOISE


def test_the_dealer_reads_open_cards_and_bets():
    def advice(cards, *against):
        return sette.advise(sette.view_from(cards, against=against), seed=1)

    assert str(advice("7c", "5: 7s Fb").best) == "hit" and advice("7c", "5: 7s Fb").option("stand").points == -10
    assert str(advice("6c", "5: ? 6s Fb").best) == "hit" != str(advice("6c", "1: ? Fb").best)
    low, high = (advice("6c", f"{bet}: ?").option("stand").points / bet for bet in (1, 10))
    assert high < low - 0.1
    many = advice("5c", *["2: ?"] * 6)
    assert 0 < many.option("stand").error < 0.3 and many == advice("5c", *["2: ?"] * 6)


def test_what_the_odds_lesson_says_about_the_edge():
    dealers = [StandAt(4), StandAt(5), StandAt(6)]
    assert all(sette.value(Rules.classic(), dealer) < 0 for dealer in (*dealers, Reader()))
    assert all(sette.value(Rules(), dealer) > 0 for dealer in dealers)
    reading = sette.value(Rules(), Reader())
    assert -0.05 < reading < 0 and counters_a_round(Rules(), Reader()) > 0.5
    assert sette.value(replace(Rules(), bluff=False), Reader()) < reading


def test_advice_out_of_turn_is_refused():
    with pytest.raises(ImpossiblePosition):
        sette.advise(Round.from_seed(1).view(1))


def test_a_search_is_freed_as_soon_as_its_advice_is_given():
    """One search can hold many megabytes, and a long game makes hundreds before the garbage collector looks."""

    def searches():
        return [each for each in gc.get_objects() if isinstance(each, Search)]

    gc.collect()
    gc.disable()
    try:
        held_by_other_tests = searches()
        sette.advise(sette.view_from("Fc", "bet 2"), sette.Reader())
        assert len(searches()) == len(held_by_other_tests)
    finally:
        gc.enable()


@pytest.mark.slow
def test_a_later_split_that_seems_not_to_pay_still_adds_to_the_error():
    gap, times_allowed, _ = brute_force.errors(brute_force.CASES["a face card that may be split later"], 1)
    assert gap > 0.01 and times_allowed < NOISE

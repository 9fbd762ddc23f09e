"""That the advisor's first explanation is one that a person could have worked out."""

from dataclasses import replace
from itertools import islice

import pytest

from benchmarks import plain_words
from benchmarks.euchre.reasons import describe, readings
from cards import euchre, grade
from cards.euchre.advisor import advise_assuming
from cards.euchre.advisor.assumptions import USUAL
from cards.euchre.advisor.estimates import estimate
from cards.euchre.advisor.why.option_reasons import Teller
from cards.euchre.advisor.why.plain_facts import Holding, Roughly
from cards.euchre.engine.moves import PASS, read_move
from cards.euchre.players import maxims
from cards.grades import grade_of
from cardschool.words import language, say
from cardschool.words.euchre.why.calls import ROUGH_CHANCES
from cardschool.words.names import name
from tests.euchre.claims import Decision, decisions


def option_for(move, hand, upcard, seat, moves="", score=None, dealer=3):
    return advise_assuming(euchre.view_from(hand, upcard, seat, dealer, moves), score, seed=1).option(move)


def first(option):
    return " ".join(map(say, option.idea))


def notes(option):
    return " ".join(map(say, option.reasons[option.lead :][: option.notes]))


def everything(option):
    return " ".join(map(say, option.reasons))


def test_first_explanations_meet_the_targets_in_each_language():
    asked = islice(decisions(seed=11, exercises=False), 40)
    options = [option for each in asked for option in euchre.advise(*each[1:]).options]
    faulted = [option for option in options if grade_of(option).is_fault]
    assert len(faulted) > 30
    for code in language.LANGUAGES:
        with language.speaking(code):
            explanations = list(map(first, faulted))
            assert plain_words.meets_targets(explanations), plain_words.summary(explanations)
            assert not any(plain_words.has_decimal(notes(option)) for option in options)


@pytest.mark.parametrize("bad", ["word " * 31, "You take 0.6 tricks.", "Fai 0,6 prese.", "It wins 43% of the time."])
def test_the_targets_are_missed_by_length_a_decimal_or_a_percentage(bad):
    assert plain_words.meets_targets(["Pass."] * 5) and not plain_words.meets_targets(["Pass."] * 5 + [bad])


def test_a_reading_has_the_position_on_one_line_and_the_explanation_on_the_next():
    position, explanation = next(readings(seed=1)).splitlines()
    assert position.startswith("[cards: ") and "your move: " in position and explanation.endswith(".")


def test_a_pass_with_three_trump_and_the_right_is_faulted_for_those_cards():
    option = option_for("pass", "JC QC 9C KH TD", "TH", 1, "pass " * 5)
    assert first(option) == (
        "In clubs, you would have three trump, including the right bower. That is too good to pass up. Call clubs."
    )


def test_a_call_with_no_trump_says_so():
    assert first(option_for("call C", "9H TH QS KS 9D", "KC", 0)).startswith("You have no clubs at all, so you would")


def test_an_ace_is_not_too_good_to_spend_when_the_right_bower_is_advised():
    option = option_for("AC", "9S QS QH JC AC", "QC", 1, "pass, call C, 9C")
    assert first(option) == "West plays after you and could beat your A♣ with J♠. Take the trick with J♣."
    assert "J♠ is the left bower" in notes(option)


@pytest.mark.parametrize("hand", ["QH 9H AS KD TC", "9C TC QS KS 9D", "JD AH KH AS AC"])
@pytest.mark.parametrize("move", ["call H", "alone H"])
def test_a_call_that_hands_the_dealer_a_bower_says_so(hand, move):
    option = option_for(move, hand, "JH", 0)
    assert "J♥, the right bower" in first(option) + notes(option)


def test_a_call_that_wins_less_often_is_said_to_win_bigger():
    advice = advise_assuming(euchre.view_from("9C TC QS 9S 9D", "JH", 0), (9, 6), seed=1)
    (figures,) = (each for each in advice.option("pass").reasons if "more" in each.facts)
    assert figures.facts["more"] < figures.facts["less"] and "its wins are bigger" in say(figures)


def test_at_nine_six_it_names_donating_and_gives_the_cost_as_a_chance_of_the_game():
    advice = advise_assuming(euchre.view_from("9C TC QS 9S 9D", "JH", 0), (9, 6), seed=1)
    best, passing = advice.options[0], advice.option("pass")
    assert "“donating”" in first(best) and "“donating”" in first(passing)
    assert "chance of winning the game" in everything(best) and "points a hand" not in everything(best)
    assert "With fewer than two trump, pass" in notes(passing) and "exception" in notes(passing)


def test_a_loner_is_not_called_the_only_way_to_win_where_the_advice_is_to_pass():
    view = euchre.view_from("9S JH QH KH QD", "9H", 1, 2, "pass, pass", euchre.Rules(stick_the_dealer=False))
    advice = euchre.advise(view, (9, 6), seed=413)
    assert advice.best == PASS and "Going alone is the only way" not in everything(advice.option("call H"))


def test_a_learner_who_follows_the_rule_for_calling_is_told_that_this_is_an_exception():
    option = option_for("call H", "JD 9H TH AD KD", "QH", 0)
    assert grade_of(option).is_fault and "you could euchre them for 2 points" in first(option)
    assert "“With three trump including a bower, call it”. This hand is an exception" in notes(option)


def rules_broken(view, move):
    return {each.wording: sorted(map(str, each.moves)) for each in maxims.broken_by(view, read_move(move))}


def test_a_rule_is_quoted_only_for_the_moves_that_its_words_ask_for():
    view = euchre.view_from("JC QC 9C KD QD", "TH", 0, moves="pass " * 4)
    assert rules_broken(view, "call D")["maxim-1-call"] == ["call C"]
    assert rules_broken(view, "alone C") == {}
    even = euchre.view_from("KD QD KS QS 9C", "TH", 0, moves="pass " * 4)
    assert rules_broken(even, "call S")["maxim-5"] == ["call D"]


def test_no_rule_for_calling_is_quoted_to_a_partner_who_may_only_go_alone():
    view = euchre.view_from("JH QH 9H KS TC", "TH", 1, moves="pass", rules=euchre.Rules(canadian_loner=True))
    assert PASS in view.legal_moves() and rules_broken(view, "pass") == {}


def test_of_two_touching_cards_the_one_that_was_played_is_named():
    advice = euchre.advise(euchre.view_from("JH JD AH KS QS", "9H", 0, moves="alone H"), seed=1)
    for played, other in (("KS", "Q♠"), ("QS", "K♠")):
        option = advice.option(played)
        assert grade(advice, played).is_fault and name(option.move) in first(option)
        assert other not in everything(option)


def test_a_touching_card_that_went_worse_in_its_own_play_outs_is_not_called_close():
    found = estimate(euchre.view_from("JH JD AH KS QS", "9H", 0, moves="alone H"), None, 10, 1)
    options = [replace(each, loss=min(each.loss, 0.06)) for each in found.options]
    told = Teller(replace(found, options=options), None, 10, USUAL).options()
    twin = next(each for each in told if each.move.suit == "S" and found.stands_for[each.move] != each.move)
    assert twin.reasons[0].kind == "touches-a-good-card"


def test_one_rate_is_the_same_wherever_it_is_given():
    option = option_for("call H", "9S KS AS AH JC", "TH", 0)
    (odds,) = (each for each in option.reasons if each.kind == "making-odds")
    assert option.reasons[0].facts["chance"] == odds.facts["euchred"] and everything(option).count("euchred") == 2


def test_a_rough_chance_is_never_far_out():
    said = {words: chance for chance, words in ROUGH_CHANCES.items()}
    assert all(abs(said[name(Roughly(each / 100))] - each / 100) < 0.051 for each in range(101))


@pytest.mark.parametrize(
    ("hand", "english", "italian"),
    [
        ("JH JD AS 9C TC", "both bowers, plus an off-suit ace", "i due bower, e anche un asso di un altro seme"),
        ("JD 9H TH 9C TC", "three trump, including the left bower", "tre briscole, tra cui il bower sinistro"),
        ("9H AS AD 9C TC", "one trump, plus two off-suit aces", "una briscola, e anche due assi di altri semi"),
    ],
)
def test_a_holding_is_said_as_a_player_would_count_it(hand, english, italian):
    holding = Holding.of(euchre.view_from(hand, "QH", 0), euchre.Suit.HEARTS)
    assert name(holding) == f"In hearts, you would have {english}"
    with language.speaking("it"):
        assert name(holding) == f"A cuori avresti {italian}"


def test_a_card_that_gives_up_the_trick_is_faulted_for_that_trick():
    option = option_for("JS", "JS QS AS TD AD", "9D", 1, "pass, call D, KS")
    assert first(option).startswith("Playing J♠ leaves them winning with K♠.")


def test_a_low_lead_is_not_faulted_for_its_suit_when_the_ace_of_that_suit_is_advised():
    advice = euchre.advise(euchre.view_from("AH TH 9C TC 9D", "KS", 0, moves="pass, call S"), seed=1)
    assert advice.best == read_move("AH") and "Your A♥ is higher" in first(advice.option("TH"))


def test_a_call_in_a_shorter_suit_names_the_suit_that_is_advised():
    option = option_for("call S", "JH KH KC 9D TD", "QC", 0, "pass " * 4)
    assert f"more trump in {name(option.versus.suit)}." in first(option)


def test_the_risk_of_a_loner_is_said_to_be_for_going_alone():
    assert "Alone, you would get euchred" in first(option_for("alone H", "QH 9H AS KD TC", "JH", 0))


def test_a_thin_holding_points_out_the_left_bower():
    holding = Holding.of(euchre.view_from("JD 9H AS 9C TC", "QH", 0), euchre.Suit.HEARTS)
    assert name(holding.weakness) == "In hearts, you would have only the left bower and one other trump"


def test_a_reading_says_who_played_each_earlier_card():
    view = euchre.view_from("AH TH 9C TC 9D", "KS", 0, moves="pass, call S, AH, 9H, QH, KH")
    told = describe(Decision("test", view, None, 10, 1), read_move("9C"))
    assert "trick 1: you A♥, West 9♥, your partner Q♥, East K♥ (won by you); tricks won: your team 1, they 0" in told

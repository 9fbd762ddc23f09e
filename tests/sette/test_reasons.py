import pickle
import re
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import islice

import pytest

from benchmarks import plain_words
from benchmarks.sette import reasons
from cards import sette
from cards.advice import Advice
from cards.chance import Chance
from cards.reasons import because
from cards.sette import Reader, Round, Rules, StandAt
from cards.sette.advisor.why.ideas import AnyOf, Often
from cards.sette.advisor.why.made_up_rounds import imagined
from cards.sette.exercises.decisions import make_the_bet
from cards.sette.exercises.positions import plausible_play
from cardschool.words import language, say
from cardschool.words.sette import advice as words
from tests.course.test_languages import english_in
from tests.sette import claims
from tests.sette.counted import Counted
from widgets.lessons import feedback

FIVE, READER = StandAt(5), Reader()
POSITIONS = [  # Cards, the moves so far or the piles against, the dealer; a move, and how its reasons begin.
    ("4d 2s Cb", None, FIVE, "hit", "You have 6½, and a number from 2 to 7 would bust you. That is 22 of the 37"),
    ("Fs 2c", None, FIVE, "stand", "You have only 2½, and the dealer won’t stop that low. Standing wins only if"),
    ("Rd", "bet 2", FIVE, "stand", "By itself the matta counts as 7, which looks good enough. But any"),
    (
        "2c 1s",
        None,
        READER,
        "hit-covered",
        "You are right to draw, but not this way. If you draw face down, you must turn",
    ),
    ("Fc 3s", None, READER, "hit", "It is a close call, but drawing face down is a little better. If you"),
    ("2b 6c", None, READER, "stand", "You are bust, but your face-up cards show 6. The dealer could bust trying"),
    ("2b 7c", None, READER, "stand", "You are bust, and a bluff needs the dealer to bust too. This dealer sees your"),
    ("1d", "bet 2", FIVE, "hit", "You would usually just draw. But your ace counts 1, so a 7 would bust you."),
    ("1d", "bet 2", READER, "ace-figure", "It is a close call, but drawing face down is a little better. As a face"),
    ("Rc Fd", None, FIVE, "split", "You have two face cards. If you split them, each one makes an amblé with a 7 or"),
    ("7c", None, FIVE, "bet 1", "You have a 7, and standing on it wins about three times in four. That is a good"),
    ("3c", None, FIVE, "bet 1", "A 3 is too low to stand on, yet 12 of the 39 unseen cards would bust it"),
    ("4c", None, FIVE, "swap", "A 4 is too low to stand on, yet 15 of the 39 unseen cards would bust it. Swapping"),
    ("5c", None, FIVE, "bet 10", "A 5 is too low to stand on, yet 19 of the 39 unseen cards would bust it. That is"),
    ("3s 2d", ["5: ? 5c"], FIVE, "stand", "You have 5, and a player already shows 5, plus a face-down card"),
    ("6c", ["1: ? Fb", "4: ? 2d"], FIVE, "stand", "You have 6, and a number from 2 to 7 would bust you"),
    (
        "7c",
        ["5: 7s Fb"],
        FIVE,
        "stand",
        "You have 7, and everyone who is still in has more. If you stand, you are sure",
    ),
    ("4c", ["2: ? 7s"], FIVE, "hit", "A player who bet 2 shows 7 and is almost surely bluffing"),
]


@cache
def asked(number):
    cards, more, dealer, *_ = POSITIONS[number]
    view = sette.view_from(cards, against=more) if isinstance(more, list) else sette.view_from(cards, more)
    return reasons.Asked(view, dealer, sette.advise(view, dealer, seed=1))


EACH = pytest.mark.parametrize("number", range(len(POSITIONS)), ids=[f"{row[0]}, {row[3]}" for row in POSITIONS])


@EACH
def test_a_move_is_explained_by_its_point_truly_and_in_both_languages(number):
    (*_, move, begins), advice = POSITIONS[number], asked(number).advice
    assert " ".join(map(say, advice.option(move).reasons)).startswith(begins)
    assert not list(claims.audit(*asked(number)))
    with language.speaking("it"):
        assert not english_in(" ".join(say(reason) for option in advice.options for reason in option.reasons))


def test_no_claim_is_false_in_real_play_or_in_the_exercises():
    found = reasons.tally(islice(reasons.played(2), 30)) + reasons.tally(reasons.exercises(range(1)))
    assert not any(found[fault] for fault in reasons.FAULTS)
    assert found["specific"] >= 0.95 * found["grave"] > 20


def test_every_kind_of_reason_has_a_checker():
    shown = ("example-", "did-", "next-cards-are")
    parts = {"cards-in", "pile-showing", "pile-of-one-card"}
    assert {kind for kind in words.PHRASES if not kind.startswith(shown)} - parts <= set(claims.CHECKERS)
    assert not claims.holds(Counted(*asked(0)), because("anything-else"))


def _changed(fact):
    if isinstance(fact, AnyOf):
        return AnyOf(fact.values[1:] or ((fact.values[0] + 1) % 8,))
    if isinstance(fact, Often):
        return Often((fact.fraction + Fraction(1, 4)) % 1)
    if isinstance(fact, float | Fraction):
        return fact + 0.2
    return because(fact.kind, **fact.facts | {"count": fact.facts["count"] + 1})


def test_the_checkers_fail_any_changed_chance_count_card_or_total_that_is_said():
    tried = 0
    for number in range(len(POSITIONS)):
        at = Counted(*asked(number))
        for reason in at.advice.option(POSITIONS[number][3]).reasons:
            inner = claims.unwrapped(reason)[-1]
            for name in ("chance", "share", "odds", "cards", "card", "often", "total", "goal", "shown"):
                said = re.search(rf"\{{{name}\b", str(words.PHRASES.get(inner.kind)))
                if said and inner.kind not in ("bust-leaves-a-bluff", "ace-must-stand", "pile-is-at-most"):
                    tried += 1
                    wrong = because(inner.kind, **inner.facts | {name: _changed(inner.facts[name])})
                    assert not claims.holds(at, wrong), wrong
                    assert inner is reason or not claims.holds(
                        at, because(reason.kind, **reason.facts | {"why": wrong})
                    )
    assert tried > 50


def test_the_audit_finds_a_shared_explanation_and_a_best_move_that_is_argued_against():
    view, dealer, advice = asked(0)
    best, *others = advice.options
    spoilt = Advice.of((replace(best, reasons=others[0].reasons, lead=others[0].lead, notes=others[0].notes), *others))
    assert {fault for fault, _ in claims.audit(view, dealer, spoilt)} == {"same explanation", "best argued against"}


@cache
def real_faults():
    return list(islice(reasons.faulted(reasons.played(3)), 120))


def told(cards, move, moves=None, dealer=FIVE, code="en", **more):
    """Return a move's first explanation, its notes and its figures, after checking every claim in the advice."""
    view = sette.view_from(cards, moves, **more)
    advice = sette.advise(view, dealer, seed=1)
    assert not list(claims.audit(view, dealer, advice))
    option = advice.option(move)
    shown = option.lead + option.notes
    with language.speaking(code):
        parts = option.idea, option.reasons[option.lead : shown], option.reasons[shown:]
        return tuple(" ".join(map(say, part)) for part in parts)


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_first_explanations_are_short_and_plain_and_notes_have_no_statistics(code):
    with language.speaking(code):
        explanations = [fault.first_explanation() for fault in real_faults()]
        notes = [say(note) for _, each in real_faults() for note in each.reasons[each.lead :][: each.notes]]
    assert plain_words.meets_targets(explanations), plain_words.summary(explanations)
    assert not any(plain_words.has_percentage(note) or plain_words.has_decimal(note) for note in notes)


def test_a_second_sentence_only_names_the_better_move_and_another_try_does_not():
    for (_, _, advice), option in real_faults():
        fault, remedy = option.idea
        assert remedy.kind in claims.REMEDIES and feedback.without_the_answer(advice, option.move) == [fault]


def test_no_rate_is_given_twice_or_with_its_complement():
    options = [option for number in range(len(POSITIONS)) for option in asked(number).advice.options]
    for option in (*options, *(option for _, option in real_faults())):
        rates = [fact for each in option.reasons for fact in each.facts.values() if isinstance(fact, float)]
        rates = [round(min(rate, 1 - rate), 9) for rate in rates if 0.001 < rate < 0.999]
        assert len(rates) == len(set(rates)), option


def test_no_italian_percentage_lacks_its_article():
    with language.speaking("it"):
        said = [language._(phrase) for phrase in words.PHRASES.values() if ":percent}" in phrase]
    assert said and not [each for each in said if re.search(r"(?<!: )\{\w+:percent\}", each)]


def test_what_shows_is_no_reason_against_a_dealer_who_does_not_look():
    assert "cards show 6" in told("2b 6c", "bust", dealer=READER)[0]
    assert "6" not in told("2b 6c", "bust", dealer=StandAt(6))[0]


def test_a_missed_amble_is_no_reason_where_a_split_cannot_make_one_either():
    assert "amblé" not in told("Rc Fd", "hit", rules=Rules(amble_after_split=False))[0]


def test_a_low_total_is_faulted_for_being_low_and_not_for_a_long_shot():
    assert told("Fs", "stand", "bet 1")[0].startswith("You have only ½, and the dealer won’t stop that low.")
    assert not re.search("unseen|7½", told("3s", "stand", "bet 1", dealer=StandAt(6), seen="4c 4s 4b")[0])


def test_a_risk_of_less_than_half_is_set_against_the_cards_that_help():
    first = told("4c Fs 1s", "hit", seen="3c 3s 7c 7s 6c")[0]
    assert "14 of the 32 unseen cards would bust you. Only 5 cards would get you to 7 or 7½." in first


def test_a_rule_that_points_away_from_the_advice_is_quoted_only_to_one_who_followed_it():
    position = {"moves": "bet 1", "seen": "Fc Fs Fb Cc Cs Cb Rc Rs 1c 1s"}
    assert "draw face up" in told("5c", "hit", **position)[1] and not told("5c", "stand", **position)[1]


@pytest.mark.parametrize("change", [{"traditional_matta": True}, {"matta_makes_amble": False}])
def test_any_card_makes_an_amble_only_where_the_rules_say_so(change):
    for move, moves, against in (("stand", "bet 2", ()), ("bet 1", None, ()), ("stand", None, ["5: ? 6c"])):
        for code, claim in (("en", "[Aa]ny card .*amblé"), ("it", "(ogni|qualsiasi) (altra )?carta .*amblé")):
            position = {"moves": moves, "against": against, "code": code}
            assert re.search(claim, told("Rd", move, **position)[0])
            assert not re.search(claim, " ".join(told("Rd", move, rules=Rules(**change), **position)))


@pytest.mark.slow
def test_no_claim_is_false_and_every_sentence_can_be_said_under_random_house_rules():
    sample = [each for first in range(4) for each in islice(reasons.played(first, house_rules=True), 15)]
    assert not any(map(reasons.tally(sample).get, reasons.FAULTS))
    for code in language.LANGUAGES:
        with language.speaking(code):
            assert all(say(reason) for each in sample for option in each.advice.options for reason in option.reasons)


@pytest.mark.parametrize(
    ("cards", "move", "position", "why"),
    [
        ("2c 3s", "hit", {"seen": "Fc Fs Fb Cc Cs Cb Rc Rs Rb Rd 1c 1s 1b 2s 2b"}, "other cards that have been dealt"),
        ("2b 6c", "stand", {"dealer": StandAt(3)}, "this dealer plays differently"),
        ("3c", "hit", {"against": ["5: ? 7s"]}, "never guesses at the players’ face-down cards"),
        ("Rc Fd", "hit", {}, "draw on 5 or less, and to stand on anything higher. Rule 5 of the method"),
    ],
)
def test_a_learner_who_follows_a_rule_and_is_faulted_is_told_of_the_exception_and_why(cards, move, position, why):
    first, notes, _ = told(cards, move, **position)
    assert first.startswith("You would usually ") and why in notes


def test_a_lone_seven_is_not_told_a_run_of_cards_that_leaves_out_the_seven():
    assert told("7c", "hit", "bet 1")[0].startswith("You have 7, and 24 of the 39 unseen cards would bust you.")


def test_a_house_move_that_replaces_standing_comes_with_its_own_reason():
    assert told("1d", "stand", "bet 2")[0].endswith("so that drawing a 7 makes amblé.")
    assert told("Rc Fd", "stand")[0].endswith("two chances at amblé.")


def test_a_draw_on_seven_names_the_usual_rule_and_counts_the_cards_that_help():
    first = told("7c", "stand", "bet 1", seen="1c 1s 1b 1d 2c 2s 2b 2d 3c 3s 3b 3d 4c 4s 4b 4d 5c 5s")[0]
    assert first.startswith("You would usually stand on 7, but not here. You have 7, and 15 of the 21 unseen")


def test_no_first_explanation_speaks_of_piles_or_counters_or_of_a_rule_that_it_does_not_name():
    assert not [fault for fault in real_faults() if re.search("pile|counters|exception", fault.first_explanation())]


def test_a_sample_for_a_cold_reader_gives_each_position_and_move():
    with language.speaking("it"):
        sample = reasons.for_a_reader(real_faults())
    assert sample.count("Hai scelto «") == len(real_faults()) and not english_in(sample)


def test_equal_moves_are_said_to_be_so_and_have_no_example():
    why = sette.explain(sette.view_from("2c", "bet 1"), "hit-covered")
    assert why.example is None and "it hardly matters whether" in " ".join(map(say, why.reasons))


@EACH
def test_an_example_fits_the_view_and_the_better_move_wins_more_in_it(number):
    (view, _, advice), move = asked(number), POSITIONS[number][3]
    example = pickle.loads(pickle.dumps(advice)).example(move)
    assert example.lines[0].deck == example.lines[1].deck and 0 < example.share <= 1
    for line, made in zip(example.lines, example.moves, strict=True):
        assert line.start.after_all(view.moves).view(view.seat) == view and line.moves[len(view.moves)] == made
    one, other = (line.payouts[view.seat] for line in example.lines)
    assert one > other if advice.option(move).loss == 0 else one < other


def test_an_example_shows_its_idea_and_its_share_is_exact():
    view = sette.view_from("4d 2s Cb")
    why, at = sette.explain(view, "hit", seed=1), Counted(view, FIVE, None)
    drawn, stood = why.example
    assert drawn.piles[0][0].worth(view.rules).total > 7.5 and stood.payouts[0] > 0
    assert why.share == sette.explain(view, "hit", seed=2).share == pytest.approx(22 / 37 * at.wins(), abs=0.06)
    bluff = sette.view_from("2b 6c")
    assert sette.explain(bluff, "bust", READER).share == pytest.approx(Counted(bluff, READER, None).dealer_busts())


def test_an_exact_share_is_what_the_engine_deals():
    view, chance = sette.view_from("6c", "bet 1", rules=Rules.classic()), Chance(1)

    def shows(round):
        stood, drawn = round.after("stand"), round.after("hit")
        while stood.turn is not None:
            stood = stood.after(FIVE.choose(stood.view(1)))
        return stood.payouts[0] > 0 and drawn.pile.worth(view.rules).total > Fraction(15, 2)

    dealt = sum(shows(imagined(view, chance)) for _ in range(1500)) / 1500
    assert sette.explain(view, "hit").share == pytest.approx(dealt, abs=0.035)


def test_an_example_does_not_depend_on_the_hidden_cards():
    one, other = (Round.from_deck(deck, 2).after_all("bet 2 bet 5") for deck in ("6c 7d 6s 4b", "6c Rd Fs 2b"))
    first, second = (sette.explain(each.view(0), "hit", seed=1).example for each in (one, other))
    assert first and first == second


def test_a_made_up_round_fits_any_view_after_splits_swaps_and_the_end_of_the_deck():
    round = Round.from_deck(
        "Fc 4s 5d 2b 3c Cb Fs 7c 2s 3d",
        3,
        earlier="Rd 1d 1c 1s 1b 6d 6c 6s 6b Fd Fb Cd Cc Cs Rc Rs Rb 7d 7s 7b 5c 5s 5b 4d 4c 4b",
    )
    round = round.after_all("bet 1 swap bet 2 sit-out hit split pile 2 hit-covered split pile 3 hit-covered amble")
    chance, made = Chance(3), set()
    for seed in range(5):
        *states, last = plausible_play(round, chance)
        for view in (state.view(state.turn) for state in states):
            found = next(filter(None, (imagined(view, chance) for _ in range(20))))
            assert found.view(view.seat) == view
        made |= {str(move) for move in last.moves} | {"ran out" if last.cards_left < 0 else ""}
        round = last.next_round(seed)
    assert {"split", "swap", "sit-out", "hit-covered", "ran out"} <= made


def test_an_exercise_sets_a_bet_against_one_that_it_offers():
    advice = make_the_bet("7c", seed=1).key.advice
    assert [str(move) for move in advice.example("bet 10").moves] == ["bet 10", "bet 1"]

import pickle
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import islice

import pytest

from benchmarks import sette_reasons
from cards import sette
from cards.advice import Advice
from cards.chance import Chance
from cards.reasons import because
from cards.sette import Reader, Round, Rules, StandAt
from cards.sette.advisor.ideas import AnyOf
from cards.sette.advisor.imagining import imagined
from cards.sette.exercises.decisions import make_the_bet
from cards.sette.exercises.positions import plausible_play
from cardschool.words import language, say
from cardschool.words.sette import advice as words
from tests.sette import claims
from tests.sette.counted import Counted
from tests.test_languages import english_in

FIVE, READER = StandAt(5), Reader()
POSITIONS = [  # Cards, the moves so far or the piles against, the dealer; a move, and how its reasons begin.
    ("4d 2s Cb", None, FIVE, "hit", "At 6½, taking a card busts you with 22 cards in 37: you need a figure, an ace or"),
    ("Fs 2c", None, FIVE, "stand", "The dealer will draw to at least 5, so standing on 2½ wins only if they bust"),
    ("Rd", "bet 2", FIVE, "stand", "Standing on 7 can win only one bet. Any card that is left gives you an amblé"),
    ("2c 1s", None, READER, "hit", "Taking a card "),
    ("Fc 3s", None, READER, "hit", "Taking a card "),
    ("2b 6c", None, READER, "stand", "With 6 showing, the dealer busts 35% of the time: more than the one time in"),
    ("2b 7c", None, READER, "stand", "With 7 showing, the dealer busts 0% of the time, which is too seldom"),
    ("1d", "bet 2", FIVE, "hit", "While the ace counts 1, a 7 busts you: 4 cards in 39. As a figure the ace"),
    ("1d", "bet 2", READER, "ace-figure", "The ace as a figure gets only one card"),
    ("Rc Fd", None, FIVE, "split", "A split gives you two chances of an amblé, since each figure needs just a 7 or"),
    ("7c", None, FIVE, "bet 1", "A bet of 1 is less than the 7 of cups deserves"),
    ("3c", None, FIVE, "bet 1", "The 3 of cups is too low to stand on, and a draw busts it with 12 cards in 39"),
    ("4c", None, FIVE, "swap", "A swap is free, and may bring a figure, a 7 or the matta to bet high on"),
    ("5c", None, FIVE, "bet 10", "A bet of 10 on the 5 of cups loses 4.63 counters on average. Sitting out"),
    ("3s 2d", ["5: ? 5c"], FIVE, "stand", "Standing on 5 loses to this pile about"),
    ("6c", ["1: ? Fb", "4: ? 2d"], FIVE, "stand", "Ties go to you, so 6 already wins about"),
    ("7c", ["5: 7s Fb"], FIVE, "stand", "Standing on 7 loses to every pile that is still in. A draw takes you from 7"),
    ("4c", ["2: ? 7s"], FIVE, "hit", "At 4, taking a card busts you"),
]


@cache
def asked(number):
    cards, more, dealer, *_ = POSITIONS[number]
    view = sette.view_from(cards, against=more) if isinstance(more, list) else sette.view_from(cards, more)
    return sette_reasons.Asked(view, dealer, sette.advise(view, dealer, seed=1))


EACH = pytest.mark.parametrize("number", range(len(POSITIONS)), ids=[f"{row[0]}, {row[3]}" for row in POSITIONS])


@EACH
def test_a_move_is_explained_by_its_point_truly_and_in_both_languages(number):
    (*_, move, begins), advice = POSITIONS[number], asked(number).advice
    assert " ".join(map(say, advice.option(move).reasons)).startswith(begins)
    assert not list(claims.audit(*asked(number)))
    with language.speaking("it"):
        assert not english_in(" ".join(say(reason) for option in advice.options for reason in option.reasons))


def test_no_claim_is_false_in_real_play_or_in_the_exercises():
    found = sette_reasons.tally(islice(sette_reasons.played(2), 30)) + sette_reasons.tally(
        sette_reasons.exercises(range(1))
    )
    assert not any(found[fault] for fault in sette_reasons.FAULTS)
    assert found["specific"] >= 0.95 * found["grave"] > 20


def test_every_kind_of_reason_has_a_checker():
    shown = ("example-", "did-", "next-cards-are")
    parts = {"cards-in", "pile-showing", "pile-of-one-card"}
    assert {kind for kind in words.PHRASES if not kind.startswith(shown)} - parts <= set(claims.CHECKERS)
    assert not claims.holds(Counted(*asked(0)), because("anything-else"))


def _changed(fact):
    if isinstance(fact, AnyOf):
        return AnyOf(fact.values[1:])
    if isinstance(fact, float):
        return fact + 0.2
    return because(fact.kind, **fact.facts | {"count": fact.facts["count"] + 1})


def test_the_checkers_fail_a_changed_chance_count_or_card():
    tried = 0
    for number in range(len(POSITIONS)):
        at = Counted(*asked(number))
        for reason in at.advice.option(POSITIONS[number][3]).reasons:
            for name in {"chance", "share", "odds", "cards", "safe", "busts", "cost"} & set(reason.facts):
                if (reason.kind, name) != ("bet-loses", "share") and reason.kind != "bust-leaves-a-bluff":
                    tried += 1
                    assert not claims.holds(
                        at, because(reason.kind, **reason.facts | {name: _changed(reason.facts[name])})
                    )
    assert tried > 60


def test_the_audit_finds_a_shared_lead_and_a_best_move_that_is_argued_against():
    view, dealer, advice = asked(0)
    best, *others = advice.options
    spoilt = Advice.of((replace(best, reasons=others[0].reasons, lead=others[0].lead), *others))
    assert {fault for fault, _ in claims.audit(view, dealer, spoilt)} == {"same lead", "best argued against"}


def test_equal_moves_are_said_to_be_so_and_have_no_example():
    why = sette.explain(sette.view_from("2c", "bet 1"), "hit-covered")
    assert why.example is None and "about as good as" in " ".join(map(say, why.reasons))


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

"""The advisor's reasons against their checkers, and the checkers against reasons that have been tampered with."""

from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from cards import euchre
from cards.advice import Advice
from cards.chance import Chance
from cards.euchre.advisor.why.plain_facts import Roughly
from cards.euchre.engine.deck import DECK, read_card
from cards.euchre.engine.seats import Place
from cards.reasons import because
from cardschool.words.euchre import advice
from cardschool.words.euchre.why import calls, card_play, general, house_rules
from tests.euchre.claims import CHECKERS, Audit, Case, Decision, decisions, faults_in, whole
from tests.euchre.claims.audit import advising_once, check_reason, refutation
from tests.euchre.claims.decisions import from_house_rules
from tests.euchre.claims.known import EAST, WEST, Known

CAPTIONS = {"pair-scores", "example-discards", "example-discards/you", "nobody-scores", "in-their-seat"}
POSITIONS = {
    "ruff": ("JH AH KH TH AS", "9H", 1, 3, "pass, alone H, AD"),
    "thin call": ("9H QH AH JC AD", "9C", 2, 1, ""),
    "last lead": ("JC TS 9S 9C 9D", "QH", 0, 3, "pass " * 4 + "call S 9C AC TC QC AD TD QD 9D AH 9H TH TS"),
}


@cache
def case_of(name):
    view = euchre.view_from(*POSITIONS[name])
    return Case(Decision(name, view, None, 10, 1), euchre.advise(view, seed=1))


def cards(text):
    return tuple(map(read_card, text.split()))


def is_refuted(case, option, reason):
    why_false = refutation(check_reason, case, option, reason, reason is whole.main_fault(option))
    assert not (why_false or "").startswith("crash"), why_false
    return bool(why_false)


@pytest.mark.slow
def test_no_claim_is_false_in_a_slice_of_play_and_exercises():
    audit = Audit()
    for decision in islice(decisions(seed=7), 24):
        audit.add(decision)
    assert not [str(finding) for found in (*audit.false.values(), audit.alike) for finding in found]
    assert len(audit.seen) > 25 and audit.specific > 0.8


def test_no_claim_is_false_under_house_rules():
    audit = Audit()
    for decision in islice(from_house_rules(Chance(1)), 14):
        audit.add(decision)
    assert not [str(finding) for found in audit.false.values() for finding in found]
    assert {"defence-needs-partner", "exchange-odds"} <= audit.seen.keys()


def test_drawing_trumps_is_not_said_to_protect_an_ace_that_is_then_trumped_more_often():
    view = euchre.view_from(
        "TS AS 9H JH JD", "9D", 1, 0, "pass, pass, pass, call D", euchre.Rules(stick_the_dealer=False)
    )
    audit = Audit()
    audit.add(Decision("both bowers", view, None, 10, 2310747957035231))
    assert audit.seen and not audit.false


def test_every_sentence_has_a_checker_and_a_new_one_fails():
    worded = {kind for book in (general, calls, card_play, house_rules) for kind in book.PHRASES}
    worded |= {kind for kind in advice.PHRASES if "exception" in kind or kind == "rule-fails"}
    assert worded - CAPTIONS - CHECKERS.keys() == set()
    case = case_of("ruff")
    assert is_refuted(case, case.advice.options[0], because("looks-nice"))


def test_a_finding_gives_the_call_that_repeats_it():
    for decision in islice(decisions(seed=3, exercises=False), 40):
        assert eval(str(decision), vars(euchre) | {"advise": lambda *asked: asked}) == decision[1:]


def test_keeping_the_advice_does_not_change_its_examples():
    case = case_of("ruff")
    with advising_once():
        again = euchre.advise(case.view, seed=1)
        kept = [again.example(move) for move in case.options]
    assert again == case.advice and kept == list(map(case.example, case.options))


def test_the_plain_count():
    known = Known(euchre.view_from("9H QH AH JC AD", "9C", 0, 3, "pass, pass, pass, call C"))
    assert known.plain(EAST, cards("9C")) == 1 and known.may_hold(EAST, *cards("9C"))
    assert not known.may_hold(WEST, *cards("9C"))
    assert known.plain(WEST, cards("AS")) == pytest.approx(5 / 18)
    assert known.plain(EAST, lacks=cards("AS KS")) == pytest.approx(14 / 18 * 13 / 17)


@pytest.mark.parametrize(
    ("kind", "facts", "lie"),
    [
        ("can-be-overruffed", {"card": "TH", "who": Place.WEST, "cards": "QH"}, {"who": Place.PARTNER}),
        ("can-be-overruffed", {"card": "TH", "who": Place.WEST, "cards": "QH"}, {"cards": "QH 9H"}),
        ("can-be-overruffed", {"card": "TH", "who": Place.WEST, "cards": "QH"}, {"cards": "QH AH"}),
        ("can-be-overruffed", {"card": "TH", "who": Place.WEST, "cards": "QH"}, {"card": "KH"}),
        ("usually-holds", {"card": "KH", "best": "AD"}, {"best": "KD"}),
        ("shuts-out", {"card": "KH", "cards": "QH"}, {"cards": "JD"}),
        ("keeps-back", {"card": "KH", "kept": "JH"}, {"kept": "JD"}),
    ],
)
def test_a_wrong_card_or_seat_is_caught(kind, facts, lie):
    def reason(facts):
        read = {"cards": cards, "who": lambda place: place}
        return because(kind, **{name: read.get(name, read_card)(fact) for name, fact in facts.items()})

    case = case_of("ruff")
    option = replace(case.advice.option("TH"), versus=read_card("KH"))
    assert not is_refuted(case, option, reason(facts))
    assert is_refuted(case, option, reason(facts | lie))


@pytest.mark.parametrize("lie", [{"trumps": cards("JC 9C")}, {"aces": ()}, {"with_upcard": True}])
def test_a_wrong_count_of_trump_or_aces_is_caught(lie):
    case = case_of("thin call")
    option = case.advice.option("call C")
    reason = next(each for each in option.reasons if "holding" in each.facts)
    assert not is_refuted(case, option, reason)
    assert is_refuted(
        case, option, because(reason.kind, **{**reason.facts, "holding": replace(reason.facts["holding"], **lie)})
    )


def test_a_rule_of_thumb_whose_condition_does_not_hold_is_caught():
    case = case_of("thin call")
    assert is_refuted(case, case.advice.option("call C"), because("rule-fails", rule=because("maxim-1-call")))


def test_a_trick_is_not_certain_while_a_higher_trump_may_follow():
    case = case_of("ruff")
    assert case.known.threats(*cards("KH")) == [*cards("JD")] and not case.known.threats(*cards("JH"))
    assert is_refuted(case, case.advice.option("KH"), because("secures-trick", card=read_card("KH")))


@pytest.mark.parametrize("name", POSITIONS)
def test_every_wrong_figure_is_caught(name):
    case, tampered = case_of(name), 0
    for option in case.advice.options:
        assert not list(map(str, faults_in(case, option)))
        for reason in option.reasons:
            for fact, figure in reason.facts.items():
                if type(figure) in (int, float, Roughly) and fact != "count":
                    step = 1 if type(figure) is int else 0.25 if figure < 0.5 else -0.25
                    lie = because(reason.kind, **{**reason.facts, fact: figure + step})
                    assert is_refuted(case, option, lie), lie
                    tampered += 1
    assert tampered > 4


@pytest.mark.parametrize(
    "spoil",
    [
        lambda example: None,
        lambda example: replace(example, share=0.9),
        lambda example: replace(example, lines=example.lines[::-1]),
        lambda example: replace(example, lines=tuple(e.start.after_all(e.moves[:-1]) for e in example.lines)),
        lambda example: replace(example, lines=(example.lines[0], euchre.Deal.from_cards(*_OTHER_CARDS))),
    ],
)
def test_a_spoiled_example_is_caught(spoil):
    true = case_of("ruff")
    case = Case(true.decision, Advice.of(true.advice.options, lambda move, other: spoil(true.example(move))))
    case.sample = true.sample
    assert {finding.kind for finding in faults_in(case, case.advice.option("TH"))} & {"(example)", "(share)"}


_OTHER_CARDS = [DECK[at : at + 5] for at in range(0, 20, 5)], DECK[20:]


def test_a_fault_that_the_example_does_not_show_is_caught():
    case = case_of("ruff")
    reason = because("costs-own-trick", card=read_card("TH"), own=read_card("JH"))
    assert is_refuted(case, replace(case.advice.option("TH"), reasons=(reason,)), reason)


def test_options_told_alike_are_found():
    best, *_, worst = case_of("thin call").advice.options
    twins = Advice.of((best, replace(worst, reasons=best.reasons, lead=best.lead)))
    assert whole.told_alike(twins, blank_digits=False)

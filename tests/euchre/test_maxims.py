import pytest

from cards import euchre
from cards.euchre.players.audit import audit
from cards.euchre.players.maxims import applying

STUCK = "pass " * 7


@pytest.mark.parametrize(
    ("rule", "hand", "upcard", "seat", "moves", "allowed"),
    [
        (1, "JH QH 9H KS TC", "TH", 1, "pass", "alone H, call H"),
        (1, "JH QS 9S KS TC", "TH", 1, "pass", "pass"),
        (2, "QH 9H AS KD TC", "TH", 1, "pass", "alone H, call H"),
        (3, "JH QH KS 9S TC", "TH", 3, "call H", "TC"),
        (4, "JH QH 9H KS TC", "TH", 0, "", "pass"),
        (5, "KD QD KS QS 9C", "TH", 0, "pass " * 4, "alone D, call D, pass"),
        (6, "JH QH 9H AS TC", "TH", 0, "call H", "JH"),
        (7, "JH QH 9H AS TC", "TH", 0, "pass, call H", "AS, TC"),
        (8, "JH QH 9H 9D TC", "TH", 2, "call H, AS KS", "9D, TC"),
        (9, "JH QH 9H AS TC", "TH", 0, "pass, call H", "AS"),
        (10, "JH JD 9H AS TC", "TH", 0, "alone H", "JH"),
        (11, "AS 9S AD QC TC", "TH", 1, "alone H, JH", "9S, QC, TC"),
        (12, "9S TS QS JD AH", "TH", 3, STUCK, "alone S, call S"),
        (13, "9S TS QD KD AH", "JH", 3, STUCK, "alone D, call D"),
    ],
)
def test_e7_each_rule_allows_what_it_says(rule, hand, upcard, seat, moves, allowed):
    view = euchre.view_from(hand, upcard, seat, moves=moves)
    assert ", ".join(sorted(map(str, applying(view)[rule]))) == allowed


def test_an_audit_gives_its_figures_and_a_deal_to_show():
    found = audit(6, count=12)
    assert 0 < found.agreement < 1 and found.cost > 0 and found.faulted <= 1 - found.agreement
    deal = euchre.Deal.from_text(found.exception)
    assert 6 in applying(deal.view(deal.turn))

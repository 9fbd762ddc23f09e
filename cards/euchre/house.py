"""The house rules that a table is offered, and how to tell a player of them."""

from collections.abc import Mapping, Sequence

from cards.euchre.engine.rules import STANDARD, Rules
from cards.reasons import Reason
from cards.setup import changed, house_rule

USUAL_TARGET = 10
CHOICES: Mapping[str, Sequence[int]] = {
    **dict.fromkeys(
        ("stick_the_dealer", "defend_alone", "canadian_loner", "lead_left_of_loner", "farmers_hand"), (False, True)
    ),
    "lone_march_points": range(3, 7),
    "lone_euchre_points": range(2, 5),
}


def differences(rules: Rules, target: int = USUAL_TARGET) -> tuple[Reason, ...]:
    other_target = [house_rule("target", target)] if target != USUAL_TARGET else []
    return (*other_target, *changed(rules, STANDARD, CHOICES))


def has_usual_points(rules: Rules) -> bool:
    return not changed(rules, STANDARD, ("lone_march_points", "lone_euchre_points", "defend_alone"))

"""The screen where a learner sets the analysis board's "what if?", and the sentences that say what it is."""

from functools import partial

from cards.errors import Refusal
from cards.euchre import Card
from cards.euchre.advisor.assumptions import Assumptions, OrdinaryStyle
from cards.euchre.analysis.conditions import Conditions
from cards.euchre.engine.seats import SEATS, Place
from cards.euchre.engine.view import View
from cards.reasons import Reason, because
from cardschool.words import names, say
from cardschool.words.language import _
from widgets.euchre.study.card_picker import DONE, Picking
from widgets.table.marks import Mark
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script
from widgets.ui.setting_rows import Rows, Setting

CLEAR = because("what-if-clear")


def pick(panel: Panel, view: View, conditions: Conditions) -> Script[Conditions]:
    """Let the learner give unseen cards and a style to each of the others. `view` is the learner's own."""
    seat = Place.PARTNER.value

    def rows() -> Rows:
        people = [
            Setting(names.label(Place.of(each)), partial(panel.interrupt, each), each == seat) for each in SEATS[1:]
        ]
        styles = [
            Setting(
                say(because(f"style-{style}")), partial(panel.interrupt, style), conditions.styles.get(seat) == style
            )
            for style in OrdinaryStyle
        ]
        return [(_("Which player"), people), (_("How they play"), styles)]

    panel.clear()
    panel.settings.show(rows)
    while True:
        offered = (*view.unseen, *(card for card in conditions.holders if card not in view.unseen))
        owners = {card: names.label(Place.of(holder)) for card, holder in conditions.holders.items()}
        panel.show(Picking(owners, frozenset(offered)), dict.fromkeys(conditions.cards_of(seat), Mark.PICKED))
        panel.prompt(because("what-if-pick", who=Place.of(seat)))
        pressed = yield Ask(offered, [DONE, CLEAR] if conditions else [DONE])
        panel.clear_feedback()
        if pressed == DONE:
            return conditions
        if pressed == CLEAR:
            return Conditions()
        if isinstance(pressed, OrdinaryStyle):
            conditions = conditions.with_style(pressed, seat)
        elif isinstance(pressed, Card):
            conditions = _with_card(panel, view, conditions, pressed, seat)
        elif isinstance(pressed, int):
            seat = pressed


def _with_card(panel: Panel, view: View, conditions: Conditions, card: Card, seat: int) -> Conditions:
    """Give a card to a seat or take it back. If that player cannot have it, say why and change nothing."""
    changed = conditions.with_card(card, seat)
    try:
        if card in changed.holders:
            Assumptions.of(view, {seat: changed.cards_of(seat)}, None)
    except Refusal as refusal:
        panel.tell(Tone.WRONG, [refusal.reason])
        return conditions
    return changed


def in_words(conditions: Conditions) -> list[Reason]:
    """Return a sentence for each condition."""
    reasons = []
    for seat in SEATS:
        if cards := conditions.cards_of(seat):
            reasons.append(because("suppose-cards", who=Place.of(seat), cards=cards))
        if style := conditions.styles.get(seat):
            reasons.append(because(f"suppose-{style}", who=Place.of(seat)))
    return reasons

"""The end of Sette e Mezzo's quick start: a coached hand, and a cheat card whose numbers come from the engine."""

from dataclasses import replace
from functools import partial

from cards.chance import Seed
from cards.sette import Round, StandAt, advise
from cards.sette.engine.counting import Kind
from cards.sette.engine.settling import PAYS
from cards.sette.exercises.positions import NO_HOUSE_MOVES
from cards.sette.method import NUMBERS
from cardschool.words.language import _
from widgets.lessons.cheat_card import cheat_card
from widgets.lessons.coached_hand import CoachedHands
from widgets.sette.presenter import SettePresenter
from widgets.ui.panel import Sheet

DEALER = StandAt(NUMBERS.dealer_stands_on)
RULES = replace(NO_HOUSE_MOVES, min_bet=1, max_bet=3)
"""The quick start teaches no house moves, and three bets fit in one row of buttons."""
FIRST_HAND = Round.from_deck("2c 3s Fb 4d 2b", 1, RULES)
"""The learner starts with a 2 and draws to 6½. The dealer stands on 5."""


def coached_hands(seed: Seed) -> CoachedHands:
    def deal_another(seed: int) -> Round:
        return Round.from_seed(seed, 1, RULES)

    return CoachedHands(SettePresenter(DEALER), FIRST_HAND, deal_another, partial(advise, dealer=DEALER, seed=1), seed)


def card() -> Sheet:
    values = _(
        "An ace counts 1, and 2 to 7 count their number. A face card counts ½. The King of coins is the matta, and "
        "counts whatever helps you most."
    )
    playing = _(
        "Look at your card and bet. Say “Carta” to draw, or “Sto” to stand. If you go over 7½, you bust and lose. "
        "The dealer plays last."
    )
    drawing = _("Draw with {total} or less, and stand with more.").format(total=NUMBERS.draw_on)
    winning = _(
        "Beat the dealer and you win as much as you bet. The dealer wins ties. An amblé is 7½ in two cards, and "
        "pays {times} to 1."
    ).format(times=PAYS[Kind.AMBLE])
    tips = _(
        "Bet big on a 7, a face card or the matta. Bet small on anything else. If your first card is the matta, "
        "always draw."
    )
    return cheat_card(
        _("Sette e Mezzo cheat card"),
        [
            (_("The goal."), _("Get closer to 7½ than the dealer, without going over.")),
            (_("The cards."), values),
            (_("Your turn."), playing),
            (_("When to draw."), drawing),
            (_("Winning."), winning),
            (_("Tips."), tips),
        ],
    )

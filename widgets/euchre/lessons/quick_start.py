"""The end of Euchre's quick start: a coached hand, and a cheat card whose ranks and points come from the engine."""

from functools import partial

from cards.chance import Seed
from cards.euchre import Deal, Suit, advise
from cards.euchre.engine.bowers import sort_hand, suit_in_play
from cards.euchre.engine.deck import DECK
from cards.euchre.engine.scoring import TARGETS, Result
from cards.euchre.engine.seats import Place
from cardschool.words import names
from cardschool.words.language import _
from widgets.euchre.presenter import PRESENTER
from widgets.lessons.cheat_card import cheat_card
from widgets.lessons.coached_hand import CoachedHands
from widgets.ui.panel import Sheet

FIRST_HAND = Deal.from_cards(
    ["JC KH TH JH JS", "9S KS TC 9H KD", "9D QS AD AS QD", "9C TS AH KC JD"], "QH TD QC AC", dealer=Place.PARTNER.value
)
"""The learner has three trump including the right bower, orders it up, and later leads the right."""


def coached_hands(seed: Seed) -> CoachedHands:
    return CoachedHands(PRESENTER, FIRST_HAND, Deal.from_seed, partial(advise, seed=1), seed)


def card() -> Sheet:
    trump = Suit.HEARTS
    ranking = sort_hand([each for each in DECK if suit_in_play(each, trump) == trump], trump)
    ranks = _(
        "If hearts are trump, the order is {cards}. The {left} counts as a heart. In other suits, the ace is high."
    ).format(cards=" ".join(map(names.name, ranking)), left=names.name(ranking[1]))
    calling = _(
        "First say “Order it up” or “Pass”. The dealer picks it up or turns it down. If all pass, you can call "
        "another suit."
    )
    scoring = _(
        "If you called, 3 or 4 tricks score {made}, and all 5 score {march}, or {alone} alone. With fewer than 3, "
        "they score {euchred}. Play to {target}."
    ).format(
        made=Result.MADE.value,
        march=Result.MARCH.value,
        alone=Result.LONE_MARCH.value,
        euchred=-Result.EUCHRED.value,
        target=max(TARGETS),
    )
    tips = _(
        "If you called and have the right bower, lead it. If they called, lead an ace that is not trump. Don’t trump "
        "your partner’s ace."
    )
    return cheat_card(
        _("Euchre cheat card"),
        [
            (_("Trump."), ranks),
            (_("What to say."), calling),
            (_("When to call."), _("Call with three trump, if one is a bower.")),
            (
                _("Playing."),
                _("Follow suit if you can. The highest trump wins, or else the highest card of the suit led."),
            ),
            (_("Scoring."), scoring),
            (_("Tips."), tips),
        ],
    )

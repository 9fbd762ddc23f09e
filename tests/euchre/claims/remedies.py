"""Claims in the sentence that says what to do instead."""

from cards.euchre import Bid, Phase
from cards.euchre.engine.moves import DEFEND, PASS
from tests.euchre.claims import following, leading, parting
from tests.euchre.claims.bids import trumps
from tests.euchre.claims.claim import checks, need, right
from tests.euchre.claims.known import OPPONENTS, PARTNER, YOU


def in_round_one(c, as_dealer):
    return c.view.phase is Phase.FIRST_ROUND and (c.known.dealer == YOU) == as_dealer


FITS = {
    "do-pass": lambda c, best: best == PASS and not in_round_one(c, as_dealer=True),
    "do-turn-down": lambda c, best: best == PASS and in_round_one(c, as_dealer=True),
    "do-pass-anyway": lambda c, best: FITS["do-pass"](c, best) and Bid(c.option.move.suit) in c.case.options,
    "do-turn-down-anyway": lambda c, best: FITS["do-turn-down"](c, best) and Bid(c.option.move.suit) in c.case.options,
    "do-call-with": lambda c, best: best == Bid(c.suit) and set(c.cards) == trumps(c.known.hand, c.suit),
    "do-lead-now": lambda c, best: best == c.card and c.known.leading,
    "do-order-up": lambda c, best: best == Bid(c.view.upcard.suit) and in_round_one(c, as_dealer=False),
    "do-pick-up": lambda c, best: best == Bid(c.view.upcard.suit) and in_round_one(c, as_dealer=True),
    "do-call": lambda c, best: best == Bid(c.suit) and c.view.phase is Phase.SECOND_ROUND,
    "do-go-alone": lambda c, best: best.alone and best.suit in (c.view.upcard.suit, c.option.move.suit),
    "do-go-alone-in": lambda c, best: best == Bid(c.suit, alone=True),
    "do-keep-partner": lambda c, best: c.option.move.alone and best == Bid(c.option.move.suit),
    "do-defend": lambda c, best: best == DEFEND,
    "do-exchange": lambda c, best: set(best.cards) == set(c.cards),
    "do-discard": lambda c, best: best == c.card and c.view.phase is Phase.DISCARD,
    "do-lead": lambda c, best: best == c.card and c.known.leading,
    "do-play": lambda c, best: best == c.card and c.known.trick,
    "do-trump": lambda c, best: best == c.card and c.known.is_trump(best) and c.known.led not in (None, c.known.trump),
}


@checks(*FITS)
def names_the_best_move(c):
    need(FITS[c.kind](c, c.case.advice.best), f"the best move is {c.case.advice.best}")


@right("do-take", "do-lead-the-best")
def do_take(c):
    need(c.known.leading == (c.kind == "do-lead-the-best"), "it is wrong about who leads")
    following.secures_trick(c)


@right("do-draw")
def do_draw(c):
    leading.leads(c, trump=True)
    c.happens(lambda bad, good: any(map(good.now.trump_from, OPPONENTS)))


@right("do-lead-for-a-ruff")
def do_lead_for_a_ruff(c):
    leading.leads(c, trump=False)
    c.happens(lambda bad, good: good.now.won_by_ruff(PARTNER))


right("do-cash")(leading.cashes)
right("do-drive-out")(leading.drives_out)
right("do-make-void")(parting.makes_void)

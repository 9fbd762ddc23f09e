"""Train two small networks to copy the rules of thumb, so that the advisor can imagine thousands of such players."""

import numpy as np

from cards import euchre
from cards.chance import Chance
from cards.euchre.advisor.models import calling, card_play
from cards.euchre.advisor.models.card_play import Choice, spread
from cards.euchre.advisor.models.network import Array, Network, softmax
from cards.euchre.advisor.simulation import replay
from cards.euchre.engine.bidding import LAST_TURN
from cards.euchre.engine.moves import PASS
from cards.euchre.engine.tricks import TRICKS_IN_A_DEAL
from cards.euchre.players import book_player
from cards.euchre.solver.layout import BITS
from training.examples import UNTRIED, Examples
from training.fitting import Learner

CALLS_SHAPE = (8 * calling.FEATURE_BYTES, 48, 32, calling.BIDS)
CARDS_SHAPE = (8 * card_play.FEATURE_BYTES, 48, 32, card_play.SLOTS)
PASSES = 12
FLAGS = [7, 15, 23]
"""The inputs that say whose network is to play. No example has them on, so they must count for nothing."""
STRAY = 0.2
"""The share of moves that are made at random, so that the copies know what the book does at other tables."""


def _lesson(seed: int) -> tuple[list[int], list[int], list[int], list[int]]:
    """The hands and upcard; the book's bid at each turn; the call; and by ply, the book's card and the one played."""
    chance = Chance(seed)
    line = [euchre.Deal.from_seed(seed, dealer=3, rules=euchre.Rules(stick_the_dealer=seed % 4 > 0))]
    for _ in range(LAST_TURN):
        line.append(line[-1].after(PASS))
    bids = calling.bids_for(line[0].upcard)
    said = [bids.index(book_player.choose(deal.view(turn % 4))) for turn, deal in enumerate(line)]
    turn = next((turn for turn, bid in enumerate(said) if bid or chance.happens(STRAY / 2)), LAST_TURN)
    view = line[turn].view(turn % 4)
    trump = max(book_player.suits_on_offer(view), key=lambda suit: book_player.worth_of_call(view, suit))
    deal = line[turn].after(call := euchre.Bid(trump, alone=chance.happens(STRAY)))
    wished: list[int] = [] if deal.phase is euchre.Phase.DISCARD else [0, 0]
    while deal.turn is not None:
        card = book_player.choose(deal.view(deal.turn))
        played = chance.pick(deal.legal_moves()) if chance.happens(STRAY) else card
        assert isinstance(card, euchre.Card) and isinstance(played, euchre.Card)
        wished += BITS[trump][card.index], BITS[trump][played.index]
        if deal.phase is euchre.Phase.PLAY and call.alone and (deal.turn + 1) % 4 == (turn + 2) % 4:
            wished += 0, 0
        deal = deal.after(played)
    return [*map(replay.deck_bits, deal.dealt), deal.upcard.index], said, [turn, bids.index(call)], wished


def _examples(seeds: range) -> tuple[Examples, Examples]:
    """Of calls and of cards. The book's move has 1 point, and any other 0."""
    dealt, said, called, wished = (np.array(part, np.int32).T for part in zip(*map(_lesson, seeds), strict=True))
    hands, upcard, stuck = dealt[:4], dealt[4], np.array(seeds) % 4 > 0
    calls, cards = [], []
    for turn, bid in enumerate(said):
        for stick in (False, True):
            (rows,) = np.nonzero(stuck == stick)
            points = np.where(calling.legal(stick, False, turn), bid[rows, None] == np.arange(calling.BIDS), UNTRIED)
            calls.append(Examples(calling.features(hands[turn & 3, rows], upcard[rows], turn, stick), points))
    tables = calling.tables_after(hands, upcard, *called)
    for card, played in wished.reshape(-1, 2, len(upcard))[: 1 + 4 * (TRICKS_IN_A_DEAL - 1)]:
        (rows,) = np.nonzero(tables.legal() != card)
        choice = Choice(tables[rows])
        chosen = choice.slot_for(card[rows])[:, None] == np.arange(card_play.SLOTS)
        cards.append(Examples(choice.features(), np.where(spread(choice.distinct), chosen, UNTRIED)))
        tables = tables.after(played)
    return Examples.joined(calls), Examples.joined(cards)


def _slope(outputs: Array, points: Array) -> Array:
    """Of the cross-entropy."""
    return np.asarray(softmax(outputs, points != UNTRIED, 1) - (points == 1), np.float32)


def train(seed: int, deals: int) -> tuple[Network, Network]:
    """For calls and for cards. Their outputs are log odds."""
    rng, found = np.random.default_rng(seed), []
    for shape, seen in zip((CALLS_SHAPE, CARDS_SHAPE), _examples(range(seed * deals, (seed + 1) * deals)), strict=True):
        learner = Learner.fresh(shape, rng)
        for number in range(PASSES):
            learner.fit(seen, _slope, 8e-3 * (1 - number / PASSES), rng)
        found.append(learner.network)
    calls, cards = found
    cards.layers[0][FLAGS] = 0
    return calls, cards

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
"""How many times each network goes through its examples."""
FLAGS = [7, 15, 23]
"""The inputs that say whose network is to play. No example has them on, so they must count for nothing."""
STRAY = 0.2
"""The share of moves that are made at random, so that the copies know what the book does at other tables."""


def _play_one_hand(seed: int) -> tuple[list[int], list[int], list[int], list[int]]:
    """Play one hand by the rules of thumb, with some moves at random, and return four lists of numbers.

    They are the hands and upcard; the book's bid at each turn; the turn and number of the call; and, for each ply, the
    book's card and the one that was played.
    """
    chance = Chance(seed)
    line = [euchre.Deal.from_seed(seed, dealer=3, rules=euchre.Rules(stick_the_dealer=seed % 4 > 0))]
    for _ in range(LAST_TURN):
        line.append(line[-1].after(PASS))
    bids = calling.bids_for(line[0].upcard)
    book_bids = [bids.index(book_player.choose(deal.view(turn % 4))) for turn, deal in enumerate(line)]
    turn = next((turn for turn, bid in enumerate(book_bids) if bid or chance.happens(STRAY / 2)), LAST_TURN)
    view = line[turn].view(turn % 4)
    trump = max(book_player.suits_on_offer(view), key=lambda suit: book_player.worth_of_call(view, suit))
    call = euchre.Bid(trump, alone=chance.happens(STRAY))
    deal = line[turn].after(call)
    plies: list[int] = [] if deal.phase is euchre.Phase.DISCARD else [0, 0]
    while deal.turn is not None:
        card = book_player.choose(deal.view(deal.turn))
        played = chance.pick(deal.legal_moves()) if chance.happens(STRAY) else card
        assert isinstance(card, euchre.Card) and isinstance(played, euchre.Card)
        plies += BITS[trump][card.index], BITS[trump][played.index]
        if deal.phase is euchre.Phase.PLAY and call.alone and (deal.turn + 1) % 4 == (turn + 2) % 4:
            plies += 0, 0
        deal = deal.after(played)
    return [*map(replay.deck_bits, deal.dealt), deal.upcard.index], book_bids, [turn, bids.index(call)], plies


def _examples(seeds: range) -> tuple[Examples, Examples]:
    """Return examples of calls, and examples of cards. The book's move has 1 point, and any other has 0."""
    dealt, book_bids, called, plies = (
        np.array(part, np.int32).T for part in zip(*map(_play_one_hand, seeds), strict=True)
    )
    hands, upcard = dealt[:4], dealt[4]
    stuck = np.array(seeds) % 4 > 0
    calls, cards = [], []
    for turn, bid in enumerate(book_bids):
        for stick in (False, True):
            (rows,) = np.nonzero(stuck == stick)
            points = np.where(calling.legal(stick, False, turn), bid[rows, None] == np.arange(calling.BIDS), UNTRIED)
            calls.append(Examples(calling.features(hands[turn & 3, rows], upcard[rows], turn, stick), points))
    tables = calling.tables_after(hands, upcard, *called)
    for card, played in plies.reshape(-1, 2, len(upcard))[: 1 + 4 * (TRICKS_IN_A_DEAL - 1)]:
        (rows,) = np.nonzero(tables.legal() != card)
        choice = Choice(tables[rows])
        chosen = choice.slot_for(card[rows])[:, None] == np.arange(card_play.SLOTS)
        cards.append(Examples(choice.features(), np.where(spread(choice.distinct), chosen, UNTRIED)))
        tables = tables.after(played)
    return Examples.joined(calls), Examples.joined(cards)


def _slope(outputs: Array, points: Array) -> Array:
    """Return the slope of the cross-entropy at each output."""
    return np.asarray(softmax(outputs, points != UNTRIED, 1) - (points == 1), np.float32)


def train(seed: int, deals: int) -> tuple[Network, Network]:
    """Return the network that copies the book's calls, and the one that copies its cards. They output log odds."""
    rng = np.random.default_rng(seed)
    networks = []
    for shape, seen in zip((CALLS_SHAPE, CARDS_SHAPE), _examples(range(seed * deals, (seed + 1) * deals)), strict=True):
        learner = Learner.fresh(shape, rng)
        for number in range(PASSES):
            learner.fit(seen, _slope, 8e-3 * (1 - number / PASSES), rng)
        networks.append(learner.network)
    calls, cards = networks
    cards.layers[0][FLAGS] = 0
    return calls, cards

"""Simulated play as rows: a list of dictionaries of plain values, which `pandas.DataFrame` takes as it is."""

from typing import Any

from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.euchre import Deal
from cards.euchre.engine.bidding import TURNS_IN_A_ROUND
from cards.euchre.engine.bowers import is_bower, suit_in_play
from cards.euchre.players import book_player
from cards.probability import experiments, rounds
from cards.probability.packs import Cards, Pack
from cards.reasons import because
from cards.sette.engine.counting import Count

Row = dict[str, Any]
MOST_DEALS, MOST_ROUNDS = 20_000, 200_000


def _check(count: int, most: int) -> None:
    if type(count) is not int or not 1 <= count <= most:
        raise ImpossiblePosition(because("rule-out-of-range", rule="count", text=repr(count), least=1, most=most))


def _text(cards: Cards) -> str:
    return " ".join(map(str, cards))


def deals(count: int = 200, seed: Seed = None) -> list[Row]:
    """Simulate hands of Euchre played by the rules of thumb, and return a row for each.

    The `seat` column counts from the dealer's left. It and all the columns after it are about the maker.
    """
    _check(count, MOST_DEALS)
    chance = Chance(seed)
    return [_deal(number, Deal.from_seed(chance.seed(), dealer=3)) for number in range(1, count + 1)]


def _deal(number: int, deal: Deal) -> Row:
    hands = deal.hands
    while deal.turn is not None:
        deal = deal.after(book_player.choose(deal.view(deal.turn)))
    assert deal.contract and deal.points
    maker, trump = deal.contract.maker, deal.contract.trump
    return {
        "deal": number,
        "upcard": str(deal.upcard),
        "trump": str(trump),
        "round": 2 if len(deal.bids) > TURNS_IN_A_ROUND else 1,
        "seat": maker + 1,
        "alone": deal.contract.alone,
        "hand": _text(hands[maker]),
        "trumps": sum(suit_in_play(card, trump) is trump for card in hands[maker]),
        "bowers": sum(is_bower(card, trump) for card in hands[maker]),
        "tricks": deal.tricks_of(maker),
        "points": deal.points[maker % 2] - deal.points[1 - maker % 2],
    }


def stands(pile: Cards, count: int = 1000, seed: Seed = None) -> list[Row]:
    """Simulate standing on a pile in classic Sette e Mezzo, and return a row for each round.

    The dealer stands at 5, and the `won` column is in bets.
    """
    _check(count, MOST_ROUNDS)
    chance = Chance(seed)
    pool = list(Pack.SETTE.without(pile))
    found = []
    for number in range(1, count + 1):
        _player, dealer, won = rounds.play(tuple(pile), experiments.dealing(pool, chance), draws=False)
        total = float(Count.of(dealer).worth(rounds.RULES).total)
        found.append({"round": number, "pile": _text(pile), "dealer": _text(dealer), "dealer_total": total, "won": won})
    return found

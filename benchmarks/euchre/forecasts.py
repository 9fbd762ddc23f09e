"""The advisor's forecast in each class of decision, beside what its move really makes at a table of one style.

One deal's result is mostly luck. So the unseen cards are dealt again many times, and the move is played out in the true
deal and in every other in which these players would have done just the same. The advisor is not told their style,
but with `--hands` it has watched them play some earlier hands.
"""

import argparse
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import cycle, islice

import numpy as np

from cards import euchre
from cards.euchre.advisor import advise_assuming
from cards.euchre.advisor.models import styles
from cards.euchre.advisor.models.calling import FIRST_ALONE, FOR_POINTS, Callers, bids_for
from cards.euchre.advisor.models.card_play import choose, play_out
from cards.euchre.advisor.models.network import Array, shipped
from cards.euchre.advisor.simulation import replay
from cards.euchre.analysis import earlier_hands
from cards.euchre.engine.deck import DECK, HAND_SIZE, Card
from cards.euchre.engine.moves import Move
from cards.euchre.engine.public_state import Phase
from cards.euchre.exercises.clear import from_seat
from cards.euchre.solver.layout import BITS
from training.examples import shuffled_deals

LAYOUTS, MOST_PLAYED = 2500, 400
RAREST = 0.01
"""A turn that comes in a smaller share of a table's deals is left out, because too few deals can be found for it."""
EVENINGS = 30
"""How many different runs of earlier hands the advisor takes turns to have watched."""
Wanted = Callable[[euchre.View], bool]


def _at_turn(turn: int, view: euchre.View) -> bool:
    return view.trump is None and len(view.bids) == turn


def _in_play(making: bool, view: euchre.View) -> bool:
    return bool(view.contract and (view.contract.maker % 2 == view.seat % 2) == making)


SEATS = ("first seat", "second seat", "third seat", "dealer")
CLASSES: dict[str, tuple[int, bool | None, Wanted]] = {
    **{f"round {1 + turn // 4}, {SEATS[turn % 4]}": (turn, None, partial(_at_turn, turn)) for turn in range(8)},
    "making, with a partner": (0, False, partial(_in_play, True)),
    "defending": (0, False, partial(_in_play, False)),
    "playing alone": (0, True, partial(_in_play, True)),
    "against a loner": (0, True, partial(_in_play, False)),
}
"""The turn that the calling must reach, whether it must end in a loner, and the views that count."""


@cache
def _callers() -> Callers:
    return Callers(shipped(), True, FOR_POINTS)


def _deals(turn: int, alone: bool | None, style: int, rng: np.random.Generator) -> Iterator[euchre.Deal]:
    while True:
        hands, upcard = shuffled_deals(20_000, rng)
        bid, called_at = _callers().bid_on(hands, upcard, -1, np.zeros(len(upcard), int), style)
        for row in np.flatnonzero((called_at >= turn) & ((bid >= FIRST_ALONE) == alone if alone is not None else True)):
            held = [[card for card in DECK if hand >> card.index & 1] for hand in hands[:, row]]
            shown = [DECK[upcard[row]]]
            buried = [card for card in DECK if not any(card in cards for cards in (*held, shown))]
            yield euchre.Deal.from_cards(held, shown + buried)


def _dealt(deal: euchre.Deal) -> Array:
    return np.array([[replay.deck_bits(hand)] for hand in deal.dealt], np.int32)


def modeled_move(deal: euchre.Deal, style: int) -> Move:
    if deal.dealer != 3:  # In the models, a seat is its place in the calling.
        deal = from_seat(deal, (deal.dealer + 1) % 4)
    assert deal.turn is not None
    view, hands = deal.view(deal.turn), _dealt(deal)
    if view.trump is None:
        bid = _callers().bids(hands[view.seat], np.array([view.upcard.index]), len(view.bids), np.array([style]))
        return bids_for(view.upcard)[int(bid[0])]
    tables = replay.tables_now(view, hands, np.array([replay.deck_bits(filter(None, [view.discard]))]))
    return DECK[BITS[view.trump].index(choose(shipped().play, tables.played_by(np.full((4, 1), style)))[0])]


def watched_hands(style: int, count: int, seed: str) -> list[str]:
    """Play some hands in which seat 0 is sound and the others have this style, and return what seat 0 saw."""
    hands = []
    for number in range(count):
        deal = euchre.Deal.from_seed(f"{seed}/{number}", dealer=number % 4)
        while deal.turn is not None:
            deal = deal.after(modeled_move(deal, style if deal.turn else styles.SOUND))
        hands.append(earlier_hands.as_seen(deal.view(0), None, 10))
    return hands


@cache
def readings(style: int, hands: int, seed: int) -> list[str]:
    return [earlier_hands.read(watched_hands(style, hands, f"{seed}/{evening}")) for evening in range(EVENINGS)]


def decisions(name: str, style: int, seed: int) -> Iterator[euchre.Deal]:
    """Each is taken on what its player can see, so that the choice tells nothing of the other hands."""
    (turn, alone, wanted), rng = CLASSES[name], np.random.default_rng([seed, list(CLASSES).index(name)])
    for deal in _deals(turn, alone, style, rng):
        while deal.turn is not None and (alone is not None or len(deal.moves) <= turn):
            if len(deal.legal_moves()) > 1 and wanted(deal.view(deal.turn)) and (alone is None or rng.random() < 1 / 3):
                yield deal
            deal = deal.after(modeled_move(deal, style))


def layouts(deal: euchre.Deal, style: int, rng: np.random.Generator, callers: Callers) -> Array:
    """The true hands, and fresh ones with which the others would have called just as they did."""
    assert deal.turn is not None and deal.dealer == 3  # So that a seat is its place in the calling.
    view = deal.view(deal.turn)
    unseen = iter(rng.permuted(np.tile([1 << card.index for card in view.unseen], (LAYOUTS, 1)), axis=1).T)
    known = [replay.known_dealt(view, seat) for seat in range(4)]
    drawn = [sum(islice(unseen, HAND_SIZE - own.bit_count()), np.full(LAYOUTS, own)) for own in known]
    hands = np.hstack([_dealt(deal), drawn]).astype(np.int32)
    for turn, bid in enumerate(view.bids):
        if turn % 4 != view.seat:
            same = np.ones(hands.shape[1], np.int32)
            said = callers.bids(hands[turn % 4], same * view.upcard.index, turn, same * style)
            hands = hands[:, said == bids_for(view.upcard).index(bid)]
    return hands


def really_makes(deal: euchre.Deal, move: Move, style: int, rng: np.random.Generator) -> float:
    """The mover goes on as the networks do."""
    assert deal.turn is not None
    view, play, hands = deal.view(deal.turn), shipped().play, layouts(deal, style, rng, _callers())
    players = np.where(np.arange(4) == view.seat, styles.SOUND, style)[:, None]
    if not isinstance(move, Card):
        same = np.ones((hands := hands[:, :MOST_PLAYED]).shape[1], np.int32)
        called = same * view.upcard.index, len(view.bids), same * bids_for(view.upcard).index(move)
        return float(_callers().finish(hands, *called, players).mean())
    assert view.trump is not None
    bits = BITS[view.trump]
    tables = replay.tables_at_the_call(view, hands).played_by(np.broadcast_to(players, hands.shape))
    if view.phase is Phase.PLAY:
        own = np.full(len(tables), bits[view.discard.index], np.int32) if view.discard else None
        tables = tables.after(choose(play, tables) if own is None else own)
        for seat, card in replay.plies(view):
            if seat != view.seat:
                tables = tables[np.flatnonzero(choose(play, tables) == card)]
            tables = tables.after(np.full(len(tables), card, np.int32))
    tables = tables[np.arange(min(len(tables), MOST_PLAYED))]
    after = tables.after(np.full(len(tables), bits[move.index], np.int32))
    return float((tables.movers_sign() * play_out(play, after)).mean())


def measure(name: str, style: int, count: int, seed: int, hands: int) -> str:
    dealt, upcard = shuffled_deals(20_000, np.random.default_rng(seed))
    _, called_at = _callers().bid_on(dealt, upcard, -1, np.zeros(len(upcard), int), style)
    if (share := np.mean(called_at >= CLASSES[name][0])) < RAREST:
        return f"  comes in only {share:.2%} of the deals"
    rng, pairs, learned = np.random.default_rng(seed), [], cycle(readings(style, hands, seed))
    for deal in islice(decisions(name, style, seed), count * (1 if CLASSES[name][1] is None else 3)):
        assert deal.turn is not None
        assumed = earlier_hands.assumptions(next(learned), deal.turn)
        best = advise_assuming(deal.view(deal.turn), seed=int(rng.integers(1 << 30)), assumed=assumed).options[0]
        pairs.append((best.points, really_makes(deal, best.move, style, rng)))
    forecast, result = np.array(pairs).T
    gap = result - forecast
    return f"{forecast.mean():+8.3f}{gap.mean():+8.3f} ± {gap.std(ddof=1) / len(gap) ** 0.5:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=["sound", "book"], help="styles")
    parser.add_argument("--decisions", type=int, default=100, help="in each class of call; three times as many of play")
    parser.add_argument("--hands", type=int, default=0, help="how many earlier hands the advisor has seen")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        jobs = {
            (table, name): pool.submit(
                measure, name, list(styles.STYLES).index(table), options.decisions, options.seed, options.hands
            )
            for table in options.tables
            for name in CLASSES
        }
        print(f"{'':33}{'forecast':>8}{'gap':>8}")
        for (table, name), job in jobs.items():
            print(f"{table:9}{name:24}{job.result()}", flush=True)


if __name__ == "__main__":
    main()

"""How a deal went on after a move: from a finished `Deal`, or from a fresh sample of the modelled players."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cards.euchre import Phase, Suit
from cards.euchre.advisor import race
from cards.euchre.advisor.models.calling import bids_for, tables_after, trump_of
from cards.euchre.advisor.models.card_play import choose
from cards.euchre.advisor.simulation import replay
from cards.euchre.advisor.simulation.batched_deals import DISCARDING
from cards.euchre.advisor.simulation.guesses import guess
from cards.euchre.advisor.whereabouts import held_now
from cards.euchre.engine.deck import DECK, SUITS
from cards.euchre.engine.tricks import winning_play
from cards.euchre.solver.layout import BITS
from tests.euchre.claims.known import OPPONENTS, PARTNER, SEATS, YOU, suit_of

NONE = -1
_IN_DECK = np.full((4, 33), NONE)
"""For each trump, a card's place in the deck by the length of its bit."""
for _row, _suit in zip(_IN_DECK, SUITS, strict=True):
    _row[[bit.bit_length() for bit in BITS[_suit]]] = range(len(DECK))


class Trick:
    def __init__(self, cards, leader, winner, trump):
        self.cards = {seat: DECK[card] for seat, card in enumerate(cards) if card != NONE}
        self.leader, self.winner, self.trump = leader, winner, trump
        self.led, self.top = suit_of(self.cards[leader], trump), self.cards[winner]
        self.ours = winner not in OPPONENTS

    def __getitem__(self, seat):
        return self.cards.get(seat)

    def __contains__(self, card):
        return card in self.cards.values()

    def trump_from(self, seat):
        return seat in self.cards and suit_of(self.cards[seat], self.trump) == self.trump

    def ruffed_by(self, *seats):
        return self.led != self.trump and any(map(self.trump_from, seats))

    def won_by_ruff(self, *seats):
        return self.winner in seats and self.ruffed_by(self.winner)

    def follows(self, card):
        return suit_of(card, self.trump) == self.led


@dataclass
class Outcome:
    points: int
    """The mover's side less the other."""
    maker: int
    """`NONE` in a deal that was thrown in."""
    trump: Suit | None
    alone: bool
    taken: list[int]
    """By seat, in the whole deal."""
    cards: list[list[int]]
    """From the trick in progress on, as are the next two: each seat's card, by its place in the deck."""
    leaders: list[int]
    winners: list[int]
    duel: bool = False
    """Whether a defender was alone too."""

    @classmethod
    def of(cls, deal, known):
        side, seat = known.view.seat % 2, known.seat
        points = deal.points[side] - deal.points[1 - side]
        if not deal.contract:
            return thrown_in()
        tricks = [{seat(at): card.index for at, card in trick} for trick in deal.tricks[len(known.view.tricks) :]]
        return cls(
            points,
            seat(deal.contract.maker),
            deal.trump,
            deal.contract.alone,
            [deal.tricks_won[(known.view.seat + each) % 4] for each in SEATS],
            [[trick.get(each, NONE) for each in SEATS] for trick in tricks],
            [next(iter(trick)) for trick in tricks],
            [seat(winning_play(trick, deal.trump).seat) for trick in deal.tricks[len(known.view.tricks) :]],
            deal.contract.defender is not None,
        )

    @cached_property
    def tricks(self):
        return [Trick(*trick, self.trump) for trick in zip(self.cards, self.leaders, self.winners, strict=True)]

    @property
    def now(self):
        return self.tricks[0]

    @property
    def next(self):
        return self.tricks[1]

    @property
    def ours(self):
        return self.taken[YOU] + self.taken[PARTNER]

    def wins(self, card):
        return any(cards[winner] == card.index for cards, winner in zip(self.cards, self.winners, strict=True))

    def trick_of(self, card):
        return next((trick for trick in self.tricks if card in trick), None)


def thrown_in():
    return Outcome(0, NONE, None, False, [0] * 4, [], [], [])


class Sample:
    """Deals that fit a view. Every move meets the same ones."""

    def __init__(self, known, score, target, size, seed):
        self.known, self.view, self.size = known, known.view, size
        self.callers = race.at_score(self.view, score, target)[0]
        self.guesses = guess(self.view, size, self.callers, np.random.default_rng([seed, size]))
        self._outcomes = {}

    def holding(self, seat, cards):
        """In each deal, how many of the cards the seat holds."""
        return np.bitwise_count(held_now(self.view, self.guesses)[seat] & replay.deck_bits(cards))

    def __getitem__(self, move):
        self.play([move])
        return self._outcomes[move]

    def play(self, moves):
        """Several moves cost less together than one by one."""
        if moves := [move for move in moves if move not in self._outcomes]:
            cards = self._after_answers if self.view.phase is Phase.DEFENCE else self._after_cards
            found = (cards if self.view.trump else self._after_bids)(moves)
            self._outcomes |= {move: found[at * self.size : (at + 1) * self.size] for at, move in enumerate(moves)}

    def _after_bids(self, moves):
        view, (hands, _, styles) = self.view, (np.tile(each, len(moves)) for each in self.guesses)
        upcard = np.full(hands.shape[1], view.upcard.index)
        if view.phase is Phase.EXCHANGE:
            given = np.repeat([replay.deck_bits(getattr(move, "cards", ())) for move in moves], self.size)
            kitty = replay.deck_bits(view.unseen) & ~hands.sum(axis=0)
            hands[replay.position_of(view.seat, view)] += np.where(given, kitty - given, 0)
            bids, turns = self.callers.bid_on(hands, upcard, -1, np.zeros_like(given), styles)
        else:
            bids = np.repeat([bids_for(view.upcard).index(move) for move in moves], self.size)
            bids, turns = self.callers.bid_on(hands, upcard, len(view.bids), bids, styles)
        (rows,) = np.nonzero(bids)
        call = hands[:, rows], upcard[rows], turns[rows], bids[rows]
        tables = tables_after(*call, view.rules.lead_left_of_loner, self.callers.defenders(*call)).played_by(
            styles[:, rows]
        )
        played = iter(self._played(tables, None, trump_of(upcard[rows], bids[rows])) if len(rows) else ())
        return [next(played) if bid else thrown_in() for bid in bids.tolist()]

    def _after_answers(self, moves):
        view, (hands, _, styles) = self.view, (np.tile(each, len(moves)) for each in self.guesses)
        call = hands, *replay.the_call(view, hands.shape[1])
        defends, own = np.repeat([move.alone for move in moves], self.size), (view.seat - view.contract.maker) % 4
        defender = np.where(defends, own, self.callers.defenders(*call, len(view.answers) + 1))
        tables = tables_after(*call, view.rules.lead_left_of_loner, defender).played_by(styles)
        return self._played(tables, None, np.full(len(tables), SUITS.index(view.trump)))

    def _after_cards(self, moves):
        hands, discards, styles = (np.tile(each, len(moves)) for each in self.guesses)
        tables = replay.tables_now(self.view, hands, discards).played_by(styles)
        first = np.repeat([BITS[self.view.trump][move.index] for move in moves], self.size).astype(np.int32)
        return self._played(tables, first, np.full(len(tables), SUITS.index(self.view.trump)))

    def _played(self, tables, first, trump):
        known, every = self.known, np.arange(len(tables))
        done = len(self.view.tricks)
        cards = np.full((len(tables), 5 - done, 4), NONE)
        leaders = np.zeros((len(tables), 6 - done), int)
        for seat, card in known.trick:
            cards[:, 0, seat] = card.index

        def seat_of(row):
            return (row - tables.dealer + known.dealer) % 4

        maker, alone = seat_of(tables.maker), tables.alone
        while tables.trick < 5:
            card, first = choose(self.callers.weights.play, tables) if first is None else first, None
            if tables.ply != DISCARDING:
                leaders[:, tables.trick - done] = seat_of(0)
                cards[every, tables.trick - done, seat_of(tables.ply)] = _IN_DECK[trump, np.frexp(card)[1]]
            tables = tables.after(card)
        leaders[:, -1] = seat_of(0)
        taken = (leaders[:, 1:, None] == np.arange(4)).sum(axis=1) + known.taken
        made, rules = tables.points(), self.view.rules
        duel = tables.defender != 0
        lone = np.select(
            [made == 4, made < 0], [rules.lone_march_points, -np.where(duel, 4, rules.lone_euchre_points)], made
        )
        points = np.where(alone, lone, made) * (1 - 2 * (maker & 1))
        columns = points, maker, np.array(SUITS, object)[trump], alone, taken, cards, leaders[:, :-1], leaders[:, 1:]
        return list(map(Outcome, *(column.tolist() for column in (*columns, duel))))

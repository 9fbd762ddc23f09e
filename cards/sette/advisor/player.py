"""Values each of a player's legal moves, by setting up a `Search` from their view."""

from cards.advice import Option
from cards.pausing import Steps
from cards.sette.advisor import split_search
from cards.sette.advisor.search import READING_ERROR, Search, Value, spot
from cards.sette.advisor.shoe import Shoe
from cards.sette.advisor.why.player_ideas import PlayersCase
from cards.sette.engine.moves import DRAWS, Action, Move
from cards.sette.engine.piles import Pile, Status
from cards.sette.engine.public_state import Phase
from cards.sette.engine.view import View
from cards.sette.players.dealers import Dealer, StandAt, owed_to
from cards.sette.players.pile_reading import Showing

SHORT_DECK_ERROR = 0.1
"""The error, as a share of a bet, when later players' draws decide whether the deck runs out.

It falls by 40% for each spare card.
"""
_SIMPLEST_FIRST = (Action.STAND, Action.BUST, Action.SIT_OUT, *Action)
"""The order of preference among moves of the same worth."""


def options(view: View, dealer: Dealer) -> Steps[tuple[list[Option[Move]], PlayersCase]]:
    """Return the player's options, the best first and without reasons, and the case that supplies the reasons."""
    rules, own_piles, pile = view.rules, view.piles[view.seat], view.pile
    stake = pile.bet or rules.max_bet
    beside = [other for n, other in enumerate(own_piles) if n != view.playing]
    others = [other for seat, piles in enumerate(view.piles[:-1]) if seat != view.seat for other in piles]
    later = sum(other.status is Status.OPEN for other in others)
    shoe = Shoe.of(view)
    search = Search(shoe, rules, dealer, owed_to([*others, *beside], rules) / stake, later)

    unplayed = sum(other.status is Status.OPEN for other in beside)
    # What is added to every move: the finished piles' worth and, as the imaginary part, the errors (see `Value`).
    together = None
    aside: Value = 0
    if split_search.applies_to(view, shoe, dealer):
        together = split_search.SplitSearch(view, shoe, dealer, owed_to(others, rules) / stake, later)
        beside, unplayed = [], 0
    aside += sum(_finished(search, other, view) for other in beside if other.status is not Status.OPEN)
    if not isinstance(dealer, StandAt) and (later or beside or (others and view.phase is Phase.BETTING)):
        aside += READING_ERROR * len(own_piles) * 1j
    if view.earlier and (later or unplayed):
        spare_cards = max(0, view.cards_left - 2 * (later + unplayed) - 3)
        aside += round(SHORT_DECK_ERROR * 0.6**spare_cards, 4) * 1j

    def worth(move: Move) -> Steps[Value]:
        """Return the move's worth in counters."""
        if together:
            return stake * (aside + (yield from together.worth(move.action)))
        if move.action is Action.SIT_OUT:
            return 0
        if move.action is Action.BET:
            yield from search.work_ahead(search.pile_of_one(pile.known[0].value))
            return move.number * (search.first_card(pile.known[0].value) + aside)
        if move.action is Action.SWAP:
            replacement = yield from search.new_card((rules.min_bet, rules.max_bet), first=rules.swap_again)
            return replacement + stake * aside
        if unplayed or move.action is Action.SPLIT:
            yield from search.work_ahead(search.new_pile)
        if move.action in DRAWS:
            yield from search.work_ahead(spot(pile.shape, rules))
        if move.action is Action.PILE:
            return stake * (aside + search.new_piles(unplayed, len(own_piles)))
        if move.action is Action.SPLIT:
            return stake * (aside + search.new_piles(unplayed + 2, len(own_piles) + 1) + search.freedom())
        if pile.new and move.action is Action.HIT_COVERED:
            return stake * (aside + search.new_piles(unplayed + 1, len(own_piles)))
        return stake * (aside + search.new_piles(unplayed, len(own_piles)) + _played(search, pile, move.action, view))

    values = {}
    for move in view.legal_moves():
        values[move] = complex((yield from worth(move)))
    ranked = sorted(values, key=lambda move: (-round(values[move].real, 9), _SIMPLEST_FIRST.index(move.action)))
    best = values[ranked[0]]
    points = {move: value.real for move, value in values.items()}
    best_first: list[Option[Move]] = [
        Option(
            move=move,
            points=points[move],
            error=values[move].imag,
            loss=max(0.0, round((best.real - points[move]) / stake, 9)),
            loss_error=abs(best.imag - values[move].imag) / stake,
            stake=stake,
            reasons=(),
        )
        for move in ranked
    ]
    return best_first, PlayersCase(view, dealer, shoe, search, points)


def _played(search: Search, pile: Pile, action: Action, view: View) -> Value:
    """Return what one pile is worth, in bets, after this action."""
    if action is Action.BUST:
        return -1
    now = spot(pile.shape, view.rules)
    if action in (Action.STAND, Action.AMBLE):
        return search.stop(now, Showing.of(pile))
    value = search.draw(now, action)
    assert value is not None
    return value


def _finished(search: Search, pile: Pile, view: View) -> Value:
    """Return what a pile that has already stood or gone bust is worth, in bets."""
    return _played(search, pile, Action.BUST if pile.status is Status.BUST else Action.STAND, view)

"""Exercises in which the learner chooses a move, and the advisor grades it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice

from cards.advice import Advice
from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.exercise import AdvisorKey, Exercise
from cards.grades import FAULT, NEAR, SURE
from cards.reasons import Reason, because
from cards.sette.advisor import USUAL_DEALER, advise_among
from cards.sette.analysis.partial_view import staged
from cards.sette.diagram import Diagram
from cards.sette.engine.counting import TOP
from cards.sette.engine.deck import DECK, Cards, read_cards
from cards.sette.engine.moves import Action, Move, Moves
from cards.sette.engine.public_state import Phase
from cards.sette.engine.round import Round
from cards.sette.engine.rules import CASA_FERRI, Rules
from cards.sette.engine.view import View
from cards.sette.exercises.positions import NO_HOUSE_MOVES, ONE_BET, at_one_bet, positions, without_house_moves
from cards.sette.players.dealers import Dealer, Reader, StandAt

PLAIN = (Action.HIT, Action.HIT_COVERED, Action.STAND)
HOUSE_MOVES = (Action.SIT_OUT, Action.SWAP, Action.BUST, Action.SPLIT, Action.ACE_FIGURE)
_HINTS = {
    Action.SWAP: "hint-swap",
    Action.SIT_OUT: "hint-sit-out",
    Action.BET: "hint-bet",
    Action.PILE: "hint-pile",
    Action.BUST: "hint-bluff",
    Action.SPLIT: "hint-split",
    Action.ACE_FIGURE: "hint-ace-figure",
    Action.HIT_COVERED: "hint-draw-covered",
}
PATIENCE = 5
"""How many clear positions to look at before settling for any gap."""
Gap = tuple[float, float]
"""A range for how much the nearest wrong move loses, which sets how hard a choice is."""
ANY_GAP = (0.0, 99.0)


def skill_in(view: View, at_issue: Iterable[Move] = ()) -> str:
    """Return the practice skill that a position calls on, given the moves at issue in it."""
    actions = {move.action for move in at_issue or view.legal_moves()}
    if view.phase is Phase.DEALER:
        return "dealing"
    if actions == {Action.BET}:
        return "betting"
    return "draw or stand" if actions <= set(PLAIN) else "house moves"


def question_in(view: View) -> Reason:
    """Return the question to ask the seat that is to move."""
    rules = view.rules
    legal = [move.action for move in view.legal_moves()]
    kind = {Phase.CHOOSING: "ask-pile", Phase.DEALER: "ask-dealers-move"}.get(view.phase, "ask-move")
    if view.phase is Phase.BETTING:
        kind = "ask-bet" if rules.min_bet < rules.max_bet else "ask-fixed-bet"
    elif view.phase is Phase.PLAY and Action.BUST in legal:
        kind = "ask-bluff" if Action.STAND in legal else "ask-declare-bust"
    elif view.phase is Phase.PLAY and len(legal) == 1:
        kind = {Action.AMBLE: "ask-declare-amble", Action.STAND: "ask-only-stand"}.get(legal[0], "ask-new-pile")
    return because(kind, total=view.pile.worth(rules).total, card=view.pile.known[0], bet=rules.min_bet)


def hint_in(view: View) -> Reason:
    """Return a hint about the particular choice that is on offer."""
    legal = {move.action for move in view.legal_moves()}
    if view.phase is Phase.DEALER:
        return because("hint-dealers-swap" if Action.SWAP in legal else "hint-dealing")
    return because(next((kind for action, kind in _HINTS.items() if action in legal), "hint-draw-or-stand"))


def offered(view: View) -> tuple[Move, ...]:
    """Return the legal moves, with only the smallest and largest bets, since the others lie between them."""
    ends = (view.rules.min_bet, view.rules.max_bet)
    return tuple(move for move in view.legal_moves() if move.action is not Action.BET or move.number in ends)


def _advice(view: View, dealer: Dealer) -> Advice[Move]:
    return advise_among(offered(view), view, dealer, Chance(1).seed())


def decision(round: Round, dealer: Dealer, advice: Advice[Move] | None = None) -> Exercise:
    """Make the exercise of choosing the next move in a round. Passing `advice` saves asking the advisor again."""
    if round.turn is None:
        raise ImpossiblePosition(because("round-is-over"))
    view = round.view(round.turn)
    question = question_in(view)
    is_dealer = view.phase is Phase.DEALER
    return Exercise(
        skill=skill_in(view),
        position=Diagram.of(view, None if is_dealer else dealer),
        question=question if is_dealer else because("both", first=manner_of(dealer), second=question),
        choices=offered(view),
        key=AdvisorKey(partial(_advice, view, dealer) if advice is None else lambda: advice),
        hint=hint_in(view),
        state=round,
        advised=(view, dealer),
    )


def manner_of(dealer: Dealer) -> Reason:
    """Return the reason that tells the learner how this dealer plays."""
    if isinstance(dealer, StandAt):
        return because("dealer-stands-at", total=dealer.stands_on)
    return because("dealer-reads")


def clear(rounds: Iterable[Round], dealer: Dealer, wanted: Callable[[Move], bool] = bool) -> Iterator[Exercise]:
    """Yield an exercise for each position where every move is plainly right or wrong, and every right one `wanted`."""
    for round in rounds:
        assert round.turn is not None
        advice = _advice(round.view(round.turn), dealer)
        wrong = [option for option in advice.options if option.loss >= NEAR]
        sure = wrong and all(option.loss >= max(FAULT, SURE * option.loss_error) for option in wrong)
        if sure and all(wanted(option.move) for option in advice.options if option not in wrong):
            yield decision(round, dealer, advice)


def _with_gap(exercises: Iterator[Exercise], gap: Gap) -> Exercise:
    """Return the first exercise whose nearest wrong move loses an amount in the gap, or else the last one tried."""
    for exercise in islice(exercises, PATIENCE):
        assert isinstance(exercise.key, AdvisorKey)
        if gap[0] <= min(option.loss for option in exercise.key.advice.options if option.loss >= NEAR) < gap[1]:
            break
    return exercise


def fresh_draw_or_stand(chance: Chance, dealer: Dealer, gap: Gap = ANY_GAP, rules: Rules = CASA_FERRI) -> Exercise:
    """Make a clear choice between drawing and standing, in which each is as likely to be right."""
    action = chance.pick((Action.HIT, Action.STAND))
    rounds = (
        at
        for at in positions(chance, without_house_moves(rules))
        if at.phase is Phase.PLAY and len(at.legal_moves()) > 1
    )
    return _with_gap(clear(rounds, dealer, lambda move: move.action is action), gap)


def offering(action: Action, chance: Chance, rules: Rules = CASA_FERRI) -> Iterator[Round]:
    """Endlessly yield positions in which a player may choose this action, rightly or not."""
    rounds = positions(chance, at_one_bet(rules))
    return (at for at in rounds if at.turn == 0 and Move(action) in at.legal_moves() and len(at.legal_moves()) > 1)


def fresh_bet(chance: Chance, dealer: Dealer) -> Exercise:
    """Make a clear choice between the smallest and the largest bet, in which each is as likely to be right."""
    bet = Move(Action.BET, chance.pick((CASA_FERRI.min_bet, CASA_FERRI.max_bet)))
    rounds = (at for at in positions(chance) if at.phase is Phase.BETTING and skill_in(at.view(0)) == "betting")
    return next(clear(rounds, dealer, bet.__eq__))


@lru_cache(maxsize=32)
def bets_by_gap(dealer: Dealer, rules: Rules = CASA_FERRI) -> tuple[tuple[int, ...], ...]:
    """Return, for each clear bet, the values of the first cards that call for it, the closest choice first."""
    rounds = (staged([card], rules=rules, chance=Chance(1)) for card in {card.value: card for card in DECK}.values())
    found: dict[Move, list[tuple[float, int]]] = {}
    for exercise in clear((at for at in rounds if skill_in(at.view(0)) == "betting"), dealer):
        assert isinstance(exercise.key, AdvisorKey)
        best, other = exercise.key.advice.options
        found.setdefault(best.move, []).append((other.loss, exercise.state.pile.known[0].value))
    return tuple(tuple(value for _, value in sorted(cards)) for cards in found.values())


def fresh_deal(chance: Chance, players: int, gap: Gap = ANY_GAP, rules: Rules = CASA_FERRI) -> Exercise:
    """Make a clear choice for the dealer, against this many players."""
    stands = chance.happens(0.5)
    rounds = (
        at for at in positions(chance, rules, players) if at.phase is Phase.DEALER and 4 <= at.pile.count.least < TOP
    )
    return _with_gap(clear(rounds, Reader(), lambda move: (move.action is Action.STAND) == stands), gap)


def draw_or_stand(cards: Cards | None = None, *, dealer: Dealer = USUAL_DEALER, seed: Seed = None) -> Exercise:
    """Choose between a card and a stand, with no house moves on offer.

    >>> sette.draw_or_stand("Fs 2c")
    """
    if cards is None:
        return fresh_draw_or_stand(Chance(seed), dealer)
    single = len(read_cards(cards)) == 1
    return decision(staged(cards, "bet 1" if single else None, rules=NO_HOUSE_MOVES, chance=Chance(seed)), dealer)


def make_the_move(
    cards: Cards | None = None, moves: Moves | None = None, *, dealer: Dealer = USUAL_DEALER, seed: Seed = None
) -> Exercise:
    """Choose among all the moves, at a table where every bet is 2. `moves` are those so far.

    >>> sette.make_the_move("5b")
    """
    chance = Chance(seed)
    if cards is None:
        return decision(next(offering(chance.pick(HOUSE_MOVES), chance)), dealer)
    return decision(staged(cards, moves, rules=ONE_BET, chance=chance), dealer)


def make_the_bet(card: Cards | None = None, *, dealer: Dealer = USUAL_DEALER, seed: Seed = None) -> Exercise:
    """Bet the least or the most on a first card.

    >>> sette.make_the_bet("7c")
    """
    return fresh_bet(Chance(seed), dealer) if card is None else decision(staged(card, chance=Chance(seed)), dealer)


def play_the_dealer(cards: Cards | None = None, *, against: Sequence[str] = (), seed: Seed = None) -> Exercise:
    """Choose the dealer's move against piles such as `"5: ? 3c"`: a bet, and cards with the covered one as `?`.

    >>> sette.play_the_dealer("3s 2d", against=["5: ? 5c"])
    """
    if cards is None:
        return fresh_deal(Chance(seed), players=2)
    if not against:
        raise ImpossiblePosition(because("needs-both-piles"))
    return decision(staged(cards, against=against, chance=Chance(seed)), Reader())

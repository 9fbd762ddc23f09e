"""Exercises on the course of a round, and on what the rules allow (S2, S3)."""

from dataclasses import replace

from cards.chance import Chance, Seed
from cards.errors import IllegalMove, ImpossiblePosition
from cards.exercise import Answering, Choice, Exercise, RulesKey
from cards.reasons import Reason, because
from cards.sette.analysis.partial_view import staged
from cards.sette.diagram import NAMES, Diagram
from cards.sette.engine import bank
from cards.sette.engine.deck import DECK, MATTA, Cards, Rank
from cards.sette.engine.moves import Action, Move, Moves
from cards.sette.engine.piles import PLAYS, TWO_FIGURES
from cards.sette.engine.public_state import Phase
from cards.sette.engine.round import Round
from cards.sette.engine.rules import CASA_FERRI, PEOPLE, Rules
from cards.sette.exercises.decisions import skill_in
from cards.sette.exercises.positions import dealer_stopped_short, find, given_pile
from cards.sette.exercises.rules.counting import with_missed

DRAW_AGAIN, SHUFFLE, CARRY_ON = because("draw-again"), because("shuffle-the-deck"), because("carry-the-deck")
_RULED_OUT: dict[tuple[Action, ...], Action] = {
    (Action.HIT_COVERED,): Action.HIT,
    (Action.STAND,): Action.HIT,
    (Action.BUST,): Action.STAND,
}
"""A forced move is best explained by saying why its usual alternative is not allowed."""


def who_deals_first(cards: Cards | None = None, *, seed: Seed = None) -> Exercise:
    """Say who wins the draw for the bank. The first card is yours, and the rest go counterclockwise.

    >>> sette.who_deals_first("7c Fs 2d Cb")
    """
    chance = Chance(seed)
    drawn = chance.shuffled(DECK)[:4] if cards is None else given_pile(cards).known
    if len(drawn) not in PEOPLE:
        raise ImpossiblePosition(because("wrong-card-count", count=len(drawn), least=PEOPLE[0], most=PEOPLE[-1]))
    names = NAMES[: len(drawn)]
    top = bank.highest(dict(enumerate(drawn)))
    best = drawn[top[0]]
    tied = because("draw-is-tied", cards=tuple(drawn[n] for n in top))
    faults: dict[Choice, Reason] = {
        who: tied
        if n in top
        else because("lower-in-the-draw", card=card, rank=card.rank.value, best=best, top=best.rank.value)
        for n, (who, card) in enumerate(zip(names, drawn, strict=True))
    }
    faults[DRAW_AGAIN] = because("draw-is-not-tied", card=best)
    won = because("highest-in-the-draw", card=best, rank=best.rank.value)
    return Exercise(
        skill="rounds",
        position=Diagram.of_seats(names, cards=drawn),
        question=because("ask-first-dealer"),
        choices=(*names, DRAW_AGAIN),
        key=RulesKey((DRAW_AGAIN,), (tied,), faults) if top[1:] else RulesKey((names[top[0]],), (won,), faults),
        hint=because("hint-draw"),
    )


def who_plays_first(*, seed: Seed = None) -> Exercise:
    """Tap the player who bets and plays first.

    >>> sette.who_plays_first()
    """
    chance = Chance(seed)
    names = NAMES[: 4 + chance.below(3)]
    dealer = chance.below(len(names))
    first = names[(dealer + 1) % len(names)]
    faults: dict[Choice, Reason] = dict.fromkeys(names, because("play-starts-beside-the-dealer"))
    faults |= {names[dealer]: because("dealer-plays-last"), names[dealer - 1]: because("that-is-the-left")}
    return Exercise(
        skill="rounds",
        position=Diagram.of_seats(names, names[dealer]),
        solved=replace(Diagram.of_seats(names, names[dealer]), numbered=True),
        question=because("ask-first-player"),
        choices=names,
        key=RulesKey((first,), (because("anticlockwise"),), faults),
        hint=because("anticlockwise"),
    )


def is_it_shuffled(*, matta: bool | None = None, seed: Seed = None) -> Exercise:
    """Say whether the deck is shuffled after a round.

    >>> sette.is_it_shuffled(matta=False)
    """
    chance = Chance(seed)
    wanted = chance.happens(0.5) if matta is None else matta

    def fits(at: Round) -> bool:
        return at.turn is None and at.ends_the_deck == wanted and not dealer_stopped_short(at)

    round = find(chance, fits, players=2, matta=wanted)
    explanation = because(
        "matta-was-dealt" if MATTA in round.view(0).seen else "matta-was-not-dealt", count=round.cards_left
    )
    return Exercise(
        skill="rounds",
        position=Diagram.of(round.view(0)),
        question=because("ask-shuffle"),
        choices=(SHUFFLE, CARRY_ON),
        key=RulesKey(
            (SHUFFLE if round.ends_the_deck else CARRY_ON,),
            (explanation,),
            dict.fromkeys((SHUFFLE, CARRY_ON), explanation),
        ),
        hint=because("hint-shuffle"),
    )


def _house_rule_position(chance: Chance, rules: Rules = CASA_FERRI) -> Round:
    """Return a random position in which one of the house rules matters."""
    conditions = (
        lambda at: at.phase is Phase.BETTING and at.pile.known[0].rank in (Rank.FOUR, Rank.FIVE),
        lambda at: Move(Action.BUST) in at.legal_moves(),
        lambda at: at.phase is Phase.PLAY and (at.pile.count == TWO_FIGURES or at.pile.ace_as_figure),
        lambda at: at.phase is Phase.PLAY and at.pile.known[0].rank is Rank.ACE,
    )
    condition = chance.pick(conditions)
    return find(chance, lambda at: at.turn == 0 and condition(at), rules)  # type: ignore[no-untyped-call]


def what_may_you_do(cards: Cards | None = None, moves: Moves | None = None, *, seed: Seed = None) -> Exercise:
    """Tap every move that the rules allow. `cards` are in the order they came, and `moves` are those so far.

    >>> sette.what_may_you_do("4s")
    """
    return _allowed_in(_house_rule_position(Chance(seed)) if cards is None else staged(cards, moves))


def allowed_under(rules: Rules, seed: Seed) -> Exercise:
    """Make a `what_may_you_do` exercise for a table with these rules."""
    return _allowed_in(_house_rule_position(Chance(seed), rules))


def _allowed_in(round: Round) -> Exercise:
    if round.phase not in (Phase.BETTING, Phase.PLAY):
        raise ImpossiblePosition(because("needs-a-pile-in-play"))
    choices = (Action.BET, Action.SIT_OUT, Action.SWAP, Action.HIT) if round.phase is Phase.BETTING else PLAYS
    faults: dict[Choice, Reason] = {}
    for action in choices:
        try:
            round.after(Move(action, round.rules.min_bet if action is Action.BET else 0))
            bluff = action is Action.STAND and Move(Action.BUST) in round.legal_moves()
            faults[action] = because("may-bluff" if bluff else f"may-{action}")
        except IllegalMove as refusal:
            faults[action] = refusal.reason
    legal = tuple(action for action in choices if any(move.action is action for move in round.legal_moves()))
    explained = (_RULED_OUT[legal],) if legal in _RULED_OUT else legal[-2:]
    return Exercise(
        skill=skill_in(round.view(0)),
        position=Diagram.of(round.view(0)),
        question=because("ask-allowed-ace-figure" if round.pile.ace_as_figure else "ask-allowed"),
        choices=choices,
        answering=Answering.ALL,
        key=RulesKey(legal, tuple(faults[action] for action in explained), with_missed(faults, legal)),
        hint=_hint_for(round, legal),
    )


def _hint_for(round: Round, legal: tuple[Action, ...]) -> Reason:
    if round.phase is Phase.BETTING:
        return because("hint-before-the-bet")
    if Action.BUST in legal:
        return because("hint-allowed-bust")
    if legal == (Action.HIT_COVERED,):
        return because("hint-allowed-new-pile")
    return because("hint-allowed-ace-figure" if round.pile.ace_as_figure and Action.STAND in legal else "hint-allowed")


def what_will_show(cards: Cards | None = None, *, covered: bool | None = None, seed: Seed = None) -> Exercise:
    """Tap the cards that the dealer will see after an open or a covered draw.

    >>> sette.what_will_show("Fb 2d", covered=True)
    """
    chance = Chance(seed)
    move = Move(Action.HIT_COVERED if (chance.happens(0.5) if covered is None else covered) else Action.HIT)

    def wanted(at: Round) -> bool:
        return at.turn == 0 and move in at.legal_moves() and len(at.pile.cards) > 1 and not at.pile.split

    round = find(chance, wanted) if cards is None else staged(cards)
    pile, after = round.pile, round.after(move)
    showing = tuple(card for card in pile.known if card in after.piles[0][0].face_up)
    if not showing:
        raise ImpossiblePosition(because("wrong-card-count", count=1, least=2, most=8))
    hidden = pile.cards[pile.covered or 0]
    explanation = because("covered-draw-shows" if hidden in showing else "stays-covered", card=hidden)
    faults: dict[Choice, Reason] = {
        card: explanation if card == hidden else because("is-face-up", card=card) for card in pile.known
    }
    return Exercise(
        skill="house moves",
        position=replace(Diagram.of(round.view(0)), taps_cards=True),
        solved=replace(Diagram.of(after.view(0)), taps_cards=True),
        question=because("ask-shows-covered" if move.action is Action.HIT_COVERED else "ask-shows-open"),
        choices=pile.known,
        answering=Answering.ALL,
        key=RulesKey(showing, (explanation,), faults),
        hint=because("hint-one-covered"),
    )

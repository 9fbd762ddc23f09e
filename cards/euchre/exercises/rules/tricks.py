"""Exercises on leading, following suit and winning a trick (E4)."""

from dataclasses import replace

from cards.chance import Chance, Seed
from cards.euchre.diagram import Diagram
from cards.euchre.engine.bowers import left_bower, sort_hand, suit_in_play, whole_suit
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.deck import DECK, HAND_SIZE, Card, Cards, Suit, read_cards
from cards.euchre.engine.public_state import Phase, without
from cards.euchre.engine.seats import Place
from cards.euchre.engine.tricks import playable, refuse_play, winning_card
from cards.euchre.exercises.positions import filled, find, given_cards, suit_or_any
from cards.euchre.exercises.rules.dealing import seat_fault
from cards.euchre.explanations import what_it_is, why_it_loses, why_it_wins
from cards.exercise import Answering, Choice, Exercise, RulesKey
from cards.reasons import Reason, because


def which_may_you_play(
    hand: Cards | None = None, *, lead: Card | str | None = None, trump: Suit | str | None = None, seed: Seed = None
) -> Exercise:
    """Pick every card that may be played to a lead. Fresh positions often have the left bower led or held.

    >>> euchre.which_may_you_play("JC 9C AH KS TD", lead="AC", trump="S")
    """
    chance = Chance(seed)
    trump = suit_or_any(trump, chance)
    left = left_bower(trump)
    held = () if hand is None else given_cards(hand)
    if lead is None:
        leads = (left, *(chance.pick(whole_suit(suit, trump)) for suit in (trump, left.suit, left.suit)))
        candidates = [card for card in (*leads, *chance.shuffled(DECK)[:7]) if card not in held]
        lead = chance.pick(candidates[:5])
    (lead,) = read_cards([lead])
    if not held:
        pool = without(DECK, lead)
        tempting = chance.pick(without(whole_suit(left.suit, trump), lead)) if lead == left else left
        held = filled(chance, (tempting,) if chance.happens(0.75) else (), HAND_SIZE, pool)
    read_cards([*held, lead])  # This refuses a lead that is also in the hand.
    led = suit_in_play(lead, trump)
    legal = playable(held, lead, trump)
    must_follow = suit_in_play(legal[0], trump) == led
    misleading = left in held and led == left.suit
    free = "free-but-for-the-left" if misleading else "free-to-play"
    rule = because("follow-with" if must_follow else free, led=led, cards=legal, left=left)
    faults: dict[Choice, Reason] = {}
    for card in held:
        if refusal := refuse_play(card, held, lead, trump):
            faults[card] = refusal.reason
        elif must_follow:
            faults[card] = what_it_is(card, trump) if card == left else because("also-follows", card=card, led=led)
        else:
            faults[card] = because(
                "no-follower-but-left" if misleading else "no-follower",
                card=card,
                led=led,
                left=left,
            )
    bower_note = (what_it_is(left, trump),) if left == lead or (left in held and led.is_red == trump.is_red) else ()
    position = Diagram(seats=False, hand=sort_hand(held, None), trick=((Place.EAST, lead),), trump=trump)
    return Exercise(
        skill="following suit",
        position=replace(position, marks_bowers=False),
        solved=replace(position, hand=sort_hand(held, trump)),
        question=because("ask-legal", lead=lead, trump=trump),
        choices=held,
        answering=Answering.ALL,
        key=RulesKey(legal, (rule,) if misleading and not must_follow else (*bower_note, rule), faults),
        hint=because("hint-suit-led" if left in (*held, lead) else "hint-suit-led-plain", led=led, left=left),
    )


def which_card_wins(trick: Cards | None = None, *, trump: Suit | str | None = None, seed: Seed = None) -> Exercise:
    """Tap the card that wins a trick, given in the order played.

    >>> euchre.which_card_wins("KS AS 9H QS", trump="H")
    """
    chance = Chance(seed)
    trump = suit_or_any(trump, chance)
    if trick is None:
        lead = chance.pick(DECK)
        likely = (*whole_suit(suit_in_play(lead, trump), trump), left_bower(trump), *chance.shuffled(DECK)[:5])
        trick = (lead, *filled(chance, (), 3, without(tuple(dict.fromkeys(likely)), lead)))
    cards = given_cards(trick, least=2, most=4)
    leader = chance.pick(tuple(Place))
    plays = tuple((Place.of(leader.value + turn), card) for turn, card in enumerate(cards))
    winner = winning_card(cards, trump)
    faults: dict[Choice, Reason] = {card: why_it_loses(card, cards, trump) for card in cards if card != winner}
    return Exercise(
        skill="who wins",
        position=Diagram(trick=plays, trump=trump, marks_bowers=False),
        solved=Diagram(trick=plays, trump=trump, winner=plays[cards.index(winner)][0]),
        question=because("ask-winner", lead=cards[0], trump=trump),
        choices=cards,
        key=RulesKey((winner,), (why_it_wins(cards, trump),), faults),
        hint=because("hint-winner" if left_bower(trump) in cards else "hint-winner-plain"),
    )


def who_leads_first(*, alone: bool | None = None, seed: Seed = None) -> Exercise:
    """Tap the player who makes the first lead; with `alone`, the usual leader sits out.

    >>> euchre.who_leads_first(alone=False)
    """
    chance = Chance(seed)
    alone = chance.happens(0.4) if alone is None else alone
    deal = Deal.from_seed(chance.seed())
    deal = deal.after_all(["pass"] * (2 if alone else chance.below(4)))
    deal = deal.after(f"{'alone' if alone else 'call'} {deal.upcard.suit}").after(deal.hands[deal.dealer][0])
    solved = Diagram.of(deal.view(0))
    assert solved.dealer and solved.turn
    faults: dict[Choice, Reason] = {
        place: because("sits-out", who=place) if place in solved.absent else seat_fault(place, solved.dealer)
        for place in Place
    }
    explanation = because("next-in-play-leads" if alone else "left-of-dealer-leads", who=solved.turn)
    solved = replace(solved, hand=(), held={})
    return Exercise(
        skill="leading",
        position=replace(solved, turn=None),
        solved=solved,
        question=because("ask-first-lead"),
        choices=tuple(Place),
        key=RulesKey((solved.turn,), (explanation,), faults),
        hint=because("hint-first-lead"),
    )


def who_leads_next(*, seed: Seed = None) -> Exercise:
    """Tap the player who leads after a trick.

    >>> euchre.who_leads_next()
    """
    chance = Chance(seed)
    number = 1 + chance.below(3)
    deal = find(chance, lambda deal: deal.phase is Phase.PLAY and len(deal.tricks) == number)
    shown = replace(Diagram.of(deal.view(0), last_trick=True), hand=(), held={}, tricks_won={})
    assert shown.trump and shown.winner
    cards = [card for _, card in shown.trick]
    faults: dict[Choice, Reason] = {
        place: why_it_loses(card, cards, shown.trump) for place, card in shown.trick if place != shown.winner
    }
    explanation = (why_it_wins(cards, shown.trump), because("winner-leads", who=shown.winner))
    return Exercise(
        skill="leading",
        position=replace(shown, winner=None),
        solved=shown,
        question=because("ask-next-lead", lead=cards[0], trump=shown.trump),
        choices=tuple(place for place, _ in shown.trick),
        key=RulesKey((shown.winner,), explanation, faults),
        hint=because("hint-winner-leads"),
    )

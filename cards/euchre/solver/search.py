"""The exact search, all hands open. It runs as it stands, and `compiled.py` hands the same functions to numba.

Bit layout. A set of cards is one integer with a byte for each suit, and trump in the top byte. Within a byte a higher
bit is a stronger card, and bit 7 is always clear, so that a carry stops at the end of its suit:

    bits 24-30  9 10 Q K A left right   trump
    bits 16-20  9 10 Q K A              the suit that lent its jack
    bits  8-13  9 10 J Q K A
    bits  0-5   9 10 J Q K A

The search is alpha-beta with a window of zero width: "can the makers take so many tricks?". It keeps its own stack in
`work`, a list or an array of `WORK_SIZE` integers whose first four are the hands. A seat that sits out has no cards.
There is no transposition table: a search visits so few positions that clearing one would cost as much as it saved.
"""

from typing import Any

TRUMPS = 0x7F000000
CARD_BITS = 0x7F7F7F7F

# One frame of the stack, for each card played: the position before it, then the card and its untried rivals.
SEAT, LEADER, LED, BEST, WINNER, NEEDED, SPARE, CARD, UNTRIED, FRAME = range(10)
WORK_SIZE = 4 + 21 * FRAME

Integers = Any


def suit_of(card: int) -> int:
    """Return the mask of the suit that a card belongs to."""
    if card & 0xFFFF:
        return 0x7F if card & 0x7F else 0x7F00
    return 0x7F0000 if card & 0x7F0000 else TRUMPS


def highest(cards: int) -> int:
    """Return the top card of a set that lies within one suit."""
    cards |= cards >> 1
    cards |= cards >> 2
    cards |= cards >> 4
    return (cards + (cards & -cards)) >> 1


def beating(best: int) -> int:
    """Return the mask of all the cards that beat the best card in a trick."""
    return (suit_of(best) | TRUMPS) & -(best << 1)


def distinct_moves(hand: int, others: int, led: int) -> int:
    """Return the legal cards, keeping only the lowest of any run that no card in `others` splits."""
    legal = hand & led or hand
    gaps = CARD_BITS & ~(legal | others)
    return legal & ~((legal << 1) + gaps)


def cheapest(cards: int) -> int:
    """Return the off-suit card that is lowest in its own suit, or else the lowest trump."""
    ranks = (cards | cards >> 8 | cards >> 16) & 0x7F
    if ranks:
        cards &= (ranks & -ranks) * 0x010101
    return cards & -cards


def likeliest_lead(work: Integers, seat: int, untried: int) -> int:
    """Pick the lead to try next: a card that neither opponent can beat, trump first, or else a cheap one."""
    left, right = work[(seat + 1) & 3], work[(seat + 3) & 3]
    for shift in range(24, -8, -8):
        suit = 0x7F << shift
        if untried & suit:
            card = highest(untried & suit)
            if not ((left & suit or left) | (right & suit or right)) & beating(card):
                return card
    return cheapest(untried)


def likeliest_follow(work: Integers, at: int, untried: int) -> int:
    """Pick the card to try next: low under a safe partner, else the cheapest that holds the trick, else a cheap one."""
    seat, best, led = work[at + SEAT], work[at + BEST], work[at + LED]
    behind = work[(seat + 1) & 3] if (seat + 1) & 3 != work[at + LEADER] else 0
    threats = behind & led or behind
    if (work[at + WINNER] ^ seat) & 1 == 0 and not threats & beating(best):
        return cheapest(untried)
    winners = untried & beating(best)
    rest = winners
    while rest:
        card = rest & -rest
        if not threats & beating(card):
            return int(card)
        rest ^= card
    return cheapest(winners or untried)


def sure_tricks(work: Integers, side: int) -> int:
    """Count the tricks that a team must win with its trump, whatever anyone plays."""
    theirs = (work[1 - side] | work[3 - side]) & TRUMPS
    above = TRUMPS & -(highest(theirs) << 1) if theirs else TRUMPS
    one, other, count = work[side] & above, work[side + 2] & above, 0
    while one or other:
        one &= one - 1
        other &= other - 1
        count += 1
    return count


def open_frame(work: Integers, at: int) -> None:
    """List the cards to try in the stack frame that starts at index `at`."""
    seat = work[at + SEAT]
    others = work[seat ^ 1] | work[seat ^ 2] | work[seat ^ 3] | work[at + BEST]
    work[at + UNTRIED] = distinct_moves(work[seat], others, work[at + LED])


def play(work: Integers, at: int, card: int, makers: int, out: int) -> int:
    """Play a card and fill the next frame.

    Return 1 if the makers are now sure of their tricks, 0 if they are sure to miss them, and -1 if it is still open.
    """
    seat, led, best, winner = work[at + SEAT], work[at + LED], work[at + BEST], work[at + WINNER]
    leader, needed, spare = work[at + LEADER], work[at + NEEDED], work[at + SPARE]
    work[seat] ^= card
    work[at + CARD] = card
    if not led:
        led, best, winner = suit_of(card), card, seat
    elif card & beating(best):
        best, winner = card, seat
    seat = (seat + 1) & 3
    while out >> seat & 1:
        seat = (seat + 1) & 3
    if seat == leader:
        if winner & 1 == makers:
            needed -= 1
        else:
            spare -= 1
        if sure_tricks(work, makers) >= needed:
            return 1
        if sure_tricks(work, 1 - makers) > spare:
            return 0
        seat, leader, led, best = winner, winner, 0, 0
    at += FRAME
    work[at + SEAT], work[at + LEADER], work[at + LED], work[at + BEST] = seat, leader, led, best
    work[at + WINNER], work[at + NEEDED], work[at + SPARE] = winner, needed, spare
    open_frame(work, at)
    return -1


def can_take(work: Integers, makers: int, out: int, needed: int, remaining: int) -> bool:
    """Return whether the makers can take `needed` of the remaining tricks, from the position in the first frame."""
    at = 4
    work[at + NEEDED], work[at + SPARE] = needed, remaining - needed
    open_frame(work, at)
    while True:
        untried = work[at + UNTRIED]
        if untried & (untried - 1) == 0:
            card = untried
        elif work[at + LED]:
            card = likeliest_follow(work, at, untried)
        else:
            card = likeliest_lead(work, work[at + SEAT], untried)
        work[at + UNTRIED] = untried ^ card
        verdict = play(work, at, card, makers, out)
        if verdict < 0:
            at += FRAME
            continue
        while True:  # Take cards back, up to a seat that dislikes the verdict and has another card to try.
            seat = work[at + SEAT]
            work[seat] ^= work[at + CARD]
            if work[at + UNTRIED] and (seat & 1 == makers) != (verdict == 1):
                break
            if at == 4:
                return verdict == 1
            at -= FRAME


def tricks(work: Integers, position: Integers) -> int:
    """Return how many of the remaining tricks the makers take.

    A position is twelve integers: the four hands, the makers' side, a bit for each seat that is out, the seat to move,
    and for the trick in progress its leader, the card led, the best card and its seat; last, the tricks remaining.
    """
    for seat in range(4):
        work[seat] = position[seat]
    makers, out, remaining = position[4], position[5], position[11]
    work[4 + SEAT], work[4 + LEADER] = position[6], position[7]
    work[4 + LED] = suit_of(position[8]) if position[8] else 0
    work[4 + BEST], work[4 + WINNER] = position[9], position[10]
    least, most = 0, remaining
    if not position[8]:
        least, most = sure_tricks(work, makers), remaining - sure_tricks(work, 1 - makers)
    while least < most:
        guess = (least + most + 1) >> 1
        if can_take(work, makers, out, guess, remaining):
            least = guess
        else:
            most = guess - 1
    return least


def tricks_of_each(work: Integers, positions: Integers, answers: Integers) -> None:
    """Solve each position, and write the makers' tricks into `answers`."""
    for row in range(len(positions)):
        answers[row] = tricks(work, positions[row])

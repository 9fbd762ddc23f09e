"""One class for each way of being wrong. Each carries its cause as data."""

from cards.reasons import Reason


class Refusal(ValueError):
    """Something that the engine will not accept; `reason` says why."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class BadNotation(Refusal):
    """Text that is not a card, a move or a deal."""


class ImpossiblePosition(Refusal):
    """Cards, seats or scores that cannot occur together, or a question that the position cannot answer."""


class IllegalMove(Refusal):
    """A move that the rules forbid: `clause` is the rule, and `cards` are the cards that it turns on."""

    def __init__(self, clause: str, reason: Reason, cards: tuple[object, ...] = ()) -> None:
        super().__init__(reason)
        self.args = (clause, reason, cards)
        self.clause = clause
        self.cards = cards

    def __str__(self) -> str:
        return f"{self.clause}: {self.reason}"

"""The errors that the games raise. Each carries its cause as a `Reason`, so that it can be translated."""

from cards.reasons import Reason


class Refusal(ValueError):
    """The base class for any input that the engine will not accept. Its `reason` says why."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return self.reason.text


class BadNotation(Refusal):
    """Text that is not a card, a move or a deal."""


class ImpossiblePosition(Refusal):
    """Cards, seats or scores that cannot occur together, or a question that the position cannot answer."""


class IllegalMove(Refusal):
    """A move that the rules forbid. `clause` numbers the rule, and `cards` are the cards that it is about."""

    def __init__(self, clause: str, reason: Reason, cards: tuple[object, ...] = ()) -> None:
        super().__init__(reason)
        self.args = (clause, reason, cards)
        self.clause = clause
        self.cards = cards

    def __str__(self) -> str:
        return f"{self.clause}: {self.reason.text}"

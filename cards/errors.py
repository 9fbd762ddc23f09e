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
    """Text that is not a card, a move or a deal.

    >>> from cards import euchre
    >>> euchre.Deal.from_text("hello")
    Traceback (most recent call last):
    cards.errors.BadNotation: “hello” is not the text of a hand.
    """


class ImpossiblePosition(Refusal):
    """Cards, seats or scores that cannot occur together, or a question that the position cannot answer.

    >>> from cards import euchre
    >>> euchre.view_from("JH JH AH KH AS", upcard="9H", seat=0)
    Traceback (most recent call last):
    cards.errors.ImpossiblePosition: J♥ appears twice.
    """


class IllegalMove(Refusal):
    """A move that the rules forbid. `clause` numbers the rule, and `cards` are the cards that it is about.

    >>> from cards import euchre
    >>> euchre.Deal.from_seed(1).after_all(["pass"] * 8)  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    cards.errors.IllegalMove: E2.4: The dealer is not allowed to pass a second time. ...
    """

    def __init__(self, clause: str, reason: Reason, cards: tuple[object, ...] = ()) -> None:
        super().__init__(reason)
        self.args = (clause, reason, cards)
        self.clause = clause
        self.cards = cards

    def __str__(self) -> str:
        return f"{self.clause}: {self.reason.text}"

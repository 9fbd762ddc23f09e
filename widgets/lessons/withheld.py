"""Keep the advisor away from a position that the teacher has asked about and the student has yet to answer."""

from cards.reasons import because
from cardschool.runtime import calls
from widgets.lessons import class_calls

NOT_YET = because("position-is-withheld")


def is_withheld(game: str, position: str) -> bool:
    """Say whether a position, given as text, has the cards of open homework or of the class's open question."""
    return bool(class_calls.ask(calls.IsWithheld(game, position)))

"""Lays out the advisor's feedback on a move, in any game: the idea first, and the figures a tap away."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from cards.advice import Advice
from cards.exercise import cost_of
from cards.grades import Grade, grade
from cards.reasons import Reason, because
from cardschool.words.language import _
from widgets.ui import markup

Called = Mapping[Hashable, str]
"""The names on the table, for the players that reasons speak of by their places."""
_EXCEPTIONS = ("rule-fails", "method-fails")
"""The notes which say that a taught rule fails here. They do not name the best move."""


class Feedback(NamedTuple):
    """The feedback on a move: the main idea, and the details that go below it."""

    idea: list[Reason]
    more: str
    """The notes and the folded figures, as HTML."""


def about(advice: Advice[Any], move: Any, called: Called | None = None, unseen: bool = True) -> Feedback:
    """Return the feedback on a move. With `unseen`, it also shows where the unseen cards may be."""
    option = advice.option(move)
    reasons = with_player_names(option.reasons, called or {})
    idea, rest = reasons[: option.lead], reasons[option.lead :]
    notes, figures = rest[: option.notes], rest[option.notes :]
    cost = [] if grade(advice, move) is Grade.BEST else [cost_of(advice, move)]
    more = markup.small_print(notes) + markup.folded(
        _("The numbers"), markup.small_print([*cost, *figures]) + markup.option_bars(advice, option.move)
    )
    if unseen:
        more += markup.whereabouts(advice.unseen, called or {})
    return Feedback(idea, more)


def without_the_answer(advice: Advice[Any], move: Any) -> list[Reason]:
    """Return what is wrong with a move, for a learner who has another try. No card of the answer is named.

    If the move follows a rule that the lessons teach, the learner is also told that this is an exception.
    """
    option = advice.option(move)
    first = option.reasons[0]
    exception = [note for note in option.reasons[option.lead :][: option.notes] if note.kind in _EXCEPTIONS]
    return [because("there-is-better") if advice.best in first.facts.values() else first, *exception[:1]]


def with_player_names(reasons: Iterable[Reason], called: Called) -> list[Reason]:
    """Return the reasons, with each player's place replaced by the name shown on the table."""
    named = []
    for reason in reasons:
        who = reason.facts.get("who")
        named.append(replace(reason, facts={**reason.facts, "who": called[who]}) if who in called else reason)
    return named

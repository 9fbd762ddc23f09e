"""An explanation of why one move is better than another, in either game."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, Generic

from cards import pictures
from cards.advice import LINE_WIDTH, Advice, Example, Move
from cards.reasons import Reason, because, sentences


@dataclass(frozen=True, repr=False)
class Explanation(Generic[Move]):
    """A comparison of two moves, with the reasons and an example hand that is worked out on request."""

    move: Move
    other: Move
    """The move that it is compared with: the best or, for the best, the runner-up. A forced move is its own `other`."""
    reasons: tuple[Reason, ...]
    """The reasons for or against `move`, the main one first."""
    _find: Callable[[], Example[Move] | None] | None = field(default=None, repr=False, compare=False)

    @classmethod
    def of(cls, advice: Advice[Move], move: Move | str) -> "Explanation[Move]":
        """Explain one of the moves in some advice."""
        option = advice.option(move)
        nearest = next((candidate for candidate in advice.options if candidate is not option), option)
        # The best may be set against a later move than the runner-up, where that says more.
        other = option.versus if option.versus and nearest.versus == option.move else nearest.move
        return cls(
            option.move, other, option.reasons, partial(advice.example, move) if option.versus == other else None
        )

    @property
    def example(self) -> tuple[Any, Any] | None:
        """Return the same hand played out after `move` and after `other`, or None when the moves are equal."""
        return self._found.lines if self._found else None

    @property
    def share(self) -> float:
        """Return how often a deal that fits the view goes the way of the example."""
        return self._found.share if self._found else 0.0

    @cached_property
    def _found(self) -> Example[Move] | None:
        return self._find() if self._find else None

    @property
    def _heading(self) -> str:
        if self.move == self.other:
            return because("shown-label", thing=self.move).text
        return because("shown-comparison", move=self.move, other=self.other).text

    def __repr__(self) -> str:
        return f"{self._heading}\n{textwrap.fill(sentences(self.reasons), LINE_WIDTH)}"

    def _repr_html_(self) -> str:
        """Show the reasons, and the example hand as it ends after each of the two moves."""
        html = pictures.paragraph(self._heading, bold=True) + pictures.paragraph(sentences(self.reasons))
        if (found := self._found) is None:
            return html
        about = [
            because("shown-example"),
            because("shown-your-seat", seat=found.view.seat),
            because("example-share", chance=found.share),
        ]
        html += pictures.paragraph(sentences(about))
        for move, ending in zip((self.move, self.other), found.lines, strict=True):
            title = pictures.paragraph(because("shown-after", move=move).text, bold=True)
            look = "display:inline-block;vertical-align:top;max-width:100%;margin-right:1em"
            html += f'<div style="{look}">{title}{ending._repr_svg_()}</div>'
        return html

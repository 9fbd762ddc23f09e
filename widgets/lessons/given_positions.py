"""Lets a notebook's call take one of the engine's own objects, such as a `Deal` or a `View`, in place of text."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from functools import wraps
from inspect import signature
from typing import Any, Generic, TypeVar

from cards.errors import ImpossiblePosition
from cards.exercise import Exercise, repeatable
from cards.reasons import because

View = TypeVar("View")
Result = TypeVar("Result")


class PositionReader(ABC, Generic[View]):
    """Turns one game's states into the arguments that its tables and exercises take.

    A state is first cut down to one seat's view, so that no hidden card reaches a table or a link.
    """

    @abstractmethod
    def view_of(self, given: object) -> View | None:
        """Return the view of the player to move, or None if what is given is not one of the game's states."""

    @abstractmethod
    def arguments(self, view: View, parameters: Collection[str]) -> dict[str, Any] | None:
        """Describe a view to a call that has these parameters. Return None if they cannot describe it."""

    @abstractmethod
    def decision(self, call: str, view: View, options: dict[str, Any]) -> Exercise | None:
        """Return the view's exact decision as an exercise, if the call is one that asks for that decision."""

    def accepted_by(self, call: Callable[..., Result]) -> Callable[..., Result]:
        """Return a call that also takes a state among its positional arguments."""

        @wraps(call)
        def with_positions(*args: Any, **kwargs: Any) -> Result:
            args, kwargs = self.spelled_out(call, args, kwargs)
            return call(*args, **kwargs)

        return with_positions

    def exercise(self, build: Callable[..., Exercise], *args: Any, **kwargs: Any) -> Exercise:
        """Call an exercise's builder with arguments that may include a state, and keep a recipe for links."""
        view = self.view_of(args[0]) if args else None
        if view is not None and (decision := self.decision(build.__name__, view, kwargs)):
            return decision
        args, kwargs = self.spelled_out(build, args, kwargs)
        return repeatable(build, *args, **kwargs)

    def spelled_out(
        self, call: Callable[..., object], args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> tuple[tuple[Any, ...], dict[str, Any]]:
        """Replace a state in the last positional argument with keywords. The caller's own keywords win."""
        view = self.view_of(args[-1]) if args else None
        if view is None:
            return args, kwargs
        parameters = list(signature(call).parameters)[len(args) - 1 :]
        described = self.arguments(view, parameters)
        if not described:
            raise ImpossiblePosition(because("position-does-not-fit", name=call.__name__))
        return args[:-1], described | kwargs


class NoPositions(PositionReader[None]):
    """The reader for a subject whose calls take only text."""

    def view_of(self, given: object) -> None:
        return None

    def arguments(self, view: None, parameters: Collection[str]) -> None:
        return None

    def decision(self, call: str, view: None, options: dict[str, Any]) -> None:
        return None

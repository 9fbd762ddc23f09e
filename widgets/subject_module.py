"""Makes `widgets.euchre` and `widgets.sette` the one import that a notebook needs for its game."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Any


def public_names(package: str, engine: str) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """Return the `__getattr__` and `__dir__` that give a package the engine's public names and its own calls.

    The calls are in the package's `notebook_calls` module. They need the whole widget library, so that module is
    imported when one of them is first used, and not for someone who only uses the engine.
    """
    calls = f"{package}.notebook_calls"

    def list_names() -> list[str]:
        return sorted({*import_module(engine).__all__, *import_module(calls).__all__})

    def look_up(name: str) -> Any:
        if name == "__all__":
            return list_names()
        if name in import_module(engine).__all__:
            return getattr(import_module(engine), name)
        # Python asks for a submodule by name before importing it, which must not load the calls that import it.
        is_candidate = name.isidentifier() and not name.startswith("_") and not find_spec(f"{package}.{name}")
        if is_candidate and name in (*import_module(calls).__all__, "PRESENTER"):
            return getattr(import_module(calls), name)
        raise AttributeError(f"module {package!r} has no attribute {name!r}", name=name, obj=import_module(package))

    return look_up, list_names

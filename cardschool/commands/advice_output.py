"""Prints the advisor's advice as text or JSON, for either game."""

import json
import shutil
from typing import Any

from cards import grade
from cards.advice import Advice, Option
from cardschool.words import say


def print_advice(advice: Advice[Any], as_json: bool) -> None:
    print(_json(advice) if as_json else _text(advice))


def _text(advice: Advice[Any]) -> str:
    width = min(100, shutil.get_terminal_size().columns)
    return "\n".join(option.as_text(width, every_reason=True) for option in advice.options)


def _json(advice: Advice[Any]) -> str:
    def described(option: Option[Any]) -> dict[str, object]:
        figures = {name: getattr(option, name) for name in ("points", "error", "win_chance", "loss")}
        return {
            "move": str(option.move),
            **{name: round(figure, 4) for name, figure in figures.items() if figure is not None},
            "grade": grade(advice, option.move),
            "outcomes": {str(result): round(chance, 4) for result, chance in option.outcomes.items()},
            "reasons": [{"kind": reason.kind, "text": say(reason)} for reason in option.reasons],
        }

    return json.dumps({"best": str(advice.best), "options": list(map(described, advice.options))}, indent=2)

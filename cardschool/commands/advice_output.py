"""Prints the advisor's advice as text or JSON, for either game."""

import json
import shutil
import textwrap
from typing import Any

from cards import grade
from cards.advice import Advice, Option
from cardschool.words import names, say
from cardschool.words.language import _


def print_advice(advice: Advice[Any], as_json: bool) -> None:
    print(_json(advice) if as_json else _text(advice))


def _text(advice: Advice[Any]) -> str:
    width = min(100, shutil.get_terminal_size().columns)
    lines = []
    for option in advice.options:
        template = _("{points} ± {error} counters") if option.stake else _("{points} ± {error} points")
        figures = template.format(points=names.signed(option.points), error=names.name(option.error))
        if option.by_score and option.win_chance is not None:
            figures += "  " + _("{chance} to win").format(chance=names.percent(option.win_chance, 1))
        move_width = 11 if option.stake else 8
        lines.append(f"{option.move!s:{move_width}} {figures}  {names.name(grade(advice, option.move))}")
        lines.append(
            textwrap.fill(" ".join(map(say, option.reasons)), width, initial_indent="    ", subsequent_indent="    ")
        )
    return "\n".join(lines)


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

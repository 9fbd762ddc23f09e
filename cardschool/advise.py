"""`cardschool euchre advise`: a position typed at the command line, and the advisor's view of it."""

import argparse
import json
import re
import shutil
import textwrap
from typing import Any

from cards import euchre, grade
from cards.advice import Advice, Option
from cardschool.words import names, say
from cardschool.words.language import _

_AFTER_THE_DEALER = {"first": 1, "second": 2, "third": 3, "dealer": 0}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'Example: cardschool euchre advise --hand "jh jd 10h ks 9c" --upcard 9h --seat second --moves pass'
    add = parser.add_argument
    add("--hand", required=True, nargs="+", metavar="CARD", help="your cards, as dealt or as they are now")
    add("--upcard", required=True, metavar="CARD")
    add("--seat", type=_seat, required=True, help="first, second, third or dealer, or 0 to 3")
    add("--dealer", type=int, choices=range(4), default=3, help="the dealer's seat (default: 3, so 0 is first)")
    add("--moves", nargs="*", default=[], metavar="MOVE", help="all so far; the discard only if you dealt")
    add("--score", type=_score, nargs="+", metavar="US-THEM", help="your side's first; advice is then to win the game")
    add("--target", type=int, default=10, help="5 or 10 (default: 10)")
    add("--dealer-may-pass", action="store_true", help="do not stick the dealer")
    add("--seed", type=int, default=1, help="for the advisor's guesses (default: 1)")
    add("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    rules, moves = euchre.Rules(stick_the_dealer=not options.dealer_may_pass), " ".join(options.moves)
    seat = options.seat
    if isinstance(seat, str):
        seat = (options.dealer + _AFTER_THE_DEALER[seat]) % 4
    view = euchre.view_from(" ".join(options.hand), options.upcard, seat, options.dealer, moves, rules)
    score = options.score and tuple(points for part in options.score for points in part)
    advice = euchre.advise(view, score and score[:: -1 if view.seat % 2 else 1], options.target, options.seed)
    print(_json(advice) if options.json else _text(advice, with_score=bool(score)))


def _seat(text: str) -> int | str:
    word = text.strip().lower()
    if word in _AFTER_THE_DEALER:
        return word
    if word in ("0", "1", "2", "3"):
        return int(word)
    raise argparse.ArgumentTypeError(f"{text!r} is not first, second, third, dealer, or 0 to 3")


def _score(text: str) -> list[int]:
    if not re.fullmatch(r"\s*[0-9]{1,3}(\s*[-–:,/ ]\s*[0-9]{1,3})?\s*", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a score, such as 8-6")
    return [int(points) for points in re.findall("[0-9]+", text)]


def _text(advice: Advice[Any], with_score: bool) -> str:
    width, lines = min(100, shutil.get_terminal_size().columns), []
    for option in advice.options:
        figures = _("{points} ± {error} points").format(
            points=names.signed(option.points), error=names.name(option.error)
        )
        if with_score and option.win_chance is not None:
            figures += "  " + _("{chance} to win").format(chance=f"{option.win_chance:.1%}")
        lines.append(f"{option.move!s:8} {figures}  {names.name(grade(advice, option.move))}")
        lines.append(
            textwrap.fill(" ".join(map(say, option.reasons)), width, initial_indent="    ", subsequent_indent="    ")
        )
    return "\n".join(lines)


def _json(advice: Advice[Any]) -> str:
    def described(option: Option[Any]) -> dict[str, object]:
        figures = {name: round(getattr(option, name), 4) for name in ("points", "error", "win_chance", "loss")}
        return {
            "move": str(option.move),
            **figures,
            "grade": grade(advice, option.move),
            "outcomes": {str(result): round(chance, 4) for result, chance in option.outcomes.items()},
            "reasons": [{"kind": reason.kind, "text": say(reason)} for reason in option.reasons],
        }

    return json.dumps({"best": str(advice.best), "options": list(map(described, advice.options))}, indent=2)

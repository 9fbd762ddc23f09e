"""Implements `cardschool euchre advise`, which gives the advisor's view of a position typed at the command line."""

import argparse
import re

from cards import euchre
from cardschool.commands import recorded_games
from cardschool.commands.advice_output import print_advice

_AFTER_THE_DEALER = {"first": 1, "second": 2, "third": 3, "dealer": 0}


def define(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    _define_advise(commands.add_parser("advise", help="grade every possible move in a position, and explain why"))
    recorded_games.add_commands(commands)


def _define_advise(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'Example: cardschool euchre advise --hand "jh jd 10h ks 9c" --upcard 9h --seat second --moves pass'
    add = parser.add_argument
    add("--hand", required=True, nargs="+", metavar="CARD", help="your cards, as dealt or as they are now")
    add("--upcard", required=True, metavar="CARD", help="the card that the dealer turned up")
    add("--seat", type=_seat, required=True, help="your seat: first, second, third or dealer, or 0 to 3")
    add("--dealer", type=int, choices=range(4), default=3, help="the dealer's seat (default: 3, so 0 is first)")
    add(
        "--moves",
        nargs="*",
        default=[],
        metavar="MOVE",
        help="every move so far; include the discard only if you are the dealer",
    )
    add(
        "--score",
        type=_score,
        nargs="+",
        metavar="US-THEM",
        help="the score, with your team first; the advice then aims to win the game",
    )
    add("--target", type=int, default=10, help="the points needed to win, 5 or 10 (default: 10)")
    add("--dealer-may-pass", action="store_true", help="play without stick the dealer")
    add("--seed", type=int, default=1, help="the random seed for guessing the hidden cards (default: 1)")
    add("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    rules = euchre.Rules(stick_the_dealer=not options.dealer_may_pass)
    moves = " ".join(options.moves)
    seat = options.seat
    if isinstance(seat, str):
        seat = (options.dealer + _AFTER_THE_DEALER[seat]) % 4
    view = euchre.view_from(" ".join(options.hand), options.upcard, seat, options.dealer, moves, rules)
    score = options.score and tuple(points for part in options.score for points in part)
    if score and view.seat % 2:  # The player's own team is typed first, but the advisor takes seat 0's team first.
        score = score[::-1]
    advice = euchre.advise(view, score, options.target, options.seed)
    print_advice(advice, options.json)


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

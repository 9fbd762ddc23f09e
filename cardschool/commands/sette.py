"""Implements `cardschool sette advise`, which gives the advisor's view of a position typed at the command line."""

import argparse
import re

from cards import sette
from cards.sette.engine.deck import read_cards
from cards.sette.engine.notation import read_rules
from cards.sette.players.dealers import Dealer
from cardschool.commands.advice_output import print_advice


def define(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    _define_advise(commands.add_parser("advise", help="grade every possible move in a position, and explain why"))


def _define_advise(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        'Examples: cardschool sette advise --cards "3c Fs" --bet 2; '
        'cardschool sette advise --cards 4c --against "5: ? 3s" --against "1: ?"'
    )
    add = parser.add_argument
    add("--cards", required=True, nargs="+", metavar="CARD", help="your cards in the order you got them, such as 3c Fs")
    made = parser.add_mutually_exclusive_group()
    made.add_argument("--bet", type=int, help="your bet, if you have made one; later cards count as drawn face up")
    made.add_argument("--moves", nargs="+", metavar="MOVE", help='all your moves so far, such as "bet 2, hit-covered"')
    add("--seen", nargs="+", default=[], metavar="CARD", help="other cards that are out of the deck")
    add(
        "--dealer",
        type=_dealer,
        default="5",
        help='the total that the dealer stands at, or "reads" for a dealer who reads the table (default: 5)',
    )
    add(
        "--against",
        action="append",
        default=[],
        metavar="PILE",
        help='if you are the dealer, one pile\'s bet and cards, with ? for the face-down card, such as "5: ? 3s"',
    )
    add("--rules", nargs="+", default=[], metavar="RULE", help='"classic", or changes such as "no-bluff max-bet=5"')
    add("--seed", type=int, default=1, help="the random seed for guessing many face-down cards (default: 1)")
    add("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    cards = read_cards(" ".join(options.cards))
    moves = options.moves and " ".join(options.moves)
    if options.bet is not None:
        moves = [f"bet {options.bet}", *["hit"] * (len(cards) - 1)]
    rules = read_rules(" ".join(options.rules))
    view = sette.view_from(cards, moves, seen=" ".join(options.seen), against=options.against, rules=rules)
    print_advice(sette.advise(view, options.dealer, options.seed), options.json)


def _dealer(text: str) -> Dealer:
    words = text.strip().lower()
    if words in ("reads", "reader", "reading"):
        return sette.Reader()
    if words and (total := re.fullmatch(r"([0-7]?)(?:[.,]0| ?(½|1/2|[.,]5))?", words)):
        half = 0.5 if total[2] else 0.0
        return sette.StandAt(int(total[1] or 0) + half)
    raise argparse.ArgumentTypeError(f'{text!r} is not "reads", or a total up to 7½ such as 5 or 5.5')

"""Sette e Mezzo's reasons, held to their checkers over seeded decisions from real play and from the exercises."""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from cards import grade, sette
from cards.advice import Advice
from cards.chance import Chance
from cards.exercise import AdvisorKey
from cards.grades import Grade
from cards.sette import Game, Move, Reader, Rules, StandAt, View
from cards.sette.dealers import Dealer
from cards.sette.exercises import decisions
from cards.sette.exercises.drills import SKILLS, drill
from cardschool.words import language, names, say
from tests.sette import claims

FAULTS = (
    "false claim",
    "same lead",
    "best argued against",
    "names the best",
    "equal, and not said",
    "not set against the best",
)
_BUILDERS = (decisions.draw_or_stand, decisions.make_the_move, decisions.make_the_bet, decisions.play_the_dealer)


class Asked(NamedTuple):
    view: View
    dealer: Dealer
    advice: Advice[Move]


def played(first: int = 0) -> Iterator[Asked]:
    """Tables of two to eight, with the deck carried over. One move in five is made at random, as a learner might."""
    for seed in count(first):
        dealer, chance = (StandAt(5), Reader())[seed % 2], Chance(seed)
        game = Game.from_seed(seed, 2 + seed % 7, Rules.classic() if seed % 9 == 8 else Rules(), 4)
        while not game.over:
            if game.round.turn is None:
                game = game.next_round()
                continue
            view = game.round.view(game.round.turn)
            advice, legal = sette.advise(view, dealer, seed), view.legal_moves()
            yield from [Asked(view, dealer, advice)] * (len(legal) > 1)
            game = game.after(chance.pick(legal) if chance.happens(0.2) else advice.best)


def exercises(seeds: range) -> Iterator[Asked]:
    """From each builder and each drill, those that the advisor marks."""
    for seed in seeds:
        for each in (*(build(seed=seed) for build in _BUILDERS), *(drill(s, 1 + seed % 3, seed=seed) for s in SKILLS)):
            if isinstance(each.key, AdvisorKey):
                yield Asked(each.state.view(each.state.turn), each.position.dealer or Reader(), each.key.advice)


def tally(among: Iterator[Asked], show: bool = False) -> Counter[str]:
    found = Counter[str]()
    for asked in among:
        for fault, what in claims.audit(*asked):
            found[fault] += 1
            if show:
                print(f"{fault}: {what}\n{described(asked)}")
        grave = [o for o in asked.advice.options if grade(asked.advice, o.move) in (Grade.MISTAKE, Grade.BLUNDER)]
        found.update(decisions=1, options=len(asked.advice.options), grave=len(grave))
        found.update(specific=sum(map(claims.is_specific, grave)))
    return found


def described(asked: Asked) -> str:
    view, dealer, advice = asked
    piles = " | ".join(
        f"{pile.bet}: {' '.join(str(card or '?') for card in pile.cards)}" for own in view.piles for pile in own
    )
    lines = [f"{piles}  (seat {view.seat}, {view.cards_left} left, {dealer})"]
    for option in advice.options:
        if option.move in decisions.offered(view):
            told = " ".join(map(say, option.reasons[: option.lead + option.notes]))
            lines.append(f"  {option.move} {option.loss:.2f} {names.name(grade(advice, option.move))}. {told}")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=5000)
    parser.add_argument("--exercises", type=int, default=60, help="seeds for each generator")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--read", choices=language.LANGUAGES, help="print the explanations, and check nothing")
    options = parser.parse_args()
    sources = {
        "real play": islice(played(options.first), options.decisions),
        "exercises": exercises(range(options.first, options.first + options.exercises)),
    }
    for name, among in sources.items():
        if options.read:
            with language.speaking(options.read):
                print("\n".join(map(described, among)))
            continue
        found = tally(among, show=True)
        print(f"{name}: {found['decisions']:,} decisions, {found['options']:,} options")
        print("".join(f"  {fault}: {found[fault]}\n" for fault in FAULTS), end="")
        print(f"  specific: {found['specific']:,} of {found['grave']:,} mistakes and blunders")


if __name__ == "__main__":
    main()

"""Sette e Mezzo's reasons, held to their checkers over seeded decisions from real play and from the exercises."""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.plain_words import meets_targets, summary
from cards import grade, sette
from cards.advice import Advice, Option
from cards.chance import Chance
from cards.exercise import AdvisorKey
from cards.grades import Grade
from cards.sette import Game, Move, Reader, Rules, StandAt, View
from cards.sette.engine.piles import Pile, Status
from cards.sette.exercises import decisions
from cards.sette.exercises.drills import SKILLS, drill
from cards.sette.house import CHOICES, differences
from cards.sette.players.dealers import Dealer
from cardschool.words import label, language, names, say
from tests.sette import claims

FAULTS = (
    "false claim",
    "same explanation",
    "best argued against",
    "names the best",
    "equal, and not said",
    "not set against the best",
    "exception not said",
)
_BUILDERS = (decisions.draw_or_stand, decisions.make_the_move, decisions.make_the_bet, decisions.play_the_dealer)


class Asked(NamedTuple):
    view: View
    dealer: Dealer
    advice: Advice[Move]


class Faulted(NamedTuple):
    asked: Asked
    option: Option[Move]

    def first_explanation(self) -> str:
        return " ".join(map(say, self.option.idea))


def any_rules(chance: Chance) -> Rules:
    """Return the standard rules with about one choice in three picked at random."""
    changes: dict[str, Any] = {name: chance.pick(values) for name, values in CHOICES.items() if chance.happens(0.35)}
    return Rules(**changes)


def played(first: int = 0, house_rules: bool = False) -> Iterator[Asked]:
    """Tables of two to eight, with the deck carried over. One move in five is made at random, as a learner might."""
    for seed in count(first):
        dealer, chance = (StandAt(5), Reader())[seed % 2], Chance(seed)
        rules = any_rules(chance) if house_rules else Rules.classic() if seed % 9 == 8 else Rules()
        game = Game.from_seed(seed, 2 + seed % 7, rules, 4)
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


def faulted(among: Iterable[Asked]) -> Iterator[Faulted]:
    """Yield each move that would be graded a fault. Of the bets, only the least and the most are taken."""
    for asked in among:
        offered = decisions.offered(asked.view)
        for option in asked.advice.options:
            if option.move in offered and grade(asked.advice, option.move).is_fault:
                yield Faulted(asked, option)


def tally(among: Iterable[Asked], show: bool = False) -> Counter[str]:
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


_SETTING = {
    "en": {
        "player": "Your cards are {own}.",
        "dealer": "You are the dealer, and your cards are {own}. The players have {others}.",
        "pile": "{cards} (bet {bet})",
        "hidden": "a face-down card",
        "down": "{card} (face down)",
        "move": "You chose “{move}”.",
    },
    "it": {
        "player": "Le tue carte: {own}.",
        "dealer": "Sei il mazziere. Le tue carte: {own}. I giocatori hanno: {others}.",
        "pile": "{cards} (puntata {bet})",
        "hidden": "una carta coperta",
        "down": "{card} (carta coperta)",
        "move": "Hai scelto «{move}».",
    },
}


def setting(fault: Faulted) -> str:
    """Describe the position and the move in one line, for a reader who has no table to look at."""
    (view, dealer, _), words = fault.asked, _SETTING[language.current()]
    deals = view.seat == view.dealer

    def cards(pile: Pile) -> str:
        named = [names.name(card) if card else words["hidden"] for card in pile.cards]
        if pile.covered is not None and pile.cards[pile.covered]:
            named[pile.covered] = words["down"].format(card=named[pile.covered])
        return " + ".join(named)

    still_in = [pile for own in view.piles[:-1] for pile in own if pile.status in (Status.STOOD, Status.AMBLE)]
    others = "; ".join(words["pile"].format(cards=cards(pile), bet=pile.bet) for pile in still_in)
    parts = [say(each) for each in differences(view.rules)[:1] if each.kind == "house-classic"]
    parts += [] if deals else [say(decisions.manner_of(dealer))]
    parts.append(words["dealer" if deals else "player"].format(own=cards(view.pile), others=others))
    return " ".join([*parts, words["move"].format(move=label(fault.option.move))])


def for_a_reader(faults: Sequence[Faulted]) -> str:
    """Number the first explanations, each under its position."""
    return "".join(f"{n}. {setting(each)}\n   {each.first_explanation()}\n\n" for n, each in enumerate(faults, 1))


def report_plainness(faults: Sequence[Faulted]) -> bool:
    """Print the figures for these moves in each language, and return whether every target is met."""
    found = tally({id(each.asked): each.asked for each in faults}.values(), show=True)
    met = not any(found[fault] for fault in FAULTS)
    for code in language.LANGUAGES:
        with language.speaking(code):
            explanations = [each.first_explanation() for each in faults]
        met = met and meets_targets(explanations)
        print(f"{code}: {summary(explanations)}")
    _print_tally("their positions", found)
    print("Every target is met." if met else "A target is missed.")
    return met


def _print_tally(name: str, found: Counter[str]) -> None:
    print(f"{name}: {found['decisions']:,} decisions, {found['options']:,} options")
    print("".join(f"  {fault}: {found[fault]}\n" for fault in FAULTS), end="")
    print(f"  specific: {found['specific']:,} of {found['grave']:,} mistakes and big mistakes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=5000)
    parser.add_argument("--exercises", type=int, default=60, help="seeds for each generator")
    parser.add_argument("--first", "--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--read", choices=language.LANGUAGES, help="print the explanations, and check nothing")
    parser.add_argument("--house-rules", action="store_true", help="give each table house rules picked at random")
    parser.add_argument("--faulted", type=int, metavar="N", help="measure the first explanations of N faulted moves")
    parser.add_argument("--sample", type=int, metavar="N", help="write N first explanations for a cold reader")
    parser.add_argument("--language", choices=language.LANGUAGES, default="en", help="of the sample")
    parser.add_argument("--out", type=Path, help="the file for the sample, which is otherwise printed")
    options = parser.parse_args()
    play = played(options.first, options.house_rules)
    if options.faulted:
        raise SystemExit(not report_plainness(list(islice(faulted(play), options.faulted))))
    if options.sample:
        # Faults come in runs from one position, so every third is taken.
        with language.speaking(options.language):
            text = for_a_reader(list(islice(faulted(play), 0, 3 * options.sample, 3)))
        if options.out:
            options.out.write_text(text, encoding="utf-8")
        else:
            print(text, end="")
        return
    sources = {
        "real play": islice(play, options.decisions),
        "exercises": exercises(range(options.first, options.first + options.exercises)),
    }
    for name, among in sources.items():
        if options.read:
            with language.speaking(options.read):
                print("\n".join(map(described, among)))
            continue
        _print_tally(name, tally(among, show=True))


if __name__ == "__main__":
    main()

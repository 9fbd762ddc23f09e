"""Defines the calls that show Euchre's tables and exercises, one to a notebook cell."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cards.chance import Chance, Seed
from cards.euchre import Card, Deal, Game, Phase, Rules, View, view_from
from cards.euchre.engine.deck import HAND_SIZE, Cards, read_cards
from cards.euchre.exercises import catalog, method, mistakes, own_question, strategy
from cards.euchre.exercises.positions import PlaceName, given_cards, place_or_any
from cards.euchre.exercises.rules import calling, scoring
from cards.exercise import Exercise, Recipe
from widgets.euchre.given_positions import POSITIONS, board_text
from widgets.euchre.lessons import (
    by_hand,
    call_chart,
    card_tracking,
    find_the_mistake,
    guided,
    method_page,
    quick_start,
    rule_figures,
    tryouts,
    what_if,
)
from widgets.euchre.organizer.page import NightPage
from widgets.euchre.presenter import PRESENTER
from widgets.euchre.study import analysis, calls_page, card_picker, chart_page, game_recorder
from widgets.euchre.study.puzzles_page import PuzzlesPage
from widgets.euchre.study.replay import replay
from widgets.lessons import cells, quiz
from widgets.ui.panel import Panel, Sheet
from widgets.ui.saved_place import SavedPlace
from widgets.ui.script import Script

_CELLS = cells.GameCells(PRESENTER, POSITIONS)
_table = _CELLS.table
_Scripted = Callable[[Panel, str], Script[None]]

practice, play, friends, pass_the_phone, review, lesson_end = (
    _CELLS.practice,
    _CELLS.play,
    _CELLS.friends,
    _CELLS.pass_the_phone,
    _CELLS.review,
    _CELLS.lesson_end,
)
_EXERCISES = {name: _CELLS.exercise(*exercise) for name, exercise in catalog.EXERCISES.items()}
globals().update(_EXERCISES)  # Each exercise becomes a call of this module, under its own name.
ask = _CELLS.own_question(own_question.ask)


def _score_after(deal: int, target: int, seed: int) -> Exercise:
    return list(scoring.keep_the_score(target, seed=seed))[deal]


_CELLS.linkable(_score_after)


@_CELLS.scripted
def keep_the_score(target: int = 5, *, seed: Seed = None) -> _Scripted:
    """Give the new score after each deal of a game.

    >>> euchre.keep_the_score(target=5)
    """

    def script(panel: Panel, source: str) -> Script[None]:
        for _, own in quiz.endless_rounds(panel, cells.seeded(seed)):
            deals = enumerate(scoring.keep_the_score(target, seed=own))
            linked = (replace(each, recipe=Recipe(_score_after.__name__, (n, target, own))) for n, each in deals)
            yield from quiz.series(panel, linked, source)

    return script


def first_deal() -> Panel:
    """A whole deal in six guided steps.

    >>> euchre.first_deal()
    """
    return _CELLS.guided(guided.script)


def coached_hand(*, seed: Seed = None) -> Panel:
    """Play a whole hand, while the coach suggests each move and says why. `seed` deals the hands after the first.

    >>> euchre.coached_hand()
    """
    return _CELLS.guided(quick_start.coached_hands(cells.seeded(seed)).script)


def cheat_card() -> Sheet:
    """Show what a beginner needs at a real table, on one phone screen or one printed page.

    >>> euchre.cheat_card()
    """
    return quick_start.card()


def try_the_pack() -> Panel:
    """See each suit's cards, and tap one for its name.

    >>> euchre.try_the_pack()
    """
    return _table(by_hand.pack)


def try_by_hand(*, seed: Seed = None) -> Panel:
    """Shuffle, offer the cut, and deal in packets.

    >>> euchre.try_by_hand()
    """
    return _table(partial(by_hand.dealing, seed=cells.seeded(seed)))


def try_score_cards(*, seed: Seed = None) -> Panel:
    """Keep a side's score with a six and a four.

    >>> euchre.try_score_cards()
    """
    return _table(partial(by_hand.scoring, seed=cells.seeded(seed)))


def try_dealing(*, seed: Seed = None) -> Panel:
    """Watch the cards go round, singly or in packets.

    >>> euchre.try_dealing()
    """
    return _table(partial(tryouts.dealing, seed=cells.seeded(seed)))


def try_calling(*, stick_the_dealer: bool = True, seed: Seed = None) -> Panel:
    """Choose trump with three computer players.

    >>> euchre.try_calling()
    """
    return _table(partial(tryouts.calling, rules=Rules(stick_the_dealer=stick_the_dealer), seed=cells.seeded(seed)))


def try_defending(*, seed: Seed = None) -> Panel:
    """Answer a lone maker, at a table where a defender may go alone too.

    >>> euchre.try_defending()
    """
    rules = Rules(defend_alone=True)
    return _table(partial(tryouts.house_rule, rules=rules, phase=Phase.DEFENCE, seed=cells.seeded(seed)))


def try_farming(*, seed: Seed = None) -> Panel:
    """Hold a farmer's hand, and exchange three cards.

    >>> euchre.try_farming()
    """
    rules = Rules(farmers_hand=True)
    return _table(partial(tryouts.house_rule, rules=rules, phase=Phase.EXCHANGE, seed=cells.seeded(seed)))


@POSITIONS.accepted_by
def try_trumps(hand: Cards) -> Panel:
    """Change trump, and watch a hand sort itself.

    >>> euchre.try_trumps("JH JD JS AD KH")
    """
    return _table(partial(tryouts.trumps, hand=given_cards(hand)))


def try_tricks(*, seed: Seed = None) -> Panel:
    """Play the cards with three computer players.

    >>> euchre.try_tricks()
    """
    return _table(partial(tryouts.tricks, seed=cells.seeded(seed)))


def try_scoring() -> Panel:
    """Change the tricks, the makers and going alone, and see the points.

    >>> euchre.try_scoring()
    """
    return _table(tryouts.points)


@POSITIONS.accepted_by
def weigh_the_call(hand: Cards, *, upcard: Card | str, dealer: PlaceName, seed: Seed = None) -> Panel:
    """See how often each bid ends in each score, by the advisor's reckoning.

    >>> euchre.weigh_the_call("JS AS 9S AH TD", upcard="KS", dealer="partner")
    """
    call = calling.make_the_call(hand, upcard=upcard, dealer=dealer, seed=cells.seeded(seed))
    return _table(partial(tryouts.stakes, call=call))


@POSITIONS.accepted_by
def try_changing(hand: Cards, *, upcard: Card | str, dealer: PlaceName, round: int = 1) -> Panel:
    """Change a card, the upcard or the dealer, and watch the worth of each call move.

    >>> euchre.try_changing("QH TH AS KC 9D", upcard="9H", dealer="partner")
    """
    cards = read_cards([*given_cards(hand, HAND_SIZE, HAND_SIZE), upcard])
    return _table(
        partial(
            what_if.script,
            cards=cards,
            dealer=place_or_any(dealer, Chance(cells.seeded(None))),
            second_round=round == 2,
        )
    )


def how_good_are_rules(*rules: int) -> Sheet:
    """How often the advisor agrees with some rules of thumb, and what keeping to them costs.

    >>> euchre.how_good_are_rules(1, 2, 3, 4)
    """
    return rule_figures.report(tuple(map(strategy.check_number, rules)))


def how_good_are_conventions(*conventions: str) -> Sheet:
    """Show what some conventions for playing with a partner gain or lose, as the engine has measured them.

    >>> euchre.how_good_are_conventions("lead-one-of-two-aces", "save-an-only-ace")
    """
    return rule_figures.conventions(conventions)


def method_sheet() -> Sheet:
    """The whole method, which prints on one page.

    >>> euchre.method_sheet()
    """
    return method_page.whole()


def method_count() -> Sheet:
    """The method's point count.

    >>> euchre.method_count()
    """
    return method_page.counting()


def method_rules(*rules: int) -> Sheet:
    """Some of the method's rules of play, by their numbers.

    >>> euchre.method_rules(1)
    """
    return method_page.some_rules(rules)


@POSITIONS.accepted_by
def try_the_count(hand: Cards, *, upcard: Card | str, dealer: PlaceName, round: int = 1) -> Panel:
    """Change a hand, and see its count, the method's call from every seat, and the advisor's figures.

    >>> euchre.try_the_count("JH QH AS KC 9C", upcard="9H", dealer="partner")
    """
    cards, place = read_cards([*given_cards(hand), upcard]), place_or_any(dealer, Chance())
    method.after_passes(hand, upcard, place, round)
    return _table(partial(call_chart.script, cards=cards, dealer=place, round=round))


@POSITIONS.accepted_by
def weigh_the_move(hand: Cards, *, upcard: Card | str, dealer: PlaceName, moves: str = "") -> Panel:
    """See how often each discard or card ends in each score, by the advisor's reckoning.

    >>> euchre.weigh_the_move("QS 9S KH 9H QD", upcard="AS", dealer="you", moves="pass " * 3 + "call S")
    """
    return _table(partial(tryouts.stakes, call=method.use_the_method(hand, upcard=upcard, dealer=dealer, moves=moves)))


@POSITIONS.accepted_by
def try_reading(hand: Cards, *, upcard: Card | str, dealer: PlaceName) -> Panel:
    """Make everyone's calls, and watch where the jacks probably are.

    >>> euchre.try_reading("KD TD KC TC AS", upcard="QH", dealer="east")
    """
    return _table(
        partial(card_tracking.bidding, start=view_from(hand, upcard, 0, place_or_any(dealer, Chance()).value))
    )


def try_counting(*, seed: Seed = None) -> Panel:
    """Play the cards, with a running list of the trumps.

    >>> euchre.try_counting()
    """
    return _table(partial(card_tracking.trumps, seed=cells.seeded(seed)))


@POSITIONS.accepted_by
def try_the_score(hand: Cards, *, upcard: Card | str, dealer: PlaceName, round: int = 1) -> Panel:
    """Change the score, and watch the best call change.

    >>> euchre.try_the_score("AS JS QH JH TC", upcard="AH", dealer="you")
    """
    return _table(
        partial(card_tracking.score, view=method.after_passes(hand, upcard, place_or_any(dealer, Chance()), round))
    )


@_CELLS.scripted
def spot_the_mistake(number: int, *, seed: Seed = None) -> _Scripted:
    """Find one of the six common mistakes in a played deal, then replay it the right way.

    >>> euchre.spot_the_mistake(4)
    """
    mistakes.check_number(number)
    return lambda panel, source: find_the_mistake.script(panel, number, cells.seeded(seed), source)


def analyse(position: str | Deal | View | Game = "") -> Panel:
    """Show an analysis board, which starts from the position that is given, or from the page's link.

    >>> euchre.analyse(euchre.Deal.from_seed(1))
    """
    text = board_text(position)
    place = SavedPlace(cells.running(), by_taps=False)
    return Panel("euchre", card_picker.scene, lambda panel: analysis.EuchreBoard(panel, text).run(), place)


def calling_chart() -> Panel:
    """Chart which hands should call, from a chosen seat and at a chosen kind of table.

    >>> euchre.calling_chart()
    """
    return _table(chart_page.script, by_taps=False)


def rated_puzzles(*, seed: Seed = None) -> Panel:
    """Solve one hard position after another, for a rating. Missed puzzles come back.

    >>> euchre.rated_puzzles()
    """
    return _table(lambda panel: PuzzlesPage(panel, seed).script())


def record() -> Panel:
    """Tap in a game that is played with real cards, to review it and to save it.

    >>> euchre.record()
    """
    return Panel(
        "euchre",
        card_picker.scene,
        lambda panel: game_recorder.Recorder(panel).run(),
        SavedPlace(cells.running(), by_taps=False),
    )


def night() -> Panel:
    """Run a progressive evening with real cards: seat everyone, enter the scores, and show the standings.

    >>> euchre.night()
    """
    return _table(lambda panel: NightPage(panel).script(), by_taps=False)


def statistics() -> Panel:
    """How often the learner calls, is euchred, marches and goes alone, beside the advisor with the same cards.

    >>> euchre.statistics()
    """
    return Panel("euchre", card_picker.scene, calls_page.script)


__all__ = [
    "analyse",
    "ask",
    "calling_chart",
    "cheat_card",
    "coached_hand",
    "first_deal",
    "friends",
    "how_good_are_conventions",
    "how_good_are_rules",
    "keep_the_score",
    "lesson_end",
    "method_count",
    "method_rules",
    "method_sheet",
    "night",
    "pass_the_phone",
    "play",
    "practice",
    "rated_puzzles",
    "record",
    "replay",
    "review",
    "spot_the_mistake",
    "statistics",
    "try_by_hand",
    "try_calling",
    "try_changing",
    "try_counting",
    "try_dealing",
    "try_defending",
    "try_farming",
    "try_reading",
    "try_score_cards",
    "try_scoring",
    "try_the_count",
    "try_the_pack",
    "try_the_score",
    "try_tricks",
    "try_trumps",
    "weigh_the_call",
    "weigh_the_move",
]
__all__ += _EXERCISES

"""Practice: for each skill, a fresh exercise at a level from 1 to 3."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cards.chance import Chance, Seed
from cards.euchre.advisor import instinct
from cards.euchre.bowers import left_bower, sort_hand
from cards.euchre.exercises import bowers, scoring, tricks
from cards.euchre.exercises.clear import Found, Losses, Wish, find_clear, right_moves
from cards.euchre.exercises.decisions import decision, idea_in, skill_in
from cards.euchre.habits import HABITS, habit_of
from cards.euchre.moves import PASS, Bid, Move
from cards.euchre.record import Phase
from cards.euchre.scoring import Score
from cards.euchre.view import View
from cards.exercise import Exercise
from cards.habits import TURNED, tested

_AMONG = {1: 5, 2: 1, 3: 12}
"""Positions to choose from. The closer the choice, the harder: level 1 takes the plainest, and level 3 the closest."""
_FOR_A_HABIT = 2500
"""The most positions to look through."""
_TELLING_SCORES = ((9, 6), (9, 7), (8, 6), (9, 9), (8, 9), (7, 9), (6, 9), (6, 8), (9, 3), (8, 8), (7, 8))

Drill = Callable[[int, str, Chance], Exercise]


def drill(skill: str, level: int = 1, idea: str = "", seed: Seed = None) -> Exercise:
    """`idea` is a rule of thumb to bring back, such as "E7.6", or a habit, if a position for it turns up."""
    return replace(SKILLS[skill](level, idea, Chance(seed)), skill=skill, level=level)


def _bowers(level: int, idea: str, chance: Chance) -> Exercise:
    builders: tuple[Callable[..., Exercise], ...] = (bowers.which_suit, bowers.find_the_bowers, bowers.put_in_order)
    return builders[level - 1](seed=chance.seed())


def _with_left_bower(build: Callable[..., Exercise], level: int, idea: str, chance: Chance) -> Exercise:
    """The left bower turns up more often as the level rises."""
    wanted = chance.happens(level / 3)
    while True:
        exercise = build(seed=chance.seed())
        table = exercise.position
        if (left_bower(table.trump) in (*table.hand, *(card for _, card in table.trick))) == wanted:
            return exercise


def _scoring(level: int, idea: str, chance: Chance) -> Exercise:
    if level == 3:
        return chance.pick(list(scoring.keep_the_score(seed=chance.seed())))
    return scoring.score_the_deal(alone=None if level == 2 else False, seed=chance.seed())


def _kind(move: Move) -> str:
    return "pass" if move == PASS else "alone" if isinstance(move, Bid) and move.alone else "call"


def _answer_is(kind: str) -> Wish:
    return lambda view, losses: {_kind(move) for move in right_moves(losses)} == {kind}


def _answer_at(share: float) -> Wish:
    """The right card is this far along the hand as it is shown, so that no place in the hand is a good bet."""

    def wish(view: View, losses: Losses) -> bool:
        shown, right = [card for card in sort_hand(view.hand, view.trump) if card in losses], right_moves(losses)
        wanted = shown[int(share * len(shown))]
        return wanted in right and all(end == wanted or end not in right for end in (shown[0], shown[-1]))

    return wish


def _judged(skill: str, last: Phase, answers: tuple[str, ...], level: int, idea: str, chance: Chance) -> Exercise:
    if idea in HABITS and (found := _on_a_habit(idea, last, level, chance)):
        return _asking(found)
    score = chance.pick(_TELLING_SCORES) if skill == "calling by the score" else None

    def needed(view: View, losses: Losses) -> bool:
        if skill == "going alone":
            return view.trump is None and all(
                _kind(move) != "pass" for move in sorted(losses, key=losses.__getitem__)[:2]
            )
        return view.trump is None if score else skill_in(view) == skill

    def score_matters(view: View, losses: Losses) -> bool:
        return instinct.choose(view) not in right_moves(losses)

    wishes = [_answer_is(chance.pick(answers)) if answers else _answer_at(chance.below(100) / 100)]
    if idea.startswith("E7."):
        wishes.insert(0, lambda view, losses: idea_in(view, right_moves(losses)[0]) == idea)
    wishes.append(score_matters if score else lambda view, losses: True)  # The last wish is soon dropped.
    found = find_clear(chance, last, needed, *wishes, score=score, among=_AMONG[level], closest=level == 3)
    assert found
    return _asking(found, score)


def _on_a_habit(habit: str, last: Phase, level: int, chance: Chance) -> Found | None:
    def needed(turned: bool, view: View, losses: Losses) -> bool:
        return habit in tested(habit_of, view, losses, turned)

    among, closest = min(3, _AMONG[level]), level == 3
    for turned in (True, False) if chance.happens(TURNED) else (False, True):
        if found := find_clear(chance, last, partial(needed, turned), most=_FOR_A_HABIT, among=among, closest=closest):
            return found
    return None


def _asking(found: Found, score: Score | None = None) -> Exercise:
    view = found.deal.view(0)
    exercise = decision(view, None, score, found.advice)
    return replace(exercise, idea=idea_in(view, found.advice.best), state=found.deal)


def _by_advisor(skill: str, last: Phase, *answers: str) -> tuple[str, Drill]:
    return skill, partial(_judged, skill, last, answers)


SKILLS: dict[str, Drill] = dict(
    [
        ("bowers", _bowers),
        ("following suit", partial(_with_left_bower, tricks.which_may_you_play)),
        ("who wins", partial(_with_left_bower, tricks.which_card_wins)),
        ("scoring", _scoring),
        _by_advisor("first round", Phase.FIRST_ROUND, "pass", "pass", "call", "call", "alone"),
        _by_advisor("second round", Phase.SECOND_ROUND, "pass", "pass", "call", "call", "alone"),
        _by_advisor("stuck dealer", Phase.SECOND_ROUND, "call", "call", "call", "alone"),
        _by_advisor("discard", Phase.DISCARD),
        _by_advisor("lead", Phase.PLAY),
        _by_advisor("following play", Phase.PLAY),
        _by_advisor("going alone", Phase.SECOND_ROUND, "call", "alone"),
        _by_advisor("calling by the score", Phase.SECOND_ROUND, "pass", "call"),
    ]
)
"""In the order that the course teaches them."""

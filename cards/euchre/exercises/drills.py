"""Builds practice drills: for each skill, a fresh exercise at a level from 1 to 3."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cards.chance import Chance, Seed
from cards.euchre.engine.bowers import left_bower, sort_hand
from cards.euchre.engine.moves import PASS, Bid, Move
from cards.euchre.engine.public_state import HOUSE_PHASES, Phase
from cards.euchre.engine.rules import Rules
from cards.euchre.engine.scoring import Score
from cards.euchre.engine.view import View
from cards.euchre.exercises.clear import Found, Losses, PositionTest, find_clear, right_moves
from cards.euchre.exercises.decisions import at_a_score, decision, idea_in, skill_in
from cards.euchre.exercises.focuses import FOCUSES
from cards.euchre.exercises.rules import bowers, scoring, tricks
from cards.euchre.habits import HABITS, habit_of
from cards.euchre.house import USUAL_TARGET, has_usual_points
from cards.euchre.setup import Setup
from cards.exercise import AdvisorKey, Exercise
from cards.habits import TURNED, tested

_CANDIDATES = {1: 5, 2: 1, 3: 12}
"""How many positions each level chooses from. Level 1 takes the plainest decision, and level 3 the closest."""
_LONGEST_SEARCH = 2500
"""The most positions to look through for a rare kind of question."""
_DEFENSE_SHARE = 0.35
"""The share of questions on going alone that are about defending alone, at a table that allows it."""
_SCORES_THAT_MATTER = ((9, 6), (9, 7), (8, 6), (9, 9), (8, 9), (7, 9), (6, 9), (6, 8), (9, 3), (8, 8), (7, 8))

Drill = Callable[[int, str, Chance, Setup], Exercise]


def drill(skill: str, level: int = 1, idea: str = "", seed: Seed = None, setup: str = "") -> Exercise:
    """Build a fresh practice exercise for a skill, at a level from 1 to 3.

    `idea` is a rule of thumb to bring back, such as "E7.6", or a habit, and is used if a position for it turns up. It
    may also be one of the `FOCUSES`, which the position then fits.

    `setup` is the text of a `Setup` whose rules and target are to be followed.
    """
    table = Setup.read(setup) or Setup()
    if idea in FOCUSES and skill not in FOCUSES[idea].skills:
        idea = ""
    table = replace(table, stick=table.stick or skill == "stuck dealer")
    exercise = SKILLS[skill](level, idea, Chance(seed), table)
    depends_on_rules = skill == "scoring" or isinstance(exercise.key, AdvisorKey)
    house = table.house_rules() if depends_on_rules else ()
    return replace(exercise, skill=skill, level=level, house=house)


def _bowers(level: int, idea: str, chance: Chance, table: Setup) -> Exercise:
    builders: tuple[Callable[..., Exercise], ...] = (bowers.which_suit, bowers.find_the_bowers, bowers.put_in_order)
    return builders[level - 1](seed=chance.seed())


def _with_left_bower(build: Callable[..., Exercise], level: int, idea: str, chance: Chance, table: Setup) -> Exercise:
    """Build an exercise in which the left bower turns up more often as the level rises."""
    wanted = chance.happens(level / 3)
    while True:
        exercise = build(seed=chance.seed())
        shown = exercise.position
        cards = (*shown.hand, *(card for _, card in shown.trick))
        if (left_bower(shown.trump) in cards) == wanted:
            return exercise


def _scoring(level: int, idea: str, chance: Chance, table: Setup) -> Exercise:
    if not has_usual_points(table.rules):
        return scoring.by_house_rules(table.rules, chance, loners=(0.3, 0.6, 0.8)[level - 1])
    if level == 3 and table.target == USUAL_TARGET:
        return chance.pick(list(scoring.keep_the_score(seed=chance.seed())))
    return scoring.score_the_deal(alone=None if level > 1 else False, seed=chance.seed())


def _bid_kind(move: Move) -> str:
    if move == PASS:
        return "pass"
    return "alone" if isinstance(move, Bid) and move.alone else "call"


def _answer_is(kind: str) -> PositionTest:
    return lambda view, losses: {_bid_kind(move) for move in right_moves(losses)} == {kind}


def _answer_at(share: float) -> PositionTest:
    """Make a test that the right card is this far along the displayed hand, so that no spot in it is a good guess."""

    def is_there(view: View, losses: Losses) -> bool:
        shown = [card for card in sort_hand(view.hand, view.trump) if card in losses]
        right = right_moves(losses)
        wanted = shown[int(share * len(shown))]
        return wanted in right and all(end == wanted or end not in right for end in (shown[0], shown[-1]))

    return is_there


def _advisor_drill(
    skill: str, last: Phase, answers: tuple[str, ...], level: int, idea: str, chance: Chance, table: Setup
) -> Exercise:
    """Build a drill that the advisor grades. For a bid, the kind of right answer is drawn from `answers`."""
    from cards.euchre.advisor.models import instinct

    if idea in HABITS and (found := _find_for_habit(idea, last, level, chance, table.rules)):
        return _exercise_for(found)
    score = None
    if skill == "calling by the score":
        ours, theirs = (max(0, points + table.target - USUAL_TARGET) for points in chance.pick(_SCORES_THAT_MATTER))
        score = ours, theirs
    elif skill == "going alone" and table.rules.defend_alone and chance.happens(_DEFENSE_SHARE):
        # The last preference is soon dropped, so one that always holds goes there.
        wanted = _answer_is(chance.pick(("pass", "alone"))), _is_a_defense
        if found := find_clear(chance, Phase.DEFENCE, _is_a_defense, *wanted, most=_LONGEST_SEARCH, rules=table.rules):
            return _exercise_for(found)

    def needed(view: View, losses: Losses) -> bool:
        if view.phase in HOUSE_PHASES or (idea in FOCUSES and not FOCUSES[idea].fits(view)):
            return False
        if skill == "going alone":
            best_two = sorted(losses, key=losses.__getitem__)[:2]
            return view.trump is None and all(_bid_kind(move) != "pass" for move in best_two)
        return view.trump is None if score else skill_in(view) == skill

    def score_matters(view: View, losses: Losses) -> bool:
        return instinct.choose(view) not in right_moves(losses)

    preferences = [_answer_is(chance.pick(answers)) if answers else _answer_at(chance.below(100) / 100)]
    is_on_a_rule = idea.startswith("E7.")
    if is_on_a_rule:
        preferences.insert(0, lambda view, losses: idea_in(view, right_moves(losses)[0]) == idea)
    # The last preference is soon dropped. A focus has few positions, so there the one on the answer stays last.
    if idea not in FOCUSES:
        preferences.append(score_matters if score else lambda view, losses: True)
    # Few positions fit a focus or one rule, so gathering several to choose from would keep the learner waiting.
    among = 1 if idea in FOCUSES or is_on_a_rule else _CANDIDATES[level]
    found = find_clear(
        chance,
        last,
        needed,
        *preferences,
        score=score,
        among=among,
        spent=FOCUSES[idea].spent if idea in FOCUSES else lambda deal: False,
        closest=level == 3,
        rules=table.rules,
        target=table.target if score else USUAL_TARGET,
    )
    assert found
    exercise = _exercise_for(found, score)
    if score and table.target != USUAL_TARGET:
        return at_a_score(exercise, found.deal.view(0), score, table.target)
    return exercise


def _is_a_defense(view: View, losses: Losses) -> bool:
    return view.phase is Phase.DEFENCE


def _find_for_habit(habit: str, last: Phase, level: int, chance: Chance, rules: Rules) -> Found | None:
    """Find a position where the habit leads to a mistake or, now and then, one where it leads to the best move."""

    def needed(turned: bool, view: View, losses: Losses) -> bool:
        return habit in tested(habit_of, view, losses, turned)

    among = min(3, _CANDIDATES[level])
    closest = level == 3
    order = (True, False) if chance.happens(TURNED) else (False, True)
    for turned in order:
        tests_habit = partial(needed, turned)
        found = find_clear(chance, last, tests_habit, most=_LONGEST_SEARCH, among=among, closest=closest, rules=rules)
        if found:
            return found
    return None


def _exercise_for(found: Found, score: Score | None = None) -> Exercise:
    view = found.deal.view(0)
    exercise = decision(view, None, score, found.advice)
    return replace(exercise, idea=idea_in(view, found.advice.best), state=found.deal)


def _by_advisor(skill: str, last: Phase, *answers: str) -> tuple[str, Drill]:
    return skill, partial(_advisor_drill, skill, last, answers)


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
"""The drill builder for each skill, in the order that the course teaches them."""

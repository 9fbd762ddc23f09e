"""Exercises on points and on keeping score (E5)."""

from collections.abc import Iterator
from dataclasses import replace

from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.euchre.diagram import Diagram
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.deck import SUITS
from cards.euchre.engine.game import Game
from cards.euchre.engine.moves import Bid
from cards.euchre.engine.rules import LONE_DEFENCE_POINTS, Rules
from cards.euchre.engine.scoring import Result, Score, add
from cards.euchre.engine.seats import Place
from cards.euchre.engine.tricks import TRICKS_IN_A_DEAL
from cards.euchre.exercises.positions import played_out
from cards.euchre.explanations import why_it_scored, why_it_scores
from cards.euchre.players import book_player
from cards.exercise import Choice, Exercise, RulesKey
from cards.reasons import Reason, because

EVERY_OUTCOME = tuple(result.points(side) for side in (0, 1) for result in Result if result.value > 0)


def score_the_deal(
    tricks: int | None = None, *, makers: str | None = None, alone: bool | None = None, seed: Seed = None
) -> Exercise:
    """Give the points when the makers, "us" or "them", took so many tricks.

    >>> euchre.score_the_deal(4, makers="us", alone=False)
    """
    chance = Chance(seed)
    if makers not in (None, "us", "them"):
        raise ImpossiblePosition(because("no-such-side", text=str(makers)))
    ours = chance.happens(0.5) if makers is None else makers == "us"
    alone = chance.happens(0.4) if alone is None else alone
    tricks = chance.pick((0, 1, 2, 2, 3, 4, 5, 5, 5)) if tricks is None else tricks
    maker = Place.YOU if ours else chance.pick((Place.WEST, Place.EAST))
    return points_for(replace(finished(maker, tricks, alone), trump=chance.pick(SUITS)))


def finished(maker: Place, tricks: int, alone: bool) -> Diagram:
    """Build the diagram of a finished hand in which the makers took this many tricks."""
    Result.of(tricks, alone)  # This refuses an impossible number of tricks.
    partners = 0 if alone else tricks // 2
    lost = TRICKS_IN_A_DEAL - tricks
    shares = (tricks - partners, lost // 2, partners, lost - lost // 2)
    return Diagram(
        maker=maker, alone=alone, tricks_won={Place.of(maker.value + n): won for n, won in enumerate(shares)}
    )


def points_in(table: Diagram) -> tuple[Score, tuple[Reason, ...]]:
    """Return what a finished hand scores, for us and for them, and the reasons why."""
    assert table.maker
    tricks = _makers_tricks(table)
    points = Result.of(tricks, table.alone).points(0 if table.maker.is_ours else 1)
    return points, (
        why_it_scores(tricks, table.alone, table.maker.is_ours),
        because("we-score" if points[0] else "they-score", count=max(points)),
    )


def points_for(table: Diagram) -> Exercise:
    """Build the exercise that asks what the finished hand in a diagram scores."""
    points, explanation = points_in(table)
    labels = {outcome: because("us" if outcome[0] else "them", points=max(outcome)) for outcome in EVERY_OUTCOME}
    faults: dict[Choice, Reason] = {
        label: _fault(table, outcome) for outcome, label in labels.items() if outcome != points
    }
    return Exercise(
        skill="scoring",
        position=table,
        question=_question(table, "ask-points"),
        choices=tuple(labels.values()),
        key=RulesKey((labels[points],), explanation, faults),
        hint=because("hint-scoring"),
    )


def by_house_rules(rules: Rules, chance: Chance, loners: float) -> Exercise:
    """Give the points for a deal that the engine has played. `loners` is the chance that its maker is alone."""
    alone = chance.happens(loners)
    wanted = chance.pick((0, 1, 2))

    def ends_as_wanted(deal: Deal) -> bool:
        kinds = (Result.EUCHRED, Result.MADE, Result.LONE_MARCH if alone else Result.MARCH)
        return deal.result is kinds[wanted] and bool(deal.contract and deal.contract.alone == alone)

    while True:
        deal = Deal.from_seed(chance.seed(), rules=rules)
        while deal.turn is not None:
            move = book_player.choose(deal.view(deal.turn))
            if isinstance(move, Bid):
                steered = Bid(move.suit, alone)
                if steered in deal.legal_moves() and chance.happens(0.5):
                    move = steered
            deal = deal.after(move)
        if ends_as_wanted(deal) and deal.points:
            break
    table = replace(Diagram.of(deal.view(0)), winner=None, held={}, hand=())
    possible_points = {1, 2, rules.lone_march_points, rules.lone_euchre_points}
    if rules.defend_alone:
        possible_points.add(LONE_DEFENCE_POINTS)
    labels = [because(side, points=points) for side in ("us", "them") for points in sorted(possible_points)]
    why = why_it_scored(deal, 0)
    right = because("us" if deal.points[0] else "them", points=max(deal.points))
    scored = because("we-score" if deal.points[0] else "they-score", count=max(deal.points))
    question = _question(table, "ask-points")
    if table.defender:
        question = because("both", first=because("defends-alone", who=table.defender), second=question)
    return Exercise(
        skill="scoring",
        position=table,
        question=question,
        choices=tuple(labels),
        key=RulesKey((right,), (why, scored), dict.fromkeys(labels, why)),
        hint=because("hint-house-points"),
    )


def keep_the_score(target: int = 5, *, seed: Seed = None) -> Iterator[Exercise]:
    """Give the new score after each deal of a short game."""
    game = Game.from_seed(seed, target)
    while True:
        before = game.score
        *_, deal = played_out(game.deal)
        game = game.after_all(deal.moves)
        table = replace(Diagram.of(deal.view(0), before), winner=None, held={})
        points, explanation = points_in(table)
        labels = {}
        for outcome in EVERY_OUTCOME:
            ours, theirs = add(before, outcome)
            labels[outcome] = because("score", ours=ours, theirs=theirs)
        faults: dict[Choice, Reason] = {
            label: _fault(table, outcome) for outcome, label in labels.items() if outcome != points
        }
        if game.winner is not None:
            explanation += (because("they-win-game" if game.winner else "we-win-game", target=target),)
        yield Exercise(
            skill="scoring",
            position=table,
            solved=replace(table, score=game.score),
            question=_question(table, "ask-score"),
            choices=tuple(labels.values()),
            key=RulesKey((labels[points],), explanation, faults),
            hint=because("hint-scoring"),
        )
        if game.winner is not None:
            return
        game = game.next_deal()


def _makers_tricks(table: Diagram) -> int:
    assert table.maker
    return sum(won for place, won in table.tricks_won.items() if place.is_ours == table.maker.is_ours)


def _question(table: Diagram, ask: str) -> Reason:
    """Return a question that first says how many tricks the makers took."""
    assert table.maker
    kind = f"{'we' if table.maker.is_ours else 'they'}-took{'-alone' if table.alone else ''}"
    return because("both", first=because(kind, count=_makers_tricks(table)), second=because(ask))


def _fault(table: Diagram, given: Score) -> Reason:
    """Explain the misunderstanding that would lead a learner to answer with these points."""
    assert table.maker
    tricks = _makers_tricks(table)
    result = Result.of(tricks, table.alone)
    to_makers = (given[0] > 0) == table.maker.is_ours
    whose = "" if table.maker.is_ours else "-them"
    if result is Result.EUCHRED and to_makers:
        kind = f"makers-fell-short{whose}"
    elif result is Result.EUCHRED:
        kind = "euchre-is-fixed" if table.alone else "euchre-is-two"
    elif not to_makers:
        kind = f"makers-made-it{whose}"
    elif result is Result.MADE:
        kind = "alone-needs-all-five" if table.alone else "march-needs-all-five"
    elif result is Result.LONE_MARCH:
        kind = "lone-march-is-more"
    else:
        kind = "was-not-alone" if max(given) > result.value else "march-is-more"
    return because(kind, count=tricks)

"""Seeded decisions to check: from real play, and from every generator of exercises that the advisor grades."""

from dataclasses import fields, replace
from functools import partial
from itertools import count, cycle, product
from typing import NamedTuple

from cards.chance import Chance
from cards.euchre import Deal, Phase, Rules, View
from cards.euchre.engine.rules import STANDARD
from cards.euchre.exercises import drills, mistakes, strategy
from cards.euchre.exercises.positions import facing
from cards.euchre.exercises.rules import calling
from cards.euchre.players import book_player, maxims
from cards.euchre.players.regulars import SEATED, Level
from cards.exercise import AdvisorKey

VARIANTS = (
    {"lead_left_of_loner": True},
    {"canadian_loner": True},
    {"deal_in_packets": True},
    {"lone_march_points": 5, "lone_euchre_points": 4},
)
PLAYERS = (*[Level.BEGINNER, Level.CASUAL, Level.CLUB, None] * 4, Level.ADVISOR)
"""None plays by the rules of thumb."""
EXERCISE_EVERY = 8
FORCED = 0.05
"""The share of moves without a choice that are checked."""


class Decision(NamedTuple):
    source: str
    view: View
    score: tuple[int, int] | None
    target: int
    seed: int

    def __str__(self):
        """The call that gives the advice again."""
        view, own = self.view, [card for seat, card in self.view.plays if seat == self.view.seat]
        dealt = " ".join(str(card) for card in (*view.hand, *own, view.discard) if card not in (None, view.upcard))
        moves = ", ".join(
            map(str, filter(None, (*view.bids, *view.answers, view.discard, *(card for _, card in view.plays))))
        )
        rules = {each.name: getattr(view.rules, each.name) for each in fields(Rules)}
        house = ", ".join(f"{name}={rule}" for name, rule in rules.items() if rule != getattr(STANDARD, name))
        position = f"{dealt!r}, '{view.upcard}', {view.seat}, {view.dealer}, {moves!r}, Rules({house})"
        if view.farmer is not None:
            position += f", farmer={view.farmer}, buried={' '.join(map(str, view.buried))!r}"
        return f"advise(view_from({position}), {self.score}, {self.target}, {self.seed})"


def decisions(seed, exercises=True):
    """Without end."""
    chance = Chance(seed)
    played, set_ = from_play(Chance(chance.seed())), from_exercises(Chance(chance.seed()))
    for number in count(1):
        yield next(set_ if exercises and number % EXERCISE_EVERY == 0 else played)


def from_play(chance):
    while True:
        variant = chance.pick(VARIANTS) if chance.happens(0.08) else {}
        deal = Deal.from_seed(chance.seed(), rules=Rules(stick_the_dealer=chance.happens(0.6), **variant))
        target = 5 if chance.happens(0.1) else 10
        scores = (*range(target), *range(target - 4, target), target - 2, target - 1)
        score = (chance.pick(scores), chance.pick(scores)) if chance.happens(0.4) else None
        levels = [chance.pick(PLAYERS) for _ in SEATED]
        while (seat := deal.turn) is not None:
            view, level = deal.view(seat), levels[seat]
            if len(view.legal_moves()) > 1 or chance.happens(FORCED):
                yield Decision("play", view, score, target, chance.seed())
            regular = partial(SEATED[seat].choose, level=level, score=score, target=target, seed=chance.seed())
            deal = deal.after(regular(view) if level else book_player.choose(view))


def from_house_rules(chance):
    """From deals with a farmer, and from deals with a loner who may be met by a lone defender."""
    rules = Rules(defend_alone=True, farmers_hand=True)
    for phase in cycle((Phase.DEFENCE, Phase.DEFENCE, Phase.EXCHANGE)):
        deal = facing(phase, replace(rules, lead_left_of_loner=chance.happens(0.3)), chance)
        score = (4 + chance.below(6), 4 + chance.below(6)) if chance.happens(0.3) else None
        while (seat := deal.turn) is not None:
            view = deal.view(seat)
            if len(view.legal_moves()) > 1 and (deal.phase is phase or chance.happens(0.4)):
                yield Decision("house rules", view, score, 10, chance.seed())
            bold = deal.phase is Phase.DEFENCE and chance.happens(0.6)
            deal = deal.after("defend" if bold else SEATED[seat].choose(view, Level.CLUB, seed=chance.seed()))


def from_exercises(chance):
    model = next(from_play(chance)).view
    graded = [skill for skill in drills.SKILLS if skill not in ("bowers", "following suit", "who wins", "scoring")]
    rules = range(1, len(maxims.MAXIMS) + 1)
    makers = {
        "drills": [partial(drills.drill, skill, level) for skill, level in product(graded, (1, 2, 3))],
        "calling": [calling.make_the_call, calling.choose_the_discard, calling.make_the_call],
        "strategy": [partial(strategy.fresh, rule, holds, model) for rule, holds in product(rules, (True, False))],
        "mistakes": [partial(mistakes.planted, number + 1) for number in range(len(mistakes.MISTAKES))],
    }
    turns = {source: cycle(chance.shuffled(made)) for source, made in makers.items()}
    for source in cycle(("drills", "calling", "strategy", "drills", "calling", "mistakes", "drills", "calling")):
        made = next(turns[source])(seed=chance.seed())
        if source == "mistakes":
            yield from (Decision(source, each.view, None, 10, chance.seed()) for each in made.review.decisions)
        else:
            yield Decision(source, _view_in(made.key), made.position.score, 10, chance.seed())


def _view_in(key: AdvisorKey):
    """An exercise either waits to ask about a view, or has clear advice, whose examples hold the view."""
    return key.ask.args[0] if isinstance(key.ask, partial) else key.advice.example(key.advice.options[-1].move).view

"""Sette e Mezzo's presenter, which turns any seat's view into a table diagram, prompts and commentary."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from cards.exercise import Exercise, Recipe
from cards.reasons import Reason, because
from cards.review import Decision
from cards.sette import Move, Phase, Reader, Round, StandAt, View
from cards.sette.analysis.position import recipe_of
from cards.sette.diagram import Diagram, Someone, Who, usual_names
from cards.sette.engine.bank import claimants
from cards.sette.engine.moves import Action
from cards.sette.engine.piles import PLAYS
from cards.sette.engine.rules import PEOPLE
from cards.sette.exercises.decisions import question_in
from cards.sette.explanations import result_of, settling
from cards.sette.players.dealers import Dealer
from cards.sette.players.regulars import LEVELS, REGULARS
from cards.sette.setup import LENGTHS, Setup
from cards.setup import Standing
from cardschool.progress.records import FinishedGame
from cardschool.words import names as naming
from cardschool.words import say
from cardschool.words.language import _
from widgets.features import CoverCards, Examples, OpenReview, UnaidedTable
from widgets.lessons.feedback import Called
from widgets.presenter import LivePresenter, Names, Totals, by_seat
from widgets.sette import layout, review_tools, unaided
from widgets.sette.art import Face
from widgets.sette.example import showing
from widgets.ui import markup
from widgets.ui.panel import Panel
from widgets.ui.script import Pause, Script
from widgets.ui.setting_rows import Rows, Setting

LOOKING = 1.8
"""Seconds for which a draw for the bank stays on the table."""
_REGULARS = {regular.name for regular in REGULARS}
_SPOKEN = frozenset(Action) - {Action.BET, Action.PILE}
"""A regular announces these moves in Italian, as the family does."""
_REPEATS_THE_RESULT = ("ordinary-wins", "ordinary-loses")
"""These reasons only say that one bet was won or lost, which adds nothing after a hand's result."""
_MULTIPLIES_THE_BET = (
    "dealers-amble-collects",
    "dealers-double-seven-collects",
    "amble-wins",
    "double-seven-wins",
    "bust-wins",
    "bust-loses",
)
BETS_IN_A_STACK = 10
"""Friends begin with this many of the largest bet."""
_RANGES = ((1, 5), (1, 10), (2, 10), (5, 20))


def _with_you(names: Names, you: int | None) -> list[Who]:
    return [Someone.YOU if seat == you else name for seat, name in enumerate(names)]


@dataclass(frozen=True)
class SettePresenter(LivePresenter):
    """Draws and narrates Sette e Mezzo in lessons, games and reviews."""

    dealer: Dealer | None = None
    """How the dealer plays, where that is a computer."""
    onlooker: bool = False
    """Whether the seat that the table is seen from is somebody else's."""
    stack: int | None = None
    """How many counters everyone begins with, among friends."""
    game, welcome, feats = "sette", because("sette-lobby"), "ambles-made"
    next_deal, numbered = because("next-round"), "round-number"
    scene = staticmethod(layout.scene)

    cover_cards = CoverCards(Face)
    examples = Examples(showing)
    open_review = OpenReview(face_up=review_tools.face_up, sheet=review_tools.sheet)

    @property
    def unaided(self) -> UnaidedTable:
        return UnaidedTable(hands_in_test=unaided.TESTED, play=partial(unaided.play, _Unaided(StandAt(5))))

    def options(self, option: Callable[..., Setting]) -> Rows:
        lengths = [option(str(rounds), rounds=rounds) for rounds in LENGTHS[:-1]]
        bets = "min_bet", "max_bet"
        rule_books = [
            option("Casa Ferri", keeping=bets, classic=False),
            option(_("Classic"), keeping=bets, classic=True),
        ]
        return [
            (_("People at the table"), [option(str(people), people=people) for people in PEOPLE]),
            (_("Hands"), [*lengths, option(_("Until I say stop"), rounds=LENGTHS[-1])]),
            (_("Rules"), rule_books),
            (_("Bets"), [option(f"{least}–{most}", {"min_bet": least, "max_bet": most}) for least, most in _RANGES]),
            (_("The others play like"), [option(say(because(f"level-{level}")), level=level) for level in LEVELS]),
            (_("Computer dealers"), [option(_("Read the table"), reads=True), option(_("Stand at 5"), reads=False)]),
        ]

    def replay(self, game: FinishedGame) -> Reason:
        return because("replay-table", counters=game.ours - game.theirs)

    def alone(self, setup: Setup) -> Self:
        return type(self)(setup.dealer)

    def among_friends(self, setup: Setup) -> Self:
        return replace(self, stack=BETS_IN_A_STACK * setup.rules.max_bet)

    def rule_book(self, setup: Setup) -> Reason:
        return because("classic-rules" if setup.classic else "casa-ferri-rules")

    def _figures(self, total: int) -> dict[str, str]:
        stack = {} if self.stack is None else {_("Counters"): naming.decimal(self.stack + total, 0)}
        return stack | {_("Won"): naming.signed(total)}

    def seats(self, names: Names, you: int | None) -> Diagram:
        return Diagram.of_seats(by_seat(_with_you(names, you), you or 0))

    def table(self, view: View, names: Names, totals: Totals) -> Diagram:
        return replace(Diagram.of(view, self.dealer, self._people(view, names), totals), stack=self.stack)

    def looking_on(self) -> Self:
        return replace(self, onlooker=True)

    def _people(self, view: View, names: Names) -> list[Who]:
        return _with_you(names, None if self.onlooker else view.seat)

    def called(self, diagram: Diagram) -> Called:
        return {seat: place.who for seat, place in enumerate(diagram.places)}

    def opening(
        self, panel: Panel, view: View, names: Names, totals: Totals, standing: Standing | None
    ) -> Script[None]:
        people = _with_you(names, view.seat)
        for draw in standing.draws if standing else ():
            assert standing
            cards = [draw.get(standing.person_in(seat)) for seat in range(len(people))]
            panel.show(Diagram.of_seats(by_seat(people, view.seat), cards=by_seat(cards, view.seat)))
            last = draw is standing.draws[-1]
            panel.prompt(because("wins-the-draw", who=people[view.dealer]) if last else because("draw-goes-again"))
            yield Pause(LOOKING)
        table = self.table(view, names, totals)
        panel.show(replace(table, places=tuple(replace(place, piles=()) for place in table.places)))

    def question(self, view: View, names: Names) -> Reason:
        return question_in(view)

    def news(self, view: View, names: Names) -> Sequence[Reason]:
        you = None if self.onlooker else view.seat
        if view.turn is None:
            return [result_of(view, view.seat, names[view.seat])] if self.onlooker else self._settled(view, names)
        if not view.history:
            return [because("has-the-bank", who=self._people(view, names)[view.dealer])]
        seat, move = view.history[-1]
        speakers = [name for at, name in enumerate(names[: view.dealer]) if at != you and name in _REGULARS]
        speaks = seat != you and names[seat] in _REGULARS and move.action in _SPOKEN
        did = because(f"{'says' if speaks else 'did'}-{move.action}", who=names[seat], number=move.number)
        reasons = [did] if seat != you else []
        if view.phase is Phase.DEALER and view.dealer != seat:
            if speakers:
                reasons.append(because("says-turn-up", who=speakers[-1]))
            elif view.dealer != you:
                reasons.append(because("dealer-turns-up", who=names[view.dealer]))
        return reasons

    def ending(
        self, view: View, names: Names, totals: Totals, revealed: Round | None = None
    ) -> tuple[Diagram, Reason, list[Reason]]:
        if self.onlooker:
            results = [result_of(view, seat, name) for seat, name in enumerate(names)]
            return self.table(view, names, totals), because("deal-is-over"), [*_why_bets_multiplied(view), *results]
        result, *why = self._settled(view, names)
        return self.table(view, names, totals), result, why

    def _settled(self, view: View, names: Names) -> list[Reason]:
        """Say what the learner won in a finished hand, and why. A dealer among friends is told whom they paid."""
        result = result_of(view, view.seat, Someone.YOU)
        if view.seat != view.dealer:
            return [result, *_why_own_piles_paid(view)]
        if self.stack is None:
            return [result, because("dealer-settles")]
        players = [result_of(view, seat, name) for seat, name in enumerate(names) if seat != view.dealer]
        return [result, *_why_bets_multiplied(view), *players]

    def outlook(self, view: View, names: Names, standing: Standing) -> list[Reason]:
        first, *others = claimants(view)
        reasons = []
        if others:
            reasons.append(because("several-ambles"))
        elif first != view.dealer:
            reasons.append(because("bank-passes", who=self._people(view, names)[first]))
        if standing.shuffles:
            reasons.append(because("deck-is-shuffled"))
        return reasons

    def outcome(self, seat: int, names: Names, totals: Totals) -> tuple[Reason, str]:
        place = 1 + sum(total > totals[seat] for total in totals)
        result = because("table-closes", counters=totals[seat], place=place, count=len(totals))
        if self.stack is not None:
            return result, self.standings(list(map(naming.label, _with_you(names, seat))), totals, seat)
        ranked = sorted(zip(totals, _with_you(names, seat), strict=True), key=lambda row: -row[0])
        counted = {naming.label(who): total for total, who in ranked}
        return result, markup.point_bars(_("Counters won and lost"), counted, naming.label(Someone.YOU))

    def costliest(self, decision: Decision[View, Move]) -> Reason:
        total = decision.view.pile.worth(decision.view.rules).total
        return because("costliest-move", move=decision.move, total=total, best=decision.advice.best, loss=decision.cost)

    def usual_names(self, view: View) -> Names:
        return usual_names(view)

    def computer(self, view: View) -> Move:
        return REGULARS[view.seat % len(REGULARS)].choose(view, self.dealer or Reader(), seed=str(view.piles))

    def recipe(self, view: View, totals: Totals) -> Recipe | None:
        return recipe_of(view, self.dealer or Reader())

    def playing_out(self, exercise: Exercise) -> tuple[LivePresenter, Totals]:
        return SettePresenter(exercise.position.dealer or Reader()), ()


@dataclass(frozen=True)
class _Unaided(SettePresenter):
    """The table with no help: no card has a label, no total is shown, and every move is on offer."""

    def table(self, view: View, names: Names, totals: Totals) -> Diagram:
        return replace(super().table(view, names, ()), totals=False)

    def question(self, view: View, names: Names) -> Reason:
        return because("your-move")

    def tappable(self, view: View) -> Sequence[Move]:
        return tuple(map(Move, PLAYS)) if view.phase is Phase.PLAY else view.legal_moves()

    def recipe(self, view: View, totals: Totals) -> None:
        return None


def _why_own_piles_paid(view: View) -> list[Reason]:
    by_pile = [settling(pile, view.piles[-1][0], view.rules) for pile in view.piles[view.seat]]
    if len(by_pile) == 1:
        return [reason for reason in by_pile[0] if reason.kind not in _REPEATS_THE_RESULT]
    return [because("pile-number", number=n, text=reasons[-1]) for n, reasons in enumerate(by_pile, 1)]


def _why_bets_multiplied(view: View) -> list[Reason]:
    """Tell the whole table of each rule that made a pile win or lose more than its bet in a finished hand."""
    *players, (dealers,) = view.piles
    applied = {settling(pile, dealers, view.rules)[-1].kind for piles in players for pile in piles}
    return [because(f"anyones-{kind}") for kind in _MULTIPLIES_THE_BET if kind in applied]


PRESENTER = SettePresenter()

"""Euchre's presenter, which turns any seat's view into a table diagram, prompts and commentary."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from cards.chance import Chance
from cards.euchre import Deal, Phase, View
from cards.euchre.diagram import Diagram
from cards.euchre.engine.bidding import TURNS_IN_A_ROUND, Contract
from cards.euchre.engine.bowers import sort_hand
from cards.euchre.engine.dealing import packets
from cards.euchre.engine.deck import DECK
from cards.euchre.engine.moves import Move
from cards.euchre.engine.scoring import ANY_TARGET
from cards.euchre.engine.seats import SEATS, Place
from cards.euchre.engine.tricks import winning_play
from cards.euchre.exercises.decisions import question_in
from cards.euchre.explanations import why_it_scored, why_it_wins
from cards.euchre.players import book_player
from cards.euchre.players.regulars import BOOKISH, Level
from cards.euchre.setup import TOURNAMENTS
from cards.exercise import Exercise
from cards.reasons import Reason, because
from cards.review import Decision
from cards.setup import Standing
from cardschool import egn_files
from cardschool.words import names as naming
from cardschool.words import say
from cardschool.words.language import _
from widgets.euchre import layout, review_tools, unaided
from widgets.euchre.art import Face
from widgets.euchre.example import showing
from widgets.features import CoverCards, Examples, GameFiles, LastTrick, OpenReview, RealGames, UnaidedTable
from widgets.lessons.feedback import Called
from widgets.presenter import LivePresenter, Names, Totals, by_seat
from widgets.table.marks import Mark
from widgets.ui import markup
from widgets.ui.panel import Panel
from widgets.ui.script import Script
from widgets.ui.setting_rows import Rows, Setting


def _names_by_place(names: Names, you: int | None) -> dict[Place, str]:
    """Return the other players' names, by where they sit as seen from the seat `you`."""
    return {Place.of(seat, you or 0): name for seat, name in enumerate(names) if seat != you and isinstance(name, str)}


def _announcement(view: View, contract: Contract, maker: Place | str) -> Reason:
    """Quote what the maker said to call trump, and name the suit."""
    if contract.alone:
        kind = "says-alone"
    elif contract.trump != view.upcard.suit:
        return because("says-call", who=maker, suit=contract.trump)
    else:
        kind = "says-pick-up" if contract.maker == view.dealer else "says-order-up"
    return because("both", first=because(kind, who=maker), second=because("now-trump", trump=contract.trump))


def _last_trick(view: View, names: Names) -> str:
    """Return HTML that shows the last trick, or nothing before the first one."""
    if not view.tricks:
        return ""
    table = PRESENTER.table(view, names, (), last_trick=True)
    winner = Place.of(winning_play(view.tricks[-1], view.trump).seat, view.seat) if view.trump else None
    plays = [(table.names.get(at) or naming.label(at), naming.name(card), at is winner) for at, card in table.trick]
    return markup.small_cards(_("The last trick"), plays)


@dataclass(frozen=True)
class EuchrePresenter(LivePresenter):
    """Draws and narrates Euchre in lessons, games and reviews."""

    by_thumb: bool = True
    """Whether a lesson's other players keep to the rules of thumb, or play as club players do."""
    onlooker: bool = False
    """Whether the near seat is somebody else's."""
    game, welcome, feats = "euchre", because("lobby"), "euchres"
    offers_four_colors = has_partners = True
    scene = staticmethod(layout.scene)

    cover_cards = CoverCards(Face)
    examples = Examples(showing)
    last_trick = LastTrick(_last_trick)
    open_review = OpenReview(face_up=review_tools.face_up, sheet=review_tools.sheet)
    game_files = GameFiles(read=egn_files.read, download=review_tools.download)
    real_games = RealGames(review_tools.real_game)

    @property
    def unaided(self) -> UnaidedTable:
        return UnaidedTable(hands_in_test=unaided.TESTED, play=partial(unaided.play, _Unaided))

    def options(self, option: Callable[..., Setting]) -> Rows:
        return [
            (_("Play to"), [option(str(target), target=target, length=None) for target in ANY_TARGET]),
            (_("Hands, for total points"), [option(str(length), length=length) for length in TOURNAMENTS]),
            (
                _("A computer partner"),
                [option(_("Never goes alone"), lone_partner=False), option(_("May go alone"), lone_partner=True)],
            ),
            (
                _("If everyone passes"),
                [option(_("Stick the dealer"), stick=True), option(_("Deal again"), stick=False)],
            ),
            (_("The others play like"), [option(say(because(f"level-{level}")), level=level) for level in Level]),
        ]

    def seats(self, names: Names, you: int | None) -> Diagram:
        return Diagram(names=_names_by_place(names, you), kitty=True)

    def table(self, view: View, names: Names, totals: Totals, last_trick: bool = False) -> Diagram:
        score = (totals[view.seat], totals[view.seat ^ 1]) if totals else None
        near = {Place.YOU: names[view.seat]} if self.onlooker else {}
        table = replace(Diagram.of(view, score, last_trick), names=_names_by_place(names, view.seat) | near)
        if self.onlooker and not view.hand and view.cards_held(view.seat):
            return replace(table, held={**table.held, Place.YOU: view.cards_held(view.seat)})
        return table

    def looking_on(self) -> Self:
        return replace(self, onlooker=True)

    def _who(self, seat: int, view: View, names: Names) -> Place | str:
        return Place.YOU if seat == view.seat and not self.onlooker else names[seat]

    def looking_back(self, view: View, names: Names, totals: Totals) -> Diagram:
        """Return the diagram for a review, in which a finished trick stays on the table until the next is led."""
        return self.table(view, names, totals, bool(view.tricks and not view.trick))

    def opening(
        self, panel: Panel, view: View, names: Names, totals: Totals, standing: Standing | None
    ) -> Script[None]:
        yield from ()
        table = self.table(view, names, totals)
        order = tuple(Place.of(seat, view.seat) for seat, size in packets(view.dealer, view.rules) for _ in range(size))
        panel.show(
            Diagram(dealer=table.dealer, held=dict.fromkeys(table.held, 0), score=table.score, names=table.names)
        )
        panel.show(replace(table, deal_order=order))

    def linger(self, panel: Panel, view: View, names: Names, totals: Totals) -> bool:
        if not (view.trump and view.tricks) or view.trick:
            return False
        table = self.table(view, names, totals, last_trick=True)
        assert table.winner
        panel.show(table, {card: Mark.WINS for place, card in table.trick if place is table.winner})
        panel.prompt(because("wins-trick", who=table.names.get(table.winner, table.winner)))
        panel.note([why_it_wins([card for _, card in table.trick], view.trump)])
        return True

    def question(self, view: View, names: Names) -> Reason:
        asked = question_in(view)
        about = view.contract.maker if view.contract and view.phase is Phase.DEFENCE else view.dealer
        return because(asked.kind, **{**asked.facts, "who": self._who(about, view, names)})

    def news(self, view: View, names: Names) -> Sequence[Reason]:
        if (contract := view.contract) is None:
            if view.farmer is not None and len(view.bids) < len(SEATS):
                return [because("farmer-exchanged", who=self._who(view.farmer, view, names))]
            if len(view.bids) == TURNS_IN_A_ROUND:
                return [because("says-turn-down", who=self._who(view.dealer, view, names), suit=view.upcard.suit)]
            return [because("everyone-passed")] if view.turn is None else []
        if view.turn is None:
            ours, theirs = by_seat(view.points or (0, 0), view.seat % 2)
            if self.onlooker:
                first = (view.seat if ours else view.seat + 1) % 2
                return [because("pair-scores", who=names[first], other=names[first + 2], count=ours + theirs)]
            return [why_it_scored(view, view.seat), because("we-score" if ours else "they-score", count=ours + theirs)]
        if not view.plays:
            made = _announcement(view, contract, self._who(contract.maker, view, names))
            if contract.defender is None:
                return [made]
            return [made, because("defends-alone", who=self._who(contract.defender, view, names))]
        if view.trick:
            return []
        why = why_it_wins([card for _, card in view.tricks[-1]], contract.trump)
        return [because("wins-trick", who=self._who(view.turn, view, names)), why]

    def ending(
        self, view: View, names: Names, totals: Totals, revealed: Deal | None = None
    ) -> tuple[Diagram, Reason, list[Reason]]:
        table = replace(self.table(view, names, totals), winner=None)
        reasons = list(self.news(view, names))
        if revealed is None:
            return table, because("deal-is-over"), reasons
        held = (
            [play.card for play in view.plays if play.seat == seat] or revealed.for_the_calling[seat] for seat in SEATS
        )
        hands = {Place.of(seat, view.seat): sort_hand(hand, view.trump) for seat, hand in enumerate(held)}
        return replace(table, open_hands=hands, kitty=False, bids={}), because("all-hands"), reasons

    def outcome(self, seat: int, names: Names, totals: Totals) -> tuple[Reason, str]:
        ours, theirs = totals[seat], totals[seat ^ 1]
        if ours > theirs:
            kind = "you-win"
        elif ours < theirs:
            kind = "you-lose"
        else:
            kind = "you-tie"
        return because(kind, ours=ours, theirs=theirs), ""

    def costliest(self, decision: Decision[View, Move]) -> Reason:
        view, best = decision.view, decision.advice.best
        kind = {Phase.PLAY: "costliest-play", Phase.DISCARD: "costliest-discard"}.get(view.phase, "costliest-bid")
        return because(kind, move=decision.move, best=best, loss=decision.cost, trick=len(view.tricks) + 1)

    def called(self, diagram: Diagram) -> Called:
        return dict(diagram.names.items())

    def usual_names(self, view: View) -> Names:
        return [Place.of(seat, view.seat) for seat in SEATS]

    def computer(self, view: View) -> Move:
        may_go_alone = Place.of(view.seat) is not Place.PARTNER
        if self.by_thumb:
            return book_player.choose(view, may_go_alone)
        return BOOKISH.choose(view, Level.CLUB, may_go_alone=may_go_alone)

    def tappable(self, view: View) -> Sequence[Move]:
        return view.hand if view.phase in (Phase.DISCARD, Phase.PLAY) else view.legal_moves()

    def playing_out(self, exercise: Exercise) -> tuple[LivePresenter, Totals]:
        return AMONG_CLUB_PLAYERS, (exercise.position.score or ()) * 2


@dataclass(frozen=True)
class _Unaided(EuchrePresenter):
    """The table with no help: the bowers have no labels, the hand is unsorted, and there is no score."""

    seed: int = 0
    claimed: int = 0
    """How many tricks the learner has claimed. One that is not yet claimed stays on the table."""

    def table(self, view: View, names: Names, totals: Totals, last_trick: bool = False) -> Diagram:
        has_unclaimed_trick = len(view.tricks) > self.claimed
        table = super().table(view, names, (), has_unclaimed_trick)
        order = Chance(self.seed).shuffled(DECK)
        if has_unclaimed_trick and table.winner:
            won = {**table.tricks_won, table.winner: table.tricks_won[table.winner] - 1}
            table = replace(table, winner=None, tricks_won=won)
        return replace(table, hand=tuple(sorted(table.hand, key=order.index)), marks_bowers=False, totals=False)

    def linger(self, panel: Panel, view: View, names: Names, totals: Totals) -> bool:
        return False

    def news(self, view: View, names: Names) -> Sequence[Reason]:
        return () if view.plays else super().news(view, names)

    def question(self, view: View, names: Names) -> Reason:
        return because("your-card") if view.phase is Phase.PLAY else super().question(view, names)

    def recipe(self, view: View, totals: Totals) -> None:
        return None


PRESENTER, AMONG_CLUB_PLAYERS = EuchrePresenter(), EuchrePresenter(by_thumb=False)

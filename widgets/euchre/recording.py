"""Tapping in a game that is played with real cards. Every tap is saved, and the other hands need not be known."""

from dataclasses import replace
from functools import partial

from cards.errors import Refusal
from cards.euchre import Card, Phase
from cards.euchre.deck import DECK, HAND_SIZE
from cards.euchre.diagram import Diagram
from cards.euchre.moves import Exchange
from cards.euchre.position import Position
from cards.euchre.reconstruction import Farm
from cards.euchre.scoring import winning_side
from cards.euchre.seats import SEATS, Place, left_of
from cards.euchre.setup import Setup
from cards.euchre.transcript import Transcript
from cards.reasons import because
from cardschool.progress import learner, preferences
from cardschool.progress.recorded import MOST_DEALS, RealGame, Recorded
from cardschool.words import names
from cardschool.words.language import _
from widgets import markup
from widgets.euchre.picker import Picking
from widgets.euchre.presenter import PRESENTER
from widgets.games import reviewing
from widgets.games.analysing import UNDO
from widgets.panel import Panel, Tone
from widgets.settings import Rows, Setting
from widgets.steps import Ask, Script
from widgets.table.marks import Mark

NEW_GAME, NEXT, LEAVE_OPEN = map(because, ("new-game", "next-deal", "leave-the-deal"))
SAVED_AS = preferences.recorded_of("euchre")


class Recorder:
    def __init__(self, panel: Panel) -> None:
        self._panel, games = panel, preferences.read(SAVED_AS).games
        self._begin(games[-1] if games else None)

    def run(self) -> Script[None]:
        panel = self._panel
        while True:
            panel.settings.show(self._rows)
            if not self._deals:
                pressed = yield from self._deal_out()
            elif self._deals[-1].deal.turn is None:
                pressed = yield from self._between_deals()
            else:
                pressed = yield from self._move(self._deals[-1])
            if pressed in (NEXT, LEAVE_OPEN):
                pressed = yield from self._deal_out()
            if pressed == NEW_GAME:
                self._begin(None)
            elif pressed == reviewing.REVIEW:
                yield from reviewing.review(panel, PRESENTER, self._transcript(), (0, None), lambda _where: None)
            self._save()

    def _begin(self, game: RealGame | None) -> None:
        self._game = game or RealGame(learner.current().now(), str(preferences.our_setup("euchre")))
        self._setup = Setup.read(self._game.setup) or Setup()
        try:
            self._deals = list(map(Position.from_text, self._game.deals))
        except Refusal:  # It stays in the record as it is.
            self._begin(None)
            self._panel.tell(Tone.WRONG, [because("cannot-resume")])

    def _save(self) -> None:
        game = replace(self._game, deals=tuple(map(str, self._deals)))
        recorded: Recorded = preferences.read(SAVED_AS)
        if (game != self._game or game not in recorded.games) and learner.current().answering:
            begun = Recorded(tuple(each for each in recorded.games if each.deals))
            preferences.save(SAVED_AS, begun.with_game(game))
            self._game = game

    def _transcript(self) -> Transcript:
        return PRESENTER.real_game(replace(self._game, deals=tuple(map(str, self._deals))))

    def _rows(self) -> Rows:
        review = Setting(_("Review the game"), partial(self._panel.interrupt, reviewing.REVIEW), to_the_table=True)
        again = Setting(_("Record another game"), partial(self._panel.interrupt, NEW_GAME), to_the_table=True)
        return [("", [review, again] if self._deals else [])]

    def _deal_out(self) -> Script[object]:
        """Adds a deal, unless something else is pressed. The dealer is asked for only in the first."""
        panel, hand = self._panel, list[Card]()
        dealer = left_of(self._deals[-1].dealer) if self._deals else None
        panel.aside(markup.note(markup.house_rules(self._setup.house_rules())) * (not self._deals))
        while True:
            if dealer is None:
                panel.show(Diagram(kitty=True))
                panel.prompt(because("who-dealt"))
                dealer = (yield Ask(tuple(Place))).value
                panel.hush()
            panel.show(Picking(dict.fromkeys(hand, names.label(Place.YOU))), dict.fromkeys(hand, Mark.PICKED))
            asked = because("pick-upcard") if len(hand) == HAND_SIZE else because("pick-hand", who=Place.YOU)
            panel.prompt(because("deal-by", number=len(self._deals) + 1, who=Place.of(dealer), text=asked))
            pressed = yield Ask(DECK, [UNDO])
            panel.hush()
            if pressed in hand or (pressed == UNDO and hand):
                hand.remove(hand[-1] if pressed == UNDO else pressed)
            elif pressed == UNDO and not self._deals:
                dealer = None
            elif not isinstance(pressed, Card):
                return pressed
            elif len(hand) < HAND_SIZE:
                hand.append(pressed)
            else:
                hands = tuple(hand), (), (), ()
                self._deals.append(Position(dealer=dealer, upcard=pressed, rules=self._setup.rules, hands=hands))
                return None

    def _move(self, position: Position) -> Script[object]:
        panel, deal, moves = self._panel, position.deal, position.moves()
        assert deal.turn is not None
        who, view = Place.of(deal.turn), deal.view(0)
        panel.aside("")
        if deal.phase is Phase.PLAY:
            owners = dict.fromkeys(view.hand, names.label(Place.YOU))
            owners |= {card: names.label(Place.of(seat)) for seat, card in deal.trick}
            panel.show(Picking(owners, only=frozenset((*moves, *(card for _, card in deal.trick)))))
            panel.prompt(because("tap-their-card", number=len(deal.tricks) + 1, who=who))
        else:
            panel.show(Diagram.of(view))
            panel.prompt(because("tap-your-discard" if deal.phase is Phase.DISCARD else "tap-their-call", who=who))
        panel.note(PRESENTER.news(view, PRESENTER.usual_names(view))[:1])
        pressed = yield Ask(moves, [UNDO, *[LEAVE_OPEN] * (bool(deal.contract) and len(self._deals) < MOST_DEALS)])
        if isinstance(pressed, Exchange):
            return (yield from self._exchange(position, pressed))
        if pressed in moves:
            self._deals[-1] = position.after(pressed)
        elif pressed == UNDO:
            self._take_back()
        return pressed

    def _exchange(self, position: Position, move: Exchange) -> Script[object]:
        drawn, unseen = list[Card](), position.deal.view(0).unseen
        while len(drawn) < len(move.cards):
            self._panel.show(Picking({}, frozenset(unseen)), dict.fromkeys(drawn, Mark.PICKED))
            self._panel.prompt(because("tap-the-drawn"))
            if not isinstance(pressed := (yield Ask(unseen, [UNDO], drawn)), Card):
                return pressed
            drawn.append(pressed)
        hand = *(card for card in position.hands[0] if card not in move.cards), *drawn
        self._deals[-1] = replace(position, hands=(hand, (), (), ()), farm=Farm(0, move.cards, tuple(drawn)))
        return None

    def _between_deals(self) -> Script[object]:
        panel, game, view = self._panel, self._transcript(), self._deals[-1].deal.view(0)
        score, count = game.score(len(game.entries)), len(game.entries)
        over = count in (self._setup.length, MOST_DEALS) or (
            game.target and winning_side(score, game.target) is not None
        )
        panel.show(replace(Diagram.of(view, score), winner=None))
        panel.prompt(because("game-is-recorded" if over else "deal-is-recorded", number=count))
        panel.note([*PRESENTER.news(view, [""] * len(SEATS)), *game.caveats[:1]])
        panel.aside(markup.note(PRESENTER.extras(game)))
        pressed = yield Ask(controls=[NEW_GAME if over else NEXT, UNDO])
        if pressed == UNDO:
            self._take_back()
        return pressed

    def _take_back(self) -> None:
        last = self._deals.pop()
        self._deals += [last.before()] if last.bids or last.farm else []

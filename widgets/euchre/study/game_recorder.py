"""The page for recording a game played with real cards. Every tap is saved, and the other hands need not be known."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from cards.errors import Refusal
from cards.euchre import Bid, Card, Phase
from cards.euchre.analysis.likely_cards import likely_cards
from cards.euchre.analysis.position import Position
from cards.euchre.analysis.reconstruction import Farm
from cards.euchre.analysis.transcript import Transcript
from cards.euchre.diagram import Diagram
from cards.euchre.engine.bidding import TURNS_IN_A_ROUND
from cards.euchre.engine.deck import DECK, HAND_SIZE, read_cards
from cards.euchre.engine.moves import PASS, Exchange, Move
from cards.euchre.engine.scoring import winning_side
from cards.euchre.engine.seats import SEATS, Place, left_of
from cards.reasons import Reason, because
from cards.text import write_cards
from cardschool.saved.declaration import ChangedElsewhere
from cardschool.saved.recorded import MOST_DEALS, RealGame, Unfinished
from cardschool.words import names
from cardschool.words.language import _
from widgets.euchre import review_tools
from widgets.euchre.presenter import PRESENTER
from widgets.euchre.study.card_picker import Picking
from widgets.euchre.study.recorded_game import RecordedGame, every_game
from widgets.games import game_review, paging
from widgets.games.analysis_board import CANCEL, UNDO
from widgets.games.saved_work import until_readable
from widgets.lessons import cells
from widgets.lessons.quiz import GO_ON
from widgets.table.marks import Mark
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script
from widgets.ui.setting_rows import Rows, Setting

NEW_GAME, NEXT, LEAVE_OPEN = map(because, ("new-game", "next-deal", "leave-the-deal"))
ANOTHER, EARLIER, DELETE = map(because, ("yes-record-another", "choose-recorded-game", "yes-delete-game"))
_NOT_BEGUN = "new"
"""The page's place is the time of the game that is open, or this while a new game has nothing in it."""


class Recorder:
    """Asks for a real game's cards and moves one tap at a time, and saves after each."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        cell = cells.running()
        self._zone = cell.zone if cell else ""
        self._game = RecordedGame()
        self._has_other_games = False

    def run(self) -> Script[None]:
        panel = self._panel
        panel.show(Diagram(kitty=True))
        yield from self._open(panel.place.state)
        while True:
            panel.settings.show(self._rows)
            pressed = yield from self._enter_something()
            try:
                yield from self._act_on(pressed)
                self._game.save()
            except Refusal as refusal:
                panel.clear()
                panel.prompt(because("played-elsewhere") if isinstance(refusal, ChangedElsewhere) else refusal.reason)
                yield Ask(controls=[GO_ON])
                yield from self._open(self._game.at)
            panel.place.keep(_NOT_BEGUN if self._game.is_empty else self._game.at, now=True)

    def _open(self, at: str | None) -> Script[None]:
        """Open the stored game that began at this time. Without a time, open the latest one."""
        games = yield from until_readable(self._panel, every_game)
        found = next((game for game in games if at in (None, game.at)), None)
        self._has_other_games = any(game is not found for game in games)
        try:
            self._game = RecordedGame(found)
            _cards_in(self._game.unfinished)
        except Refusal:  # It stays in the record as it is.
            self._game, self._has_other_games = RecordedGame(), True
            self._panel.tell(Tone.WRONG, [because("cannot-resume")])

    def _rows(self) -> Rows:
        def button(label: str, pressed: Reason) -> Setting:
            return Setting(label, partial(self._panel.interrupt, pressed), to_the_table=True)

        buttons = []
        if self._game.deals:
            buttons += [button(_("Review the game"), game_review.REVIEW), button(_("Record another game"), ANOTHER)]
        if self._has_other_games:
            buttons.append(button(_("Open another recorded game"), EARLIER))
        if self._game.deals:
            buttons.append(button(_("Delete this game"), DELETE))
        return [("", buttons)]

    def _act_on(self, pressed: Hashable) -> Script[None]:
        """Answer the buttons that are about the whole game. Any other tap has been entered already."""
        game = self._game
        if pressed in (NEXT, LEAVE_OPEN):
            self._panel.clear_feedback()
            game.unfinished = Unfinished(dealer=left_of(game.deals[-1].dealer))
        elif pressed == NEW_GAME or (pressed == ANOTHER and (yield from self._is_sure("ask-record-another", ANOTHER))):
            self._game, self._has_other_games = RecordedGame(), True
        elif pressed == DELETE and (yield from self._is_sure("ask-delete-game", DELETE)):
            game.delete()
            yield from self._open(_NOT_BEGUN)
        elif pressed == EARLIER:
            yield from self._choose_a_game()
        elif pressed == game_review.REVIEW:
            yield from game_review.review(self._panel, PRESENTER, self._transcript(), (0, None), lambda _where: None)

    def _is_sure(self, question: str, yes: Reason) -> Script[bool]:
        self._panel.clear()
        self._panel.prompt(because(question))
        return bool((yield Ask(controls=[CANCEL, yes])) == yes)

    def _choose_a_game(self) -> Script[None]:
        panel, page = self._panel, 0
        games = [game for game in (yield from until_readable(panel, every_game)) if game.at != self._game.at]
        panel.clear()
        panel.show(Diagram(kitty=True))
        panel.prompt(EARLIER)
        while True:
            numbered = paging.page_of(list(enumerate(games, 1)), page)
            titles = {self._title(number, game): game for number, game in numbered}
            turning = paging.buttons(len(games), page)
            pressed = yield Ask(controls=[*titles, *turning, CANCEL])
            if pressed not in turning:
                break
            page = turning[pressed]
        if pressed in titles:
            yield from self._open(titles[pressed].at)

    def _title(self, number: int, game: RealGame) -> Reason:
        return because("recorded-game", number=number, date=names.moment(game.at, self._zone), count=len(game.deals))

    def _transcript(self) -> Transcript:
        return review_tools.real_game(self._game.as_saved())

    def _enter_something(self) -> Script[Hashable]:
        """Ask for the next thing that the game needs, enter the tap, and return it."""
        deals, unfinished = self._game.deals, self._game.unfinished
        if unfinished and unfinished.dealer is not None:
            return self._enter_own_card(unfinished.dealer, _cards_in(unfinished))
        if not deals:
            return self._enter_first_dealer()
        if unfinished:
            return self._enter_drawn_card(deals[-1], unfinished)
        return self._between_deals() if deals[-1].deal.turn is None else self._enter_move(deals[-1])

    def _enter_first_dealer(self) -> Script[Hashable]:
        panel = self._panel
        panel.aside(markup.note(markup.house_rules(self._game.setup.house_rules())))
        panel.show(Diagram(kitty=True))
        panel.prompt(because("who-dealt"))
        pressed: Hashable = yield Ask(tuple(Place))
        panel.clear_feedback()
        if isinstance(pressed, Place):
            self._game.unfinished = Unfinished(dealer=pressed.value)
        return pressed

    def _enter_own_card(self, dealer: int, hand: list[Card]) -> Script[Hashable]:
        """Take one of the learner's five cards, or after them the upcard, which starts the deal."""
        panel, game = self._panel, self._game
        panel.aside("" if game.deals else markup.note(markup.house_rules(game.setup.house_rules())))
        panel.show(Picking(dict.fromkeys(hand, names.label(Place.YOU))), dict.fromkeys(hand, Mark.PICKED))
        asked = because("pick-upcard") if len(hand) == HAND_SIZE else because("pick-hand", who=Place.YOU)
        panel.prompt(because("deal-by", number=len(game.deals) + 1, who=Place.of(dealer), text=asked))
        pressed: Hashable = yield Ask(DECK, [UNDO])
        panel.clear_feedback()
        if pressed == UNDO and not hand:
            game.unfinished = None
        elif pressed == UNDO or pressed in hand:
            kept = hand[:-1] if pressed == UNDO else [card for card in hand if card != pressed]
            game.unfinished = Unfinished(dealer, cards=write_cards(kept))
        elif isinstance(pressed, Card) and len(hand) < HAND_SIZE:
            game.unfinished = Unfinished(dealer, cards=write_cards([*hand, pressed]))
        elif isinstance(pressed, Card):
            game.take_up_our_rules()
            hands = tuple(hand), (), (), ()
            game.deals.append(Position(dealer=dealer, upcard=pressed, rules=game.setup.rules, hands=hands))
            game.unfinished = None
        return pressed

    def _enter_move(self, position: Position) -> Script[Hashable]:
        """Take the next call, discard or card from whoever's turn it is."""
        panel, game = self._panel, self._game
        deal, moves = position.deal, position.moves()
        assert deal.turn is not None
        who, view = Place.of(deal.turn), deal.view(0)
        panel.aside("")
        likely: dict[Reason, Card] = {}
        if deal.phase is Phase.PLAY and not position.movers_view:
            likely = {because("likely-card", card=card): card for card in likely_cards(position)}
        skips = _skips_to_the_caller(position)
        if deal.phase is Phase.PLAY:
            owners = dict.fromkeys(view.hand, names.label(Place.YOU))
            owners |= {card: names.label(Place.of(seat)) for seat, card in deal.trick}
            panel.show(Picking(owners, only=frozenset((*moves, *(card for _, card in deal.trick)))))
            panel.prompt(because("tap-their-card", number=len(deal.tricks) + 1, who=who))
        else:
            panel.show(Diagram.of(view))
            panel.prompt(because("tap-your-discard" if deal.phase is Phase.DISCARD else "tap-their-call", who=who))
        panel.note(_notes_for(position, has_likely_cards=bool(likely)))
        may_leave = deal.contract and len(game.deals) < MOST_DEALS
        pressed: Hashable = yield Ask((*likely, *moves, *skips), [UNDO, LEAVE_OPEN] if may_leave else [UNDO])
        if isinstance(pressed, Reason):
            pressed = likely.get(pressed, pressed)
        if isinstance(pressed, Exchange):
            game.unfinished = Unfinished(given_up=write_cards(pressed.cards))
        elif isinstance(pressed, Bid | Card) and pressed in moves:
            game.deals[-1] = _with_forced_cards(position.after(pressed))
        elif isinstance(pressed, Reason) and pressed in skips:
            game.deals[-1] = skips[pressed]
        elif pressed == UNDO:
            self._take_back()
        return pressed

    def _enter_drawn_card(self, position: Position, unfinished: Unfinished) -> Script[Hashable]:
        """Take one of the cards that the learner drew in exchange for a farmer's hand."""
        given_up, drawn = tuple(read_cards(unfinished.given_up)), _cards_in(unfinished)
        unseen = position.deal.view(0).unseen
        self._panel.show(Picking({}, frozenset(unseen)), dict.fromkeys(drawn, Mark.PICKED))
        self._panel.prompt(because("tap-the-drawn"))
        pressed: Hashable = yield Ask(unseen, [UNDO], drawn)
        if pressed == UNDO:
            self._game.unfinished = None
        elif isinstance(pressed, Card) and len(drawn) + 1 < len(given_up):
            self._game.unfinished = replace(unfinished, cards=write_cards([*drawn, pressed]))
        elif isinstance(pressed, Card):
            hand = *(card for card in position.hands[0] if card not in given_up), *drawn, pressed
            farm = Farm(0, given_up, (*drawn, pressed))
            self._game.deals[-1] = replace(position, hands=(hand, (), (), ()), farm=farm)
            self._game.unfinished = None
        return pressed

    def _between_deals(self) -> Script[Hashable]:
        panel = self._panel
        game = self._transcript()
        view = self._game.deals[-1].deal.view(0)
        score, count = game.score(len(game.entries)), len(game.entries)
        over = count == self._game.setup.length or (game.target and winning_side(score, game.target) is not None)
        panel.show(replace(Diagram.of(view, score), winner=None))
        if count >= MOST_DEALS and not over:
            panel.prompt(because("recorded-game-is-full", limit=MOST_DEALS))
        else:
            panel.prompt(because("game-is-recorded" if over else "deal-is-recorded", number=count))
        panel.note([*PRESENTER.news(view, [""] * len(SEATS)), *game.caveats[:1]])
        panel.aside(markup.note(review_tools.download(game)))
        pressed: Hashable = yield Ask(controls=[NEW_GAME if over or count >= MOST_DEALS else NEXT, UNDO])
        if pressed == UNDO:
            self._take_back()
        return pressed

    def _take_back(self) -> None:
        """Undo the last entry, and the forced cards after it. Before any call, the upcard goes and the hand stays."""
        last = self._game.deals.pop()
        if last.bids or last.farm:
            self._game.deals.append(_before_the_last_tap(last))
        else:
            self._game.unfinished = Unfinished(last.dealer, cards=write_cards(last.hands[0]))


def _forced_card(position: Position) -> Move | None:
    """Return the one card that can be played now, or None if there is a choice."""
    moves = position.moves() if position.deal.phase is Phase.PLAY else ()
    return moves[0] if len(moves) == 1 else None


def _with_forced_cards(position: Position) -> Position:
    while card := _forced_card(position):
        position = position.after(card)
    return position


def _before_the_last_tap(position: Position) -> Position:
    earlier = position.before()
    while _forced_card(earlier):
        earlier = earlier.before()
    return earlier


def _notes_for(position: Position, has_likely_cards: bool) -> list[Reason]:
    """Return what has just happened or what trump is, and then what the page has filled in or is offering."""
    view = position.deal.view(0)
    notes = list(PRESENTER.news(view, PRESENTER.usual_names(view))[:1])
    if view.phase is not Phase.PLAY:
        return notes
    notes = notes or [because("trump-reminder", suit=view.trump)]
    filled_in = view.plays[len(_before_the_last_tap(position).plays) + 1 :]
    if own := [play.card for play in filled_in if play.seat == view.seat]:
        return [*notes, because("your-card-was-forced", card=own[-1])]
    return [*notes, because("likely-cards-are-offered")] if has_likely_cards else notes


def _skips_to_the_caller(position: Position) -> dict[Reason, Position]:
    """Return the buttons that enter several passes at once, up to the dealer's turn or to the second round."""
    first_round_left = TURNS_IN_A_ROUND - len(position.bids) if position.deal.phase is Phase.FIRST_ROUND else 0
    passes = {because("all-pass-to-dealer"): first_round_left - 1, because("all-pass-round-one"): first_round_left}
    return {
        button: replace(position, bids=(*position.bids, *[PASS] * count))
        for button, count in passes.items()
        if count > 1
    }


def _cards_in(unfinished: Unfinished | None) -> list[Card]:
    return list(read_cards(unfinished.cards)) if unfinished else []

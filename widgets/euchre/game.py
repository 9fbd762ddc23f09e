"""A whole game of Euchre with the three regulars."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from cards.euchre import Deal, Game, View, advise
from cards.euchre.diagram import Diagram
from cards.euchre.exercises.decisions import idea_in, skill_in
from cards.euchre.moves import Move, read_move
from cards.euchre.regulars import SEATED, Level
from cards.euchre.review import review
from cards.euchre.scoring import TARGETS
from cards.euchre.seats import Place
from cards.euchre.setup import Setup
from cards.reasons import because
from cards.review import Decision
from cardschool.words import say
from cardschool.words.language import _
from widgets.euchre import coaching, live
from widgets.euchre.live import LEARNER
from widgets.euchre.look import LOOK
from widgets.games.coaching import verdict
from widgets.games.host import Host
from widgets.games.lobby import Lobby
from widgets.games.saving import Sitting
from widgets.panel import Tone
from widgets.settings import Rows, Setting
from widgets.steps import Ask, Script, thought

NAMES = {Place.of(seat): regular.name for seat, regular in SEATED.items() if seat != LEARNER}
NEXT_DEAL = because("next-deal")


class GameTable(live.Table):
    def __init__(self, host: Host[Game]) -> None:
        super().__init__(host.panel, self._regulars_move, pace=lambda: host.preferences.pace)
        assert isinstance(host.sitting.setup, Setup)
        self._host, self._setup, self._last_trick_shown = host, host.sitting.setup, False
        host.advisor = lambda view: advise(view, self.score, self._setup.target, self._seed_for(view))
        host.more_aids, host.aside = self._aids, self._last_trick

    def to_the_end(self) -> Script[Sitting[Game] | None]:
        host, game = self._host, self._host.game
        while True:
            self.score = game.score_before_deal
            host.store(game)
            host.new_deal()
            if not game.deal.moves:
                self.deal_out(game.deal)
            deal = yield from self.play(game.deal)
            judged = verdict((yield from thought(partial(review, deal, LEARNER, host.advise))), coaching.costliest)
            game = host.game
            self.panel.show(coaching.all_hands(deal, replace(self.diagram(deal), score=game.score)))
            if game.winner is not None:
                ours, theirs = game.score
                self.panel.prompt(because("you-lose" if game.winner else "you-win", ours=ours, theirs=theirs))
                return (yield from host.finish(game.score, game.euchres(LEARNER), "euchres", self.scored(deal), judged))
            self.panel.prompt(because("all-hands"))
            self.panel.tell(Tone.NOTE, self.scored(deal), more=judged)
            yield Ask(controls=[NEXT_DEAL])
            game = game.next_deal()

    def diagram(self, deal: Deal, last_trick: bool = False) -> Diagram:
        return replace(super().diagram(deal, last_trick), names=NAMES)

    def who(self, seat: int) -> Place | str:
        return NAMES.get(Place.of(seat), Place.YOU)

    def learners_move(self, deal: Deal, objection: Any = None) -> Script[Move]:
        return self._host.ask(deal.view(LEARNER), ringed=deal.contract is None)

    def make(self, deal: Deal, move: Move | str) -> Script[Deal]:
        host = self._host
        host.store(host.game.after(move))
        if deal.turn == LEARNER and len(deal.legal_moves()) > 1:
            view, after = deal.view(LEARNER), deal.after(move)
            decision = Decision(view, read_move(move), host.advise(view))
            best, table = decision.advice.best, self.diagram(after, len(after.tricks) > len(deal.tricks))
            yield from host.judge(decision, skill_in(view, (decision.move, best)), idea_in(view, best), table)
        return (yield from super().make(deal, move))

    def _seed_for(self, view: View) -> str:
        game = self._host.game
        return f"{game.seed}/{len(game.deals)}/{view.phase}/{len(view.bids + view.plays)}"

    def _regulars_move(self, view: View) -> Move:
        return self._setup.computers_move(self._host.game, [LEARNER])

    def _aids(self) -> list[Setting]:
        host, ring = self._host, self._host.preferences.ring
        return [
            Setting(_("Last trick"), self._toggle_last_trick, self._last_trick_shown, bool(host.game.deal.tricks)),
            Setting(_("Suggest calls"), partial(host.prefer, ring=not ring), ring),
        ]

    def _last_trick(self) -> str:
        deal = self._host.game.deal
        return coaching.last_trick(self.diagram(deal, True)) if self._last_trick_shown and deal.tricks else ""

    def _toggle_last_trick(self) -> None:
        self._last_trick_shown = not self._last_trick_shown
        self._host.show_aside()


def _options(option: Callable[..., Setting]) -> Rows:
    return [
        (_("Play to"), [option(str(target), target=target) for target in TARGETS]),
        (_("If everyone passes"), [option(_("Stick the dealer"), stick=True), option(_("Deal again"), stick=False)]),
        (_("The others play like"), [option(say(because(f"level-{level}")), level=level) for level in Level]),
    ]


LOBBY = Lobby(
    welcome=because("lobby"),
    options=_options,
    idle_table=lambda setup: Diagram(names=NAMES, kitty=True),
    replay=lambda game: because("replay-seed", seed=game.seed, ours=game.ours, theirs=game.theirs),
    look=LOOK,
    play=lambda host: GameTable(host).to_the_end(),
)

"""A whole game of Sette e Mezzo with the regulars. The learner is person 0, and the table's master."""

from collections.abc import Callable, Sequence
from functools import partial

from cards.reasons import Reason, because
from cards.review import Decision
from cards.sette import Game, Move, Round, View, advise
from cards.sette.diagram import NAMES, Diagram, Who
from cards.sette.exercises.decisions import HOUSE_MOVES, skill_in
from cards.sette.review import review
from cards.sette.rules import PEOPLE
from cards.sette.setup import LENGTHS, Setup
from cardschool.words.language import _
from widgets import markup
from widgets.games.coaching import verdict
from widgets.games.host import Host
from widgets.games.lobby import Lobby
from widgets.games.saving import Sitting
from widgets.panel import Tone
from widgets.sette import live
from widgets.sette.look import LOOK, draw_for_the_bank
from widgets.settings import Rows, Setting
from widgets.steps import Ask, Script, thought

LEARNER = 0
NEXT_ROUND, LAST_ROUND = because("next-round"), because("call-last-round")


class GameTable(live.Table):
    def __init__(self, host: Host[Game]) -> None:
        assert isinstance(host.sitting.setup, Setup)
        super().__init__(host.panel, host.sitting.setup.dealer, pace=lambda: host.preferences.pace)
        self._host = host
        host.advisor = lambda view: advise(view, self.dealer, self._seed_for(view))
        host.aside = self._round_number

    def to_the_end(self) -> Script[Sitting[Game] | None]:
        host, panel, game = self._host, self.panel, self._host.game
        while True:
            self.seat = game.seat_of(LEARNER)
            host.store(game)
            host.new_deal()
            if not game.round.moves:
                yield from draw_for_the_bank(panel, NAMES[: game.people], game.draws, game.dealer, self.pace())
                self.deal_out(game.round)
            round = yield from self.play(game.round)
            judged = verdict((yield from thought(partial(review, round, self.seat, host.advise))), costliest)
            game, (result, why) = host.game, live.settled(round.view(self.seat))
            if game.over:
                return (yield from self._finish([result, *why], judged))
            panel.prompt(result)
            following = game.next_round()
            why += [because("bank-passes", who=NAMES[following.dealer])] * (
                following.dealer != game.dealer and not following.draws
            )
            why += [because("several-ambles")] * bool(following.draws)
            why += [because("deck-is-shuffled")] * (round.ends_the_deck and round.rules.deck_carries_over)
            is_last = game.call_last_round() == game
            panel.tell(Tone.NOTE, why + [because("next-is-last")] * is_last, more=judged)
            pressed = yield Ask(controls=[NEXT_ROUND, *[LAST_ROUND] * (not is_last)])
            game = game.call_last_round().next_round() if pressed == LAST_ROUND else following

    def names(self, round: Round) -> Sequence[Who]:
        return [NAMES[self._host.game.person_in(seat)] for seat in range(round.players + 1)]

    def diagram(self, round: Round) -> Diagram:
        game, totals = self._host.game, self._host.game.totals
        counters = [totals[game.person_in(seat)] for seat in range(game.people)]
        return Diagram.of(round.view(self.seat), self.dealer, self.names(round), counters)

    def computer(self, view: View) -> Move:
        move: Move = self._host.sitting.setup.computers_move(self._host.game)
        return move

    def learners_move(self, round: Round) -> Script[Move]:
        return self._host.ask(round.view(self.seat))

    def make(self, round: Round, move: Move) -> Script[Round]:
        host = self._host
        host.store(host.game.after(move))
        if round.turn == self.seat and len(round.legal_moves()) > 1:
            view = round.view(self.seat)
            decision = Decision(view, move, host.advise(view))
            at_issue = (move, decision.advice.best)
            idea = next((each.action.value for each in at_issue if each.action in HOUSE_MOVES), "")
            yield from host.judge(decision, skill_in(view, at_issue), idea, self.diagram(round))
        return host.game.round

    def _finish(self, told: list[Reason], judged: str) -> Script[Sitting[Game] | None]:
        game = self._host.game
        results, (outcome, count) = game.results(LEARNER), LOOK.outcome(LEARNER, NAMES[: game.people], game.totals)
        self.panel.prompt(outcome)
        score = sum(won for won in results if won > 0), -sum(won for won in results if won < 0)
        return self._host.finish(score, game.ambles(LEARNER), "ambles-made", told, judged + count)

    def _seed_for(self, view: View) -> str:
        return f"{self._host.game.seed}/{len(self._host.game.rounds)}/{len(view.history)}"

    def _round_number(self) -> str:
        game = self._host.game
        form = _("Round {number}") if game.last_round == LENGTHS[-1] else _("Round {number} of {count}")
        return f'<div class="cs-small">{markup.text(form.format(number=len(game.rounds), count=game.last_round))}</div>'


def costliest(decision: Decision[View, Move]) -> Reason:
    total = decision.view.pile.worth(decision.view.rules).total
    return because("costliest-move", move=decision.move, total=total, best=decision.advice.best, loss=decision.cost)


def _options(option: Callable[..., Setting]) -> Rows:
    lengths = [option(str(rounds), rounds=rounds) for rounds in LENGTHS[:-1]]
    return [
        (_("People at the table"), [option(str(people), people=people) for people in PEOPLE]),
        (_("Rounds"), [*lengths, option(_("Until I call the last"), rounds=LENGTHS[-1])]),
        (_("Rules"), [option("Casa Ferri", classic=False), option(_("Classic"), classic=True)]),
        (_("Computer dealers"), [option(_("Read the table"), reads=True), option(_("Stand at 5"), reads=False)]),
    ]


LOBBY = Lobby(
    welcome=because("sette-lobby"),
    options=_options,
    idle_table=lambda setup: Diagram.of_seats(NAMES[: setup.people]),
    replay=lambda game: because("replay-table", seed=game.seed, counters=game.ours - game.theirs),
    look=LOOK,
    play=lambda host: GameTable(host).to_the_end(),
)

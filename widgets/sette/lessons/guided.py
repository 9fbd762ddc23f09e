"""The guided first round, in five steps."""

from dataclasses import replace

from cards.reasons import because
from cards.sette import Move, Round, StandAt
from cards.sette.engine.counting import Kind
from cards.sette.engine.moves import Action
from cards.sette.exercises.positions import NO_HOUSE_MOVES
from cards.sette.exercises.rules.settling import settled
from widgets.lessons.live_hand import LiveHand
from widgets.lessons.quiz import GO_ON, quiz
from widgets.sette.presenter import SettePresenter
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script

STEPS, DEALER = 5, StandAt(5)
ROUND = Round.from_deck("2c 3s 4b 2d 6c", 1, NO_HOUSE_MOVES)
"""The learner draws from 2 to 6, and the dealer from 3 to 5."""
_BETS = tuple(Move(Action.BET, bet) for bet in (1, 2, 3))


def script(panel: Panel) -> Script[None]:
    def step(number: int) -> None:
        panel.frame = lambda text: because("step", number=number, steps=STEPS, text=text)

    while True:
        panel.place.keep(None)
        step(1)
        panel.clear_feedback()
        live, round = LiveHand(panel, SettePresenter()), ROUND
        live.show(round)
        panel.prompt(because("first-bet", card=round.pile.known[0]))
        round = round.after((yield Ask(_BETS)))

        step(2)
        live.show(round)
        panel.prompt(because("first-draw", total=round.pile.worth(round.rules).total))
        round = round.after((yield Ask([Move(Action.HIT)])))

        step(3)
        live.show(round)
        panel.prompt(because("first-stand", total=round.pile.worth(round.rules).total))
        while (move := (yield Ask(round.legal_moves()))).action is not Action.STAND:
            unseen = round.view(0).unseen
            bad = sum(round.pile.count.plus(card.value).worth(round.rules).kind is Kind.BUST for card in unseen)
            panel.tell(Tone.WRONG, [because("first-too-risky", count=bad, total=len(unseen))])
        round = round.after(move)

        step(4)
        panel.clear_feedback()
        live = LiveHand(panel, SettePresenter(DEALER))
        live.show(round)
        panel.prompt(because("first-dealer", total=DEALER.stands_on))
        yield Ask(controls=[GO_ON])
        while round.turn is not None:
            round = round.after(DEALER.choose(round.view(round.turn)))
        step(5)
        asked = settled(round)
        question = because("both", first=because("first-settle"), second=asked.question)
        yield from quiz(panel, replace(asked, question=question, hint=because("first-settle")), because("play-again"))

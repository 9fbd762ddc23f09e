"""Tables on which to try a rule out, with nothing to get wrong."""

from dataclasses import replace

from cards.chance import Chance, Seed
from cards.euchre import Card, Deal, Game, Phase, Rules, Suit
from cards.euchre.diagram import Diagram
from cards.euchre.engine.bowers import left_bower, right_bower, sort_hand
from cards.euchre.engine.seats import Place, left_of
from cards.euchre.engine.tricks import TRICKS_IN_A_DEAL
from cards.euchre.exercises.positions import facing
from cards.euchre.exercises.rules import scoring
from cards.euchre.explanations import what_it_is
from cards.exercise import AdvisorKey, Exercise
from cards.reasons import because
from cardschool.words import names
from widgets.euchre.presenter import PRESENTER
from widgets.lessons.live_hand import LiveHand
from widgets.lessons.quiz import endless_rounds
from widgets.table.marks import Mark
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script

NEXT_DEAL, SINGLY, PACKETS = because("next-deal"), because("deal-singly"), because("deal-packets")
WE_CALL, THEY_CALL, ALONE = because("we-call"), because("they-call"), because("going-alone")


def dealing(panel: Panel, seed: Seed) -> Script[None]:
    """Let the learner watch the cards being dealt, singly or in packets."""
    chance, dealer = Chance(seed), Place.EAST.value
    panel.show(Diagram(dealer=Place.of(dealer), held={Place.PARTNER: 0}, kitty=True))
    panel.prompt(because("try-dealing", who=Place.of(dealer)))
    while True:
        way = yield Ask([SINGLY, PACKETS])
        deal = Deal.from_seed(chance.seed(), dealer, Rules(deal_in_packets=way == PACKETS))
        panel.prompt(because("try-dealing", who=Place.of(dealer)))
        yield from LiveHand(panel, PRESENTER).deal_out(deal)
        dealer = left_of(dealer)
        told = because("dealt-packets" if way == PACKETS else "dealt-singly", upcard=deal.upcard)
        panel.tell(Tone.NOTE, [told, because("deal-moves-left", who=Place.of(dealer))])


def calling(panel: Panel, rules: Rules, seed: Seed) -> Script[None]:
    """Let the learner bid in hand after hand, without playing them out."""
    live = LiveHand(panel, PRESENTER)
    for number, go_seed in endless_rounds(panel, seed):
        deal = Deal.from_seed(go_seed, left_of(Place.EAST.value, number), rules)
        panel.clear_feedback()
        yield from live.deal_out(deal)
        deal = yield from live.play(deal, until=lambda deal: deal.phase is Phase.PLAY)
        panel.prompt(because("calling-done"))
        told = list(PRESENTER.news(*live.seen(deal)[:2]))
        if deal.trump == deal.upcard.suit:
            told.append(because("dealer-takes-upcard" if deal.upcard_taken else "upcard-stays", upcard=deal.upcard))
        panel.note(told)
        yield Ask(controls=[NEXT_DEAL])


def trumps(panel: Panel, hand: tuple[Card, ...]) -> Script[None]:
    """Let the learner pick trump, and see the cards sort themselves."""
    trump: Suit | None = None
    panel.prompt(because("try-trumps"))
    while True:
        panel.show(Diagram(seats=False, hand=sort_hand(hand, trump), trump=trump), {trump: Mark.PICKED})
        panel.place.keep(None)
        trump = yield Ask(tuple(Suit))
        assert trump
        panel.tell(Tone.NOTE, [what_it_is(bower(trump), trump) for bower in (right_bower, left_bower)])


def tricks(panel: Panel, seed: Seed) -> Script[None]:
    """Play a game in which the computer does all the calling."""
    for _, go_seed in endless_rounds(panel, seed):
        game = Game.from_seed(go_seed)
        while True:
            deal, live = game.deal, LiveHand(panel, PRESENTER, game.score * 2)
            panel.clear_feedback()
            yield from live.deal_out(deal)
            while deal.phase is not Phase.PLAY and deal.turn is not None:
                deal = deal.after(PRESENTER.computer(deal.view(deal.turn)))
            deal = yield from live.play_to_the_end(deal)
            game = game.after_all(deal.moves)
            table, _prompt, told = PRESENTER.ending(*live.seen(deal)[:2], game.score * 2)
            panel.show(table)
            if game.winner is not None:
                panel.note([*told, because("they-win-game" if game.winner else "we-win-game", target=game.target)])
            yield Ask(controls=[NEXT_DEAL])
            if game.over:
                break
            game = game.next_deal()


def points(panel: Panel) -> Script[None]:
    """Let the learner pick who called and how many tricks they took, and see the score."""
    taken, makers, alone = 3, WE_CALL, False
    panel.prompt(because("try-scoring"))
    while True:
        table = scoring.finished(Place.YOU if makers == WE_CALL else Place.WEST, taken, alone)
        score, told = scoring.points_in(table)
        picked = [taken, makers, ALONE] if alone else [taken, makers]
        panel.show(replace(table, score=score), dict.fromkeys(picked, Mark.PICKED))
        panel.tell(Tone.NOTE, told)
        tapped = yield Ask([*range(TRICKS_IN_A_DEAL + 1), WE_CALL, THEY_CALL, ALONE])
        if tapped == ALONE:
            alone = not alone
        elif isinstance(tapped, int):
            taken = tapped
        else:
            makers = tapped


def stakes(panel: Panel, call: Exercise) -> Script[None]:
    """Let the learner pick a call, and see how often it ends in each result."""
    assert isinstance(call.key, AdvisorKey)
    move = None
    panel.prompt(because("try-stakes"))
    while True:
        panel.show(call.position, {move: Mark.PICKED})
        panel.place.keep(None)
        move = yield Ask(call.choices)
        option = call.key.advice.option(move)
        points = names.signed(option.points)
        worth = because("stakes-against" if points[0] == "−" else "stakes", move=move, points=points.lstrip("−"))
        panel.tell(Tone.NOTE, [worth], more=markup.outcome_bars(option))


def house_rule(panel: Panel, rules: Rules, phase: Phase, seed: Seed) -> Script[None]:
    """Play hands in which the learner has the choice that a house rule brings."""
    live = LiveHand(panel, PRESENTER)
    for _, go_seed in endless_rounds(panel, seed):
        panel.clear_feedback()
        yield from live.play_to_the_end(facing(phase, rules, Chance(go_seed)))
        yield Ask(controls=[NEXT_DEAL])

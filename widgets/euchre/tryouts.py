"""Tables on which to try a rule out, with nothing to get wrong."""

from dataclasses import replace

from cards.chance import Chance, Seed
from cards.euchre import Card, Deal, Game, Phase, Rules, Suit
from cards.euchre.bowers import left_bower, right_bower, sort_hand
from cards.euchre.diagram import Diagram
from cards.euchre.exercises import scoring
from cards.euchre.explanations import what_it_is
from cards.euchre.seats import Place, left_of
from cards.euchre.tricks import TRICKS_IN_A_DEAL
from cards.exercise import AdvisorKey, Exercise
from cards.reasons import because
from cardschool.words import names
from widgets import markup
from widgets.euchre import live
from widgets.panel import Ask, Panel, Script, Tone
from widgets.table.marks import Mark

NEXT_DEAL, SINGLY, PACKETS = because("next-deal"), because("deal-singly"), because("deal-packets")
WE_CALL, THEY_CALL, ALONE = because("we-call"), because("they-call"), because("going-alone")


def dealing(panel: Panel, seed: Seed) -> Script[None]:
    chance, dealer = Chance(seed), Place.EAST.value
    panel.show(Diagram(dealer=Place.of(dealer), held={Place.PARTNER: 0}, kitty=True))
    panel.prompt(because("try-dealing", who=Place.of(dealer)))
    while True:
        way = yield Ask([SINGLY, PACKETS])
        deal = Deal.from_seed(chance.seed(), dealer, Rules(deal_in_packets=way == PACKETS))
        panel.prompt(because("try-dealing", who=Place.of(dealer)))
        live.deal_out(panel, deal)
        dealer = left_of(dealer)
        told = because("dealt-packets" if way == PACKETS else "dealt-singly", upcard=deal.upcard)
        panel.tell(Tone.NOTE, [told, because("deal-moves-left", who=Place.of(dealer))])


def calling(panel: Panel, rules: Rules, seed: Seed) -> Script[None]:
    chance, dealer = Chance(seed), Place.EAST.value
    while True:
        deal = Deal.from_seed(chance.seed(), dealer, rules)
        panel.hush()
        live.deal_out(panel, deal)
        deal = yield from live.play(panel, deal, until=lambda deal: deal.phase is Phase.PLAY)
        panel.prompt(because("calling-done"))
        if deal.contract:
            made = "made-alone" if deal.contract.alone else "made-trump"
            told = [because(made, who=Place.of(deal.contract.maker), trump=deal.trump)]
            if deal.trump == deal.upcard.suit:
                told.append(because("dealer-takes-upcard" if deal.upcard_taken else "upcard-stays", upcard=deal.upcard))
            panel.tell(Tone.NOTE, told)
        else:
            panel.tell(Tone.NOTE, [because("everyone-passed")])
        yield Ask(controls=[NEXT_DEAL])
        dealer = left_of(dealer)


def trumps(panel: Panel, hand: tuple[Card, ...]) -> Script[None]:
    trump: Suit | None = None
    panel.prompt(because("try-trumps"))
    while True:
        panel.show(Diagram(seats=False, hand=sort_hand(hand, trump), trump=trump), {trump: Mark.PICKED})
        trump = yield Ask(tuple(Suit))
        assert trump
        panel.tell(Tone.NOTE, [what_it_is(bower(trump), trump) for bower in (right_bower, left_bower)])


def tricks(panel: Panel, seed: Seed) -> Script[None]:
    """A game in which the computer does all the calling."""
    chance = Chance(seed)
    game = Game.from_seed(chance.seed())
    while True:
        deal, score = game.deal, game.score
        panel.hush()
        live.deal_out(panel, deal, score)
        while deal.phase is not Phase.PLAY:
            deal = deal.after(live.computer_move(deal))
        deal = yield from live.play(panel, deal, score)
        game = game.after_all(deal.moves)
        table = replace(Diagram.of(deal.view(live.LEARNER), game.score), winner=None)
        _, told = scoring.points_in(table)
        if game.winner is not None:
            told += (because("they-win-game" if game.winner else "we-win-game", target=game.target),)
        panel.show(table)
        panel.prompt(because("deal-is-over"))
        panel.tell(Tone.NOTE, told)
        yield Ask(controls=[NEXT_DEAL])
        game = game.next_deal() if game.winner is None else Game.from_seed(chance.seed())


def points(panel: Panel) -> Script[None]:
    taken, makers, alone = 3, WE_CALL, False
    panel.prompt(because("try-scoring"))
    while True:
        table = scoring.finished(Place.YOU if makers == WE_CALL else Place.WEST, taken, alone)
        score, told = scoring.points_in(table)
        panel.show(replace(table, score=score), dict.fromkeys([taken, makers, *[ALONE] * alone], Mark.PICKED))
        panel.tell(Tone.NOTE, told)
        tapped = yield Ask([*range(TRICKS_IN_A_DEAL + 1), WE_CALL, THEY_CALL, ALONE])
        if tapped == ALONE:
            alone = not alone
        elif isinstance(tapped, int):
            taken = tapped
        else:
            makers = tapped


def stakes(panel: Panel, call: Exercise) -> Script[None]:
    assert isinstance(call.key, AdvisorKey)
    move = None
    panel.prompt(because("try-stakes"))
    while True:
        panel.show(call.position, {move: Mark.PICKED})
        move = yield Ask(call.choices)
        option = call.key.advice.option(move)
        worth = because("stakes", move=move, points=names.signed(option.points))
        panel.tell(Tone.NOTE, [worth], more=markup.outcome_bars(option))

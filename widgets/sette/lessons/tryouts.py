"""Tables on which to try a rule out, with nothing to get wrong."""

from dataclasses import replace
from itertools import count

from cards.chance import Chance, Seed
from cards.reasons import because
from cards.sette import Card, Round, Rules
from cards.sette.diagram import Diagram
from cards.sette.engine.counting import TOP
from cards.sette.engine.deck import read_cards, rest_of_deck
from cards.sette.engine.piles import Pile
from cards.sette.engine.rules import CASA_FERRI
from cards.sette.exercises.positions import given_pile
from cards.sette.exercises.rules.settling import played
from cards.sette.explanations import adding_up, settling
from cards.sette.players.dealers import Dealer
from widgets.lessons.live_hand import LiveHand
from widgets.sette.presenter import SettePresenter
from widgets.table.marks import Mark
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script

NEXT_ROUND, CLEAR = because("next-round"), because("take-back")
_PILES = {
    because("my-six"): "6c",
    because("my-seven"): "7c",
    because("my-long"): "3c 4c Fs",
    because("my-amble"): "7c Fs",
    because("my-double-seven"): "7c 7s",
    because("my-hidden-bust"): "4c 6b",
}
_DEALERS = {
    because("dealers-five"): "5d",
    because("dealers-six"): "2d 4s",
    because("dealers-long"): "3d 4s Cb",
    because("dealers-amble"): "Cb 7d",
    because("dealers-double-seven"): "7d 7b",
    because("dealers-bust"): "3d 6s",
}


def totals(panel: Panel, cards: tuple[Card, ...]) -> Script[None]:
    """Let the learner build a pile from some cards, and see how it adds up."""
    held: tuple[Card, ...] = ()
    panel.prompt(because("try-totals"))
    while True:
        pile, loose = Pile(held, None), tuple(card for card in cards if card not in held)
        panel.show(replace(Diagram.of_pile(pile), loose=loose, taps_cards=True))
        tapped = yield Ask(loose if pile.count.least < TOP else (), [CLEAR] if held else [])
        held = () if tapped == CLEAR else (*held, tapped)
        if held:
            panel.tell(Tone.NOTE, adding_up(given_pile(held), CASA_FERRI))
        else:
            panel.clear_feedback()


def rounds(panel: Panel, tops: tuple[str, ...], players: int, rules: Rules, dealer: Dealer, seed: Seed) -> Script[None]:
    """Play round after round. The first ones are dealt from `tops`, if there are any."""
    live, (first, text) = LiveHand(panel, SettePresenter(dealer)), panel.place.state or (0, "")

    def stacked(top: str) -> Round:
        return Round.from_deck((*read_cards(top), *chance.shuffled(rest_of_deck(read_cards(top)))), players, rules)

    chance = Chance(seed)
    given = [stacked(top) for top in tops or ("",)]
    round, shuffles = Round.from_text(text) if text else given[0], chance.seed()
    for number in count(first + 1):
        panel.clear_feedback()
        yield from live.deal_out(round)
        round = yield from live.play_to_the_end(round)
        yield Ask(controls=[NEXT_ROUND])
        round = given[number] if number < len(given) else round.next_round(f"{shuffles}/{number}")
        panel.place.keep((number, str(round)))


def payouts(panel: Panel) -> Script[None]:
    """Let the learner pick both piles, and see who pays what."""
    own, dealers = next(iter(_PILES)), next(iter(_DEALERS))
    panel.prompt(because("try-settling"))
    tapped = None
    while True:
        round = played(_PILES[own], _DEALERS[dealers], bet=1, bluff=True)
        panel.show(replace(Diagram.of(round.view(0)), deck=None), dict.fromkeys((own, dealers), Mark.PICKED))
        if tapped:
            panel.tell(Tone.NOTE, settling(round.piles[0][0], round.piles[1][0], round.rules))
        tapped = yield Ask([*_PILES, *_DEALERS])
        own, dealers = (tapped, dealers) if tapped in _PILES else (own, tapped)

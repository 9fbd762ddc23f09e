"""Tables for someone who has never held cards, and for doing by hand what the app does."""

from collections import Counter
from dataclasses import replace

from cards.chance import Chance, Seed
from cards.euchre import Card, Deal, Game, Rank, Rules, Suit
from cards.euchre.diagram import Diagram
from cards.euchre.engine.dealing import packets
from cards.euchre.engine.seats import Place
from cards.euchre.exercises.positions import played_out
from cards.euchre.exercises.rules import real_cards
from cards.euchre.exercises.rules.dealing import seat_fault
from cards.reasons import Reason, because
from cardschool.words.euchre.names import spoken
from widgets.lessons.quiz import CHECK, endless_rounds
from widgets.table.marks import Mark
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script

SHUFFLE, TURN_UP, NEXT_DEAL = because("shuffle-by-hand"), because("turn-the-top-card"), because("next-deal")
MORE, FEWER = because("show-a-pip"), because("cover-a-pip")


def pack(panel: Panel) -> Script[None]:
    """Let the learner look through the deck, and tap a card to see its name and rank."""
    suit, tapped = Suit.HEARTS, None
    panel.prompt(because("try-the-pack"))
    while True:
        cards = tuple(Card(rank, suit) for rank in Rank)
        panel.show(Diagram(seats=False, hand=cards), dict.fromkeys((suit, tapped), Mark.PICKED))
        if isinstance(tapped := (yield Ask((*cards, *Suit))), Suit):
            suit = tapped
            panel.note([because("suit-is-red" if suit.is_red else "suit-is-black", suit=suit, other=suit.same_colour)])
        else:
            panel.note([because("card-is-called", card=tapped, name=spoken(tapped)), _its_place(tapped, cards)])


def _its_place(card: Card, suit: tuple[Card, ...]) -> Reason:
    lower, higher = suit[: suit.index(card)], suit[suit.index(card) + 1 :]
    if lower and higher:
        return because("card-lies-between", lower=lower[-1], higher=higher[0])
    return because("card-is-highest" if lower else "card-is-lowest")


def dealing(panel: Panel, seed: Seed) -> Script[None]:
    """Have the learner shuffle, offer the cut, and give out each packet."""
    for _, go_seed in endless_rounds(panel, seed):
        deal = Deal.from_seed(go_seed, Place.YOU.value, Rules(deal_in_packets=True))
        table, given = Diagram(dealer=Place.YOU, held={Place.PARTNER: 0}, kitty=True), Counter[Place]()
        panel.clear_feedback()
        panel.show(table)
        panel.prompt(because("you-deal-by-hand"))
        yield Ask(controls=[SHUFFLE])
        panel.note([because("how-to-shuffle")])
        panel.prompt(because("offer-the-cut"))
        while (tapped := (yield Ask(tuple(Place)))) != real_cards.cutter(Place.YOU):
            panel.tell(Tone.WRONG, [seat_fault(tapped, Place.YOU), because("cut-is-on-the-right")])
        panel.note([because("how-to-cut", who=tapped)])
        for seat, size in packets(deal.dealer, deal.rules):
            panel.prompt(because("give-a-packet", count=size))
            while (yield Ask(tuple(Place))) != (place := Place.of(seat)):
                panel.tell(Tone.WRONG, [because("packet-goes-to", who=place)])
            given[place] += size
            held: dict[Place, int] = {each: count for each, count in given.items() if each is not Place.YOU}
            panel.clear_feedback()
            panel.show(replace(table, held=held, hand=deal.hands[0][: given[Place.YOU]]))
        panel.prompt(because("four-are-left"))
        yield Ask(controls=[TURN_UP])
        panel.show(replace(Diagram.of(deal.view(0)), hand=deal.hands[0]))
        panel.prompt(because("dealt-by-hand", upcard=deal.upcard))
        yield Ask(controls=[NEXT_DEAL])


def scoring(panel: Panel, seed: Seed) -> Script[None]:
    """Have the learner move their team's two score cards as a game goes on."""
    most = sum(real_cards.SPARES)
    for _, go_seed in endless_rounds(panel, seed):
        game, shown = Game.from_seed(Chance(go_seed).seed(), most), 0
        while not game.over:
            game = game.next_deal() if game.deal.turn is None else game
            before, (*_, deal) = game.score[0], played_out(game.deal)
            game = game.after_all(deal.moves)
            if (points := min(most, game.score[0])) == before:
                continue
            panel.clear_feedback()
            panel.prompt(because("move-the-cards", before=before, count=game.score[0] - before))
            while True:
                panel.show(Diagram(score_cards=shown))
                at_its_limit = {0: [FEWER], most: [MORE]}.get(shown, [])
                pressed = yield Ask((FEWER, MORE), [CHECK], at_its_limit)
                if pressed == CHECK and shown == points:
                    break
                if pressed == CHECK:
                    panel.tell(Tone.WRONG, [real_cards.how_it_shows(shown), because("but-you-have", count=points)])
                else:
                    shown += 1 if pressed == MORE else -1
                    panel.clear_feedback()
            panel.tell(Tone.RIGHT, [real_cards.how_it_shows(points)])
            yield Ask(controls=[NEXT_DEAL])

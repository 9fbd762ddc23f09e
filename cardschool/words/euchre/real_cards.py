"""The pack, and what is done by hand at a real table."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "try-the-pack": N_("Choose a suit, and tap a card for its name."),
    "suit-is-red": N_("{suit} are red, and so are {other}."),
    "suit-is-black": N_("{suit} are black, and so are {other}."),
    "card-is-called": N_("{card} is the {name}."),
    "card-lies-between": N_("It usually comes above {lower} and below {higher}."),
    "card-is-highest": N_("It is usually the highest of its suit."),
    "card-is-lowest": N_("It is the lowest of its suit."),
    "ask-euchre-pack": N_("Here is one suit of an ordinary pack. Pick every card that Euchre uses."),
    "euchre-pack-is": N_("Euchre uses the nine, ten, jack, queen, king and ace of each suit: {count} cards."),
    "ask-who-cuts": N_("The dealer has shuffled. Who is offered the cut? Tap the seat."),
    "cut-is-on-the-right": N_("By custom the player on the dealer’s right cuts."),
    "ask-score-cards": N_("These are your side’s two score cards. How many points have you?"),
    "count-the-pips": N_("Count every heart that you can see, on both cards."),
    "pips-on-the-six": Nn_(
        "{count} heart shows: that is {count} point.", "{count} hearts show: that is {count} points."
    ),
    "pips-on-both": N_("The whole six shows, and {count} more from the four: that is {total} points."),
    "was-fair": N_("That is allowed"),
    "was-a-renege": N_("That is a renege"),
    "ask-renege": N_("{lead} is led, and you play {card} from this hand. Is that a renege?"),
    "play-on": N_("The deal is good"),
    "deal-again": N_("It is a misdeal"),
    "ask-misdeal": N_("You pick up your cards. Is this a misdeal?"),
    "hand-is-whole": N_("You have {count} cards, as everyone should."),
    "hand-is-miscounted": N_("You have {count} cards, and everyone should have {size}. Say so at once."),
    "hint-count-your-cards": N_("Count your cards before you look at what they are."),
    "shuffle-by-hand": N_("Shuffle"),
    "turn-the-top-card": N_("Turn up the top card"),
    "you-deal-by-hand": N_("It is your deal. Gather the cards, and shuffle them."),
    "how-to-shuffle": N_(
        "With the pack face down in one hand, slide a few cards at a time into the other. Do that several times."
    ),
    "offer-the-cut": N_("Offer the cut: tap the player who makes it."),
    "how-to-cut": N_("{who} lifts off the top part, and you put the bottom part on it."),
    "give-a-packet": N_("Give {count} cards, face down. Tap the seat that gets them."),
    "packet-goes-to": N_("The cards go clockwise, from your left. These are for {who}."),
    "four-are-left": N_("Everyone has five, and you should have four left."),
    "dealt-by-hand": N_("{upcard} is the upcard, and West speaks first."),
    "show-a-pip": N_("Show one more"),
    "cover-a-pip": N_("Cover one"),
    "move-the-cards": N_("Your side had {before}, and scores {count}. Slide the top card to show that."),
    "but-you-have": N_("They should show {count}."),
    "euchre-unaided": N_("No labels, no sorting, no totals. The test is {count} deals, and allows {slips} slip."),
    "your-card": N_("Your card."),
    "claim-the-trick": N_("Tap the card that takes the trick."),
    "claim-the-points": N_("Count the tricks. Who scores, and how much?"),
    "euchre-certified": N_(
        "has finished the course, and has played Euchre with no help: following suit, and claiming the tricks and "
        "the points."
    ),
    "packet-goes-to/you": N_("The dealer comes last, so these are your own."),
}

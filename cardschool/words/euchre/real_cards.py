"""Sentences about Euchre's deck, and about dealing and scoring with real cards."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "try-the-pack": N_("Choose a suit. Then tap any card to see what it is called."),
    "suit-is-red": N_("{suit} are red, and so are {other}."),
    "suit-is-black": N_("{suit} are black, and so are {other}."),
    "card-is-called": N_("{card} is the {name}."),
    "card-lies-between": N_("It comes between the {lower} and the {higher}."),
    "card-is-highest": N_("It is the highest card in its suit, until trump is chosen."),
    "card-is-lowest": N_("It is the lowest card in its suit."),
    "ask-euchre-pack": N_(
        "Here is one suit from an ordinary deck. Select every card that is used in Euchre, then tap Check."
    ),
    "euchre-pack-is": N_(
        "Euchre uses the nine, ten, jack, queen, king and ace of each suit. That makes {count} cards."
    ),
    "hint-nine-and-up": N_("Keep the nine and every higher card. The ace counts as high."),
    "ask-who-cuts": N_("The dealer has shuffled. Who cuts the deck? Tap that player."),
    "cut-is-on-the-right": N_("The player on the dealer’s right cuts the deck."),
    "ask-score-cards": N_("These are your team’s two score cards. How many points do you have?"),
    "count-the-pips": N_("Count every heart that you can see, on both cards."),
    "pips-on-the-six": Nn_(
        "{count} heart is showing, which means {count} point.",
        "{count} hearts are showing, which means {count} points.",
    ),
    "pips-on-both": N_("You can see all six hearts on the 6, and {count} more on the 4. That makes {total} points."),
    "was-fair": N_("No, it’s allowed"),
    "was-a-renege": N_("Yes, it’s a renege"),
    "ask-renege": N_("The {lead} is led. You hold these cards, and you play the {card}. Is that a renege?"),
    "is-a-renege": N_("You had to follow suit with {cards:or}, so playing {card} is a renege."),
    "play-on": N_("No, play on"),
    "deal-again": N_("Yes, deal again"),
    "ask-misdeal": N_("You are dealt these cards. Is it a misdeal?"),
    "hand-is-whole": N_("You have {count} cards, which is the right number."),
    "hand-is-miscounted": N_("You have {count} cards, but you should have {size}. Tell the dealer right away."),
    "hint-count-your-cards": N_("Count your cards. How many should you have?"),
    "shuffle-by-hand": N_("Shuffle"),
    "turn-the-top-card": N_("Turn up a card"),
    "you-deal-by-hand": N_("It’s your turn to deal. Gather the cards and shuffle them."),
    "how-to-shuffle": N_(
        "Hold the deck face down in one hand, and slide a few cards at a time into your other hand. Do that "
        "several times."
    ),
    "offer-the-cut": N_("Now someone cuts the deck. Tap the player who should cut."),
    "how-to-cut": N_("{who} lifts off the top part of the deck. You put the bottom part on top of it."),
    "give-a-packet": N_("Deal {count} cards face down. Tap the player who gets them."),
    "packet-goes-to": N_("Deal clockwise, starting on your left. These cards go to {who}."),
    "four-are-left": N_("Everyone has five cards now, and you should have four left over. Turn up the top one."),
    "dealt-by-hand": N_("The {upcard} is the upcard. West is the first to order it up or pass."),
    "show-a-pip": N_("Show one more"),
    "cover-a-pip": N_("Cover one"),
    "move-the-cards": N_(
        "Your team’s score was {before}, and you just earned {count} more. Slide the top card to show the new score."
    ),
    "but-you-have": N_("The cards should show a score of {count}."),
    "euchre-unaided": N_(
        "Here nothing is labeled, sorted or added up for you. The test lasts {count} hands, and you may make "
        "{slips} mistake."
    ),
    "your-card": N_("It’s your turn. Play a card."),
    "claim-the-trick": N_("Tap the card that wins the trick."),
    "claim-the-points": N_("Count the tricks. Which team scores, and how many points?"),
    "euchre-certified": N_(
        "has finished the course, and has played Euchre with no help in following suit, counting tricks or "
        "keeping score."
    ),
    "packet-goes-to/you": N_("The dealer gets cards last, so these are yours."),
}

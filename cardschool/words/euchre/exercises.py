"""The questions, hints, answer labels and skill names of Euchre's exercises."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # Questions
    "ask-partner": N_("Who is on the same team as {who}? Tap that player."),
    "ask-partner/you": N_("Who is your partner? Tap that player."),
    "ask-first-card": N_("Who gets the first card? Tap that player."),
    "ask-next-dealer": N_("This hand is over. Who deals the next one? Tap that player."),
    "ask-upcard": N_("Tap the upcard."),
    "ask-hidden-count": N_("How many {suit} are hidden from you?"),
    "ask-bowers": N_("{trump} are trump. Tap the two bowers."),
    "ask-order": N_("{trump} are trump. Tap the cards in order, from highest to lowest."),
    "ask-plain-order": N_("Tap these cards in order, from highest to lowest."),
    "ask-suit": N_("{trump} are trump. Which suit does {card} count as?"),
    "ask-legal": N_(
        "{trump} are trump, and {lead} was led. Which cards are you allowed to play? Select them all, then tap Check."
    ),
    "ask-winner": N_("{trump} are trump, and {lead} was led. Tap the card that wins the trick."),
    "ask-first-lead": N_("Trump has been called. Who leads the first trick? Tap that player."),
    "ask-next-lead": N_("{trump} are trump, and {lead} was led. Who leads the next trick? Tap that player."),
    "ask-bids-one": N_(
        "The upcard is {upcard}. What are you allowed to say here? Select every option, then tap Check."
    ),
    "ask-bids-two": N_(
        "{upcard} was turned down. What are you allowed to say now? Select every option, then tap Check."
    ),
    "ask-taker": N_("The upcard is {upcard}, and {who} says, “Order it up.” Who gets the card?"),
    "ask-taker/you": N_("The upcard is {upcard}, and you say, “Order it up.” Who gets the card?"),
    "ask-taker-alone": N_("{who} orders up {upcard} and goes alone. Who gets the card?"),
    "ask-taker-alone/you": N_("You order up {upcard} and go alone. Who gets the card?"),
    "ask-order-up": N_("{who} is dealing, and the upcard is {upcard}. Do you order it up?"),
    "ask-pick-up": N_("You are dealing, and the upcard is {upcard}. Do you pick it up or turn it down?"),
    "ask-order-up-alone": N_(
        "The upcard is {upcard}. Your partner is dealing, so you can order it up only by going alone. Do you go alone?"
    ),
    "ask-name": N_("{upcard} was turned down. Do you call a suit?"),
    "ask-stuck": N_(
        "You turned down {upcard}, and everyone passed again. The dealer can’t pass twice, so which suit do you call?"
    ),
    "ask-discard": N_("You picked up {upcard}, so {suit} are trump. Tap the card that you want to discard."),
    "ask-lead": N_("It’s your lead. Tap the card that you want to play."),
    "ask-follow": N_("{lead} was led. Tap the card that you want to play."),
    "we-took": Nn_("Your team called trump and took {count} trick.", "Your team called trump and took {count} tricks."),
    "we-took-alone": Nn_(
        "Your team called trump, went alone and took {count} trick.",
        "Your team called trump, went alone and took {count} tricks.",
    ),
    "they-took": Nn_(
        "The other team called trump and took {count} trick.", "The other team called trump and took {count} tricks."
    ),
    "they-took-alone": Nn_(
        "The other team called trump, went alone and took {count} trick.",
        "The other team called trump, went alone and took {count} tricks.",
    ),
    "ask-points": N_("Who scores, and how many points?"),
    "ask-score": N_("What is the score now?"),
    # Answers
    "nobody": N_("Nobody"),
    "us": N_("We score {points}"),
    "them": N_("They score {points}"),
    "score": N_("Us\u00a0{ours}, them\u00a0{theirs}"),
    # Hints
    "hint-across": N_("Look straight across the table."),
    "hint-clockwise": N_("Find the dealer, then go one seat clockwise."),
    "hint-middle": N_("The upcard is face up in the middle of the table."),
    "hint-six-a-suit": N_(
        "Each suit has six cards. Subtract the ones in your hand, and subtract one more for the upcard."
    ),
    "hint-bowers": N_("Both bowers are jacks. Look for the jack of {trump} and the other jack of the same color."),
    "hint-trump-order": N_(
        "Start with the jack of trump, then the other jack of the same color. The rest of the trump follow, from "
        "the ace down."
    ),
    "hint-plain-order": N_("The ace is highest. The jack comes after the queen and before the 10."),
    "hint-one-card-moves": N_("Only one card ever changes suit. It is the other jack of the same color as trump."),
    "hint-suit-led": N_("{led} were led, so look for {led} in your hand. Remember that {left} counts as trump."),
    "hint-suit-led-plain": N_("{led} were led, so look for {led} in your hand."),
    "hint-winner-plain": N_(
        "Look for trump first. If nobody played trump, the highest card of the suit that was led wins."
    ),
    "hint-find-the-dealer": N_("Find the player marked Dealer."),
    "hint-winner": N_(
        "Look for trump first, and remember the left bower. If nobody played trump, the highest card of the suit "
        "that was led wins."
    ),
    "hint-first-lead": N_("Start at the dealer and go clockwise. Skip anyone who is not playing this hand."),
    "hint-winner-leads": N_("Whoever wins a trick leads the next one. Who won this trick?"),
    "hint-rounds": N_(
        "In the first round, only the upcard’s suit can be trump. In the second round, only the other three suits can."
    ),
    "hint-last-turn": N_("Which suit was turned down? And is the dealer allowed to pass a second time?"),
    "hint-dealer-chip": N_("Find the player marked Dealer. Is the dealer playing this hand, or sitting out?"),
    "hint-discard": N_(
        "Keep your trump and your aces. If you discard your only card of a suit, you can play trump when that "
        "suit is led."
    ),
    "hint-count-tricks": N_(
        "Your team needs three tricks. Count the trump that you would have, including the left bower. Then count "
        "your aces."
    ),
    "hint-scoring": N_(
        "Look at the team that called trump. Did they take at least three tricks? Did they take all five?"
    ),
    "hint-play": N_("Who is winning this trick so far? Which higher cards have not been played yet?"),
    "hint-score": N_("Work out how many points each team needs to win the game. Any points beyond that don’t matter."),
    "hint-maxim": N_("Remember this advice: “{rule}”. Does it fit your cards?"),
    "hint-maxim-fails": N_(
        "This hand is an exception to the usual advice, “{rule}”. What is different about your cards?"
    ),
    "score-is": N_("You have {ours} and they have {theirs}. The game goes to 10."),
    # Skills
    "skill-bowers": N_("Bowers"),
    "skill-following-suit": N_("Following suit"),
    "skill-who-wins": N_("Who wins"),
    "skill-scoring": N_("Scoring"),
    "skill-first-round": N_("First round"),
    "skill-second-round": N_("Second round"),
    "skill-stuck-dealer": N_("Stuck dealer"),
    "skill-discard": N_("Discard"),
    "skill-lead": N_("Lead"),
    "skill-following-play": N_("Following play"),
    "skill-going-alone": N_("Going alone"),
    "skill-calling-by-the-score": N_("Calling by the score"),
    # The six mistakes
    "spot-intro": N_("The player in your seat is about to make one mistake. Can you spot it?"),
    "spot-watching": N_("Watch the hand…"),
    "spot-bid": N_("The player in your seat is {move}. Is that the mistake?"),
    "spot-discard": N_("The player in your seat discards {move}. Is that the mistake?"),
    "spot-card": N_("The player in your seat plays {move}. Is that the mistake?"),
    "watch-deal": N_("Watch the hand"),
    "move-is-fine": N_("No, it’s fine"),
    "move-is-wrong": N_("Yes, it’s a mistake"),
    "move-was-fine": N_("There is nothing wrong with {move}."),
    "replay-right": N_("Replay it correctly"),
    "mistake-is": N_("This is the mistake. {mistake}"),
    "mistake-1": N_("The player forgot that the left bower is trump."),
    "mistake-2": N_("The player ordered it up with only two weak trump."),
    "mistake-3": N_(
        "The player gave the upcard to the other team, and did not have cards good enough to make up for it."
    ),
    "mistake-4": N_("The player beat their own partner, who was already winning the trick."),
    "mistake-5": N_("The player went alone without both bowers."),
    "mistake-6": N_("The other team called, and the player wasted a trump."),
}

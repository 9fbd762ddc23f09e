"""Questions, hints and answers' labels."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # Questions
    "ask-partner": N_("Who plays with {who}? Tap the seat."),
    "ask-partner/you": N_("Who is on your side? Tap the seat."),
    "ask-first-card": N_("Who gets the first card? Tap the seat."),
    "ask-next-dealer": N_("This deal is over. Who deals the next one? Tap the seat."),
    "ask-upcard": N_("Tap the upcard."),
    "ask-hidden-count": N_("How many {suit} are out of your sight?"),
    "ask-bowers": N_("{trump} are trump. Tap the two bowers."),
    "ask-order": N_("{trump} are trump. Tap the cards from the highest to the lowest."),
    "ask-plain-order": N_("There is no trump yet. Tap the cards from the highest to the lowest."),
    "ask-suit": N_("{trump} are trump. Which suit does {card} belong to?"),
    "ask-legal": N_("{trump} are trump, and {lead} is led. Tap every card that you may play, then check."),
    "ask-winner": N_("{trump} are trump, and {lead} was led. Tap the card that wins."),
    "ask-first-lead": N_("Trump is made. Who leads to the first trick? Tap the seat."),
    "ask-next-lead": N_("{trump} are trump, and {lead} was led. Who leads to the next trick? Tap the seat."),
    "ask-bids-one": N_("Round one, and {upcard} is up. Tap all that the rules let you say, then check."),
    "ask-bids-two": N_("Round two: {upcard} was turned down. Tap all that the rules let you say, then check."),
    "ask-taker": N_("{who} ordered up {upcard}. Who takes the card?"),
    "ask-taker/you": N_("You ordered up {upcard}. Who takes the card?"),
    "ask-taker-alone": N_("{who} ordered up {upcard} and is going alone. Who takes the card?"),
    "ask-taker-alone/you": N_("You ordered up {upcard} and are going alone. Who takes the card?"),
    "ask-order-up": N_("{who} deals, and {upcard} is up. Do you order up {suit}?"),
    "ask-order-up/you": N_("You deal, and {upcard} is up. Do you take it and call {suit}?"),
    "ask-name": N_("{upcard} was turned down. Do you name another suit?"),
    "ask-stuck": N_("{upcard} was turned down, and you are stuck as dealer. Which suit do you name?"),
    "ask-discard": N_("{suit} are trump, and you have taken {upcard}. Tap a card to discard."),
    "ask-lead": N_("Your lead. Tap any card."),
    "ask-follow": N_("{lead} is led. Tap a card to play."),
    "we-took": Nn_("Your side made trump and took {count} trick.", "Your side made trump and took {count} tricks."),
    "we-took-alone": Nn_(
        "Your side’s maker went alone and took {count} trick.", "Your side’s maker went alone and took {count} tricks."
    ),
    "they-took": Nn_(
        "The other side made trump and took {count} trick.", "The other side made trump and took {count} tricks."
    ),
    "they-took-alone": Nn_(
        "An opponent went alone and took {count} trick.", "An opponent went alone and took {count} tricks."
    ),
    "ask-points": N_("Who scores, and how much?"),
    "ask-score": N_("What is the score now?"),
    # Answers
    "nobody": N_("Nobody"),
    "us": N_("We score {points}"),
    "them": N_("They score {points}"),
    "score": N_("We\u00a0{ours}, they\u00a0{theirs}"),
    # Hints
    "hint-across": N_("Look straight across the table."),
    "hint-clockwise": N_("Find the dealer, and go one seat clockwise."),
    "hint-middle": N_("It lies face up in the middle, where everyone can see it."),
    "hint-six-a-suit": N_("Each suit has six cards. Take away those in your hand, and the upcard."),
    "hint-bowers": N_("Both bowers are jacks, and {trump} are the same colour as {suit}."),
    "hint-trump-order": N_(
        "First the jack of trump, then the other jack of its colour, then the other trumps from the ace down."
    ),
    "hint-plain-order": N_("The ace is high, and the jack sits between the queen and the ten."),
    "hint-one-card-moves": N_("Only one card changes its suit: the other jack of trump’s colour."),
    "hint-suit-led": N_("The suit led is {led}. Look for that suit in your hand, counting {left} as a trump."),
    "hint-winner": N_("Look for {trump} first, both bowers included. If there are none, only the suit led counts."),
    "hint-first-lead": N_("Start at the dealer, and go clockwise to the first player who is in the deal."),
    "hint-winner-leads": N_("Work out who won this trick."),
    "hint-rounds": N_(
        "Round one is about the upcard’s suit, and round two about the other three. Only a stuck dealer cannot pass."
    ),
    "hint-dealer-chip": N_("Find the dealer, and see whether the dealer is playing."),
    "hint-discard": N_("Keep trumps and aces. Emptying a suit lets you trump it."),
    "hint-count-tricks": N_(
        "Your side needs three tricks. Count your trumps, with the left bower, and your aces. Then ask who "
        "gets the upcard."
    ),
    "hint-scoring": N_(
        "First ask whether the makers reached three tricks. Then whether they took all five, and whether alone."
    ),
    "hint-play": N_("Who is winning the trick, and which higher cards are still out? What does your side still need?"),
    "hint-score": N_("Work out what each side needs to win the game. Points past the target are worth nothing."),
    "hint-maxim": N_("The rule of thumb says: “{rule}”. Does it fit these cards?"),
    "score-is": N_("You have {ours} and they have {theirs}, in a game to 10."),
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
    "spot-watching": N_("Watch the deal…"),
    "spot-bid": N_("The player in your seat is {move}. Is that the mistake?"),
    "spot-discard": N_("The player in your seat discards {move}. Is that the mistake?"),
    "spot-card": N_("The player in your seat plays {move}. Is that the mistake?"),
    "watch-deal": N_("Watch the deal"),
    "move-is-fine": N_("No, it is fine"),
    "move-is-wrong": N_("Yes, a mistake"),
    "move-was-fine": N_("There is nothing wrong with {move}."),
    "replay-right": N_("Replay it the right way"),
    "mistake-is": N_("This is the mistake. {mistake}"),
    "mistake-1": N_("It forgets that the left bower is a trump."),
    "mistake-2": N_("It orders up on two weak trumps."),
    "mistake-3": N_("It hands the upcard to an opponent, without the extra trick that this takes."),
    "mistake-4": N_("It overtakes a partner who is winning the trick."),
    "mistake-5": N_("It goes alone without both bowers."),
    "mistake-6": N_("It spends a trump needlessly on defence."),
}

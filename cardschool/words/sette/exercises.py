"""The questions, hints, answer labels and skill names of Sette e Mezzo's exercises."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # Questions
    "ask-worth": N_("How much is this card worth?"),
    "ask-total": N_("Add up these cards. What is the total?"),
    "ask-total-ace-figure": N_("You played this ace as a face card. What is your total?"),
    "ask-matta": N_("How much is the matta worth with these cards?"),
    "ask-find-matta": N_("Which card is the matta? Tap it."),
    "ask-safe": N_(
        "You have {total}. Which cards in the top row could you take without busting? Select them all, then tap Check."
    ),
    "ask-kind": N_("What do these cards make?"),
    "ask-first-dealer": N_("Everyone has taken one card to see who deals first. Who is the dealer?"),
    "ask-first-player": N_("Who gets to bet and play first? Tap that player."),
    "ask-shuffle": N_("This hand is over. Does the dealer shuffle before the next one?"),
    "ask-allowed": N_("What are you allowed to do here? Select every option, then tap Check."),
    "ask-allowed-ace-figure": N_(
        "You played your ace as a face card. What are you allowed to do now? Select every option, then tap Check."
    ),
    "ask-shows-covered": N_(
        "You draw a card face down. Which of these cards will the dealer see? Select them all, then tap Check."
    ),
    "ask-shows-open": N_(
        "You draw a card face up. Which of these cards will the dealer see? Select them all, then tap Check."
    ),
    "ask-settle-stood": N_("You bet {count} and stood. How much do you win or lose?"),
    "ask-settle-declared": N_("You bet {count} and declared a bust. How much do you win or lose?"),
    "ask-settle-amble": N_("You bet {count} and showed your two cards. How much do you win or lose?"),
    "ask-next-bank": N_("This hand is over. Who deals the next one?"),
    "ask-outs": N_(
        "The deck was just shuffled, and there are {count} cards that you can’t see. How many of them could you "
        "draw without busting?"
    ),
    "ask-bust-chance": N_("The deck was just shuffled. If you draw one more card, what is your chance of busting?"),
    "ask-bet": N_("You have {card}. How much do you bet?"),
    "ask-fixed-bet": N_("You have {card}. In this hand the bet is fixed at {bet}. What do you do?"),
    "ask-move": N_("You have {total}. What do you do?"),
    "ask-pile": N_("Which pile do you want to play next?"),
    "ask-new-pile": N_("This is a new pile, so start it with a face-down card."),
    "ask-bluff": N_("You have {total}, so you have busted. Do you declare it, or stand and bluff?"),
    "ask-declare-bust": N_("You have {total}, so you have busted. You have to declare it."),
    "ask-declare-amble": N_("You have 7½ with just two cards. Show them!"),
    "ask-only-stand": N_("You have {total}. You can’t take another card here, so stand."),
    "ask-dealers-move": N_("You are the dealer, and you have {total}. What do you do?"),
    "dealer-stands-at": N_("This dealer stops at {total} or more."),
    "dealer-reads": N_("This dealer watches your face-up cards."),
    # Answers
    "draw-again": N_("Draw again"),
    "they-draw": N_("They draw for it"),
    "shuffle-the-deck": N_("Yes, shuffle"),
    "carry-the-deck": N_("No, keep dealing"),
    "win-counters": N_("Win {count}"),
    "lose-counters": N_("Lose {count}"),
    "about": N_("About {chance:percent}"),
    # Counting outs
    "outs-are": N_("You can safely draw {parts}. That makes {count} outs."),
    "no-outs": N_("Every card would make you bust, so you have no outs."),
    "outs-of-one-value": Nn_("{count} card worth {most}", "{count} cards worth {most}"),
    "outs-of-values": N_("{count} cards worth {least} to {most}"),
    "outs-face-cards": Nn_("{count} face card", "{count} face cards"),
    "outs-with-matta": N_("You can safely draw {parts}, plus the matta. That makes {count} outs."),
    "you-missed-one": N_("You missed one."),
    "outs-forgot-matta": N_("You are one short. Did you count the matta? It can be worth as little as ½."),
    "outs-already-held": N_("Don’t count the cards that you already have. You can’t draw {cards} again."),
    "guess-too-high": N_(
        "That is too high. It would mean that about {count} of the {of} cards make you bust, and there are fewer "
        "than that."
    ),
    "guess-too-low": N_(
        "That is too low. It would mean that about {count} of the {of} cards make you bust, and there are more "
        "than that."
    ),
    "bust-fraction": N_("That leaves {count} of the {of} cards to make you bust, which is {chance:percent}."),
    # Hints
    "hint-values": N_(
        "An ace is worth 1, and 2 to 7 are worth their number. The Fante, Cavallo and Re are worth ½ each."
    ),
    "hint-matta": N_(
        "Add up the other cards first. Then pick the value for the matta that gets you closest to 7½ without "
        "going over."
    ),
    "hint-find-matta": N_("Look for a king with a gold coin."),
    "hint-room": N_("You have room for {total} more before you go over 7½. Remember that a face card is worth only ½."),
    "hint-room-seven": N_(
        "You have room for {total} more, so a face card fits. Another 7 is safe too, because two sevens on their "
        "own count 7½."
    ),
    "hint-kind": N_("Add up the total. Then check how many cards it took."),
    "hint-draw": N_("When you pick the dealer, the Fante counts 8, the Cavallo 9 and the Re 10."),
    "hint-shuffle": N_("Is the matta anywhere on the table?"),
    "hint-before-the-bet": N_("Look at your card. A 4 or a 5 gives you an extra choice before you bet."),
    "hint-allowed": N_(
        "Is your total under 7½, or exactly 7½? A lone ace or a pair of face cards may also give you an extra move."
    ),
    "hint-allowed-bust": N_("You have busted. Add up your face-up cards. Can the dealer tell from those?"),
    "hint-allowed-new-pile": N_("You have just split. How must you start a new pile?"),
    "hint-allowed-ace-figure": N_("How many cards do you get after you play an ace as a face card?"),
    "hint-settle-totals": N_("Compare the two totals, and remember who wins a tie."),
    "hint-one-covered": N_("You can keep only one card face down."),
    "hint-settle": N_(
        "Compare the two totals, and remember who wins a tie. Then check whether anyone made 7½ with just two cards."
    ),
    "hint-settle-bust": N_(
        "The player went over 7½. Did the player declare it, or stand and hope that the dealer would bust too?"
    ),
    "hint-bank": N_("Who made an amblé or a double seven? Remember to check the dealer’s cards too."),
    "hint-outs": N_(
        "The deck has four aces and four of each number. It also has the matta and eleven other face cards."
    ),
    "hint-bet": N_(
        "Bet big on a good card, and small on a poor one. A 7, a face card or the matta is usually a good start."
    ),
    "hint-swap": N_("A 4 is a low total, but many cards would make it bust. A new card costs you nothing."),
    "hint-sit-out": N_("Sitting out costs you nothing. Do you think that a 5 wins more often than it loses?"),
    "hint-pile": N_(
        "Look at the piles that you still have to play. Does any of them have a better start than the others?"
    ),
    "hint-split": N_(
        "Together, your two face cards are worth only 1. What would each of them make on its own if a 7 came?"
    ),
    "hint-ace-figure": N_(
        "Imagine that a 7 comes next. What is your total if the ace is worth 1? What is it if the ace is worth ½?"
    ),
    "hint-draw-covered": N_(
        "Count the cards that would make you bust. If you decide to draw, think about which card you want the "
        "dealer to see."
    ),
    "hint-dealers-swap": N_(
        "The dealer can swap a 4 for free too. A 4 beats very little, and many cards would make it bust."
    ),
    "hint-dealing": N_(
        "Look at each player’s face-up cards, and guess what is face down. Is your total already as good as theirs?"
    ),
    "hint-bluff": N_(
        "A bluff is worth it if the dealer busts more than about one time in four. Will your face-up cards push "
        "the dealer to take risks?"
    ),
    "hint-draw-or-stand": N_(
        "Is your total high enough to beat the dealer? If it is not, count how many cards would make you bust."
    ),
    # Skills
    "skill-totals": N_("Adding up"),
    "skill-the-matta": N_("The matta"),
    "skill-draw-or-stand": N_("Draw or stand"),
    "skill-betting": N_("Betting"),
    "skill-house-moves": N_("House moves"),
    "skill-settling": N_("Who wins what"),
    "skill-dealing": N_("Playing as the dealer"),
}

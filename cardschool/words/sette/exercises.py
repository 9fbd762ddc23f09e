"""Questions, hints and answers' labels."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    # Questions
    "ask-worth": N_("What does this card count?"),
    "ask-total": N_("What does this pile count?"),
    "ask-total-ace-figure": N_("The ace was played as a figure. What does the pile count?"),
    "ask-matta": N_("What does the matta count in this pile?"),
    "ask-find-matta": N_("Tap the matta."),
    "ask-safe": N_(
        "You have {total}. Tap every card in the top row that you could draw without going bust, then check."
    ),
    "ask-kind": N_("What kind of pile is this?"),
    "ask-first-dealer": N_("Everyone has drawn a card for the bank. Who deals?"),
    "ask-first-player": N_("Who bets first, and plays first? Tap the seat."),
    "ask-shuffle": N_("This round is over. What happens to the deck?"),
    "ask-allowed": N_("Tap all that the rules let you do now, then check."),
    "ask-allowed-ace-figure": N_("You played the ace as a figure. Tap all that the rules let you do now, then check."),
    "ask-shows-covered": N_(
        "You ask for a covered card. Tap each of your cards that the dealer will then see, and check."
    ),
    "ask-shows-open": N_(
        "You ask for a card face up. Tap each of your cards that the dealer will then see, and check."
    ),
    "ask-settle-stood": N_("You bet {count}, and stood. What do you win or lose?"),
    "ask-settle-declared": N_("You bet {count}, and declared a bust. What do you win or lose?"),
    "ask-settle-amble": N_("You bet {count}, and declared your two cards. What do you win or lose?"),
    "ask-next-bank": N_("This round is over. Who deals the next?"),
    "ask-outs": N_(
        "The deck was fresh. Of the {count} cards that you cannot see, how many can you draw without going bust?"
    ),
    "ask-bust-chance": N_("The deck was fresh. Predict: how often does one more card bust this pile?"),
    "ask-bet": N_("You have {card}. How many counters do you bet?"),
    "ask-fixed-bet": N_("You have {card}, and every bet here is {bet}. What do you do?"),
    "ask-move": N_("You have {total}. What do you do?"),
    "ask-pile": N_("Which pile do you play next?"),
    "ask-new-pile": N_("A new pile begins with a covered card."),
    "ask-bluff": N_("At {total} you are bust, but nobody can see it. Declare it, or stand as a bluff?"),
    "ask-declare-bust": N_("At {total} you are bust, and must say so."),
    "ask-declare-amble": N_("Seven and a half in two cards. Declare it!"),
    "ask-only-stand": N_("You have {total}, and must stand."),
    "ask-dealers-move": N_("You are the dealer, with {total}. What do you do?"),
    "dealer-stands-at": N_("This dealer stands at {total}."),
    "dealer-reads": N_("This dealer reads your open cards."),
    # Answers
    "draw-again": N_("Draw again"),
    "they-draw": N_("They draw for it"),
    "shuffle-the-deck": N_("It is shuffled"),
    "carry-the-deck": N_("It carries over"),
    "win-counters": N_("Win {count}"),
    "lose-counters": N_("Lose {count}"),
    "about": N_("About {chance:percent}"),
    # Counting outs
    "outs-are": N_("Figures: {figures}. Numbers that fit: {numbers}. The matta: {matta}. That makes {count} outs."),
    "outs-forgot-matta": N_("That is one short. Did you count the matta? It can be as little as ½."),
    "outs-already-held": N_("You already hold {cards}, and a card in your pile cannot be drawn again."),
    "guess-too-high": N_("That would take about {count} bad cards in {of}, and there are fewer."),
    "guess-too-low": N_("That would take about {count} bad cards in {of}, and there are more."),
    "bust-fraction": N_("The other {count} of the {of} bust you: {chance:percent}."),
    # Hints
    "hint-values": N_("Ace to 7 count their number. The Fante, the Cavallo and the Re count ½."),
    "hint-matta": N_("Add up the other cards first. The matta then takes the pile as near to 7½ as it can."),
    "hint-find-matta": N_("It is a king, and its suit is the one that looks like gold discs."),
    "hint-room": N_("You have room for {total} more. Remember the figures and the matta."),
    "hint-room-seven": N_(
        "You have room for {total} more. Remember the figures and the matta, and that two sevens alone make 7½."
    ),
    "hint-kind": N_("Count the cards as well as the total."),
    "hint-draw": N_("In the draw, the Fante is 8, the Cavallo 9 and the Re 10."),
    "hint-shuffle": N_("Look for the matta."),
    "hint-before-the-bet": N_("Before the bet, two first cards are special: the 4 and the 5."),
    "hint-allowed": N_("Is the pile bust, or an amblé? Is it a lone ace, or exactly two figures?"),
    "hint-one-covered": N_("A pile never has more than one covered card."),
    "hint-settle": N_("First find the winner: a tie goes to the dealer. Then look for an amblé or a hidden bust."),
    "hint-bank": N_("Look for amblés, the dealer’s included."),
    "hint-outs": N_("The deck has twelve figures, one of them the matta, and four of each number."),
    "hint-bet": N_("Bet high on a card that wins more than it loses, and low on any other. Which kind is this?"),
    "hint-swap": N_("A 4 is hard to stand on and easy to bust. Is it worth a bet, when a new card costs nothing?"),
    "hint-sit-out": N_("Does a 5 win more than it loses? If not, is even the least bet worth making?"),
    "hint-pile": N_("Look at the piles that are left. Does one start any better than another?"),
    "hint-split": N_("Two figures together count 1. What could each of them make alone, with one more card?"),
    "hint-ace-figure": N_(
        "What does a 7 make with an ace that counts 1, and with one that counts ½? And what if a low card comes?"
    ),
    "hint-draw-covered": N_(
        "How many cards bust you, and what must happen for a stand to win? If you draw, which card should the dealer "
        "see?"
    ),
    "hint-dealers-swap": N_(
        "As the dealer you may swap a 4 for nothing. What does a 4 beat, and how many cards bust it?"
    ),
    "hint-dealing": N_("Ties go to you. Which covered cards would have made each player stand?"),
    "hint-bluff": N_("A bluff pays when the dealer busts more than about one time in four."),
    "hint-draw-or-stand": N_("If you stand, what must happen for you to win? If you draw, how many cards bust you?"),
    # Skills
    "skill-totals": N_("Totals"),
    "skill-the-matta": N_("The matta"),
    "skill-draw-or-stand": N_("Draw or stand"),
    "skill-betting": N_("Betting"),
    "skill-house-moves": N_("House moves"),
    "skill-settling": N_("Settling"),
    "skill-dealing": N_("Dealing"),
}

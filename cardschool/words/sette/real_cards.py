"""A first round, what is done by hand at a real table, and what is said there."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "suit-coins": N_("Coins"),
    "suit-cups": N_("Cups"),
    "suit-swords": N_("Swords"),
    "suit-clubs": N_("Clubs (bastoni)"),
    "first-bet": N_(
        "Only you can see your “covered” card, {card}. Choose your “bet”: the counters that you may win or lose."
    ),
    "first-draw": N_("You have {total}, far from 7½. To “draw” another card, face up, press Card."),
    "first-stand": N_("Now you have {total}. To “stand” is to keep what you have, and draw no more. Which will it be?"),
    "first-too-risky": N_("{count} of the {total} cards that you have not seen would make you bust. Stand here."),
    "first-dealer": N_(
        "The dealer turns up their card, and plays last. This one “stands at {total}”: draws on less, and stops at "
        "{total} or more."
    ),
    "first-settle": N_(
        "The higher total wins, and a “tie” goes to the dealer. Yours is an “ordinary pile”, worth one bet."
    ),
    "ask-sette-pack": N_("Here is one suit of an ordinary pack. Pick every card that must come out."),
    "sette-pack-is": N_("Without its eights, nines and tens, the pack has the {count} cards that you need."),
    "hint-ten-a-suit": N_("An Italian suit runs from the ace to the 7, and has three figures."),
    "matta-is": N_("{card} is the matta."),
    "hint-court-cards": N_("The ace counts 1, and the jack, queen and king count ½ each."),
    "ask-share": N_("You deal first, and have {total} counters to hand out. How many does each person get?"),
    "shares-come-to": N_("{people} people with {each} each make {total}."),
    "dealer-gets-a-share": N_("The dealer gets a share like anyone else, since the bank will pass."),
    "ask-largest-bet": N_(
        "The dealer has {counters} counters. What is the largest bet at which they can pay any one pile?"
    ),
    "best-pile-is-paid": N_(
        "A double seven wins {count} bets. At a bet of {bet} that is {total} counters, and the dealer has {counters}."
    ),
    "hint-best-pile": N_("The best pile, a double seven, wins {count} bets."),
    "try-the-seats": N_("Tap anyone to give them the bank, and see the order of play."),
    "on-the-dealers-right": N_("{who} sits on the dealer’s right, and plays first."),
    "on-the-dealers-right/you": N_("You sit on the dealer’s right, and play first."),
    "ask-bank": N_("You have the bank. {who} bet {count}, and did not declare a bust. How do you settle?"),
    "ask-bank-declared": N_("You have the bank. {who} bet {count}, and declared a bust. How do you settle?"),
    "pay": N_("Pay {count}"),
    "collect": N_("Collect {count}"),
    "bank-declared": N_("{who} declared a bust, which loses whatever you have."),
    "bank-bluffed": N_("{who} stood on {own}, a hidden bust, and you went bust too."),
    "bank-calls-bluff": N_("{who} stood on {own}, a hidden bust, and you did not go bust."),
    "bank-is-bust": N_("You are bust with {dealer}, and {who} has {own}."),
    "bank-is-lower": N_("{who} has {own}, which beats your {dealer}."),
    "bank-holds": N_("{who} has {own}, which does not beat your {dealer}."),
    "kind-is-worth": N_("{pile} is worth {count} bets."),
    "bank-pays": Nn_("You pay {count} bet: {total}.", "You pay {count} bets: {total}."),
    "bank-collects": Nn_("You collect {count} bet: {total}.", "You collect {count} bets: {total}."),
    "bank-wrong-number": N_("The counters go the right way, but that is the wrong number of bets."),
    "says-hit": N_("“Carta,” says {who}, and takes a card."),
    "says-stand": N_("“Sto,” says {who}, and stands."),
    "says-bust": N_("“Sballo!” says {who}, who is bust."),
    "says-sit-out": N_("“Non gioco,” says {who}, and sits out."),
    "says-turn-up": N_("“Scopri,” says {who}: it is time for the dealer to turn up their card."),
    "sette-unaided": N_(
        "No labels, no totals, and every move on offer. The test is {count} rounds, and allows {slips} slip."
    ),
    "your-move": N_("Your move."),
    "claim-the-total": N_("What does your pile count?"),
    "claim-the-counters": N_("What do you win or lose?"),
    "no-counters": N_("Nothing"),
    "sette-certified": N_(
        "has finished the course, and has played Sette e Mezzo with no help: counting each pile, and settling each bet."
    ),
}

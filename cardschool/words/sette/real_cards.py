"""A first round, what is done by hand at a real table, and what is said there."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "suit-coins": N_("Coins"),
    "suit-cups": N_("Cups"),
    "suit-swords": N_("Swords"),
    "suit-clubs": N_("Clubs (bastoni)"),
    "first-bet": N_(
        "You got {card}, and only you can see it. Now make your “bet”. How many “counters” do you want to risk?"
    ),
    "first-draw": N_("You have {total}, which is a long way from 7½. Tap Draw to get another card."),
    "first-stand": N_(
        "Now you have {total}. You can draw again, or you can “stand” and keep what you have. What do you do?"
    ),
    "first-too-risky": N_(
        "That is too risky. {count} of the {total} cards that you haven’t seen would make you bust, so stand."
    ),
    "first-dealer": N_("Now it is the dealer’s turn. This dealer keeps drawing until the total is {total} or more."),
    "first-settle": N_("Beat the dealer and you win as much as you bet. The dealer wins a “tie”."),
    "ask-sette-pack": N_(
        "Here is one suit from a regular deck. Which cards do you take out? Select them all, then tap Check."
    ),
    "sette-pack-is": N_("Take out the 8s, 9s and 10s, and you are left with the {count} cards that you need."),
    "hint-ten-a-suit": N_("An Italian suit has the ace, the numbers 2 to 7 and three face cards."),
    "matta-is": N_("{card} is the matta."),
    "hint-court-cards": N_(
        "The jack, queen and king are worth ½ each. The other cards are worth their number, and an ace is worth 1."
    ),
    "ask-share": N_(
        "You are the first dealer, and you have {total} counters to share out. How many does each person get?"
    ),
    "shares-come-to": N_("If {people} people get {each} each, that uses {total} counters."),
    "shares-too-small": N_("If {people} people get {each} each, that uses only {total} of your {counters} counters."),
    "shares-too-big": N_(
        "To give {people} people {each} each, you would need {total} counters. You have only {counters}."
    ),
    "bet-could-be-bigger": N_(
        "On a bet of {bet}, a double seven wins only {total} of the dealer’s {counters} counters. The bet can be "
        "bigger."
    ),
    "bet-is-too-big": N_("On a bet of {bet}, a double seven wins {total} counters. The dealer has only {counters}."),
    "dealer-gets-a-share": N_("Remember to count yourself. The dealer gets the same share as everyone else."),
    "ask-largest-bet": N_(
        "The dealer has {counters} counters. What is the biggest bet that the dealer could still pay if a player "
        "got a double seven?"
    ),
    "best-pile-is-paid": N_(
        "A double seven wins {count} times the bet. On a bet of {bet} that is {total} counters, and the dealer "
        "has {counters}."
    ),
    "hint-best-pile": N_("A double seven wins {count} times the bet."),
    "try-the-seats": N_("Tap someone to make them the dealer. The numbers show the order of play."),
    "on-the-dealers-right": N_("{who} sits on the dealer’s right, so {who} plays first."),
    "on-the-dealers-right/you": N_("You sit on the dealer’s right, so you play first."),
    "ask-bank": N_("You are the dealer. {who} bet {count} and did not declare a bust. How much do you pay or collect?"),
    "ask-bank-declared": N_(
        "You are the dealer. {who} bet {count} and declared a bust. How much do you pay or collect?"
    ),
    "pay": N_("Pay {count}"),
    "collect": N_("Collect {count}"),
    "bank-declared": N_("{who} declared a bust, so you win no matter what you have."),
    "bank-bluffed": N_("{who} was bluffing with {own}. You busted too, so the bluff worked."),
    "bank-calls-bluff": N_("{who} was bluffing with {own}. You did not bust, so the bluff failed."),
    "bank-is-bust": N_("You busted with {dealer}, so {who} wins with {own}."),
    "bank-is-lower": N_("{who} has {own}, which beats your {dealer}."),
    "bank-holds": N_("{who} has {own}, which does not beat your {dealer}."),
    "kind-is-worth": N_("The winning cards make {pile}, which pays extra."),
    "bank-pays": Nn_("You pay {total}, the same as the bet.", "You pay {total}, which is {count} times the bet."),
    "bank-collects": Nn_(
        "You collect {total}, the same as the bet.", "You collect {total}, which is {count} times the bet."
    ),
    "bank-wrong-number": N_(
        "You are right about who pays, but the amount is wrong. Check how many times the bet is paid here."
    ),
    "says-hit": N_("“Carta,” says {who}, and draws a card."),
    "says-stand": N_("“Sto,” says {who}, and stands."),
    "says-bust": N_("“Sballo!” groans {who}, who has busted."),
    "says-sit-out": N_("“Non gioco,” says {who}, and sits out."),
    "says-hit-covered": N_("“Carta coperta,” says {who}, and draws face down."),
    "says-swap": N_("“Cambio,” says {who}, and swaps a 4."),
    "says-split": N_("“Spacco!” says {who}, and splits two face cards."),
    "says-amble": N_("“Amblé!” shouts {who}, and shows both cards."),
    "says-ace-figure": N_("“As figüra,” says {who}, and plays the ace as a face card."),
    "says-turn-up": N_("“Scopri,” says {who}. It is time for the dealer to turn up their card."),
    "sette-unaided": N_(
        "You get no labels and no totals, and every button is shown, even for moves that are not allowed. The "
        "test lasts {count} hands, and you can make {slips} mistake."
    ),
    "your-move": N_("Your move."),
    "claim-the-total": N_("What is your total?"),
    "claim-the-counters": N_("How much do you win or lose?"),
    "no-counters": N_("Nothing"),
    "sette-certified": N_(
        "has finished the course and played Sette e Mezzo with no help, adding up every hand and settling every bet."
    ),
}

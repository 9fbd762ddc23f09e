"""Expected value, and spread."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "side-bet": N_("If the next card is {sort} you win {prize}, and if not you lose {stake}."),
    "ask-expected-value": N_("What is the expected value of this bet?"),
    "hint-expected-value": N_("Multiply each result by its chance, and add. A loss is a negative result."),
    "average-is": N_("Your expected value is {sum} = {figure}."),
    "slip-no-losses": N_("That is only what you win. Take off what you lose."),
    "slip-losses-added": N_("You added a loss as if it were a win. A loss is negative."),
    "slip-sign": N_("The size is right, but the sign is not. A win for you is plus, and a loss is minus."),
    "slip-unweighted": N_("That treats the results as equally likely. Multiply each by its own chance."),
    "slip-undivided": N_("That is the total over all {count} cards. Divide, to get the average for one."),
    "slip-likeliest": N_("That is the likeliest result. The expected value is an average of them all."),
    "ask-fair-prize": N_(
        "You lose 1 unless the next card is {sort}. What must you win when it is, for the bet to be fair?"
    ),
    "hint-fair-prize": N_("Imagine each unseen card coming once. The wins must pay for the losses."),
    "fair-prize-is": N_("The wins must pay for {losses} losses of 1, so each must be {figure}."),
    "slip-stake-back": N_("That is 1 too much: you do not lose your counter when you win."),
    "slip-prize-upside-down": N_("That is upside down. The rarer the win, the larger the prize must be."),
    "slip-prize-is-chance": N_("That is the chance of winning. What prize would make up for the losses?"),
    "ask-worth-of-standing": N_(
        "You are the dealer. How many counters do you win in all if you stand? Give a loss as a negative number."
    ),
    "hint-worth-of-standing": N_(
        "The red counters are the bets. You collect from a player who is not above you, and pay one who is."
    ),
    "standing-nets": N_("You collect {won} from one player and pay {lost} to the other, which makes {net:signed}."),
    "slip-bets-differ": N_("You beat one and lose to the other, but their bets are not the same."),
    "cards-pay": Nn_("{count} card gives {won:signed}", "{count} cards give {won:signed}"),
    "card-results": N_("If you draw once, {results}."),
    "ask-worth-of-a-card": N_(
        "You are the dealer. What is your expected value in counters, if you take one card and then stand?"
    ),
    "ask-worth-of-counted": N_("You are the dealer. If you draw once, {results}. What is the expected value of that?"),
    "ask-by-the-average": N_(
        "You are the dealer, and the bets are not equal. Which wins more on average, a card or standing?"
    ),
    "card-and-standing": N_("One card is worth {sum} = {figure}. Standing is worth {net:signed}."),
    "draw-though-most-bust": N_(
        "So draw, though {bust} of the {of} cards bust you: there is more to gain than to lose."
    ),
    "stand-though-most-safe": N_(
        "So stand, though {safe} of the {of} cards are safe: they gain too little to pay for the busts."
    ),
    "ask-backfires": N_(
        "You are the dealer, and a card is the right move here. What is the chance that it leaves you worse off "
        "than standing?"
    ),
    "hint-backfires": N_("A safe card never does worse than standing. Count the others."),
    "backfires": N_("{count} of the {of} unseen cards bust you: {figure}."),
    "still-right": N_("It is still right. On average one card gives {figure}, and standing {net:signed}."),
    "slip-best-never-loses": N_("The right move is the best on average. It can still lose this time."),
    "ask-bad-run": N_("You bet {count} times, putting the card back. What is the chance that you lose every time?"),
    "hint-bad-run": N_("The bets are independent, so multiply the chances of losing each one."),
    "bad-run-is": N_("Each bet loses with chance {lose}. Multiplying {count} of those gives {figure}."),
    "yet-a-good-bet": N_("Yet it is a good bet, with an expected value of {figure}."),
    "slip-one-loss": N_("That is the chance of losing once. You must lose every time."),
    "slip-all-wins": N_("That is the chance of winning every time."),
    "ask-variance": N_("This bet’s expected value is 0. What is its variance?"),
    "hint-variance": N_("Square each result’s distance from 0, multiply by its chance, and add."),
    "variance-is": N_("So the variance is {win} × {prize}² + {lose} × {stake}² = {figure}."),
    "slip-is-the-average": N_("That is the expected value. The variance says how far the results fall from it."),
    "slip-not-squared": N_("That is the average distance. For the variance, square each distance first."),
    "slip-negative-square": N_("A square is never negative, even for a loss."),
    "slip-range": N_("That is the range, from the worst result to the best."),
    "ask-bank-makes": N_("What can the bank expect to win from {count} such bets?"),
    "hint-bank-makes": N_("Find your expected value for one bet. What you lose, the bank wins."),
    "bank-makes": N_("So the bank expects {each} from each bet, and {count} × {each} = {total} from them all."),
    "slip-players-side": N_("That is what the players can expect. What they lose, the bank wins."),
    "slip-no-prizes": N_("That is what the bank collects. It also pays the prizes."),
    "slip-one-bet": N_("That is for one bet, and there are {count}."),
    "slip-evens-out": N_("The bet is not fair: the bank’s edge adds up with every bet."),
    "ask-by-the-spread": N_(
        "You are the dealer in the last round, with a score of {total:signed}. All that matters is to finish above "
        "0. Card or stand?"
    ),
    "hint-by-the-spread": N_("Work out your final score if you stand. Is that enough?"),
    "only-a-card-can": N_(
        "Standing gives {net:signed}, so you would finish on {total:signed} for certain. One card gets you above 0 "
        "with chance {figure}."
    ),
    "standing-is-sure": N_(
        "Standing gives {net:signed}, so you finish on {total:signed} for certain. One card would leave you above 0"
        " only with chance {figure}."
    ),
    "average-misleads": N_(
        "The averages point the other way, with {figure} for one card and {net:signed} for standing. Here it is the"
        " spread that decides."
    ),
}

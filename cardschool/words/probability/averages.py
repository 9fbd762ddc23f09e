"""Sentences for the exercises on expected value and spread."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "side-bet": N_("You win {prize} if you draw {sort}. Otherwise you lose {stake}."),
    "ask-expected-value": N_("What is the expected value of this bet?"),
    "hint-expected-value": N_(
        "Multiply each result by its probability, and then add. Write a loss as a negative number."
    ),
    "average-is": N_("Your expected value is {sum} = {figure}."),
    "slip-no-losses": N_("You counted only what you win. Now subtract what you lose."),
    "slip-losses-added": N_("You added a loss as if it were a win. Write the loss as a negative number."),
    "slip-sign": N_(
        "You have the right number with the wrong sign. What you win is positive, and what you lose is negative."
    ),
    "slip-unweighted": N_(
        "You treated the results as equally likely, but they aren’t. Multiply each one by its own probability."
    ),
    "slip-undivided": N_("That is the total for all {count} cards. Divide it by {count} to get the average."),
    "slip-likeliest": N_(
        "That is the most likely result. The expected value is an average that takes every result into account."
    ),
    "ask-fair-prize": N_(
        "You win a prize if you draw {sort}. Otherwise you lose 1 counter. What prize would make this bet fair?"
    ),
    "hint-fair-prize": N_(
        "Imagine drawing each unseen card once. Your prizes must add up to exactly what you lose on the other cards."
    ),
    "fair-prize-is": N_(
        "The other {losses} cards lose 1 each. Your wins must make up for that, so the prize is {figure}."
    ),
    "slip-stake-back": N_(
        "Your prize is 1 too high. You keep your own counter when you win, so the prize doesn’t need to cover it."
    ),
    "slip-prize-upside-down": N_(
        "Your fraction is upside down. The less often you win, the bigger the prize has to be."
    ),
    "slip-prize-is-chance": N_(
        "That is the probability of winning. How big must the prize be to make up for your losses?"
    ),
    "ask-worth-of-standing": N_(
        "You are the dealer. If you stand, how many counters do you win overall? Write a loss as a negative number."
    ),
    "hint-worth-of-standing": N_(
        "The red counters show each player’s bet. You collect from a player you beat or tie. You pay a player who "
        "has a higher total."
    ),
    "standing-nets": N_(
        "You collect {won} from one player and pay {lost} to the other. Your result is {won} − {lost} = {net:signed}."
    ),
    "slip-bets-differ": N_(
        "You beat one player and lose to the other, but you don’t break even. Their bets are different sizes."
    ),
    "cards-pay": Nn_("{count} card gives you {won:signed}", "{count} cards give you {won:signed}"),
    "card-results": N_("Count what you win or lose in counters. If you draw once, {results}."),
    "ask-worth-of-a-card": N_(
        "You are the dealer. You draw one card and then stand. What is your expected value, in counters?"
    ),
    "ask-worth-of-counted": N_(
        "You are the dealer, and you can win or lose counters. If you draw once, {results}. What is the expected "
        "value of drawing?"
    ),
    "ask-by-the-average": N_(
        "You are the dealer, and the two bets are different sizes. Which is better on average, drawing or standing?"
    ),
    "card-and-standing": N_(
        "If you draw, a bust pays both bets, and a safe card beats one player or both. Your expected value is "
        "{sum} = {figure} counters. Standing gives you {net:signed}."
    ),
    "draw-though-most-bust": N_("So draw, even though {bust} of the {of} cards bust you."),
    "stand-though-most-safe": N_("So stand, even though {safe} of the {of} cards are safe."),
    "ask-backfires": N_(
        "You are the dealer, and drawing is the best move here. What is the probability that the card leaves you "
        "worse off than standing would?"
    ),
    "hint-backfires": N_("A safe card never leaves you worse off than standing. So count the cards that bust you."),
    "backfires": N_("You bust with {count} of the {of} unseen cards, so the probability is {figure}."),
    "still-right": N_("Drawing is still better. It averages {figure}, while standing gives you {net:signed}."),
    "slip-best-never-loses": N_("The best move is only the best on average. It can still turn out badly this time."),
    "ask-bad-run": N_(
        "You play {count} times, always putting the card back. What is the probability that you lose every time?"
    ),
    "hint-bad-run": N_(
        "Find the probability of losing one bet. The bets are independent, so multiply their probabilities together."
    ),
    "bad-run-is": N_(
        "The probability of losing once is {lose}. For {count} losses in a row, raise it to the power of {count} "
        "to get {figure}."
    ),
    "yet-a-good-bet": N_("It is still a good bet, because its expected value is {figure}."),
    "slip-one-loss": N_("That is the probability of losing one bet. The question asks about losing all of them."),
    "slip-all-wins": N_("That is the probability of winning every time. The question asks about losing every time."),
    "ask-variance": N_("The expected value of this bet is 0. What is its variance?"),
    "hint-variance": N_(
        "The expected value is 0, so just square each result. Multiply each square by its probability, and then add."
    ),
    "variance-is": N_("So the variance is {win} × {prize}² + {lose} × {stake}² = {figure}."),
    "slip-is-the-average": N_(
        "That is the expected value. The variance measures how far the results are from the expected value."
    ),
    "slip-not-squared": N_("You found the average distance from 0. For the variance, square each distance first."),
    "slip-negative-square": N_(
        "You subtracted the square of the loss. The square of a negative number is positive, so add it."
    ),
    "slip-range": N_(
        "That is the range, which is the best result minus the worst. For the variance, start by squaring each result."
    ),
    "ask-bank-makes": N_("You make this bet {count} times against the bank. How much can the bank expect to win?"),
    "hint-bank-makes": N_(
        "Find your expected value for one bet. The bank wins whatever you lose. Then multiply by the number of bets."
    ),
    "bank-makes": N_("So the bank wins {each} per bet on average. In all, it expects {count} × {each} = {total}."),
    "slip-players-side": N_("That is your own expected result. The bank wins whatever you lose, so change the sign."),
    "slip-no-prizes": N_("You counted only what the bank collects. Now subtract the prizes that it pays you."),
    "slip-one-bet": N_("That is what the bank expects from one bet. Now multiply by the {count} bets."),
    "slip-evens-out": N_(
        "The wins and losses don’t even out, because this bet isn’t fair. On average, the bank gains a little on "
        "every bet."
    ),
    "ask-by-the-spread": N_(
        "You are the dealer in the last hand, and your score is {total:signed}. You only care about finishing "
        "above 0. Draw or stand?"
    ),
    "hint-by-the-spread": N_("Work out your final score if you stand. Is it above 0?"),
    "only-a-card-can": N_(
        "If you stand, you are sure to finish at {total:signed}. If you draw, the probability of finishing above "
        "0 is {figure}."
    ),
    "standing-is-sure": N_(
        "If you stand, you are sure to finish at {total:signed}. If you draw, the probability of finishing above "
        "0 is only {figure}."
    ),
    "average-misleads": N_(
        "In this hand, drawing averages {figure} counters and standing gives {net:signed}. But you need to finish "
        "above 0, so don’t go by the average."
    ),
}

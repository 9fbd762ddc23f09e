"""Sentences for the exercises on counting outcomes and on frequency."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "probability-in-a-line": N_("Learn probability in six lessons, and use it to win at cards."),
    "skill-counting-outcomes": N_("Counting outcomes"),
    "skill-frequency": N_("Frequency"),
    "skill-trees": N_("Trees"),
    "skill-conditional-chance": N_("Conditional probability"),
    "skill-expected-value": N_("Expected value"),
    "skill-spread": N_("Spread"),
    "pile-cannot-draw": N_("You can’t draw with a total of 7½ or more. Choose cards that add up to less."),
    "no-such-event": N_("There is no event called “{text}”. The events you can use are {names}."),
    "event-is-settled": N_(
        "With those cards the event is either certain or impossible, so there is nothing to ask. Choose other cards."
    ),
    "event-has-no-tree": N_(
        "A tree diagram needs at least two unseen cards that fit the event, and it can’t use “safe” or “bust”. "
        "Choose another event or other cards."
    ),
    "answer-is-ringed": N_("The correct cards are outlined in green."),
    "cards-marked": Nn_("{count} card", "{count} cards"),
    "ask-mark-sort": N_("Which of the cards you could still draw are {sort:label}? Mark them all."),
    "hint-mark": N_(
        "Tap above a column to mark all four of its cards. Then unmark any card that is already on the table."
    ),
    "card-is-seen": N_("{card} is already on the table, so leave it out."),
    "card-is-missed": N_("You missed {card}. {why}"),
    "card-would-make": N_("If you drew {card}, your total would be {total}."),
    "card-is-of-sort": N_("That card is {sort}."),
    "card-is-not-of-sort": N_("{card} is not {sort}."),
    "cards-counted": Nn_(
        "There are {of} cards left, and only {count} of them is {sort}.",
        "There are {of} cards left, and {count} of them are {sort:label}.",
    ),
    "ask-chance-of": N_("You draw one more card. What is the probability that you get {sort}?"),
    "hint-chance": N_(
        "Count the unseen cards that fit the question. Then divide by the number of unseen cards. You can mark "
        "cards on the grid as you count."
    ),
    "so-the-chance": N_("So the probability is {figure}."),
    "slip-seen": Nn_(
        "That would be right for a full deck. But one card is already on the table, so leave it out.",
        "That would be right for a full deck. But {count} cards are already on the table, so leave them out.",
    ),
    "slip-whole-pack": Nn_(
        "You divided by all {pack} cards. One is already on the table, so divide by the number that are left.",
        "You divided by all {pack} cards. But {count} are already on the table, so divide by the number that are left.",
    ),
    "slip-seen-fit": Nn_(
        "Did you count {cards}? That card is already on the table, so you can’t draw it.",
        "Did you count {cards}? Those cards are already on the table, so you can’t draw them.",
    ),
    "slip-opposite": N_("You found the probability that this does not happen. Subtract your answer from 1."),
    "slip-odds": N_("You divided by the number of cards that don’t fit. Divide by all the unseen cards instead."),
    "slip-matta": N_("You are off by one card. Remember that the matta is wild, so it never makes you bust."),
    "slip-left-bower": N_("You are one card short. When hearts are trump, the jack of diamonds is trump too."),
    "slip-count": N_("That is the number of cards that fit. Now divide it by the number of unseen cards."),
    "slip-upside-down": N_("Your fraction is upside down. The number of cards that fit goes in the numerator."),
    "ask-at-evens": N_(
        "You are the dealer. Right now you beat only one player. A safe card would beat both, but if you bust you "
        "pay both. Draw or stand?"
    ),
    "hint-at-evens": N_(
        "Count the safe cards, leaving out the ones on the table. Are more than half of the unseen cards safe?"
    ),
    "safe-against-bust": N_(
        "There are {safe} safe cards left and {bust} that bust you. The probability of a safe card is {figure}."
    ),
    "evens-draw": N_(
        "The two bets add up to {stake} counters. If you draw, you are more likely to win them than to lose them. "
        "Standing only breaks even, so draw."
    ),
    "evens-stand": N_(
        "The two bets add up to {stake} counters. If you draw, you are more likely to lose them than to win them. "
        "So stand and break even."
    ),
    "ask-relative-frequency": N_(
        "You drew many times, always putting the card back. In {hits} of the draws you got {sort}, and in "
        "{misses} you didn’t. What is the relative frequency of getting {sort}?"
    ),
    "hint-relative-frequency": N_(
        "First find the total number of draws. Then divide the number of times the event happened by that total."
    ),
    "share-is": N_("You drew {count} times in all, so the relative frequency is {figure}."),
    "share-and-chance": N_("The exact probability is {figure}. With so few trials, the two rarely match."),
    "slip-chance-not-share": N_(
        "That is the exact probability. For the relative frequency, use what really happened in your draws."
    ),
    "slip-share-odds": N_(
        "You divided by the number of times the event didn’t happen. Divide by the total number of draws instead."
    ),
    "slip-share-opposite": N_("You found how often the event did not happen. Use the draws where it did."),
    "slip-share-count": N_("That is how many times the event happened. Now divide by the total number of draws."),
    "ask-how-many-times": N_(
        "You draw {count} times, putting the card back and shuffling each time. How many times should you expect "
        "to get {sort}?"
    ),
    "hint-how-many-times": N_(
        "Write the probability for one draw as a fraction. Then multiply it by the number of draws."
    ),
    "times-are": N_("So you expect {count} × {chance} = {times}. A real experiment would usually come close to that."),
    "slip-times-opposite": N_("That is how many times you would expect to get some other card."),
    "slip-times-chance": N_("That is the probability for one draw. Now multiply it by the {count} draws."),
    "ask-after-a-streak": N_(
        "Your last {count} draws were all {sort:label}. You put each one back and shuffled. What is the "
        "probability that the next card is also {sort}?"
    ),
    "no-memory": N_("You put every card back, so the deck hasn’t changed."),
    "slip-whole-streak": N_(
        "That is the probability of getting {count} in a row from the start. The earlier draws have already "
        "happened, so look only at the next one."
    ),
    "slip-not-put-back": N_(
        "That would be right if the cards stayed out. Here each card goes back in the deck before the next draw."
    ),
    "slip-streak-low": N_(
        "Your answer is too low. A streak doesn’t make a different card “due”. Just count the cards in the deck."
    ),
    "slip-streak-high": N_(
        "Your answer is too high. A streak doesn’t make the same thing more likely next time. Just count the "
        "cards in the deck."
    ),
    "ask-by-trials": N_(
        "As the dealer, you should draw only if most cards are safe. One friend got a safe card in {few_safe} of "
        "{few} trials. Another got a safe card in {many_safe} of {many}. Draw or stand?"
    ),
    "hint-by-trials": N_(
        "Which friend ran more trials? That friend’s result is probably closer to the exact probability."
    ),
    "trust-the-long-run": N_(
        "Trust the friend with {many} trials, who got a safe card {share:percent.1} of the time. The exact "
        "probability is {figure}."
    ),
    "paper-ask-mark-sort": N_("Which of the cards you could still draw are {sort:label}? Circle them all."),
    "slip-matta-is-a-figure": N_(
        "You are one card short. The matta, which is the gold Re of coins, is a face card too."
    ),
}

"""Typed figures, counting outcomes, and frequency."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "probability-in-a-line": N_("Six lessons in which the right answer wins counters."),
    "skill-counting-outcomes": N_("Counting outcomes"),
    "skill-frequency": N_("Frequency"),
    "skill-trees": N_("Trees"),
    "skill-conditional-chance": N_("Conditional chance"),
    "skill-expected-value": N_("Expected value"),
    "skill-spread": N_("Spread"),
    "pile-cannot-draw": N_("A pile of 7½ or more takes no card."),
    "no-such-event": N_("“{text}” is not an event. These are: {names}."),
    "event-is-settled": N_("With those cards the event is certain or impossible, so there is nothing to ask."),
    "event-has-no-tree": N_(
        "A tree needs a sort of card that does not depend on the total, with two or more still unseen."
    ),
    "figure-first": N_("Type your answer first."),
    "figure-unread": N_("“{text}” is not a number that can be read. Type one fraction, decimal or percentage."),
    "figure-too-long": N_("An answer can have {limit} characters at most."),
    "figure-too-rough": N_("That is too rough to tell. Give more decimal places, or the fraction."),
    "figure-cut-short": N_("Check how you rounded the last digit, or give the fraction."),
    "figure-too-low": N_("That is too low."),
    "figure-too-high": N_("That is too high."),
    "chance-out-of-range": N_("A chance lies between 0 and 1. If you mean a percentage, add the % sign."),
    "answer-is-ringed": N_("The right cards are ringed in green."),
    "cards-marked": Nn_("{count} card", "{count} cards"),
    "ask-mark-sort": N_("Mark every card that could come next and is {sort}."),
    "hint-mark": N_("Tap above a column to mark all four. Then take off any card that is already on the table."),
    "card-is-seen": N_("{card} is already on the table, so it cannot come again."),
    "card-is-missed": N_("You left out {card}. {why}"),
    "card-would-make": N_("With {card} you would have {total}."),
    "card-is-of-sort": N_("It is {sort}."),
    "card-is-not-of-sort": N_("{card} is not {sort}."),
    "cards-counted": Nn_(
        "Among the {of} unseen cards there is {count} way to get {sort}.",
        "Among the {of} unseen cards there are {count} ways to get {sort}.",
    ),
    "ask-chance-of": N_("What is the chance that the next card is {sort}?"),
    "hint-chance": N_(
        "Count the unseen cards that fit, and divide by all the unseen cards. You can mark them on the grid."
    ),
    "so-the-chance": N_("So the chance is {figure}."),
    "slip-seen": Nn_(
        "That is the answer for a full pack. But one card is on the table, and cannot come again.",
        "That is the answer for a full pack. But {count} cards are on the table, and cannot come again.",
    ),
    "slip-whole-pack": Nn_(
        "You divided by all {pack} cards. One is on the table, so fewer are left.",
        "You divided by all {pack} cards. {count} are on the table, so fewer are left.",
    ),
    "slip-seen-fit": Nn_(
        "Did you count {cards}? It is already on the table.",
        "Did you count {cards}? They are already on the table.",
    ),
    "slip-opposite": N_("That is the chance that it does not happen."),
    "slip-odds": N_("You divided by the cards that do not fit. Divide by all the unseen cards."),
    "slip-matta": N_("You are one card out. Remember the matta: it counts whatever helps, so it never busts you."),
    "slip-left-bower": N_("You are one card short. Remember the left bower: the jack of diamonds is a trump too."),
    "slip-count": N_("That is how many cards fit. Now divide by the number of unseen cards."),
    "slip-upside-down": N_("That is upside down: the cards that fit go on top."),
    "ask-at-evens": N_(
        "You are the dealer. Standing beats only one player. With a safe card you beat both, and if you go bust you"
        " pay both. Card or stand?"
    ),
    "hint-at-evens": N_("Count the safe cards, leaving out every card on the table."),
    "safe-against-bust": N_(
        "Of the unseen cards, {safe} are safe and {bust} bust you, so the chance of a safe one is {figure}."
    ),
    "evens-draw": N_(
        "With a card you win {stake} or lose {stake}, and winning is likelier. Standing gives 0, so take a card."
    ),
    "evens-stand": N_(
        "With a card you win {stake} or lose {stake}, and losing is likelier. Standing gives 0, so stand."
    ),
    "ask-relative-frequency": N_(
        "You drew one card again and again, putting it back. It was {sort} in {hits} of the draws, and not in the "
        "other {misses}. What is the relative frequency?"
    ),
    "hint-relative-frequency": N_("Divide the times that it happened by all the draws."),
    "share-is": N_("It happened in {hits} of {count} draws: {figure}."),
    "share-and-chance": N_("The exact chance is {figure}. A short run seldom hits it."),
    "slip-chance-not-share": N_("That is the exact chance. The relative frequency is what really happened."),
    "slip-share-odds": N_("You divided by the misses. Divide by all the draws."),
    "slip-share-opposite": N_("That is how often it did not happen."),
    "slip-share-count": N_("That is the count. Now divide it by the number of draws."),
    "ask-how-many-times": N_(
        "You draw one card {count} times, putting it back and shuffling. On average, how many times will it be {sort}?"
    ),
    "hint-how-many-times": N_(
        "Find the chance for one draw as an exact fraction, and multiply by the number of draws."
    ),
    "times-are": N_("{count} × {chance} = {times}. A real run will give something near that."),
    "slip-times-opposite": N_("That is how many times it should not happen."),
    "slip-times-chance": N_("That is the chance for one draw. There are {count} draws."),
    "ask-after-a-streak": N_(
        "You drew {sort} {count} times running, putting it back and shuffling each time. What is the chance that it"
        " happens on the next draw too?"
    ),
    "no-memory": N_("Every card went back, so the pack is just as it was."),
    "slip-whole-streak": N_(
        "That is the chance of {count} in a row, before any is drawn. All but the last have happened already."
    ),
    "slip-not-put-back": N_("That would be right if the cards stayed out. Each one goes back."),
    "slip-streak-low": N_("That is too low. A change is never “due”: count the cards."),
    "slip-streak-high": N_("That is too high. A run does not make the next one likelier: count the cards."),
    "ask-by-trials": N_(
        "You are the dealer, and should draw only if most cards are safe. Two friends tested this table. One got a "
        "safe card in {few_safe} of {few} trials, and the other in {many_safe} of {many}. Card or stand?"
    ),
    "hint-by-trials": N_("Which run is more likely to be near the exact chance?"),
    "trust-the-long-run": N_(
        "{many} tries say far more than {few}. They gave {share:percent.1}, and the exact chance of a safe card is "
        "{figure}."
    ),
    "paper-ask-mark-sort": N_("Ring every card that could come next and is {sort}."),
    "slip-matta-is-a-figure": N_("You are one card short. The matta, the gold Re of coins, is a figure too."),
}

"""What the code labs' checkers say."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "lab-passes": N_("Your code passes."),
    "lab-counterexample": N_("Here is a case that your code gets wrong."),
    "lab-unclear": N_("Change your answer a little, and check it again."),
    "show-solution": N_("Show a solution"),
    "lab-raised": N_("Your function stopped with this error: {error}"),
    "lab-no-answer": N_("Your function didn’t return anything. Check that it has a return statement."),
    "lab-gave": N_("Your function returned {text}."),
    "lab-wants-a-card": N_("It should return one of the four cards in the trick."),
    "lab-wrong-winner": N_("Your function says that {card} wins."),
    "lab-all-tricks": N_("Your function picked the right winner in all {count} tricks."),
    "lab-hint-winner": N_(
        "Write a function that gives each card a strength, and use it as the key for max. Bowers are strongest, "
        "then other trump, then the suit led, then everything else. A tuple such as (group, rank) works well, "
        "because Python compares the first items before the second."
    ),
    "lab-wants-a-hand": N_("It should return a list of five cards."),
    "lab-dealt-twice": N_("Your function dealt {card} twice, but the deck has only one of each card."),
    "lab-unfair": N_(
        "Your function dealt {card} in {share:percent} of the hands. With a fair shuffle, each card shows up in "
        "about {fair:percent}."
    ),
    "lab-missed-a-bower": N_("Your function says there is no bower here, but there is one."),
    "lab-no-bower": N_("Your function says there is a bower here, but there is none."),
    "lab-estimate": N_("Your code dealt {count} hands, and {share:percent.1} of them had a bower."),
    "lab-hint-simulation": N_(
        "Use random.sample, which never picks the same card twice. A bower is a jack whose suit is either trump "
        "or trump.same_colour."
    ),
    "lab-bids-lose": N_(
        "Your rule made {count} bids. Compared with the best bid, it gave up about {loss} points each time. To "
        "pass, it must give up {most} or less."
    ),
    "lab-worst-bid": N_(
        "Its worst choice was {move} in the position shown here. On average, {best} is {loss} points better."
    ),
    "lab-hint-bidding": N_(
        "Give your cards a score for each suit you could call. For example, count 3 for a bower, 2 for any other "
        "trump, and 1 for an off ace. Think about who gets the upcard. Then try different scores as the minimum "
        "for calling. Remember that a stuck dealer isn’t allowed to pass."
    ),
    "choose-a-rival": N_(
        "Choose an opponent. Each tap plays {count} more hands. Every hand is played twice, with the teams "
        "swapping cards."
    ),
    "play-against": N_("{who}"),
    "match-progress": N_("Played {done} of {count} hands…"),
    "match-result": N_(
        "After {count} hands, your rule averages {mean:signed} points per hand. The standard error is {error}."
    ),
    "match-ahead": N_("Your rule is ahead by more than luck is likely to explain."),
    "match-behind": N_("Your rule is behind by more than luck is likely to explain."),
    "lab-wants-a-number": N_("It should return a number."),
    "lab-wrong-worth": N_(
        "Your function says this pile is worth {given:signed.4}, but it is really worth {right:signed.4}."
    ),
    "lab-is-bust": N_("The pile has busted, so it loses the bet."),
    "lab-both-ways": N_(
        "Standing is worth {stand:signed.4}. Drawing and then playing perfectly is worth {draw:signed.4}."
    ),
    "lab-must-stand": N_("You can’t draw to this pile, and standing is worth {stand:signed.4}."),
    "lab-value": N_(
        "Your function says the whole game is worth {given:signed.6}. The advisor’s own calculation gives "
        "{right:signed.6}."
    ),
    "lab-hint-worth": N_(
        "To find what drawing is worth, loop over draws(pile). Multiply each probability by worth(bigger), and "
        "add up the products. Don’t use standing(bigger) there, because you may want to draw again. Then return "
        "the larger of drawing and standing."
    ),
    "lab-wants-cards": N_("Your answer should be a list of cards."),
    "lab-not-a-heart": N_("Your list includes {card}, which is not a heart."),
    "lab-hearts-missing": N_("Your list should have every heart in the deck, exactly once each."),
    "lab-all-hearts": N_("Your list has all {count} hearts."),
    "lab-hint-hearts": N_("Change the word SPADES to the suit you want. Run that cell again, and then run this one."),
    "lab-answer-a-number": N_("Your answer should be a number, such as Fraction(1, 4) or 0.25."),
    "lab-out-of-range": N_("A probability is always between 0 and 1. If yours is a percentage, divide it by 100."),
    "lab-now-divide": N_("That is the number of trump. Now divide it by the number of cards in the deck."),
    "lab-hint-trump-chance": N_("Trump is all the hearts plus one more card. Add 1 to the numerator."),
    "lab-one-bower": N_(
        "That is the probability of getting one particular card. There are two bowers, and either one counts."
    ),
    "lab-counted-twice": N_(
        "You added the probabilities of the two bowers. That counts a hand twice when it has both of them."
    ),
    "lab-put-back": N_("That would be right if each card went back in the deck before the next one was dealt."),
    "lab-hint-bower-chance": N_(
        "To get no bower, all five of your cards must come from the other 22. Find the probability of that, and "
        "subtract it from 1."
    ),
    "lab-at-least-one": N_("That is the probability of at least one bower. This question asks for both."),
    "lab-four-places": N_(
        "You used the same probability for both bowers. Once one of your five cards is a bower, only four places "
        "are left for the other."
    ),
    "lab-hint-both-bowers": N_(
        "Two of your five cards must be the bowers. In how many ways can you choose the other three?"
    ),
    "lab-deals-wrong": N_(
        "Say the error is {error} after {deals} hands, and you want it to be {wanted:.3}. Your function asks for "
        "{given} hands, which would leave an error of {would:.3}."
    ),
    "lab-deals-right": N_("To make the error 10 times smaller, you need 100 times as many hands."),
    "lab-hint-deals-needed": N_(
        "To divide the error by 2, you need 4 times as many hands. To divide it by 3, you need 9 times as many. "
        "In Python, x ** 2 means x squared."
    ),
    "lab-result": N_("{won:signed} with probability {chance:percent.1}"),
    "lab-wrong-average": N_(
        "If you stand here, the possible results are {results}. Your function says their expected value is "
        "{given:signed.4}."
    ),
    "lab-all-piles": N_("Your function got the right answer for all {count} piles."),
    "lab-hint-expected": N_(
        "Loop over outcomes.items() to get each result with its probability. Multiply the two, and add up the products."
    ),
    "lab-wrong-one-card": N_(
        "Your function says that drawing one more card is worth {given:signed.4}, but it is really worth "
        "{right:signed.4}."
    ),
    "lab-hint-one-card": N_(
        "Loop over draws(pile) to get each probability with its bigger pile. Multiply the probability by "
        "standing(bigger), and add up the products."
    ),
    "lab-wants-numbers": N_("Your answer should be a list of whole numbers from 1 to 7."),
    "lab-draws-right": N_("With those cards, drawing is worth more than standing. With the others, you should stand."),
    "lab-hint-drawing-on": N_(
        "Drawing is better whenever worth(pile) is greater than standing(pile). Compare the two for "
        'pile_of("4c"), and then try the other numbers.'
    ),
    "labs-not-ready": N_(
        "The labs could not be set up on the computer that runs the course. The window where the course was started "
        "shows the cause. Once that is fixed, open the lab again."
    ),
}

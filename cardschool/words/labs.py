"""What the code labs' checkers say."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "lab-passes": N_("Your code passes."),
    "lab-counterexample": N_("Here is a case where your code goes wrong."),
    "show-solution": N_("Show a solution"),
    "lab-raised": N_("Your function stopped with {error}"),
    "lab-no-answer": N_("Your function gave no answer. Does it have a return?"),
    "lab-gave": N_("Your function gave {text}."),
    "lab-wants-a-card": N_("It should give one of the trick’s cards."),
    "lab-wrong-winner": N_("Your function says that {card} wins."),
    "lab-all-tricks": N_("It agrees with the engine on all {count} tricks."),
    "lab-hint-winner": N_(
        "Give each card a strength, and use max with it as the key. There are four classes: bowers, other trumps, the "
        "suit led, and the rest. Tuples compare by their first item, and then by their second."
    ),
    "lab-wants-a-hand": N_("It should give a list of five cards."),
    "lab-dealt-twice": N_("This hand was dealt {card} twice."),
    "lab-unfair": N_("{card} was in {share:percent} of your hands. In a fair deal it is in {fair:percent}."),
    "lab-missed-a-bower": N_("Your function finds no bower here."),
    "lab-no-bower": N_("Your function finds a bower here, and there is none."),
    "lab-estimate": N_("Of your {count} hands, {share:percent.1} held a bower."),
    "lab-hint-simulation": N_(
        "random.sample picks cards without putting them back. A bower is a jack whose suit is trump or "
        "trump.same_colour."
    ),
    "lab-bids-lose": N_("Over {count} bids, your rule gives up about {loss} points each. The mark to reach is {most}."),
    "lab-worst-bid": N_("Its worst was {move} here, where {best} is better by {loss} points."),
    "lab-hint-bidding": N_(
        "Score the hand for each suit that may be called: say 3 for a bower, 2 for another trump and 1 for a side ace. "
        "Allow for who gets the upcard, and try different thresholds. A stuck dealer has no pass among the legal moves."
    ),
    "choose-a-rival": N_("Choose a rival. Each tap plays {count} more deals, once with each side’s cards."),
    "play-against": N_("{who}"),
    "match-progress": N_("Played {done} of {count} deals…"),
    "match-result": N_("After {count} deals your rule averages {mean:signed} points a deal, give or take {error}."),
    "match-unclear": N_("That is too close to tell."),
    "match-ahead": N_("It is ahead by more than chance would explain."),
    "match-behind": N_("It is behind by more than chance would explain."),
    "lab-wants-a-number": N_("It should give a number."),
    "lab-wrong-worth": N_("Your function values this pile at {given:signed.4}, and it is worth {right:signed.4}."),
    "lab-is-bust": N_("It is bust, and loses the bet."),
    "lab-both-ways": N_(
        "Standing is worth {stand:signed.4}, and drawing, then playing on as well as possible, {draw:signed.4}."
    ),
    "lab-must-stand": N_("It cannot draw, and standing is worth {stand:signed.4}."),
    "lab-value": N_(
        "Before any card, your function gives {given:signed.6}. The advisor’s own recursion gives {right:signed.6}."
    ),
    "lab-hint-worth": N_(
        "Drawing is worth the sum, over draws(pile), of each chance times the worth of the bigger pile. That is "
        "worth again, not standing. Then take the better of drawing and standing."
    ),
    "lab-wants-cards": N_("That should be a list of cards."),
    "lab-not-a-heart": N_("{card} is not a heart."),
    "lab-hearts-missing": N_("Those are hearts, but the list should have each of them once."),
    "lab-all-hearts": N_("Those are all {count} hearts."),
    "lab-hint-hearts": N_("Change the word SPADES. Then run that cell, and this one, again."),
    "lab-answer-a-number": N_("Your answer should be a number, such as Fraction(1, 4) or 0.25."),
    "lab-now-divide": N_("That is the number of trumps. Now divide it by the number of cards."),
    "lab-hint-trump-chance": N_("There is one more trump than there are hearts."),
    "lab-one-bower": N_("That is the chance of one particular card. There are two bowers."),
    "lab-counted-twice": N_("Adding the two bowers’ chances counts twice the hands that have both."),
    "lab-put-back": N_("That would be right if each card went back before the next was dealt."),
    "lab-hint-bower-chance": N_(
        "A hand with no bower takes all five cards from the other 22. Find that chance, and take it from 1."
    ),
    "lab-at-least-one": N_("That is the chance of at least one bower."),
    "lab-four-places": N_("Once one bower is in the hand, only four places are left for the other."),
    "lab-hint-both-bowers": N_("Two of the five cards are fixed. In how many ways can you choose the other three?"),
    "lab-deals-wrong": N_(
        "With an error of {error} after {deals} deals, and {wanted:.3} wanted, your function gives {given} deals. "
        "That would leave an error of {would:.3}."
    ),
    "lab-deals-right": N_("The deals grow with the square of the precision that you want."),
    "lab-hint-deals-needed": N_(
        "Half the error takes four times the deals, and a third of it nine times. In Python, x ** 2 is x squared."
    ),
    "lab-result": N_("{won:signed} with chance {chance:percent.1}"),
    "lab-wrong-average": N_("Standing here gives {results}. Your function makes that {given:signed.4}."),
    "lab-all-piles": N_("It agrees with the engine on all {count} piles."),
    "lab-hint-expected": N_("outcomes.items() gives each result with its chance. Multiply the two, and add up."),
    "lab-wrong-one-card": N_(
        "Your function values one more card at {given:signed.4}, and it is worth {right:signed.4}."
    ),
    "lab-hint-one-card": N_(
        "Go through draws(pile). Each bigger pile’s result is standing(bigger), and it comes with its chance."
    ),
    "lab-wants-numbers": N_("That should be a list of whole numbers from 1 to 7."),
    "lab-draws-right": N_("On those a card is worth more than standing, and on the rest it is worth less."),
    "lab-hint-drawing-on": N_(
        'Your function draws wherever worth(pile) is more than standing(pile). Try pile_of("4c").'
    ),
    "labs-not-ready": N_(
        "The labs could not be got ready. The first time, the computer that serves the course needs the internet."
    ),
}

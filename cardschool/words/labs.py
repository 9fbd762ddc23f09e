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
}

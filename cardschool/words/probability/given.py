"""Conditional chance."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "ask-given-a-glimpse": N_(
        "A friend peeks at the next card, and says that it is {known}. Given that, what is the chance that it is "
        "{sort}?"
    ),
    "hint-given": N_("Mark each unseen card that is {sort}. Those are now your whole pack."),
    "among-the-known": N_("There are {of} ways to get {known}, and in {count} of them it is also {sort}: {figure}."),
    "glimpse-tells-nothing": N_("Before you knew, the chance was the same, {before}. The two are independent."),
    "glimpse-tells-something": N_("Before you knew, it was {before}. It has changed, so the two are not independent."),
    "slip-ignored-the-news": N_(
        "That was the chance before you were told. Now count only among the cards that could be {sort}."
    ),
    "slip-both-at-once": N_("You divided by all the unseen cards. Most of them have been ruled out."),
    "slip-turned-round": N_("That is the other way round: the chance of {known}, given {sort}."),
    "ask-independent": N_("The next card may be {known}, and it may be {sort}. Are those two events independent?"),
    "are-independent": N_("Independent"),
    "are-not-independent": N_("Not independent"),
    "hint-independent": N_(
        "Find the chance of the second event. Then find it again, among only the cards that fit the first."
    ),
    "she-stood-at-once": N_("Bruna stands on 5 or more, and only then. The matta alone counts 7. She stood at once."),
    "she-drew-and-stood": N_(
        "Bruna stands on 5 to 7½, and only then. The matta alone counts 7. She drew once, and stood."
    ),
    "ask-mark-her-card": N_("Mark all that her covered card can be."),
    "paper-ask-mark-her-card": N_("Ring all that her covered card can be."),
    "hint-her-card": N_("Try each value as her covered card. Would she have played as she did?"),
    "would-not-have-drawn": N_("{card} counts {alone}, so she would not have drawn."),
    "would-have-drawn": N_("With {card} she would have {total}, and would not have stood."),
    "would-be-bust": N_("With {card} she would have {total}, and would have declared a bust."),
    "could-be-covered": N_("With it she has {total}, and plays just as she did."),
    "stand-leaves": N_("Her play leaves only {count} of the {of} unseen cards."),
    "ask-given-a-stand": N_("You are the dealer. What is your chance of winning if you stand?"),
    "standing-beats": N_("Your {total} wins against {count} of them, as a tie goes to the dealer: {figure}."),
    "slip-ignored-the-stand": N_("That is your chance against any card at all. Her play rules some of them out."),
    "slip-ruled-out": N_("You divided by all the unseen cards. Divide by those that she could have."),
    "slip-her-chance": N_("That is her chance of winning."),
    "slip-ties": N_("You left out the ties. The dealer wins those."),
    "they-would-have-called": Nn_(
        "Everyone here orders up when they hold the right bower, {card}. East has passed.",
        "Everyone here orders up when they hold the right bower, {card}. Your partner and East have passed.",
    ),
    "ask-who-has-it": N_("What is the chance that {who} has it?"),
    "ask-is-it-buried": N_("What is the chance that it is one of the three buried cards?"),
    "hint-places": N_(
        "Count the places where it can still be: five in each hand that has not passed, but yours, and three buried."
    ),
    "places-left": N_(
        "It was in one of {places} places that you cannot see. Passing rules out {ruled_out}, which leaves {left}, "
        "and {count} of those are the ones asked about: {figure}."
    ),
    "slip-ignored-the-pass": N_("That was the chance before anyone passed. A pass rules out five places."),
    "slip-one-pass": N_("Two players have passed, and each rules out five places."),
    "slip-equal-shares": N_("The shares are not equal: a hand has five cards, and only three are buried."),
    "slip-upcard": N_("You can see the upcard, so only three cards are buried."),
    "slip-buried": N_("It may also be one of the three buried cards."),
    "ask-card-or-stand": N_("You are the dealer. Card or stand?"),
    "her-stand-leaves": N_("She has one of {of} cards, and your {total} wins against {count} of them: {figure}."),
    "one-card-wins": N_("One more card would win {figure} of the time."),
    "knowing-nothing": N_("Without knowing that she stood, you would have put your chance by standing at {figure}."),
}

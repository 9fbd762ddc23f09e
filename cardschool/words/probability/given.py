"""Sentences for the exercises on conditional probability."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "ask-given-a-glimpse": N_(
        "A friend peeks at the next card and tells you it is {known}. Now what is the probability that it is {sort}?"
    ),
    "hint-given": N_("Mark all the unseen {sort:label}. The next card must be one of those, so count only among them."),
    "among-the-known": Nn_(
        "If you know the card is {known}, there are {of} possible cards, and {count} of them is {sort}. So the "
        "probability of {sort} is {figure}.",
        "If you know the card is {known}, there are {of} possible cards, and {count} of them are {sort:label}. So "
        "the probability of {sort} is {figure}.",
    ),
    "glimpse-tells-nothing": N_("Counting the whole deck also gives {before}, so the events are independent."),
    "glimpse-tells-something": N_("Counting the whole deck gives {before} instead, so the events are not independent."),
    "slip-ignored-the-news": N_(
        "That was the probability before your friend peeked. Now you know the card is {sort}, so count only among "
        "those."
    ),
    "slip-both-at-once": N_(
        "You divided by all the unseen cards. Your friend has ruled most of them out, so divide by the ones that "
        "are still possible."
    ),
    "slip-turned-round": N_(
        "You have it backward. You found the probability that the card is {known}, given that it is {sort}."
    ),
    "ask-independent": N_(
        "You draw one card. Event A is getting {sort}. Event B is getting {known}. Are A and B independent?"
    ),
    "are-independent": N_("Independent"),
    "are-not-independent": N_("Not independent"),
    "hint-independent": N_(
        "Find the probability of A. Then find it again, counting only the cards that fit B. Are the two answers equal?"
    ),
    "she-stood-at-once": N_(
        "Bruna draws if her total is under 5, and otherwise stands. This time she kept her first card and did not "
        "draw. The matta alone counts as 7."
    ),
    "she-drew-and-stood": N_(
        "Bruna draws if her total is under 5, and stands if it is 5 to 7½. This time she drew once, then stood. "
        "The matta alone counts as 7."
    ),
    "ask-mark-her-card": N_("Mark every card Bruna could have face down."),
    "paper-ask-mark-her-card": N_("Circle every card Bruna could have face down."),
    "hint-her-card": N_(
        "Imagine each value in turn as Bruna’s face-down card. Would she have played this way with it?"
    ),
    "would-not-have-drawn": N_("{card} counts as {alone}, so Bruna would have stood without drawing."),
    "would-have-drawn": N_("With {card}, Bruna would have only {total}, so she would have drawn another card."),
    "would-be-bust": N_("With {card}, Bruna would have {total}, so she would have said that she busted."),
    "could-be-covered": N_("With that card Bruna would have {total}, and she would have played exactly this way."),
    "stand-leaves": N_("Bruna would have played this way with only {count} of the {of} unseen cards."),
    "ask-given-a-stand": N_("You are the dealer. If you stand, what is the probability that you win?"),
    "standing-beats": N_("You win ties, so your {total} beats {count} of those. The probability is {figure}."),
    "slip-ignored-the-stand": N_(
        "That would be right if Bruna could have any unseen card. The way she played rules some of them out."
    ),
    "slip-ruled-out": N_("You divided by all the unseen cards. Divide by just the ones that Bruna could have."),
    "slip-her-chance": N_("That is the probability that Bruna wins. The question asks about you."),
    "slip-ties": N_("You left out the ties. You are the dealer, so a tie is a win for you."),
    "they-would-have-called": Nn_(
        "The right bower here is {card}, and a player who holds it never passes. East has passed.",
        "The right bower here is {card}, and a player who holds it never passes. Your partner and East have passed.",
    ),
    "ask-who-has-it": N_("What is the probability that {who} has that jack?"),
    "ask-is-it-buried": N_("What is the probability that it is one of the three leftover cards?"),
    "hint-places": N_(
        "Count the hidden cards that could still be that jack. Each other player who hasn’t passed holds five, "
        "and three are left over."
    ),
    "places-left": N_(
        "There are {places} cards you can’t see. Leave out the {ruled_out} held by anyone who passed, and {left} "
        "remain. The question asks about {count} of those, so the probability is {figure}."
    ),
    "slip-ignored-the-pass": N_(
        "That was the probability before anyone passed. A player who passes doesn’t have the jack, so leave out "
        "that player’s five cards."
    ),
    "slip-one-pass": N_("Two players have passed, so leave out five cards for each of them."),
    "slip-equal-shares": N_(
        "The places where the jack could be are not equally likely. A player holds five cards, but only three are "
        "left over."
    ),
    "slip-upcard": N_(
        "Don’t count the face-up card, because you can see that it isn’t the jack. Only three leftover cards are "
        "hidden."
    ),
    "slip-buried": N_("Don’t forget the three leftover cards. The jack could be one of those too."),
    "ask-card-or-stand": N_("You are the dealer. Draw or stand?"),
    "her-stand-leaves": N_(
        "Bruna’s card is one of {of} possible cards, and your {total} beats {count} of them. So standing wins "
        "with probability {figure}."
    ),
    "one-card-wins": N_(
        "Now try each card she could have against each card you could draw. Drawing wins with probability {figure}."
    ),
    "knowing-nothing": N_("Without her clue, you would have thought that standing wins with probability {figure}."),
}

"""Sentences that say why a Sette e Mezzo card, move or position was refused."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "not-an-italian-card": N_(
        "“{text}” is not a card in the Italian deck. Write the rank (1 to 7, F, C or R) and then the suit (d, c, "
        "s or b), like 3c or Fs."
    ),
    "not-a-sette-move": N_(
        "“{text}” is not a move. Use one of these: bet N, sit-out, swap, hit, hit-covered, stand, bust, amble, "
        "ace-figure, split or pile N."
    ),
    "not-a-pile": N_(
        "“{text}” is not a pile. Write the bet, a colon, and then the cards in order, with one ? for the "
        "face-down card. For example, write “5: ? 3c”."
    ),
    "rule-is-a-switch": N_("The rule “{rule}” is either on or off, so it cannot be {text}. Use True or False."),
    "rule-out-of-range": N_("The rule “{rule}” cannot be {text}. Use a whole number from {least} to {most}."),
    "no-such-player-count": N_(
        "A hand cannot have {text} players. Choose from 1 to {most} players, not counting the dealer."
    ),
    "no-such-table-size": N_("A table cannot seat {text}. Choose from {least} to {most} people."),
    "no-such-sette-seat": N_("There is no seat {text}. Choose a seat from 0 to {most}."),
    "no-such-threshold": N_("A dealer cannot stand at {text}. Choose a total from 0 up to 7½."),
    "cards-do-not-fit-moves": Nn_(
        "Those moves need {count} card in all, but you gave {given}. Change the cards or the moves so that they match.",
        "Those moves need {count} cards in all, but you gave {given}. Change the cards or the moves so that they "
        "match.",
    ),
    "too-many-seen": N_("So many cards have been seen that none are left to deal face down. List fewer cards."),
    "pile-needs-a-covered-card": N_("A player who stands keeps one card face down. Add a ? for that card to {cards}."),
    "no-covered-card-fits": N_(
        "No face-down card would let a player draw {cards}, in that order, and then stand. Check the cards and "
        "their order."
    ),
    "needs-ace-and-one-card": N_(
        "To play an ace as a face card, list the ace first and then exactly one more card. You gave {cards}."
    ),
    "needs-the-matta": N_("This exercise needs the matta, but you gave only {cards}. Add Rd to the cards."),
    "needs-a-safe-card": N_("With {cards}, every card that you offer would be a bust. Offer at least one safe card."),
    "needs-a-pile-in-play": N_(
        "This exercise needs a player who is about to bet, draw or stand. Check the cards and moves that you gave."
    ),
    "needs-both-piles": N_(
        "This exercise needs cards for both the player and the dealer. Give both, or leave both out."
    ),
}

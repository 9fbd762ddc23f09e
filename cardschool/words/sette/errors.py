"""Why some input was refused."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "not-an-italian-card": N_(
        "“{text}” is not a card of the Italian deck. Write 1 to 7, F, C or R, and then d, c, s or b, such as 3c or Fs."
    ),
    "not-a-sette-move": N_(
        "“{text}” is not a move. Write bet N, sit-out, swap, hit, hit-covered, stand, bust, amble, ace-figure, "
        "split or pile N."
    ),
    "not-a-pile": N_(
        "“{text}” is not a pile. Write its bet and its cards in order, with one ? for the covered card: 5: ? 3c."
    ),
    "rule-is-a-switch": N_("The rule “{rule}” is on or off, and cannot be {text}."),
    "rule-out-of-range": N_("The rule “{rule}” takes a whole number from {least} to {most}, not {text}."),
    "no-such-player-count": N_("A round has from 1 to {most} players beside the dealer, not {text}."),
    "no-such-table-size": N_("A table seats from {least} to {most} people, not {text}."),
    "no-such-sette-seat": N_("There is no seat {text}. The seats are 0 to {most}."),
    "no-such-threshold": N_("A dealer can stand at any total up to 7½, but not at {text}."),
    "cards-do-not-fit-moves": Nn_(
        "Those moves take {count} card in all, not {given}.", "Those moves take {count} cards in all, not {given}."
    ),
    "too-many-seen": N_("With so many cards seen, none is left to be covered."),
    "pile-needs-a-covered-card": N_("A pile that stands keeps a card covered, so {cards} need a ? among them."),
    "no-covered-card-fits": N_("No covered card lets a player stand with {cards} drawn in that order."),
    "needs-ace-and-one-card": N_(
        "An ace played as a figure comes first, and takes exactly one card. That is not {cards}."
    ),
    "needs-the-matta": N_("This needs the matta, which is not among {cards}."),
    "needs-a-safe-card": N_("At least one of the cards must be safe to draw to {cards}."),
    "needs-a-pile-in-play": N_("This needs a player who is about to bet or to play a pile."),
    "needs-both-piles": N_("Give both the player’s cards and the dealer’s, or neither."),
}

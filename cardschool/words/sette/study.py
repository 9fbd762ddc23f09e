"""Sentences for Sette e Mezzo's analysis board."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "which-card": N_("Which card does {who} have?"),
    "which-card/you": N_("Which card do you have?"),
    "suits-do-not-matter": N_("Suits don’t matter here. Any face card will do for the others, except for the matta."),
    "card-not-known": N_("I don’t know"),
    "cards-gone": N_("Cards already gone"),
    "tap-the-gone": N_("Tap every card that was played in an earlier hand, since the last shuffle."),
    "gone-are": N_("These cards have been played since the last shuffle: {cards}."),
    "round-has-ended": N_("The hand is over."),
    "covered-is-not-given": N_(
        "The advisor needs to know this player’s face-down card. Tap “Change a card” to add it."
    ),
    "moves-no-longer-fit": N_("Some moves are not possible with the new cards, so they have been taken back."),
}

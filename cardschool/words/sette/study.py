"""The analysis board."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "which-card": N_("{who}: which card is it?"),
    "which-card/you": N_("Which is your card?"),
    "suits-do-not-matter": N_("Suits count for nothing here, and one figure stands for them all, except the matta."),
    "card-not-known": N_("Not known"),
    "cards-gone": N_("Cards already gone"),
    "tap-the-gone": N_("Tap each card that went in an earlier round, since the last shuffle."),
    "gone-are": N_("Gone since the last shuffle: {cards}."),
    "round-has-ended": N_("The round is over."),
    "covered-is-not-given": N_("That covered card is not given, so there is no advice. Add it under “Change a card”."),
    "moves-no-longer-fit": N_("The moves that no longer fit have been taken back."),
}

"""Sentences that say why some input was refused, in either game."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "no-such-number": N_("There is no number {text}. Choose a number from 1 to {most}."),
    "text-too-long": N_("That text is longer than the limit of {limit} characters."),
    "not-a-deal": N_("“{text}” is not the text of a hand."),
    "unknown-version": N_(
        "This hand is written in version {version} of the notation, but this copy of Cardschool reads version {known}."
    ),
    "unknown-house-rule": N_("“{text}” is not a house rule."),
    "duplicate-card": N_("{card} appears twice."),
    "wrong-card-count": N_("You gave {count} cards, but this needs from {least} to {most}."),
    "not-this-seats-turn": N_("It is seat {turn}’s turn, not seat {seat}’s."),
    "not-an-option": N_("“{text}” is not one of the legal moves."),
    "position-does-not-fit": N_(
        "The call {name} cannot ask about this position. Check that the hand has reached the right point, or give the "
        "cards as text."
    ),
    "game-is-over": N_("The game is over."),
    "json-broken": N_("The JSON is broken or cut short at line {line}, column {column}."),
}

"""Why some input was refused, in either game."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "no-such-number": N_("There is no number {text}. They run from 1 to {most}."),
    "text-too-long": N_("That text is longer than the limit of {limit} characters."),
    "not-a-deal": N_("“{text}” is not the text of a deal."),
    "unknown-version": N_("This deal is written in version {version}, and this Cardschool reads version {known}."),
    "unknown-house-rule": N_("“{text}” is not a house rule."),
    "duplicate-card": N_("{card} appears twice."),
    "wrong-card-count": N_("This needs from {least} to {most} cards, not {count}."),
    "not-this-seats-turn": N_("It is the turn of seat {turn}, not of seat {seat}."),
    "not-an-option": N_("“{text}” is not one of the legal moves."),
    "game-is-over": N_("The game is over."),
    "json-broken": N_("The JSON is broken or cut short at line {line}, column {column}."),
}

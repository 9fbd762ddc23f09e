"""The deal of the day, the sprint and links to positions."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "one-try": N_("The deal of the day has one try, and is played to its end."),
}

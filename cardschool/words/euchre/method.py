"""The method: its lines, what it says of a position, and its sheet."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    # In feedback
    "method-calls": N_("The method counts {total} in {suit} here, and calls with {needed} or more."),
    "method-passes": N_("The method counts {total} in {suit} here, and passes with less than {needed}."),
    "method-goes-alone": N_("The method counts {total} in {suit} here, and goes alone with {needed} or more."),
    "method-is-stuck": N_(
        "The method names the suit that counts most, {suit} with {total}, and would need {needed} to go alone."
    ),
    "method-rule": N_("The method’s rule {number} gives {card}: “{rule}”."),
    # The rules of play
    "method-make-a-void": N_("Discard your lowest side singleton that is not an ace; with none, your lowest card"),
    "method-last-chance": N_("If the other side has exactly two tricks, lead your highest trump"),
    "method-draw-with-length": N_("On the makers’ side, with three trumps or more, lead the highest"),
    "method-cash-in-defence": N_(
        "Defending, until a trump is played, lead the top of your shortest side suit that has a boss"
    ),
    "method-clear-the-way": N_("With a side boss, and two trumps or the boss trump, lead your highest trump"),
    "method-cash-a-boss": N_("Lead the top of your shortest side suit that has a boss"),
    "method-run-alone": N_("Playing alone, with no trick lost, lead your highest trump"),
    "method-wait-to-ruff": N_("If you hold a trump, keep it and lead low from your longest side suit"),
    "method-lead-high": N_("When no other rule fits, lead your highest card"),
    "method-trust-partner": N_(
        "If your partner is winning, and their card is boss or you are last, throw a card as in the last two rules"
    ),
    "method-follow-high": N_(
        "With players still to come, follow suit with your highest card, if it beats those played"
    ),
    "method-win-cheaply": N_("Beat the cards played with the lowest card that will do it"),
    "method-throw-a-singleton": N_(
        "If you cannot follow and hold a trump, throw your lowest side singleton that is not boss"
    ),
    "method-throw-low": N_("When no other rule fits, play your lowest card"),
}

"""A table's own rules and its computer players, in any game."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "house-rule-on": N_("{rule}."),
    "house-rule-off": N_("This table does not play “{rule}”."),
    "house-rule-number": N_("{rule}: {number}."),
    "our-rules": N_("Our rules"),
    "rules-done": N_("Done"),
    "rules-by-the-book": N_("Use the standard rules"),
    "ask-back-to-the-book": N_("Do you want to clear all of your house rules and use the standard rules?"),
    "rules-changed-elsewhere": N_(
        "This page was out of date, so that change was not made. It now shows your saved rules, and you can try again."
    ),
    "keep-our-rules": N_("No, keep our rules"),
    "forget-our-rules": N_("Yes, use the standard rules"),
    "rules-worth": N_("What is each rule worth?"),
    "choose-our-rules": N_(
        "Choose the rules that you play at home. We will save them, and use them in your games and practice."
    ),
    "book-rules": N_("This table uses the standard rules."),
    "casa-ferri-rules": N_("This table plays by the Casa Ferri rules."),
    "classic-rules": N_("This table plays by the classic rules."),
    "weighing-rules": N_("Working out the best way to play with each rule…"),
    "rules-are-worth": N_(
        "This shows how much a player gains from each rule, if the other rules stay as you set them."
    ),
    "rules-worth-method": N_(
        "These numbers are for one player who always bets the same amount, with a fresh deck, against the "
        "computer dealer that you chose. They are exact, except when a player splits. Rules that are not listed "
        "make no difference in that game."
    ),
    "level-beginner": N_("Beginners"),
    "level-casual": N_("Casual players"),
    "level-club": N_("Club players"),
    "level-advisor": N_("The advisor"),
    "ask-why": N_("Ask {who} why"),
    "asking-done": N_("Back to the game"),
}

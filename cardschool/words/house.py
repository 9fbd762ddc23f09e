"""A table's own rules and its computer players, in any game."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "house-rule-on": N_("{rule}."),
    "house-rule-off": N_("Not at this table: “{rule}”."),
    "house-rule-number": N_("{rule}: {number}."),
    "our-rules": N_("Our rules"),
    "rules-done": N_("Done"),
    "rules-by-the-book": N_("Back to the book"),
    "ask-back-to-the-book": N_("Do you want to forget all of your house rules, and play by the book?"),
    "rules-changed-elsewhere": N_(
        "This page was out of date, so that change was not made. It now shows your saved rules, and you can try again."
    ),
    "keep-our-rules": N_("No, keep our rules"),
    "forget-our-rules": N_("Yes, play by the book"),
    "rules-worth": N_("What is each worth?"),
    "choose-our-rules": N_(
        "Choose the rules of your own table. They are saved, and your games and practice follow them."
    ),
    "book-rules": N_("This table plays by the course’s rules."),
    "weighing-rules": N_("Working out best play under each rule…"),
    "rules-are-worth": N_("What a player gains by having each rule, with the others as you have set them."),
    "rules-worth-method": N_(
        "For one player with a fixed bet and a fresh deck, against the lobby’s computer dealer. The figures are "
        "exact, but for split piles. A rule that is not listed changes nothing there."
    ),
    "level-beginner": N_("Beginners"),
    "level-casual": N_("Casual players"),
    "level-club": N_("Club players"),
    "level-advisor": N_("The advisor"),
    "ask-why": N_("Ask {who} why"),
    "asking-done": N_("Back to the game"),
}

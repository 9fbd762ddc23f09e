"""Sentences for the course path on the home page, and for the placement test."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "euchre-in-a-line": N_("A quick team game for four players, in which two jacks beat the aces."),
    "sette-in-a-line": N_("An Italian betting game. Get close to 7½ without going over."),
    "path-share": Nn_("{done} of {count} exercise", "{done} of {count} exercises"),
    "tile-streak": Nn_("{count}-day streak", "{count}-day streak"),
    "tile-due": Nn_("{count} skill to review", "{count} skills to review"),
    "placement-intro": N_(
        "Do you already play? Answer about ten questions, and we will tell you which lesson to start with."
    ),
    "placement-how": N_(
        "The questions start with the rules, and get harder as long as you get them right. You get one try at "
        "each. If you would have to guess, tap “I don’t know”."
    ),
    "placement-start": N_("Find my place"),
    "placement-again": N_("Take it again"),
    "placement-result": N_("See where to start"),
    "placement-none": N_(
        "This game has no placement test, because its lessons do not list any skills. Start with the first lesson."
    ),
    "placement-numbered": N_("Question {number}. {text}"),
    "placement-dont-know": N_("I don’t know"),
    "placement-over": N_("Your starting point: {title}"),
    "placement-score": N_("You got {right} of {count}."),
    "placement-known": N_("What you know"),
    "placement-from-the-top": N_(
        "The first lessons teach what you needed for these questions, so start at the beginning."
    ),
    "placement-gap": N_("This lesson teaches the first skill that you were not sure of: “{skill}”."),
    "placement-all-known": N_(
        "You knew everything that we asked, so you can start with the lessons that come after those."
    ),
    "placement-skips": Nn_(
        "You will skip {count} lesson. You can still open it, and it does not count as finished.",
        "You will skip {count} lessons. You can still open them, and they do not count as finished.",
    ),
}

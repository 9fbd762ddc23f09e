"""Home's path, and the placement."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "euchre-in-a-line": N_("Two teams, five tricks, and two jacks that outrank the aces."),
    "sette-in-a-line": N_("The Italian game of seven and a half: nerve, bluff and odds."),
    "path-share": Nn_("{done} of {count} exercise", "{done} of {count} exercises"),
    "tile-streak": Nn_("{count}-day streak", "{count}-day streak"),
    "tile-due": Nn_("{count} skill due", "{count} skills due"),
    "placement-intro": N_("Already play? About ten positions will show where you should start."),
    "placement-how": N_(
        "They begin with the rules, and get harder while you are right. There is one try at each. If you would be "
        "guessing, say that you don’t know."
    ),
    "placement-start": N_("Find my place"),
    "placement-again": N_("Take it again"),
    "placement-result": N_("See where to start"),
    "placement-none": N_("This game’s lessons name no skills, so there is no placement. Start with the first lesson."),
    "placement-numbered": N_("Position {number}. {text}"),
    "placement-dont-know": N_("I don’t know"),
    "placement-over": N_("Your starting point: {title}"),
    "placement-score": N_("You got {right} of {count}."),
    "placement-known": N_("What you know"),
    "placement-from-the-top": N_("The first lessons teach what these positions turned on, so begin at the beginning."),
    "placement-gap": N_("This lesson teaches the first skill that you were not sure of: “{skill}”."),
    "placement-all-known": N_("You showed every skill that was asked, so you start where the new ideas begin."),
    "placement-skips": Nn_(
        "Your path skips {count} lesson. It stays open, and does not count as finished.",
        "Your path skips {count} lessons. They stay open, and do not count as finished.",
    ),
}

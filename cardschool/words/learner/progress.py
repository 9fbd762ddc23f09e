"""Practice, progress and the progress file."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "practice-intro": N_("A practice set has {count} exercises, and you get one try at each."),
    "start-run": N_("Start practicing"),
    "another-run": N_("Practice some more"),
    "play-it-out": N_("Play it out"),
    "numbered": N_("{number} of {count}. {text}"),
    "numbered-stray": N_("{number} of {count} ({skill}). {text}"),
    "run-strayed": N_(
        "We ran out of different questions on the topic that you chose, so some came from related topics."
    ),
    "no-such-practice": N_("The link asks for “{text}”, but there is no practice on that here. Choose a topic below."),
    "run-over": N_("You got {right} of {count}."),
    "run-lost": N_("Your mistakes cost {loss} points in all."),
    "run-lost-of-bet": N_("Your mistakes cost {loss} bets in all."),
    "run-missed": N_("You will get new questions on these skills: {skills}."),
    "run-clean": N_("You did not miss any. If you keep this up, the questions will get harder."),
    "lesson-tally": Nn_(
        "You have answered {done} of this lesson’s {count} exercise.",
        "You have answered {done} of this lesson’s {count} exercises.",
    ),
    "lesson-finished": N_("You have finished this lesson."),
    "lessons-done": Nn_("You have finished {done} of {count} lesson.", "You have finished {done} of {count} lessons."),
    "no-answers-yet": N_("Your skills will show here once you have answered some exercises."),
    "not-saved": N_(
        "Your progress cannot be saved right now. You can keep going, and we will save it as soon as we can."
    ),
    "not-read": N_("Your saved progress cannot be read right now, so some of it may be missing from this page."),
    "game-out-of-reach": N_("If you were in the middle of a game, it will come back once your progress can be read."),
    "changed-elsewhere": N_(
        "You have already gone further with this, perhaps in another tab, so your last tap here was not saved."
    ),
    "catch-up-with-tab": N_("Continue from there"),
    "write-rejected": N_("Part of your work on this page cannot be saved. Details: {part}"),
    "too-large-to-save": N_("This is too large to save. The limit is {limit} characters."),
    "saved-value-is-damaged": N_(
        "Some of your saved work (“{part}”) is damaged, or is from a newer Cardschool. It has been kept, but it cannot "
        "be shown."
    ),
    "lab-has-too-many-cells": N_("A lab with more than {limit} cells cannot be saved. Delete some of its cells."),
    "lab-was-merged": N_(
        "This lab was also changed somewhere else, such as in another tab. Both sets of changes are saved. Reload the "
        "page to see them together."
    ),
    "file-rules-kept": N_("The file has different rules for a game. The rules that you chose here have been kept."),
    "file-records-refused": N_("The answers and games in “{name}” could not be saved."),
    "file-labs-merged": N_(
        "You had other code in a lab here. Where a cell was different, the lab now has both versions, with the "
        "file’s version below yours. Delete the one that you do not want."
    ),
    "record-out-of-reach": N_("Your progress cannot be read right now. Try again in a moment."),
    "file-ready": Nn_(
        "Your file has {count} record, and your settings.", "Your file has {count} records, and your settings."
    ),
    "earns-no-credit": N_("Your teacher will see that this work came from a file."),
    "file-loaded": Nn_(
        "Loaded “{name}”, which had {count} new record.", "Loaded “{name}”, which had {count} new records."
    ),
    "file-too-large": N_("“{name}” is larger than the limit of {limit} MB."),
    "file-not-progress": N_("“{name}” is not a Cardschool progress file."),
    "file-cut-short": N_("“{name}” is damaged. Part of the file is missing or cannot be read."),
    "file-damaged": N_("“{name}” is damaged at “{part}”."),
    "file-newer": N_("“{name}” was saved by a newer Cardschool. Upgrade this one to load it."),
    "nothing-changed": N_("Your progress has not been changed."),
}

"""Practice, progress and the progress file."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "practice-intro": N_("A run is {count} exercises, with one try at each."),
    "start-run": N_("Start a run"),
    "another-run": N_("Start another run"),
    "play-it-out": N_("Play it out"),
    "numbered": N_("{number} of {count}. {text}"),
    "run-over": N_("You got {right} of {count}."),
    "run-lost": N_("Your misses gave up {loss} points in all."),
    "run-missed": N_("Coming back in new positions: {skills}."),
    "run-clean": N_("No misses. Keep it up, and the choices get closer."),
    "skill-bowers": N_("Bowers"),
    "skill-following-suit": N_("Following suit"),
    "skill-who-wins": N_("Who wins"),
    "skill-scoring": N_("Scoring"),
    "skill-first-round": N_("First round"),
    "skill-second-round": N_("Second round"),
    "skill-stuck-dealer": N_("Stuck dealer"),
    "skill-discard": N_("Discard"),
    "skill-lead": N_("Lead"),
    "skill-following-play": N_("Following play"),
    "skill-going-alone": N_("Going alone"),
    "skill-calling-by-the-score": N_("Calling by the score"),
    "lesson-tally": Nn_(
        "You have answered {done} of this lesson’s {count} exercise.",
        "You have answered {done} of this lesson’s {count} exercises.",
    ),
    "lesson-finished": N_("You have finished this lesson."),
    "lessons-done": Nn_("You have finished {done} of {count} lesson.", "You have finished {done} of {count} lessons."),
    "skills-due": Nn_("{count} skill is due for practice.", "{count} skills are due for practice."),
    "start-with": N_("Start: {title}"),
    "go-on-with": N_("Go on: {title}"),
    "go-practise": N_("Go and practise"),
    "no-answers-yet": N_("Your skills will show here once you have answered some exercises."),
    "games-record": Nn_(
        "You have won {won} of {count} game. Euchres by your side: {euchres}.",
        "You have won {won} of {count} games. Euchres by your side: {euchres}.",
    ),
    "not-saved": N_("Your progress cannot be saved just now. You can carry on."),
    "file-loaded": Nn_(
        "Loaded “{name}”, which had {count} new record.", "Loaded “{name}”, which had {count} new records."
    ),
    "file-too-large": N_("“{name}” is larger than the limit of {limit} MB."),
    "file-not-progress": N_("“{name}” is not a Cardschool progress file."),
    "file-cut-short": N_("“{name}” is damaged: it is cut short or garbled."),
    "file-damaged": N_("“{name}” is damaged at “{part}”."),
    "file-newer": N_("“{name}” was saved by a newer Cardschool. Upgrade this one to load it."),
    "nothing-changed": N_("Your progress is as it was."),
}

"""A teacher's own lessons, and worksheets."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "not-a-notebook": N_("This is not a Jupyter notebook."),
    "cell-is-not-python": N_("Cell {number} has a Python syntax error, in its line {line}."),
    "how-to-write": N_(
        "To write a lesson, duplicate {name} there, and give the copy a name such as 19-ours.ipynb. "
        "Then check it, and serve it:"
    ),
    "no-notebooks": N_("There is no notebook (.ipynb) in “{name}”."),
    "which-game": N_("Its code does not show which game it is for. Move it into a folder named {names:or}."),
    "same-place": N_("It would take the same place in the course as “{name}”. Rename one of them."),
    "own-pages": N_("Your own pages: {names}."),
    "no-own-pages": N_(
        "“{name}” has no page of your own yet. The template counts once it is copied under a name such as "
        "19-ours.ipynb."
    ),
    "in-cell": N_("Cell {number} (id {id}), which begins “{line}”: {text}"),
    "as-told": N_("{text}"),
    "no-fault": N_("No fault was found."),
    "checked": Nn_("{count} notebook was checked.", "{count} notebooks were checked."),
    "faults-found": Nn_("{count} fault was found.", "{count} faults were found."),
    "not-run": Nn_(
        "{count} more is an unchanged page of the course, which --all would run.",
        "{count} more are unchanged pages of the course, which --all would run.",
    ),
    "notebook-is-invalid": N_("The file does not keep to Jupyter’s format: {text}."),
    "no-title": N_("It has no title. Begin it with a Markdown cell such as “# Our lesson”."),
    "no-lesson-end": N_("It has no tally at its end. After the last exercise, add a cell with {text}."),
    "after-lesson-end": N_("This exercise comes after lesson_end, in cell {number}, so the tally leaves it out."),
    "cell-id-twice": N_("Cell {number} has the same id. Copy this one’s text into a new cell, and delete it."),
    "lesson-id-twice": N_("It has the same id, “{id}”, as “{name}”, so their answers would be mixed up."),
    "no-such-skill-taught": N_("Its metadata names the skill “{text}”, which is not one of {names:or}."),
    "link-is-broken": N_("The link to “{text}” leads to no page of the course, and to no picture in your folder."),
    "twin-has-another-id": N_("Its id is “{id}”, but that of its twin “{name}” is “{text}”."),
    "twin-differs": N_("Its twin “{name}” has a different exercise in the cell with this id."),
    "twin-lacks": N_("Its twin “{name}” has no exercise in a cell with this id."),
    "twin-has-more": N_("Its twin “{name}” has an exercise that this one lacks, in the cell with id {id}."),
    "cell-is-slow": Nn_(
        "It was still running after {count} second, so the cells below it were not run.",
        "It was still running after {count} seconds, so the cells below it were not run.",
    ),
    "cell-stops": N_("It stops Python, so the cells below it were not run."),
    "syntax-is-wrong": N_("Its line {line} has a Python syntax error: {text}."),
    "only-in-ipython": N_("“{text}” is IPython’s own, and would fail on the static site. Use plain Python."),
    "name-is-unknown": N_("The name “{text}” is not defined. It may need quotation marks, or an import above it."),
    "no-such-call": N_("This game has no table or exercise called “{text}”."),
    "against-the-rules": N_("A move breaks rule {clause}. {text}"),
    "python-failed": N_("It fails with {name}: {text}"),
    "exercise-not-shown": N_("Its exercise is not shown, so nobody can answer it. Make the call the cell’s last line."),
    "cannot-be-marked": N_("Its exercise cannot be marked. {text}"),
    "paper-ask-bowers": N_("{trump} are trump. Which are the two bowers?"),
    "paper-ask-order": N_("{trump} are trump. Put the cards in order, from the highest to the lowest."),
    "paper-ask-legal": N_("{trump} are trump, and {lead} is led. Which cards may you play?"),
    "paper-ask-winner": N_("{trump} are trump, and {lead} was led. Which card wins?"),
    "paper-ask-discard": N_("{suit} are trump, and you have taken {upcard}. Which card do you discard?"),
    "paper-ask-lead": N_("It is your lead. Which card do you play?"),
    "paper-ask-follow": N_("{lead} is led. Which card do you play?"),
    "paper-ask-safe": N_("You have {total}. Which cards in the top row could you draw without going bust?"),
    "paper-ask-allowed": N_("What do the rules let you do now?"),
    "paper-ask-allowed-ace-figure": N_("You played the ace as a figure. What do the rules let you do now?"),
    "worksheet-intro": N_("Choose what to ask. The same choices always give the same sheets, and the same key."),
    "other-questions": N_("Other questions"),
    "earlier-questions": N_("The questions before"),
    "no-such-worksheet": N_("There is no skill called “{text}”. Choose one here."),
    "worksheet-is-short": Nn_(
        "Only {count} different question turned up for this skill.",
        "Only {count} different questions turned up for this skill.",
    ),
    "worksheet-strays": N_("This level has few different questions, so some are from other levels."),
    "worksheets-overlap": N_("Neighbours share some questions, but never under the same number."),
}

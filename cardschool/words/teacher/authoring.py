"""Sentences for checking a teacher's own lessons, and for worksheets."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "not-a-notebook": N_("This is not a Jupyter notebook."),
    "cell-is-not-python": N_("Cell {number} has a Python syntax error on line {line}."),
    "how-to-write": N_(
        "To write a lesson, duplicate {name} in JupyterLab, and give the copy a name such as 19-ours.ipynb. Then "
        "use these commands to check the lesson and add it to the course:"
    ),
    "no-notebooks": N_("There is no notebook (.ipynb) in “{name}”."),
    "which-game": N_(
        "Cardschool can’t tell from the code which game this notebook is for. Move it into a folder named {names:or}."
    ),
    "same-place": N_("This notebook and “{name}” would be the same page of the course. Rename one of them."),
    "own-pages": N_("Your own pages: {names}."),
    "no-own-pages": N_(
        "“{name}” doesn’t have any pages of your own yet. To make one, copy the template and give the copy a name "
        "such as 19-ours.ipynb."
    ),
    "in-cell": N_("Cell {number} (id {id}), which begins “{line}”: {text}"),
    "in-cell-number": N_("Cell {number}: {text}"),
    "as-told": N_("{text}"),
    "no-fault": N_("No problems were found."),
    "checked": Nn_("{count} notebook was checked.", "{count} notebooks were checked."),
    "faults-found": Nn_("{count} problem was found.", "{count} problems were found."),
    "not-run": Nn_(
        "{count} course page was skipped because you haven’t changed it. Add --all to check it too.",
        "{count} course pages were skipped because you haven’t changed them. Add --all to check them too.",
    ),
    "notebook-is-invalid": N_("The file doesn’t follow Jupyter’s notebook format: {text}."),
    "no-title": N_("The lesson has no title. Start it with a Markdown cell such as “# Our lesson”."),
    "no-lesson-end": N_("The lesson has no score summary at the end. After the last exercise, add a cell with {text}."),
    "after-lesson-end": N_(
        "This exercise comes after lesson_end, which is in cell {number}, so the score summary leaves it out. "
        "Move the exercise above that cell."
    ),
    "cell-id-twice": N_(
        "Cell {number} has the same id as this cell. Copy this cell’s text into a new cell, and then delete the "
        "old one."
    ),
    "lesson-id-twice": N_(
        "This lesson and “{name}” both have the id “{id}”, so their answers would get mixed up. Change the id of "
        "one of them."
    ),
    "no-such-skill-taught": N_(
        "The notebook’s metadata lists the skill “{text}”, which doesn’t exist. Use {names:or}."
    ),
    "link-is-broken": N_(
        "The link to “{text}” is broken. It must point to a page of the course or a file in your folder."
    ),
    "twin-has-another-id": N_(
        "This lesson’s id is “{id}”, but its translation “{name}” has the id “{text}”. Give them the same id."
    ),
    "twin-differs": N_("The translation “{name}” has a different exercise in the cell with this id."),
    "twin-lacks": N_("The translation “{name}” has no exercise in a cell with this id."),
    "twin-has-more": N_("The translation “{name}” has an extra exercise, in the cell with id {id}."),
    "cell-is-slow": Nn_(
        "This cell was still running after {count} second, so the cells below it were not run.",
        "This cell was still running after {count} seconds, so the cells below it were not run.",
    ),
    "cell-stops": N_("This cell stops Python, so the cells below it were not run."),
    "syntax-is-wrong": N_("There is a Python syntax error on line {line}: {text}."),
    "table-needs-more": N_(
        "The table in this cell needs “{text}”, which the static site doesn’t have. Work out its cards as plain "
        "text, numbers or lists first, and then make the table on the cell’s last line."
    ),
    "fails-in-the-browser": N_("The table in this cell would not work on the static site. {text}"),
    "several-tables": N_("This cell shows more than one table or widget. Give each one a cell of its own."),
    "output-widget": N_(
        "This cell uses interact or an Output widget, which stays empty on the static site. Show the result in a "
        "cell of its own instead."
    ),
    "output-is-not-shown": N_(
        "This cell’s output is of the type “{text}”, which a lesson can’t show. Use a picture, HTML or text instead."
    ),
    "exercise-not-counted": N_(
        "The exercise in this cell would be missing from the teacher’s pages, because its call is not in the "
        "notebook. Keep the cards in your helper module, and call the exercise in the cell."
    ),
    "file-is-outside": N_(
        "“{name}” is outside the folder of your lessons. Move it there, or name a folder that holds them both."
    ),
    "file-is-hidden": N_(
        "“{name}” is left out because it is hidden, or is part of a built site or a Python environment. Move it or "
        "rename it."
    ),
    "file-is-too-large": N_("“{name}” is left out because it is larger than {limit} MB."),
    "folder-is-too-large": N_(
        "“{name}” is left out because your folder has more than {count} files or {limit} MB. Move your lessons and "
        "their files to a folder of their own."
    ),
    "file-does-not-open": N_("“{name}” can’t be read. Check its permissions."),
    "file-is-not-for-labs": N_("A lab can’t use “{name}”, because a lab runs without the files beside it."),
    "not-a-picture": N_("Browsers can’t show “{name}” as a picture. Save it as a PNG or JPEG file, or link to it."),
    "notebook-is-not-a-page": N_("The link to “{name}” is broken, because that notebook is not part of the course."),
    "name-is-unknown": N_("The name “{text}” is not defined. It may need quotation marks, or an import above it."),
    "no-such-call": N_("This game has no table or exercise called “{text}”."),
    "against-the-rules": N_("A move breaks rule {clause}. {text}"),
    "python-failed": N_("This cell fails with {name}: {text}"),
    "exercise-not-shown": N_(
        "The exercise in this cell is not shown, so no one can answer it. Move the call to the last line of the cell."
    ),
    "cannot-be-marked": N_("The exercise in this cell can’t be graded. {text}"),
    "skill-own-questions": N_("Teacher’s questions"),
    "hint-own-question": N_("Read the question again, and look at the cards on the table."),
    "own-choices-are-wrong": N_(
        "Give {least} to {most} choices, as a dict in which each key is a choice and each value is its feedback."
    ),
    "own-choice-twice": N_("The choice “{text}” appears twice."),
    "own-answer-is-no-choice": N_("The answer “{text}” is not one of the choices. Use {names:or}."),
    "own-text-is-not-text": N_("The question, the choices, the feedback and the answer must be text, not {name}."),
    "own-text-is-too-long": N_("The text that begins “{text}” is too long. It can have up to {limit} characters."),
    "own-text-is-empty": N_("The question, the answer and the choices can’t be empty."),
    "own-table-given-twice": N_(
        "The position that you gave already sets the whole table. Leave out the other cards and seats."
    ),
    "paper-ask-bowers": N_("{trump} are trump. Which two cards are the bowers?"),
    "paper-ask-order": N_("{trump} are trump. Put the cards in order from highest to lowest."),
    "paper-ask-legal": N_("{trump} are trump, and {lead} was led. Which cards are you allowed to play?"),
    "paper-ask-winner": N_("{trump} are trump, and {lead} was led. Which card wins the trick?"),
    "paper-ask-discard": N_("{suit} are trump, and you picked up {upcard}. Which card should you discard?"),
    "paper-ask-lead": N_("It’s your lead. Which card should you play?"),
    "paper-ask-follow": N_("{lead} was led. Which card should you play?"),
    "paper-ask-safe": N_("You have {total}. Which cards in the top row could you draw without going bust?"),
    "paper-ask-allowed": N_("What are you allowed to do now?"),
    "paper-ask-allowed-ace-figure": N_("You played the ace as a figure. What are you allowed to do now?"),
    "worksheet-intro": N_(
        "Choose what goes on the worksheet. The same choices always make the same worksheets, so you can print "
        "the answer key later."
    ),
    "other-questions": N_("New questions"),
    "earlier-questions": N_("Previous questions"),
    "no-such-worksheet": N_("There is no skill called “{text}”. Choose a skill on this page."),
    "worksheet-is-short": Nn_(
        "Cardschool could only find {count} question for this skill.",
        "Cardschool could only find {count} different questions for this skill.",
    ),
    "worksheet-strays": N_("This level doesn’t have enough different questions, so some come from other levels."),
    "worksheets-overlap": N_(
        "Sheets that are next to each other in the stack share some questions, but in a different order."
    ),
}

"""Reading a roster, and merging it with a class."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "roster-too-large": N_("The roster is larger than the limit of {limit} MB."),
    "roster-unpacks-too-large": N_("Unpacked, the workbook is larger than the limit of {limit} MB."),
    "roster-too-many-rows": N_("The roster has more than the limit of {limit} rows."),
    "roster-too-many-columns": N_("The roster has more than the limit of {limit} columns."),
    "roster-too-many-cells": N_(
        "The workbook spans more than the limit of {limit} cells. Copy the names to a new one."
    ),
    "roster-needs-calamine": N_(
        "Workbooks are read by python-calamine, which is not installed, as on Windows on ARM with Python 3.15. "
        "Save the roster as CSV, or paste the names."
    ),
    "roster-not-readable": N_("This is not a roster that can be read. Save it as .xlsx, CSV or plain text."),
    "roster-is-a-web-page": N_(
        "This is a web page or XML, whatever its name says. Open it in a spreadsheet, and save it as .xlsx or CSV."
    ),
    "roster-encoding": N_(
        "The file’s encoding, perhaps Macintosh, cannot be read. Save it as “CSV UTF-8” or .xlsx, or paste the names."
    ),
    "roster-wrong-alphabet": N_(
        "Row {line} reads “{text}”, so the file may have another encoding, such as Macintosh. "
        "Save it as “CSV UTF-8” or .xlsx, or paste the names."
    ),
    "roster-is-empty": N_("No names were found."),
    "roster-open-quote": N_("Line {line} opens a quotation mark that is never closed."),
    "roster-no-such-sheet": N_("There is no sheet called “{text}”. The workbook has {sheets}."),
    "roster-no-such-row": N_("Row {line} is not one of the roster’s."),
    "roster-no-such-column": N_("There is nothing in column {text}."),
    "roster-no-such-section": N_("“{text}” is not one of the roster’s classes: {sections}."),
    "roster-given-twice": N_("Paste names or choose a file, but not both at once."),
    "roster-look-again": N_("Nothing is saved yet. Check the list as it now is, and save it."),
    "roster-answer-first": N_("Nothing is saved yet. Say of each similar name whether it is the same pupil."),
    # Doubts.
    "roster-has-sheets": N_("The sheets {sheets} could each be the roster."),
    "roster-two-columns": N_("The columns {headers} could each be the name."),
    "roster-unsure-columns": N_("It is not certain that the pupils’ names are under {headers}."),
    "roster-no-name-heading": N_("No heading in row {line} says where the names are."),
    "roster-surnames-only": N_("Only surnames were found, under “{text}”."),
    "roster-empty-column": N_("There are no surnames under “{text}”."),
    "roster-single-words": N_("The names under “{text}” have one word each, and may be only surnames."),
    "roster-half-names": N_("“{text}” seems to hold half of each name, and another column may hold the rest."),
    "roster-needs-a-header": N_(
        "Line {line} (“{text}”) has more than one part, and nothing says which is the first name."
    ),
    "roster-has-sections": N_("The roster lists more than one class: {sections}."),
    "roster-has-repeats": Nn_(
        "“{text}” is listed more than once, and nothing says whether that is one pupil.",
        "{count} names, such as “{text}”, are listed more than once, and nothing says whether each is one pupil.",
    ),
    "roster-is-attendance": N_("This is a meeting’s attendance, and it does not say who the teacher is."),
    "roster-row": N_("Row {line} (“{text}”): {why}"),
    "roster-has-namesakes": N_("Rows {lines} are both “{text}”, and are taken as two pupils."),
    "roster-alike": N_("Row {line} (“{text}”) may be {name}, who is in the class already."),
    "roster-which-namesake": N_("Fewer pupils are called “{text}” than before, and nothing says which has gone."),
    # Why a row is left out, or in doubt.
    "row-above-heading": N_("It is above the heading."),
    "row-is-a-heading": N_("It is a heading."),
    "row-may-be-a-heading": N_("It may be a heading."),
    "row-is-a-title": N_("It reads as a title, a total or a note."),
    "row-is-a-test": N_("It is a test account."),
    "row-is-staff": N_("It reads as a teacher or another adult."),
    "row-may-be-staff": N_("A presenter or a guest may be a teacher."),
    "row-has-left": N_("The pupil is marked as having left."),
    "row-has-no-name": N_("It has nothing where the name should be."),
    "row-has-more": N_("It has more text beside the name."),
    "row-is-ragged": N_("It has more cells than the heading has. A name with a comma in it needs quotes."),
    "row-stands-apart": N_("It stands apart from the list, as a title or a signature does."),
    "row-is-a-repeat": N_("It repeats row {line}."),
    "row-of-another-class": N_("It is not in the class that was chosen."),
    "row-is-skipped": N_("You left it out."),
    "name-is-half": N_("Part of the name is missing."),
    "name-is-unlike": N_("It is not written as the other names are."),
    "name-is-odd": N_("It may be more than a name, or no name at all."),
    "name-is-garbled": N_("Some of its letters seem to be garbled."),
    # The options that settle a doubt.
    "roster-unsettled": N_("{text} Nothing was changed."),
    "settle-sheet": N_("{why} Choose one with --sheet NAME."),
    "settle-columns": N_("{why} Name the columns, first name first, as in --columns B,A."),
    "settle-section": N_("{why} Choose one with --section NAME, or take everyone with --section all."),
    "settle-repeats": N_("{why} Add --repeats same, or --repeats different for namesakes."),
    "settle-row": N_("{why} Add --keep {line} or --skip {line}."),
    "settle-skip": N_("{why} Leave out their row with --skip ROW, or add --as-read."),
    "settle-alike": N_("{why} Add --same {line} if so, or else --new {line}."),
    "settle-namesake": N_("{why} Remove that pupil first, by their code: python3 start.py class remove"),
    "option-needs-roster": N_("{text} needs --roster."),
}

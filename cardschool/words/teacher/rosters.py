"""Sentences about reading a roster and merging it with a class."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "roster-too-large": N_(
        "The class list is larger than the limit of {limit} MB. Copy just the names to a new file, or paste them "
        "instead."
    ),
    "roster-unpacks-too-large": N_(
        "Once it is opened, this spreadsheet is larger than the limit of {limit} MB. Copy just the names to a new "
        "file, or paste them instead."
    ),
    "roster-too-many-rows": N_(
        "The class list has more than the limit of {limit} rows. Delete the rows that you don’t need."
    ),
    "roster-too-many-columns": N_(
        "The class list has more than the limit of {limit} columns. Delete the columns that you don’t need."
    ),
    "roster-too-many-cells": N_(
        "This spreadsheet has more than the limit of {limit} cells. Copy just the names to a new file, or paste "
        "them instead."
    ),
    "roster-needs-calamine": N_(
        "Cardschool can’t read spreadsheets on this computer, because python-calamine is not installed. (It isn’t "
        "available for Windows on ARM with Python 3.15.) Save the class list as CSV, or paste the names instead."
    ),
    "roster-not-readable": N_(
        "Cardschool can’t read this file as a class list. Save it as .xlsx, CSV or plain text, and try again."
    ),
    "roster-is-a-web-page": N_(
        "This file is really a web page or XML, even if its name says otherwise. Open it in a spreadsheet "
        "program, and save it as .xlsx or CSV."
    ),
    "roster-wrong-encoding": N_("This file can’t be read as {text}. Choose another encoding."),
    "roster-is-empty": N_("No names were found."),
    "roster-open-quote": N_(
        "Line {line} has an opening quotation mark but no closing one. Add the missing mark, or delete the extra one."
    ),
    "roster-no-such-sheet": N_("There is no sheet called “{text}”. This file has {sheets}."),
    "roster-no-such-row": N_("The class list has no row {line}."),
    "roster-no-such-column": N_("There is nothing in column {text}. Choose another column."),
    "roster-no-such-section": N_("The list has no class called “{text}”. It has {sections}."),
    "roster-given-twice": N_("You pasted names and also chose a file. Use one or the other, not both."),
    "roster-look-again": N_("Nothing is saved yet. Look over the updated list, and then choose “Save the names”."),
    "roster-choose-first": N_("Nothing is saved yet. Answer the question below first."),
    "roster-answer-first": N_(
        "Nothing is saved yet. Some names look like students who are already in the class. For each one, choose "
        "whether it is the same student."
    ),
    # Doubts.
    "roster-has-sheets": N_("The class list could be on any of the sheets {sheets}."),
    "roster-which-encoding": N_(
        "This file doesn’t say which text encoding it uses. Which spelling is right? If none is, open the file and "
        "save it as “CSV UTF-8” or .xlsx, or paste the names instead."
    ),
    "roster-has-hidden-rows": Nn_(
        "One row (“{text}”) is hidden or filtered out in the spreadsheet. Should hidden rows be included?",
        "{count} rows, such as “{text}”, are hidden or filtered out in the spreadsheet. Should hidden rows be "
        "included?",
    ),
    "hidden-rows-skip": N_("No, leave out the hidden rows."),
    "hidden-rows-keep": N_("Yes, include the hidden rows."),
    "roster-extra-column": N_("Column {text} may be part of the students’ names. Which name is right?"),
    "roster-unsure-columns": N_("Cardschool isn’t sure which columns have the students’ names. It found {headers}."),
    "roster-no-name-heading": N_("None of the headings in row {line} shows which column has the names."),
    "roster-half-names": N_("The column “{text}” seems to have only first names or only last names."),
    "roster-needs-a-header": N_(
        "Line {line} (“{text}”) has more than one part, and there is no heading to show which part is the first name."
    ),
    "roster-has-sections": N_("This list has more than one class in it: {sections}."),
    "roster-has-repeats": Nn_(
        "“{text}” is listed more than once. It could be one student, or different students with the same name.",
        "{count} names, such as “{text}”, are listed more than once. Each could be one student, or different "
        "students with the same name.",
    ),
    "roster-is-attendance": N_(
        "This is an attendance report from a meeting, so one of these names may be the teacher’s."
    ),
    "roster-row": N_("Row {line} (“{text}”): {why}"),
    "roster-has-namesakes": N_("Rows {lines} both say “{text}”. They will count as two different students."),
    "roster-alike": N_("Row {line} (“{text}”) may be {name}, who is already in the class."),
    "roster-which-namesake": N_(
        "The list has fewer students named “{text}” than the class does, and it doesn’t show which one left."
    ),
    # Why a row is left out, or in doubt.
    "row-above-heading": N_("This row is above the headings."),
    "row-is-a-heading": N_("This row is a heading."),
    "row-may-be-a-heading": N_("This row may be a heading."),
    "row-is-a-title": N_("This looks like a title, a total or a note."),
    "row-is-a-test": N_("This is a test account."),
    "row-is-staff": N_("This looks like a teacher or another adult."),
    "row-may-be-staff": N_("This person is listed as a presenter or a guest, and may be a teacher."),
    "row-has-left": N_("The list says that this student has left."),
    "row-has-no-name": N_("The name is blank in this row."),
    "row-has-more": N_("There is extra text next to the name."),
    "row-is-ragged": N_(
        "This row has more cells than the heading row. If the name has a comma in it, put the name in quotation marks."
    ),
    "row-stands-apart": N_("This row is separate from the rest of the list, so it may be a title or a signature."),
    "row-is-a-repeat": N_("This row repeats row {line}."),
    "row-of-another-class": N_("This row isn’t in the class that you chose."),
    "row-is-hidden": N_("This row is hidden in the spreadsheet."),
    "row-is-skipped": N_("You left this row out."),
    "name-is-half": N_("Part of the name is missing."),
    "name-is-unlike": N_("This name isn’t written the same way as the others."),
    "name-is-odd": N_("This may not be a name, or it may have extra text in it."),
    "name-is-garbled": N_("Some letters in this name look garbled."),
    # The options that settle a doubt.
    "roster-unsettled": N_("{text}\nNothing was changed."),
    "settle-by-answer": N_("{why} Add one of these options:"),
    "settle-sheet": N_("{why} Choose one with --sheet NAME."),
    "settle-columns": N_(
        "{why} Choose the columns with --columns. For example, --columns B,A takes first names from B and last "
        "names from A."
    ),
    "settle-section": N_("{why} Choose one with --section NAME, or include everyone with --section all."),
    "settle-repeats": N_("{why} Add --repeats same for one student, or --repeats different for different students."),
    "settle-row": N_("{why} Add --keep {line} to include it, or --skip {line} to leave it out."),
    "settle-skip": N_("{why} Leave out the teacher’s row with --skip ROW, or add --as-read to include everyone."),
    "settle-alike": N_("{why} Add --same {line} if this is the same student, or --new {line} if not."),
    "settle-namesake": N_(
        "{why} First remove the student who left, using their code with this command: python3 start.py class remove"
    ),
    "option-needs-roster": N_("{text} only works together with --roster."),
}

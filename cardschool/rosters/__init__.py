"""Reads the student names in a teacher's class list (a roster), whether it is text, CSV or a spreadsheet.

Start with `roster.py`, which runs each step and returns a `Reading` (see `parsed_roster.py`) along with any questions
for the teacher. `merging.py` compares the names with a class that already exists. This package may import
`cardschool.classes`, but never the other way around.
"""

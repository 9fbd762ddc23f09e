"""The page on which an organizer runs a Euchre night.

Start with `page.py`, which has the screens. `score_form.py` is where a table's score is typed, `sheets.py` has what is
shown and printed, and `results_file.py` writes the CSV file. The evening itself is in `cards/euchre/night/`.
"""

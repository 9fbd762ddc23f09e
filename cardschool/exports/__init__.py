"""Writes a class's results as a spreadsheet.

Start with `export.py`, which decides the sheets and their columns. `workbook.py` writes the .xlsx file, and
`csv_file.py` a .csv file. `answer_words.py` turns stored answers into words.
"""

"""The parts that every widget is built from: the panel, its buttons and settings, HTML and charts.

Start with `panel.py`, the frame that shows a question and a table, and `script.py`, which says how to drive it.
"""

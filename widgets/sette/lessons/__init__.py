"""The tables and sheets that only the Sette e Mezzo lessons use.

Notebooks reach them through `widgets.sette`. Start with `tryouts.py`, whose scripts are the simplest.
"""

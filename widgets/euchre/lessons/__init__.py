"""The tables and sheets that only the Euchre lessons use.

Notebooks reach them through `widgets.euchre`. Start with `tryouts.py`, whose scripts are the simplest.
"""

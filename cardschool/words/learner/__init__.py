"""The sentences that a learner sees in any game, by reason key.

Each module has a `PHRASES` table for one page or feature. Start with `table.py`, which every table uses.
"""

"""The sentences for a teacher's pages and commands, by reason key.

Each module has a `PHRASES` table for one subject. Start with `classes.py`.
"""

"""Backs up one class, and restores a class or a whole store from a backup.

Start with `restoring.py`, which first shows the teacher what would change (`restore_preview.py`) and then carries it
out. Writing and opening the backup files themselves is in `cardschool.store.backup`.
"""

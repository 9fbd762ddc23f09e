"""The teacher's web pages, which are plain HTML forms and need no kernel.

Start with `base_page.py`, which checks that the visitor teaches the class. Each other module lists its own `ROUTES`,
and its templates are in `server/pages/`.
"""

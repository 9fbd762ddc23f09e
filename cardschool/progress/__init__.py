"""A learner's record: each decision, finished lessons and games, preferences, and the place on each page.

`records.py` defines what is kept, and `summary.py` adds it up. Start with `learner.py`, which is what a page uses. It
reads and writes through a `ProgressStore` (`store.py`), which may be the server, the database or the browser.
"""

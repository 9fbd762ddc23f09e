"""What the server keeps in memory, and its answers to the calls that lessons make (see `cardschool.runtime.calls`).

Start with `school.py`, which holds a `Classroom` for each class. Each service registers its calls with the
`CallRouter`, and they all reach the database through `storage.py`.
"""

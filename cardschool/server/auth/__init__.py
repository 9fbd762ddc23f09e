"""Works out who is making a request, and signs people in to a class.

Start with `visitors.py`, which defines a `Visitor` and the sign-in that is open to all. `class_sign_in.py` adds
students' codes and the teacher's key, and `join_pages.py` has the pages that use them.
"""

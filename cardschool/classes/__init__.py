"""Keeps a teacher's classes: who is in them, what they have been assigned, and how they are doing.

Start with `register.py`, which stores the classes and their students. The other modules hold the logic behind the
teacher's pages, such as homework and the class question.
"""

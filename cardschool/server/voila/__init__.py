"""Serves the notebooks: Voilà's routes as we adapt them, the kernels that lessons run in, and the code labs.

Start with `handlers.py`, which renders a lesson, and `kernels.py`, which gives it a warm kernel.
"""

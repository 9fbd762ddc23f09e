"""Trains the Euchre advisor's networks; the course itself never runs this code.

Start with `__main__.py`: `python -m training` rebuilds `weights.npz` from a seed. `method.py` is a separate tool that
fits the printed method to those networks, and `puzzles.py` mines the puzzles.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Each core has a process of its own.

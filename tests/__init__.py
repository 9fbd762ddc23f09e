import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the command does. Without it, tests side by side crawl.

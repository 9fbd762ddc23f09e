"""Run each from the checkout, as `python -m benchmarks.NAME`, on an otherwise idle machine."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

"""The conventions that club players argue about, and what each one is really worth.

`situations.py` says when each applies and what it asks for. `signals.py` plays one that partners must agree on.
`figures.py` reads the measurements, which `python -m benchmarks.euchre.conventions --write` makes.
"""

"""Handles files and folders on the user's computer.

Start with `folders.py`, which finds the data folder and replaces files safely. `decoding.py` reads text in an unknown
encoding, and `server_locks.py` cleans up the temporary folders of servers that have stopped.
"""

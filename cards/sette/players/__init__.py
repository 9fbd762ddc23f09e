"""The computer players and dealers of Sette e Mezzo.

Start with `regulars.py` for the named players, or `dealers.py` for the two ways of dealing. `pile_reading.py` guesses
at a covered card from how its pile was played.
"""

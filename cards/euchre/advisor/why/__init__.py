"""Chooses the reasons why one move beats another, from the guessed deals in which the two come out differently.

Start with `pair.py`, which defines an *idea* (something that can happen, such as a card being overtrumped), and then
`option_reasons.py`, which picks one for each move. `calls.py`, `leading.py`, `following.py`, `discards.py`,
`later_tricks.py` and `house.py` each offer `faults` of the worse move and `merits` of the better one; the sentences
themselves are in `cardschool/words/euchre/why/`.
"""

"""The computer players, and the rules of thumb (E7) that some of them play by.

Start with `regulars.py` for the opponents at the table. `book_player.py` plays by the rules of thumb alone, `maxims.py`
says which moves each rule allows, and `audit.py` measures each rule against the advisor.
"""

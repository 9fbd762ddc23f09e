"""Everything for Sette e Mezzo in a notebook: its tables and exercises, and every public name of `cards.sette`.

    from widgets import sette
    sette.count_the_pile("3c Fs Rd")
    sette.advise(sette.view_from("3c Fs"))

Whatever a call leaves out is drawn from its `seed`. Where a call takes cards as text, it also takes a `Round` or a
`View`. In the code, start with `notebook_calls.py`, which defines the calls, and `presenter.py`, which draws the game.
"""

from typing import TYPE_CHECKING

from widgets.subject_module import public_names

if TYPE_CHECKING:
    from cards.sette import *  # noqa: F403
    from widgets.sette.notebook_calls import *  # noqa: F403

__getattr__, __dir__ = public_names(__name__, engine="cards.sette")

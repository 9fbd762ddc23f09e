"""Everything for Euchre in a notebook: its tables and exercises, and every public name of `cards.euchre`.

    from widgets import euchre
    euchre.which_card_wins("AD JD KD 9H", trump="H")
    euchre.advise(euchre.Deal.from_seed(1, dealer=3).view(0))

Whatever a call leaves out is drawn from its `seed`. Where a call takes cards as text, it also takes a `Deal` or a
`View`. In the code, start with `notebook_calls.py`, which defines the calls, and `presenter.py`, which draws the game.
"""

from typing import TYPE_CHECKING

from widgets.subject_module import public_names

if TYPE_CHECKING:
    from cards.euchre import *  # noqa: F403
    from widgets.euchre.notebook_calls import *  # noqa: F403

__getattr__, __dir__ = public_names(__name__, engine="cards.euchre")

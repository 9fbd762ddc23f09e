"""What the tables need when their kernel is forked from a warm parent (see `cardschool.server.forking`)."""

import ipywidgets
from ipycanvas import canvas

from cards import euchre, sette


def warm_up() -> None:
    """In the parent: fill the advisors' tables once, for every kernel to share."""
    euchre.advise(euchre.Deal.from_seed(1, dealer=3).view(0), seed=1)
    for dealer in (sette.StandAt(5), sette.Reader()):
        sette.advise(sette.view_from("1c"), dealer)


def wake() -> None:
    """In the child: both libraries introduce themselves to the kernel on import, when there was none."""
    ipywidgets.register_comm_target()
    manager = canvas._CANVAS_MANAGER
    manager.close()
    manager._model_id = None
    manager.open()

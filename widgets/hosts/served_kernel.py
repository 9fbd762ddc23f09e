"""What the tables need in a kernel of `cardschool serve` (see `cardschool.server.voila.lesson_kernel`)."""

import io
import logging
import sys
from typing import Any

import comm
from ipykernel.comm.comm import BaseComm
from ipykernel.kernelbase import Kernel
from ipywidgets import Widget

from cards import euchre, sette
from cardschool.classes.class_question import QuestionView
from cardschool.classes.homework import Task
from cardschool.runtime import calls
from cardschool.serialization import CONVERTER
from cardschool.words import language
from widgets.hosts import preparing
from widgets.ui import display


def warm_up() -> None:
    """Load the words, the course and the advisors in the parent process, for all forked kernels to share."""
    for code in language.LANGUAGES:
        preparing.load_language(code)
    display.css()
    preparing.write_converters()
    for reply in (QuestionView, Task, calls.Asked):
        CONVERTER.get_structure_hook(reply)
        CONVERTER.get_unstructure_hook(reply)
    for call in calls.Call.__subclasses__():
        CONVERTER.get_unstructure_hook(call)
    euchre.advise(euchre.Deal.from_seed(1, dealer=3).view(0), seed=1)
    for dealer in (sette.StandAt(5), sette.Reader()):
        sette.advise(sette.view_from("1c"), dealer)


class _Comm(BaseComm):
    """A comm that is silent until the page connects. The page then asks for every widget at once."""

    def publish_msg(self, *message: Any, **parts: Any) -> None:
        if self.kernel:
            super().publish_msg(*message, **parts)  # type: ignore[no-untyped-call]


def _page_connected(control: Any, message: Any) -> None:
    _Comm.kernel = Kernel.instance()
    Widget.handle_control_comm_opened(control, message)


def wake() -> None:
    """Reconnect ipywidgets once the kernel runs. It registers on import, which was before the kernel was forked."""
    comm.create_comm = _Comm
    sys.stdout = io.StringIO()  # Otherwise a lab's progress bar would be drawn in the server's log.
    comm.get_comm_manager().register_target("jupyter.widget.control", _page_connected)
    Widget.get_manager_state = dict  # A page's first request begins by asking this, and drops the costly answer.
    logging.getLogger("Comm").setLevel(logging.ERROR)  # ipykernel looks for each page's comm just before it opens.

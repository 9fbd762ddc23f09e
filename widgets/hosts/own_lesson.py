"""Prepares a served kernel to run one of a teacher's own lessons."""

import sys
from typing import Any

from ipykernel.iostream import OutStream
from ipykernel.kernelbase import Kernel

from cardschool.course import lesson_folder


def start(folder: str) -> None:
    """Enter the lesson's folder, and send what it prints to its page. The shipped lessons print nothing."""
    lesson_folder.enter(folder)
    kernel: Any = Kernel.instance()
    sys.stdout = printed = OutStream(kernel.session, kernel.iopub_thread, "stdout", watchfd=False)
    printed.set_parent(kernel.get_parent())
